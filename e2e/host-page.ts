import { createServer, type RequestListener } from "node:http";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Frame, type Page } from "@playwright/test";
import sirv from "sirv";

/** In gzipped bytes, before the first click. */
export const BUDGET = 150_000;

export const HELLO = `#include <cstdio>
__global__ void hello() { printf("thread %d of 1+1\\n", threadIdx.x); }
int main() {
    hello<<<1, 2>>>();
    cudaDeviceSynchronize();
}
`;

export function printing(word: string) {
  return `#include <cstdio>\nint main() { puts("${word}"); }\n`;
}

export function escaped(text: string) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** One embed as its reader sees it. */
export function embedIn(page: Page, index = 0) {
  const frame = page.locator("iframe").nth(index);
  const inside = frame.contentFrame();
  const button = (name: string) => inside.getByRole("button", { name, exact: true });
  return {
    frame,
    inside,
    button,
    listing: inside.locator(".embed-listing"),
    stdout: inside.getByRole("region", { name: "Standard output" }),
    tabs: inside.getByRole("tab"),
    document: async () => (await (await frame.elementHandle())!.contentFrame()) as Frame,
    height: async () => (await frame.boundingBox())!.height,
    async edit(source: string) {
      await button("Edit").click();
      // Not the lines themselves: they can be larger than the editor, and Playwright would scroll them to click.
      await inside.locator(".code-editor", { has: inside.locator(".view-lines") }).click();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(source);
    },
  };
}

const LISTENER = `window.heard = []; addEventListener("message", ({ data }) => heard.push(data));`;

/** Somebody else's page. It is on `localhost` and the site is on 127.0.0.1, so its frames are cross-site. */
export class Host {
  readonly page: Page;
  readonly files = new Map([["/listen.js", LISTENER]]);
  readonly servers: ReturnType<typeof createServer>[] = [];
  site: string;
  origin = "";
  /** The host page's own content security policy. */
  policy = "";

  constructor(page: Page, site: string) {
    this.page = page;
    this.site = site;
  }

  async listen(listener: RequestListener) {
    const server = createServer(listener);
    this.servers.push(server);
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    return server.address().port;
  }

  /** Serves the built site anew under the same path, with these headers on every file. */
  async serveSite(headers: Record<string, string>) {
    const { pathname } = new URL(this.site);
    const files = sirv(process.env.WARPSCOPE_SITE ?? "dist");
    const port = await this.listen((request, response) => {
      request.url = request.url!.replace(pathname, "/");
      files(request, response.setHeaders(new Map(Object.entries(headers))));
    });
    this.site = `http://127.0.0.1:${port}${pathname}`;
  }

  async open(body: string, head = "") {
    this.files.set(
      "/",
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
       <title>Host</title><script src="listen.js"></script>${head}<body>${body}`,
    );
    await this.page.goto(this.origin);
  }

  iframe(options: string, source?: string, attributes = "") {
    const fragment = source === undefined ? "" : `#source=${encodeURIComponent(source)}`;
    const src = escaped(`${this.site}?embed${options}${fragment}`);
    return `<iframe src="${src}" title="Example" width="720" height="560" ${attributes}></iframe>`;
  }

  script(attributes = "") {
    return `<script src="${this.site}embed.js" ${attributes}></script>`;
  }

  /** The messages of one type that have reached the page. */
  heard(type: string) {
    return this.page.evaluate((wanted) => window.heard.filter((message) => message.type === wanted), type);
  }

  async hears(type: string, fields: object = {}) {
    await expect.poll(() => this.heard(type)).toContainEqual(expect.objectContaining(fields));
  }

  post(message: unknown) {
    return this.page.evaluate((data) => frames[0].postMessage(data, "*"), message);
  }

  command(type: string, fields: object = {}) {
    return this.post({ protocol: "warpscope", version: 1, type, ...fields });
  }

  /** From now on, notes each file fetched from the site. */
  weigh() {
    const { page, site } = this;
    const addresses = new Set<string>();
    page.context().on("request", (request) => request.url().startsWith(site) && addresses.add(request.url()));
    return {
      names: () => [...addresses].join(" "),
      /** In gzipped bytes, of the files since the last weighing. It is printed too, for the docs. */
      async weight(label: string) {
        await page.waitForLoadState("networkidle");
        const copies = await Promise.all(
          [...addresses].map(async (address) => (await page.request.get(address)).body()),
        );
        const bytes = copies.reduce((sum, body) => sum + gzipSync(body).length, 0);
        console.log(`${label}: ${bytes} bytes before the first click, in ${addresses.size} files`);
        addresses.clear();
        return bytes;
      },
    };
  }
}

export const test = base.extend<{ host: Host }>({
  host: async ({ page, baseURL }, provide) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const host = new Host(page, baseURL!);
    const port = await host.listen(({ url }, response) => {
      const path = url!.split("?")[0];
      if (host.policy) response.setHeader("Content-Security-Policy", host.policy);
      const type = path === "/" ? "text/html" : path.endsWith(".js") ? "text/javascript" : "text/plain";
      response.writeHead(host.files.has(path) ? 200 : 404, {
        "Content-Type": type,
        "Access-Control-Allow-Origin": "*",
      });
      response.end(host.files.get(path));
    });
    host.origin = `http://localhost:${port}`;
    await provide(host);
    await page.close();
    for (const server of host.servers) server.close().closeAllConnections();
    expect(errors).toEqual([]);
  },
});
