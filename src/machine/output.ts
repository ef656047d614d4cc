import type { SourceRange } from "../ir/source.ts";
import { refusal } from "./halt.ts";
import { OUTPUT_LIMIT_BYTES } from "./limits.ts";
import { machineTexts } from "./messages.ts";

/** The bytes written to one stream. */
class StreamOutput {
  private bytes = new Uint8Array(1024);
  length = 0;

  append(chunk: Uint8Array): void {
    if (this.length + chunk.length > this.bytes.length) {
      const grown = new Uint8Array(2 * (this.length + chunk.length));
      grown.set(this.bytes);
      this.bytes = grown;
    }
    this.bytes.set(chunk, this.length);
    this.length += chunk.length;
  }

  text(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes.subarray(0, this.length));
  }
}

/** All that the program prints. */
export class Output {
  readonly stdout = new StreamOutput();
  readonly stderr = new StreamOutput();
  private readonly currentRange: () => SourceRange;

  constructor(currentRange: () => SourceRange) {
    this.currentRange = currentRange;
  }

  /** Past the output limit it ends the run, and throws. Bytes are decoded as UTF-8 at the end. */
  print(stream: "stdout" | "stderr", text: Uint8Array | string): void {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const room = OUTPUT_LIMIT_BYTES - this.stdout.length - this.stderr.length;
    this[stream].append(bytes.length > room ? bytes.subarray(0, room) : bytes);
    if (bytes.length <= room) return;
    const message = machineTexts.message("outputLimit", { megabytes: OUTPUT_LIMIT_BYTES / 1e6 });
    throw refusal("limit", message, this.currentRange());
  }
}
