import { expect } from "@playwright/test";
import { corpusProgram, test } from "./playground.ts";

const NO_ERRORS = "ERROR SUMMARY: 0 errors";

const CASES = [
  {
    program: "memcheck/no-guard-write",
    options: "--tool memcheck",
    report: "Invalid __global__ write of size 4 bytes",
    picture: { role: "img", name: /outside the allocation: 100–/ },
    clean: NO_ERRORS,
  },
  {
    program: "memcheck/leak-forgotten-free",
    options: "--leak-check full",
    report: /Leaked [\d,]+ bytes/,
    picture: { role: "figure", name: "Device allocations" },
    clean: "LEAK SUMMARY: 0 bytes leaked",
  },
  {
    program: "racecheck/reverse-missing-barrier",
    options: "--tool racecheck",
    report: "Race reported between Write access",
    picture: { role: "figure", name: /Two accesses to \w+\[\d+\]/ },
    clean: "RACECHECK SUMMARY: 0 hazards",
  },
  {
    program: "synccheck/syncwarp-mask-omits-caller",
    options: "--tool synccheck",
    report: "Invalid arguments",
    picture: { role: "img", name: /at fault: \d+/ },
    clean: NO_ERRORS,
  },
  {
    program: "initcheck/memcpy-in-elements",
    options: "--tool initcheck",
    report: "Uninitialized __global__ memory read",
    picture: { role: "img", name: /never written: \d+–\d+/ },
    clean: NO_ERRORS,
  },
] as const;

for (const { program, options, report, picture, clean } of CASES) {
  test(`${program}: from compute-sanitizer ${options} through the picture to a clean run`, async ({ playground }) => {
    const buildAndCheck = `nvcc -lineinfo -o app main.cu && compute-sanitizer ${options} ./app`;
    await playground.open(corpusProgram(`${program}.cu`));
    await playground.showTab("Terminal");
    await playground.command(buildAndCheck);
    await expect(playground.terminal).toContainText(report);
    await expect(playground.terminal).not.toContainText(clean);

    await playground.showTab("Findings");
    await expect(playground.findings.getByRole(picture.role, { name: picture.name })).toBeVisible();
    await expect(playground.findings).toContainText("The usual fix");

    await playground.replaceSource(corpusProgram(`${program}.fixed.cu`));
    await playground.showTab("Terminal");
    await playground.command(`clear; ${buildAndCheck}`);
    await expect(playground.terminal).toContainText(clean);
    await playground.showTab("Findings");
    await expect(playground.outcome).toContainText("No findings");
  });
}

test("the checks picker runs one tool alone", async ({ playground, page }) => {
  await playground.open(corpusProgram("racecheck/reverse-missing-barrier.cu"));
  await playground.button("Checks: all").click();
  await page.getByRole("menuitemradio", { name: "memcheck" }).click();
  await playground.run();
  await expect(playground.outcome).toContainText("No findings from memcheck.");

  await playground.button("Checks: memcheck").click();
  await page.getByRole("menuitemradio", { name: "racecheck" }).click();
  await playground.run();
  await expect(playground.findings).toContainText("Threads race on");
});
