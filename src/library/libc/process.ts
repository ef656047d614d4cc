/** How a program starts and ends. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { isNull } from "../../machine/pointer.ts";
import { readUnicode, writeTerminated } from "./byte-strings.ts";
import { demangleType } from "./demangle.ts";
import { libcMessages } from "./messages.ts";

export const SIGABRT = 6;
/** What `system` gives when the shell finds no such command. */
const COMMAND_NOT_FOUND = 127 << 8;

function abortWith(call: NativeCall, text: string): never {
  call.machine.output.print("stderr", text);
  return call.crash(SIGABRT);
}

function reportTermination(call: NativeCall): never {
  const [type, what] = [call.pointer(0), call.pointer(1)];
  if (isNull(type)) return abortWith(call, "terminate called without an active exception\n");
  const detail = isNull(what) ? "" : `  what():  ${readUnicode(call, what)}\n`;
  const name = demangleType(readUnicode(call, type));
  return abortWith(call, `terminate called after throwing an instance of '${name}'\n${detail}`);
}

function pureVirtual(call: NativeCall): void {
  if (call.side === "device") return call.killKernel("trap");
  call.report({ kind: "host-fault", reason: libcMessages.message("pureVirtual") });
  abortWith(call, "pure virtual method called\nterminate called without an active exception\n");
}

function system(call: NativeCall): number {
  if (isNull(call.pointer(0))) return 1;
  const [command] = readUnicode(call, call.pointer(0)).trim().split(/\s/);
  call.machine.output.print("stderr", `sh: 1: ${command}: not found\n`);
  return COMMAND_NOT_FOUND;
}

/** `args` is all of `argv`. */
export function processNatives(args: readonly string[]): Record<string, Native> {
  const encoded = args.map((argument) => new TextEncoder().encode(argument));
  const programName = args[0].replace(/.*\//, "");
  return {
    argument_count: () => args.length,
    argument_size: (call) => encoded[call.number(0)].length + 1,
    copy_argument: (call) => writeTerminated(call, call.pointer(1), encoded[call.number(0)]),
    _Exit: (call) => call.exit(call.number(0) & 0xff),
    abort: (call) => call.crash(SIGABRT),
    host_assert_fail(call) {
      const [expression, file, where] = [0, 1, 3].map((index) => readUnicode(call, call.pointer(index)));
      call.report({ kind: "assert", expression });
      abortWith(call, `${programName}: ${file}:${call.number(2)}: ${where}: Assertion \`${expression}' failed.\n`);
    },
    report_termination: reportTermination,
    pure_virtual: pureVirtual,
    system,
    lack: (call) =>
      call.refuse("unsupported", libcMessages.message("lacked", { feature: readUnicode(call, call.pointer(0)) })),
  };
}
