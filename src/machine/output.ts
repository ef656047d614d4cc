/** The bytes written to one stream. */
export class Output {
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
