// Each program has no main(). Its name begins with `ok`, or with the one kind of finding that it must give (model-labelled).
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runToEnd } from "../../src/engine/run.ts";
import { writeMain } from "../../src/main-writer/write-main.ts";
import { projectOf } from "../../src/project/project.ts";

const PROGRAMS = join(import.meta.dirname, "programs");

test.each(readdirSync(PROGRAMS))("%s", { timeout: 30_000 }, (name) => {
  const { project } = writeMain({ project: projectOf(readFileSync(join(PROGRAMS, name), "utf8"), name) });
  const result = runToEnd({ project });
  if (name.startsWith("ok-")) {
    expect(result).toMatchObject({ status: "exited", exitCode: 0, findings: [] });
    expect(result.stdout).toContain("launch: no error\nrun: no error\n");
  } else {
    expect(result.findings).not.toEqual([]);
    for (const { kind, range } of result.findings)
      expect([name.slice(0, kind.length), range.file]).toEqual([kind, name]);
  }
});
