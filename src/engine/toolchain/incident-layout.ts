import type { CodeFrame, DeviceThread, HazardSide, Incident, Whereabouts } from "../../checks/evidence.ts";
import { addressOf } from "../../machine/pointer.ts";
import { baseName } from "../../project/paths.ts";
import type { Build } from "./folder.ts";

/** The size of a GPU instruction. Code offsets count Warpscope's own instructions in this unit. */
const INSTRUCTION_BYTES = 16;
/** Where a block's own shared memory starts on recent GPUs. */
const SHARED_BASE = 0x400;

export type Backtrace = "yes" | "host" | "device" | "no";

export interface LayoutSettings {
  readonly program: string;
  readonly build: Build;
  readonly backtrace: Backtrace;
}

export type IncidentOf<Kind extends Incident["kind"]> = Extract<Incident, { kind: Kind }>;

const hex = (value: number | bigint): string => `0x${value.toString(16)}`;
const grouped = (value: number): string => value.toLocaleString("en-US");

function address({ space, allocation }: Whereabouts, offset: number): string {
  if (space === "shared") return hex((SHARED_BASE + offset) >>> 0);
  return hex(BigInt.asUintN(64, (space === "null" ? 0n : addressOf({ id: allocation, offset: 0 })) + BigInt(offset)));
}

function deviceFrame(frame: CodeFrame | undefined, { build }: LayoutSettings): string {
  if (!frame) return "0x0";
  const source = build.deviceLines ? ` in ${baseName(frame.file)}:${frame.line}` : "";
  return `${frame.signature}+${hex(frame.instruction * INSTRUCTION_BYTES)}${source}`;
}

/** Without line information, the functions that a kernel calls are lost inside it. */
function visibleStack({ stack }: DeviceThread, { build }: LayoutSettings): readonly CodeFrame[] {
  return build.deviceLines ? stack : stack.slice(-1);
}

function hostBacktrace(
  stack: readonly CodeFrame[],
  when: string,
  { backtrace, build, program }: LayoutSettings,
): string[] {
  if (backtrace === "no" || backtrace === "device") return [];
  const frames = stack.map(({ signature, file, line, instruction }) => {
    const source = build.hostDebug ? ` in ${baseName(file)}:${line}` : "";
    const name = signature.startsWith("main(") ? "main" : signature;
    return `        Host Frame: ${name}${source} [${hex(instruction * INSTRUCTION_BYTES)}] in ${program}`;
  });
  return [`    Saved host backtrace up to driver entry point at ${when}`, ...frames];
}

function byThread(heading: string, by: DeviceThread, details: readonly string[], settings: LayoutSettings): string[] {
  const [innermost, ...callers] = visibleStack(by, settings);
  const showsCallers = settings.backtrace === "yes" || settings.backtrace === "device";
  return [
    heading,
    `    at ${deviceFrame(innermost, settings)}`,
    `    by thread (${by.threadIdx}) in block (${by.blockIdx})`,
    ...details.map((detail) => `    ${detail}`),
    ...(showsCallers ? callers.map((frame) => `        Device Frame: ${deviceFrame(frame, settings)}`) : []),
    ...hostBacktrace(by.hostStack, "kernel launch time", settings),
  ];
}

function invalidAccess(
  { access, size, misaligned, at, by }: IncidentOf<"invalid-access">,
  settings: LayoutSettings,
): string[] {
  const { space, offset, allocationBytes } = at;
  const details = [`Access to ${address(at, offset)} is ${misaligned ? "misaligned" : "out of bounds"}`];
  const nearest = `the nearest allocation at ${address(at, 0)} of size ${grouped(allocationBytes)} bytes`;
  if (space === "global") {
    if (offset < 0) details.push(`and is ${grouped(-offset)} bytes before ${nearest}`);
    else if (offset >= allocationBytes)
      details.push(`and is ${grouped(offset - allocationBytes + 1)} bytes after ${nearest}`);
    else if (misaligned || offset + size > allocationBytes) details.push(`and is inside ${nearest}`);
  }
  const qualifier = space === "shared" || space === "local" ? space : "global";
  return byThread(`Invalid __${qualifier}__ ${access} of size ${size} bytes`, by, details, settings);
}

const accessName = ({ writes }: HazardSide): string => (writes ? "Write" : "Read");

export function raceSide(side: HazardSide, settings: LayoutSettings): string {
  return `${accessName(side)} access at ${deviceFrame(visibleStack(side.by, settings)[0], settings)}`;
}

function hazard({ first, second, at, withinWarp }: IncidentOf<"race">, settings: LayoutSettings): string[] {
  const type = `${second.writes ? "W" : "R"}A${first.writes ? "W" : "R"}`;
  const severity = withinWarp ? "Warning: (Warp Level Programming)" : "Error:";
  return [
    `${severity} Potential ${type} hazard detected at __shared__ ${address(at, at.offset)} in block (${second.by.blockIdx}) :`,
    ...[first, second].map(
      (side) =>
        `    ${accessName(side)} Thread (${side.by.threadIdx}) at ${deviceFrame(visibleStack(side.by, settings)[0], settings)}`,
    ),
    ...hostBacktrace(second.by.hostStack, "kernel launch time", settings),
  ];
}

/** The lines of one error in compute-sanitizer's report, without their prefix. */
export function layOut(incident: Incident, settings: LayoutSettings): string[] {
  switch (incident.kind) {
    case "invalid-access":
      return invalidAccess(incident, settings);
    case "assert":
      return byThread("Warp assert", incident.by, [], settings);
    case "trap":
      return byThread("Trace/breakpoint trap", incident.by, [], settings);
    case "stack-overflow":
      return byThread("Stack overflow", incident.by, [], settings);
    case "double-free":
      return byThread("Malloc/Free Error encountered : Device-side double free", incident.by, [], settings);
    case "divergent-barrier":
      return byThread("Barrier error detected. Divergent thread(s) in block.", incident.by, [], settings);
    case "bad-mask":
      return byThread("Barrier error detected. Invalid arguments.", incident.by, [], settings);
    case "unwritten-read": {
      const { size, by, at } = incident;
      return byThread(
        `Uninitialized __global__ memory read of size ${size} bytes`,
        by,
        [`Address ${address(at, at.offset)}`],
        settings,
      );
    }
    case "unwritten-copy": {
      const { from, size, unwrittenOffset, hostStack } = incident;
      return [
        `Host API memory access error at host access to ${address(from, from.offset)} of size ${grouped(size)} bytes`,
        `    Uninitialized access to ${address(from, unwrittenOffset)} on access by cudaMemcpy source`,
        ...hostBacktrace(hostStack, "error", settings),
      ];
    }
    case "api-error": {
      const { name, code, text, call, hostStack } = incident;
      return [
        `Program hit ${name} (error ${code}) due to "${text}" on CUDA API call to ${call}.`,
        ...hostBacktrace(hostStack, "error", settings),
      ];
    }
    case "leak": {
      const { at, hostStack } = incident;
      const leaked = `Leaked ${grouped(at.allocationBytes)} bytes at ${address(at, 0)}`;
      return hostStack
        ? [leaked, ...hostBacktrace(hostStack, "allocation time", settings)]
        : [`${leaked} on the device heap`];
    }
    case "race":
      return hazard(incident, settings);
  }
}
