import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { terminal } from "./terminal.ts";

const type = terminal({
  "main.cu": readFileSync(new URL("../profiler/recordings/copy-strided.cu", import.meta.url), "utf8"),
});
type("nvcc -o app main.cu");

const REQUESTS = "l1tex__t_requests_pipe_lsu_mem_global_op_ld.sum";
const SECTORS = "l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum";

test("prints chosen metrics of chosen launches as the real tool does", () => {
  const printed = type(`ncu --clock-control none --metrics ${SECTORS},${REQUESTS} -k regex:Copy -s 1 -c 1 ./app`);
  expect(printed).toContain(`
  stridedCopy(const float *, float *, int) (16, 1, 1)x(256, 1, 1), Context 1, Stream 7, Device 0, CC 9.0
    Section: Command line profiler metrics
    ----------------------------------------------- ----------- ------------
    Metric Name                                     Metric Unit Metric Value
    ----------------------------------------------- ----------- ------------
    ${REQUESTS}                      128
    ${SECTORS}       sector        1,024
    ----------------------------------------------- ----------- ------------
`);
  expect(printed.match(/Profiling/g)).toHaveLength(1);
});

test("gives its sections and advice by default", () => {
  expect(type("ncu ./app")).toMatch(
    /checksum 786520[^]*Section: Occupancy[^]*Line \d+: `in\[.*uses 4 of every 32 bytes/,
  );
});

test("says what it cannot measure, and what is wrong with a command", () => {
  expect(type("ncu --metrics gpu__time_duration.sum -c 1 ./app")).toMatch(/\(!\) n\/a[^]*real GPU.*gpu__time_duration/);
  expect(type("ncu -k other ./app")).toContain("No kernels were profiled");
  for (const line of ["-c x ./app", "-k 'regex:(' ./app", "--metric x ./app", "./nothing"])
    expect(type(`ncu ${line}; echo $?`)).toMatch(/^==ERROR==[^]*\n1\n$/);
});
