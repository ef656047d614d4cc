export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

const FORMATS: Readonly<Record<string, { readonly channels: number; readonly binary: boolean }>> = {
  P2: { channels: 1, binary: false },
  P3: { channels: 3, binary: false },
  P5: { channels: 1, binary: true },
  P6: { channels: 3, binary: true },
};

/** The magic number, width, height and greatest value, with comments between them, and one white space after. */
const HEADER = /^(P[2356])(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)\s/;
const LONGEST_HEADER = 4096;

function samplesOf(body: Uint8Array, binary: boolean, greatest: number): ArrayLike<number> {
  if (!binary) return new TextDecoder().decode(body).replace(/#.*/g, "").match(/\d+/g)?.map(Number) ?? [];
  if (greatest < 256) return body;
  return Uint16Array.from({ length: body.length >> 1 }, (_, index) => (body[2 * index] << 8) | body[2 * index + 1]);
}

/** Reads a PGM or PPM picture. Anything else, a cut-off one included, gives nothing. */
export function decodeNetpbm(bytes: Uint8Array): Pixels | undefined {
  const header = HEADER.exec(new TextDecoder("latin1").decode(bytes.subarray(0, LONGEST_HEADER)));
  if (!header) return undefined;
  const { channels, binary } = FORMATS[header[1]];
  const [width, height, greatest] = header.slice(2).map(Number);
  const samples = samplesOf(bytes.subarray(header[0].length), binary, greatest);
  if (width * height * greatest === 0 || samples.length < width * height * channels) return undefined;

  const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let colour = 0; colour < 3; colour++) {
      rgba[4 * pixel + colour] = (samples[pixel * channels + (colour % channels)] * 255) / greatest;
    }
  }
  return { width, height, rgba };
}
