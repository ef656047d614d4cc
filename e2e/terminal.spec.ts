import { expect } from "@playwright/test";
import { test } from "./playground.ts";

const ECHO = `#include <cstdio>
int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    while (argc == 1) {}
    return 3;
}`;

test.beforeEach(async ({ playground }) => {
  await playground.open(ECHO);
  await playground.showTab("Terminal");
});

test("a built program gets its arguments and leaves its exit status", async ({ playground }) => {
  await playground.command("nvcc -o app main.cu");
  await playground.command(`./app one "two <b>words</b>"; echo status $?`);
  await expect(playground.terminal).toContainText("[one][two <b>words</b>]status 3");
});

test("the arrow keys recall commands and bring back what was being typed", async ({ playground }) => {
  await playground.command("echo first");
  await playground.command("echo second");
  await playground.showTab("Output");
  await playground.showTab("Terminal");
  const input = playground.results.getByRole("textbox", { name: "Command" });
  await input.fill("half");
  for (const [key, shown] of [
    ["ArrowUp", "echo second"],
    ["ArrowUp", "echo first"],
    ["ArrowUp", "echo first"],
    ["ArrowDown", "echo second"],
    ["ArrowDown", "half"],
  ]) {
    await input.press(key);
    await expect(input).toHaveValue(shown);
  }
});

test("a mistyped command gets a suggestion", async ({ playground }) => {
  await playground.command("nvc main.cu");
  await expect(playground.terminal).toContainText("Did you mean nvcc?");
});

test("Ctrl+C ends a program that does not end", async ({ playground }) => {
  await playground.command("nvcc -o app main.cu");
  const input = playground.results.getByRole("textbox", { name: "Command" });
  await input.fill("./app");
  await input.press("Enter");
  await expect(input).toHaveAttribute("aria-busy", "true");
  await input.press("Control+c");
  await expect(input).toHaveAttribute("aria-busy", "false");
  await playground.command("echo back again");
  await expect(playground.terminal).toContainText(/back again\s*back again/);
});

test("pasted lines run one after the other, in the debugger too", async ({ playground }) => {
  const input = playground.results.getByRole("textbox", { name: "Command" });
  await input.evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, "$ nvcc -g -G \\\r\n  -o app main.cu\r\n$ ./app '#one'\r\ncuda-gdb --args ./app two\r\nbreak main\r\nrun\r\nprint argc + 40\r\n");
  await expect(playground.terminal).toContainText(/\[#one\][^]*\$1 = 42/);
  await expect(input).toHaveValue("");
});

test("Tab completes, and moves on when it has no more to offer", async ({ playground, page }) => {
  const input = playground.results.getByRole("textbox", { name: "Command" });
  await input.focus();
  for (const keys of ["nv", "-linei", "m"]) {
    await page.keyboard.type(keys);
    await page.keyboard.press("Tab");
  }
  await expect(input).toHaveValue("nvcc -lineinfo main.cu ");
  await input.fill("c");
  await page.keyboard.press("Tab");
  await expect(playground.terminal).toContainText("cat  clear  compute-sanitizer  cp  cuda-gdb");
  await expect(input).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(input).not.toBeFocused();
});
