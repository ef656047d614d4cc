import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { Playground } from "./playground.ts";

const FOLDER = process.env.WARPSCOPE_SITE ?? "dist";

interface Site {
  readonly address: string;
  /** Files that take the place of the built ones. */
  readonly changed: Map<string, string>;
  readonly stop: () => void;
}

/** A server of the test's own, since it is to be switched off and to get a new version. */
const test = base.extend<{ site: Site }>({
  serviceWorkers: "allow",
  site: async ({ baseURL }, provide) => {
    const { pathname } = new URL(baseURL!);
    const changed = new Map<string, string>();
    const built = sirv(FOLDER, { dev: true });
    const server = createServer((request, response) => {
      request.url = request.url!.replace(pathname, "/");
      const name = request.url.slice(1).split("?")[0];
      if (!changed.has(name)) return built(request, response);
      response.setHeader("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html").end(changed.get(name));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = () => server.close().closeAllConnections();
    await provide({ address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`, changed, stop });
    stop();
  },
});

test("after one visit, parts that were never opened work with the server gone", async ({ page, site }) => {
  const playground = new Playground(page);
  site.changed.set("mine.cu", "int main() { return 9; }");
  await page.goto(`${site.address}?src=mine.cu`);
  await expect(page.getByText("Works offline")).toBeVisible();
  site.stop();

  await page.reload();
  await playground.run();
  await expect(playground.outcome).toContainText("exited with code 9");
  await page.goto(`${site.address}?playground`);
  await expect(playground.editor).toBeVisible();
  await playground.showTab("Terminal");
  await playground.command("nvcc -o app welcome.cu && ./app");
  await expect(playground.terminal).toContainText("79 78 77");
  await expect(playground.chart).toBeVisible();
  await page.goto(`${site.address}?lesson=synccheck&step=branch`);
  await playground.button("Check").click();
  await expect(
    page.getByRole("group", { name: "Result of the check" }).getByText("Not yet", { exact: true }),
  ).toBeVisible();
  await page.goto(`${site.address}?playground&lang=de`);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a new version waits for the user's word, and keeps the code", async ({ page, site }) => {
  const playground = new Playground(page);
  await page.goto(`${site.address}?playground`);
  await expect(page.getByText("Works offline")).toBeVisible();
  await expect(playground.editor).toBeVisible();
  await playground.replaceSource("int unfinished;");
  await expect(playground.button("Update now")).toBeHidden();

  const built = (name: string) => readFileSync(join(FOLDER, name), "utf8");
  site.changed.set("index.html", built("index.html").replace("<html", "<html data-release='next'"));
  site.changed.set("sw.js", built("sw.js").replace(/(url:"index.html",revision:")/, "$1next"));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await playground.button("Later").click();
  await page.reload();
  await expect(playground.button("Update now")).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-release");

  await playground.button("Update now").click();
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
  await expect(playground.editor).toHaveText("int unfinished;");
  await expect(playground.button("Update now")).toBeHidden();
});
