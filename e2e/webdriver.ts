// Starts the system's own Firefox and WebKit. Playwright can drive only its patched builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { findProgram } from "./find-program.ts";

/** Takes what must be done when the test ends. The last one given is done first. */
type Defer = (cleanUp: () => unknown) => void;

interface OtherBrowser {
  readonly name: string;
  /** The programs that it needs on PATH, each with the names that it may have. */
  readonly needs: readonly (readonly string[])[];
  readonly install: string;
  /** Gets the paths of `needs`. */
  readonly start: (programs: readonly string[], defer: Defer) => Promise<WebDriver>;
}

async function startFirefox([browser, driver]: readonly string[]) {
  const options = new firefox.Options().setBinary(browser).addArguments("-headless");
  // The site has a numeric address, and Firefox's own services are not wanted.
  options.setPreference("network.dns.disabled", true);
  return new Builder()
    .disableEnvironmentOverrides()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(driver))
    .build();
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
async function startWebKit([driver, xvfb]: readonly string[], defer: Defer) {
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1600x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  defer(() => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const service = new remote.DriverService.Builder(driver).setLoopback(true).setEnvironment({
    ...process.env,
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: "x11",
    // The virtual screen has no GPU, and imitating one is slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const port = await portprober.findFreePort("127.0.0.1");
  const server = service.setPort(port).addArguments(`--port=${port}`).build();
  defer(() => server.kill());
  return new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await server.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
}

export const OTHER_BROWSERS: readonly OtherBrowser[] = [
  {
    name: "Firefox",
    needs: [["firefox-esr", "firefox"], ["geckodriver"]],
    install: "Debian: apt-get install firefox-esr. geckodriver is on conda-forge.",
    start: startFirefox,
  },
  {
    name: "WebKit",
    needs: [["WebKitWebDriver"], ["Xvfb"]],
    install: "Debian: apt-get install webkit2gtk-driver xvfb",
    start: startWebKit,
  },
];

/** The paths of the programs that a browser needs, or a sentence on those that are missing. */
export function programsOf({ name, needs, install }: OtherBrowser) {
  const missing = needs.filter((names) => !findProgram(names)).map((names) => names.join(" or "));
  if (missing.length > 0) return `${name} is not tested. Not on PATH: ${missing.join(", ")}. ${install}`;
  return needs.map((names) => findProgram(names)!);
}
