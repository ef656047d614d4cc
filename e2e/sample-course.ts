import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { BrowserContext, Page } from "@playwright/test";

export const fixturePath = (name: string) =>
  fileURLToPath(new URL(`../tests/course/fixtures/v1/${name}`, import.meta.url));
export const fixture = (name: string) => readFileSync(fixturePath(name), "utf8");

export const SAMPLE = "./?lesson=sample/reverse/lesson.json";
export const STARTER = fixture("reverse/reverse.cu");
export const SOLUTION = STARTER.replace("    data[t] = tile", "    __syncthreads();\n    data[t] = tile");

/** Serves the sample course under sample/, with some of its files replaced. */
export async function serveSample(context: BrowserContext, changed: Record<string, string> = {}) {
  await context.route(
    (url) => url.pathname.includes("/sample/"),
    (route) => {
      const name = route.request().url().split("/sample/")[1];
      const body = changed[name] ?? (existsSync(fixturePath(name)) ? fixture(name) : undefined);
      return route.fulfill({ status: body === undefined ? 404 : 200, body });
    },
  );
}

export const lessonPane = (page: Page) => page.getByRole("region", { name: "Lesson", exact: true });

/** Presses a button that asks for files. A name with its content is a file made on the spot. */
export async function pick(page: Page, button: string, files: string | Record<string, string | Buffer>) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button, exact: true }).click(),
  ]);
  const made = ([name, content]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  await chooser.setFiles(typeof files === "string" ? files : Object.entries(files).map(made));
}

/** Presses a button that saves a file. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).click(),
  ]);
  return readFileSync(await download.path());
}

/** Restores the latest version in History whose label has this text. */
export async function restoreVersion(page: Page, label: string) {
  await page.getByRole("button", { name: "History", exact: true }).click();
  await page.getByRole("radio", { name: label }).first().check();
  await page.getByRole("button", { name: "Restore this version" }).click();
}
