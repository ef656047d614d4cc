// Which of the targets in `-arch`, `-code` and `-gencode` the simulated GPU would run.
import { buildTexts as text } from "./messages.ts";
import { allValues, type BadOptions, type GivenOption, lastValue } from "./nvcc-command.ts";

/** Its compute capability, times ten. */
export const SIMULATED_GPU = 90;

const KNOWN = /^(sm|compute|lto)_(75|8[06789]|90a?|(10[03]|110|12[01])[af]?)$/;
const INCLUDES_EVERY_GPU = ["native", "all", "all-major"];

/** The source is compiled for `arch`, and kept as each of `codes`: machine code (`sm_`) or PTX (`compute_`). */
interface Target {
  readonly arch: string;
  readonly codes: readonly string[];
}

const levelOf = (name: string): number => Number(/\d+/.exec(name)?.[0]);
const namesIn = (list: string): string[] => list.split(/[,[\]"\\]/).filter((name) => name !== "");

function targetsOf(options: readonly GivenOption[]): Target[] {
  const targets = allValues(options, "-gencode").map((value) => ({
    arch: /\barch=(\w*)/.exec(value)?.[1] ?? "",
    codes: namesIn(/\bcode=(.*?)(,arch=|$)/.exec(value)?.[1] ?? ""),
  }));
  const codes = allValues(options, "-code").flatMap(namesIn);
  const given = lastValue(options, "-arch") ?? "";
  const arch = INCLUDES_EVERY_GPU.includes(given) ? `sm_${SIMULATED_GPU}` : given;
  if (codes.length > 0) return [...targets, { arch, codes }];
  const virtual = KNOWN.test(arch) ? arch.replace(/^[a-z]+/, "compute") : arch;
  return arch ? [...targets, { arch: virtual, codes: [arch, virtual] }] : targets;
}

function faultIn({ arch, codes }: Target): BadOptions | undefined {
  const name = [arch, ...codes].find((each) => each !== "" && !KNOWN.test(each));
  if (name)
    return { problem: text.message("unknownArchitecture", { name }), fatal: `Unsupported gpu architecture '${name}'` };
  const problem = text.message("badTarget", { target: `arch=${arch},code=${codes}` });
  const older = codes.find((code) => levelOf(code) < levelOf(arch));
  if (arch === "") return { problem, fatal: "-arch option not specified" };
  if (codes.length === 0) return { problem, fatal: `Option '--generate-code arch=${arch}', missing code` };
  if (!arch.startsWith("compute_"))
    return { problem, fatal: `Value of -arch option ('${arch}') must be a virtual code architecture` };
  if (older) return { problem, fatal: `Incompatible code generation requested: arch='${arch}', code='${older}'` };
  return undefined;
}

/** The driver takes machine code for its own GPU, or else compiles the newest PTX that is not too new. */
export function chooseArchitecture(options: readonly GivenOption[]): number | BadOptions {
  const targets = targetsOf(options);
  if (targets.length === 0) return SIMULATED_GPU;
  const fault = targets.map(faultIn).find((each) => each !== undefined);
  if (fault) return fault;
  const isOwnCode = (code: string): boolean => !code.startsWith("compute_") && levelOf(code) === SIMULATED_GPU;
  const isUsablePtx = (code: string): boolean => code.startsWith("compute_") && levelOf(code) <= SIMULATED_GPU;
  for (const fits of [isOwnCode, isUsablePtx]) {
    const levels = targets.filter(({ codes }) => codes.some(fits)).map(({ arch }) => levelOf(arch));
    if (levels.length > 0) return Math.max(...levels);
  }
  const names = [...new Set(targets.flatMap(({ codes }) => codes))].map((name) => `\`${name}\``).join(", ");
  return { problem: text.message("noKernelImage", { names }), cause: "unsupported" };
}
