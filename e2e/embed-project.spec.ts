import { randomBytes } from "node:crypto";
import { expect } from "@playwright/test";
import { decodeLink } from "../src/app/link/link.ts";
import { zipOf } from "../src/app/share/download-project.ts";
import { projectToJson } from "../src/project/json.ts";
import { BUDGET, embedIn, HELLO, test } from "./host-page.ts";
import { fragmentOf, SAMPLE } from "./sample-project.ts";

const fileTabs = (embed: ReturnType<typeof embedIn>) => embed.inside.locator(".file-tabs").getByRole("tab");

test("a shared project shows its files within the weight, and carries edits to the playground", async ({
  host,
  page,
}) => {
  const scale = host.weigh();
  await host.open(host.iframe(`&lang=de${await fragmentOf({ project: SAMPLE, openFile: "scale.cuh" })}`));
  const embed = embedIn(page);
  await expect(fileTabs(embed)).toHaveText(["main.cu", "scale.cuh", "weights.bin"]);
  await expect(embed.listing).toContainText("__global__");
  expect(await scale.weight("A shared project in German")).toBeLessThan(BUDGET);
  await expect(embed.inside.locator(".file-strip .lucide-plus")).toHaveCount(0);

  await embed.button("Bearbeiten").click();
  await embed.inside.locator(".code-editor", { has: embed.inside.locator(".view-lines") }).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("// more");
  await fileTabs(embed).first().click();
  await embed.button("Zurücksetzen").dblclick();
  await embed.button("Rückgängig").click();
  const files = { ...SAMPLE.files, "scale.cuh": `${SAMPLE.files["scale.cuh"]}// more` };
  const linked = async () => decodeLink(new URL((await embed.inside.getByRole("link").getAttribute("href"))!).hash);
  await expect.poll(linked).toMatchObject({ shared: { project: { ...SAMPLE, files } } });
});

test("a zip opens by its URL, and one that is too large for a link can be downloaded", async ({ host, page }) => {
  const project = { ...SAMPLE, files: { ...SAMPLE.files, "noise.bin": new Uint8Array(randomBytes(70_000)) } };
  host.files.set("/sample.zip", Buffer.from(zipOf({ project })));
  const scale = host.weigh();
  await host.open(host.iframe(`&src=${host.origin}/sample.zip`));
  const embed = embedIn(page);
  await expect(embed.listing).toContainText("int main");
  expect(await scale.weight("A zip")).toBeLessThan(BUDGET);
  await embed.button("Run").click();
  await expect(embed.stdout).toContainText("sum 12");
  const [saved] = await Promise.all([page.waitForEvent("download"), embed.button("Download").click()]);
  expect(saved.suggestedFilename()).toBe("project.zip");
});

test("obeys set-project before a run that follows it, and refuses what is no project", async ({ host, page }) => {
  await host.open(host.iframe("", HELLO));
  await host.hears("ready");
  const project = projectToJson(SAMPLE);
  await host.command("set-project", { project: { files: { "../main.cu": "" } } });
  await host.command("set-project", { project: { ...project, units: ["gone.cu"] } });
  await host.command("set-project", { project: { files: project.files }, openFile: "scale.cuh" });
  await host.command("run");
  const result = expect.objectContaining({ stdout: "sum 12\n" });
  await host.hears("result", { project, source: SAMPLE.files["main.cu"], result });
  expect((await host.heard("error")).map(({ code }) => code)).toEqual(["message", "message"]);
  await expect(embedIn(page).listing).toContainText("__global__");

  await host.command("set-source", { source: HELLO });
  await host.command("run");
  await host.hears("result", { source: HELLO, project: { ...project, files: { ...project.files, "main.cu": HELLO } } });
});

test("a lesson of several files shows its code in the preview, and all of it once started", async ({ host, page }) => {
  const { "main.cu": code, ...files } = projectToJson(SAMPLE).files;
  const steps = [{ id: "read", title: "Read", text: "Run it.", code, files }];
  host.files.set("/lesson.json", JSON.stringify({ version: 1, id: "scale", title: "Scale", steps }));
  await host.open(host.iframe(`&lesson=${host.origin}/lesson.json`));
  const embed = embedIn(page);
  await expect(fileTabs(embed)).toHaveText(["main.cu", "scale.cuh"]);
  await embed.button("Start the lesson").click();
  await expect(fileTabs(embed)).toHaveText(["main.cu", "scale.cuh", "weights.bin"]);
  await embed.button("Run").click();
  await expect(embed.stdout).toContainText("sum 12");
});
