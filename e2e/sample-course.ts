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
