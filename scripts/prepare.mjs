// npm runs this after `npm install` in a checkout, before `npm pack`, and in its clone of a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const { npm_config_global: global, npm_config_install_links: installLinks } = process.env;

// For a global install from git, npm leaves the clone without the tools that build it.
if (global === "true" && !existsSync("node_modules/vite")) {
  if (installLinks !== "true") {
    console.error(
      "npm would install a link to a clone that it then deletes. Run the same command with --install-links.",
    );
    process.exit(1);
  }
  execSync("npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit", { stdio: "inherit" });
}

execSync("npm run build", { stdio: "inherit", env: { ...process.env, npm_config_global: "false" } });
