import { expect } from "@playwright/test";
import { embedIn, HELLO, printing, test } from "./host-page.ts";
import { corpusProgram } from "./playground.ts";

const V1 = { protocol: "warpscope", version: 1 };

test("says ready, height, progress and result, and obeys set-source, set-theme and run", async ({ host, page }) => {
  await host.open(host.iframe("", HELLO));
  const embed = embedIn(page);
  await host.hears("height", V1);
  expect(await host.heard("ready")).toEqual([{ ...V1, type: "ready" }]);
  const [{ height }] = await host.heard("height");
  expect(height).toBeLessThan(250);

  const source = corpusProgram("casebook/half-block-barrier.cu");
  await host.command("set-source", { source });
  await host.command("set-theme", { theme: "dark" });
  await host.command("run");
  await host.hears("result", { ...V1, source, stopped: false });
  const [{ result }] = await host.heard("result");
  expect(result).toMatchObject({ status: "exited", exitCode: 0, stdout: "kernel: no error\n32 94 63\n" });
  expect(result.findings).toMatchObject([{ kind: "divergent-barrier", message: expect.stringContaining("threads") }]);
  expect((await host.heard("height")).at(-1).height).toBeGreaterThan(600);
  await expect(embed.inside.locator("html")).toHaveAttribute("data-theme", "dark");

  await host.command("hello");
  await expect.poll(() => host.heard("ready")).toHaveLength(2);

  await host.command("set-source", { source: "int main() { for (volatile int i = 0;; i = i + 1); }" });
  await host.command("run");
  await expect.poll(async () => (await host.heard("progress")).at(-1)?.steps).toBeGreaterThan(0);
  await embed.button("Stop").click();
  await host.hears("result", { stopped: true, result: expect.objectContaining({ status: "limit" }) });
});

test("heeds only its own host, and only messages of the right shape and version", async ({ host, page }) => {
  await host.open(`${host.iframe("", HELLO)}<iframe title="Neighbour" src="/listen.js"></iframe>`);
  await host.hears("ready");
  const change = { ...V1, type: "set-source", source: printing("changed") };
  await (await embedIn(page, 1).document()).evaluate((data) => parent.frames[0].postMessage(data, "*"), change);
  await (await embedIn(page, 0).document()).evaluate((data) => postMessage(data, "*"), change);
  for (const foreign of [null, "run", 7, [], { type: "run" }, { ...change, protocol: "other" }])
    await host.post(foreign);
  await host.post({ ...change, version: 2 });
  await host.command("set-source", { source: 7 });
  await host.command("set-source", { source: "x".repeat(3_000_000) });
  await host.command("set-theme", { theme: "pink" });
  await host.command("reboot");
  await host.command("run", { addedLater: true });

  await host.hears("result", { source: HELLO });
  expect((await host.heard("error")).map(({ code, message }) => [code, /`(\w+)`/.exec(message)?.[1]])).toEqual([
    ["version", undefined],
    ["message", "source"],
    ["message", "source"],
    ["message", "theme"],
    ["message", "type"],
  ]);
});
