import type { NativeCall, NativeMachine } from "../../machine/native.ts";
import type { Launch, Position } from "../../machine/views.ts";
import { bytesOf } from "../libc/byte-strings.ts";
import { MEBIBYTE } from "./sizes.ts";

/** More than the limit on output. Printing this much ends the run, so there is no need to hold more. */
const MOST_BUFFERED = 9 * MEBIBYTE;

/** Texts hold one byte a character. */
interface Printed {
  readonly printedAt: Position;
  readonly launch: Launch;
  text: string;
}

/** What kernels have printed. The host shows it only when a runtime call waits for the GPU. */
export class DeviceOutput {
  /** The calls of `printf` since the host last waited. */
  calls = 0;
  private stdout = "";
  private stderr = "";
  /** The same output by the `printf` that made it, to say what was lost. */
  private readonly bySite = new Map<Position, Printed>();

  print(call: NativeCall, text: string): void {
    this.calls++;
    this.stdout += text;
    const printedAt = call.position();
    const printed = this.bySite.get(printedAt);
    if (printed) printed.text += text;
    else if (call.warp.block) this.bySite.set(printedAt, { printedAt, launch: call.warp.block.launch, text });
    if (this.stdout.length > MOST_BUFFERED) this.flush(call.machine);
  }

  printAssertion(text: string): void {
    this.stderr += text;
  }

  flush(machine: NativeMachine): void {
    const { stdout, stderr } = this;
    this.stdout = this.stderr = "";
    this.calls = 0;
    this.bySite.clear();
    if (stdout) machine.output.print("stdout", bytesOf(stdout));
    if (stderr) machine.output.print("stderr", bytesOf(stderr));
  }

  reportLost(call: NativeCall): void {
    for (const { printedAt, launch, text } of this.bySite.values()) {
      if (text) call.report({ kind: "lost-output", printedAt, launch, text: new TextDecoder().decode(bytesOf(text)) });
    }
  }
}
