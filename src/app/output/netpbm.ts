import { type NetpbmHeader, netpbmHeader } from "../../library/pictures/file-headers.ts";

export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

function samplesOf({ body, binary, bitsPerSample }: NetpbmHeader): ArrayLike<number> {
  if (!binary) return new TextDecoder().decode(body).replace(/#.*/g, "").match(/\d+/g)?.map(Number) ?? [];
  if (bitsPerSample === 8) return body;
  return Uint16Array.from({ length: body.length >> 1 }, (_, index) => (body[2 * index] << 8) | body[2 * index + 1]);
}

/** Reads a PGM or PPM picture. Anything else, a cut-off one included, gives nothing. */
export function decodeNetpbm(bytes: Uint8Array): Pixels | undefined {
  const header = netpbmHeader(bytes);
  if (!header) return undefined;
  const { width, height, channels, greatest } = header;
  const samples = samplesOf(header);
  if (width * height * greatest === 0 || samples.length < width * height * channels) return undefined;

  const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let colour = 0; colour < 3; colour++) {
      rgba[4 * pixel + colour] = (samples[pixel * channels + (colour % channels)] * 255) / greatest;
    }
  }
  return { width, height, rgba };
}
