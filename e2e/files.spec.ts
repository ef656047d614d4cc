import { expect, type Page } from "@playwright/test";
import { test } from "./playground.ts";
import { openSample, SAMPLE, sharedProject } from "./sample-project.ts";

const tab = (page: Page, name: string) => page.getByRole("tablist", { name: "Files" }).getByRole("tab", { name });
const field = (page: Page) => page.getByRole("textbox", { name: "CUDA source" });

async function choose(page: Page, item: string) {
  await page.getByRole("button", { name: "File actions" }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function enterName(page: Page, name: string) {
  await page.getByRole("textbox", { name: "File name" }).fill(name);
  await page.keyboard.press("Enter");
}

test("each file has its own cursor and undo history, and showing one changes nothing", async ({ playground, page }) => {
  await openSample(page);
  await playground.run();
  await tab(page, "scale.cuh").click();
  await expect(playground.editor).toContainText("__global__");
  await tab(page, "weights.bin").click();
  await expect(page.getByRole("region", { name: "data/weights.bin" })).toContainText("4 bytesThis file is binary");
  await expect(field(page)).toBeHidden();
  await expect(playground.outcome).toContainText("No findings.");

  await tab(page, "scale.cuh").click();
  await playground.goToLine(5);
  await page.keyboard.type("// a\n");
  await tab(page, "main.cu").click();
  await playground.goToLine(3);
  await page.keyboard.type("// b");
  await tab(page, "scale.cuh").click();
  await field(page).focus();
  await page.keyboard.type("static");
  await tab(page, "main.cu").click();
  await field(page).focus();
  for (let times = 0; times < 5; times++) await page.keyboard.press("ControlOrMeta+z");
  const edited = (SAMPLE.files["scale.cuh"] as string).replace("__global__", "// a\r\nstatic__global__");
  expect((await sharedProject(page)).files).toEqual({ ...SAMPLE.files, "scale.cuh": edited });
  await expect(tab(page, "scale.cuh").getByRole("img", { name: "Error" })).toBeVisible();
  await expect(tab(page, "main.cu")).toHaveAttribute("aria-selected", "true");
});

test("a finding in a header opens it and marks its tab", async ({ playground, page }) => {
  await openSample(page, { ...SAMPLE, options: ["-DSLIP=1"] });
  await playground.run();
  await expect(tab(page, "scale.cuh").getByRole("img", { name: "Error" })).toBeVisible();
  await expect(tab(page, "scale.cuh")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".selected-line")).toHaveCount(1);
  await tab(page, "main.cu").click();
  await expect(page.locator(".selected-line, .squiggly-error")).toHaveCount(0);
});

test("files are made, renamed and deleted, and a deleted one comes back", async ({ playground, page }) => {
  await playground.open("int main() {}");
  await playground.button("New file").click();
  await enterName(page, "../x.cu");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("must stay inside the project");
  await enterName(page, "MAIN.cu");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("already has main.cu");
  await enterName(page, "more.cu");
  await expect(field(page)).toBeFocused();
  await page.keyboard.type("int more;");
  expect((await sharedProject(page)).units).toEqual(["main.cu", "more.cu"]);

  await choose(page, "Rename more.cu");
  await enterName(page, "inc/more.cuh");
  await choose(page, "Delete more.cuh");
  await expect(playground.editor).toHaveText("int main() {}");
  await page.locator(".file-strip").getByRole("button", { name: "Undo" }).click();
  expect(await sharedProject(page)).toEqual({
    files: { "main.cu": "int main() {}", "inc/more.cuh": "int more;" },
    units: ["main.cu"],
    options: [],
  });
});

test("the plain editor keeps a file's mark and line ends too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openSample(page);
  await tab(page, "scale.cuh").click();
  await field(page).press("ControlOrMeta+End");
  await page.keyboard.type("// end\n");
  expect((await sharedProject(page)).files["scale.cuh"]).toBe(`${SAMPLE.files["scale.cuh"]}// end\r\n`);
});

test("the editor says how to leave it, and its menu follows the language", async ({ playground, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playground.open("int a;");
  await playground.goToLine(1);
  await expect(page.getByText("Esc, then Tab, leaves the editor")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(field(page)).not.toBeFocused();
  await expect(playground.editor).toHaveText("int a;");

  await playground.goToLine(1);
  await page.keyboard.press("Shift+F10");
  await expect(page.getByRole("menu")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(field(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.getByRole("button", { name: "Deutsch" }).click();
  for (const [item, text] of [
    ["Ausschneiden", ""],
    ["Einfügen", "int a;"],
  ]) {
    await playground.editor.click({ button: "right", position: { x: 10, y: 10 } });
    await expect(page.getByRole("menu")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await page.getByRole("menuitem", { name: item }).click();
    await expect(playground.editor).toHaveText(text);
  }
});

test("the build is edited with its errors in sight, and a file from disk joins it", async ({ playground, page }) => {
  await openSample(page);
  await choose(page, "Build");
  const options = page.getByRole("textbox", { name: "nvcc's options" });
  await options.fill("-rcd=true");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("nvcc has no option -rcd");
  await expect(playground.button("Apply")).toBeDisabled();
  await options.fill("-DSLIP=1");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("nvcc -DSLIP=1 -o app main.cu");
  await options.press("Enter");

  const picking = page.waitForEvent("filechooser");
  await choose(page, "Add files");
  const makefile = "app:\n\tnvcc -DSLIP=1 main.cu more.cu";
  await (
    await picking
  ).setFiles([
    { name: "more.cu", mimeType: "", buffer: Buffer.from("int more;") },
    { name: "Makefile", mimeType: "", buffer: Buffer.from(makefile) },
    { name: "notes.txt", mimeType: "", buffer: Buffer.from("Größe", "latin1") },
  ]);
  await tab(page, "notes.txt").click();
  await expect(page.getByRole("region", { name: "notes.txt" })).toContainText("not UTF-8");
  await tab(page, "Makefile").click();
  await field(page).press("ControlOrMeta+End");
  await page.waitForLoadState("networkidle");
  await page.keyboard.type(" -DMORE=2");
  expect(await sharedProject(page)).toMatchObject({ units: ["main.cu", "more.cu"], options: ["-DSLIP=1", "-DMORE=2"] });
});

test("Run turns from the terminal to its outcome, which goes stale with the input", async ({ playground, page }) => {
  await openSample(page, { ...SAMPLE, options: ["-DSLIP=1"] });
  await playground.showTab("Terminal");
  await playground.run();
  await expect(playground.outcome).toContainText("1 finding.");
  await playground.showTab("Input");
  await page.getByRole("textbox", { name: "Program arguments" }).fill("7");
  await playground.showTab("Findings");
  await expect(playground.outcome).toContainText("The arguments have changed");
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
});
