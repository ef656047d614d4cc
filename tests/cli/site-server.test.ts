import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { siteServer } from "../../src/cli/site-server.ts";

const folder = mkdtempSync(join(tmpdir(), "warpscope-"));
const server = siteServer(folder);
const get = (path, headers = {}) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });

beforeAll(async () => {
  writeFileSync(join(folder, "index.html"), "the whole page");
  await once(server.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each(["bytes=9-2", "bytes=--5", "bytes=99999-", "lines=x"])("the range %s gets the whole file", async (range) => {
  const response = await get("/", { range });
  expect([response.status, await response.text()]).toEqual([200, "the whole page"]);
});

test.each(["/%", "/%00", "/index.html/x", `/${"long".repeat(100)}`])("the path %s is not found", async (path) => {
  expect((await get(path)).status).toBe(404);
});
