export interface Shape {
  readonly width: number;
  readonly height: number;
  /** 1 is grey, 2 grey and alpha, 3 red, green and blue, and 4 those and alpha. */
  readonly channels: number;
}

/** Rows from the top, with no gaps between them. */
export interface Picture<Samples = Uint8Array | Uint16Array> extends Shape {
  readonly samples: Samples;
}

/** 4096 by 4096, and more than a phone's usual photograph. */
export const MOST_PIXELS = 2 ** 24;

/** A real kind of picture that stb_image reads and we do not. */
export class UnsupportedPicture extends Error {}

/** The same type of array as `samples`. */
export function samplesLike<Samples extends Uint8Array | Uint16Array>(samples: Samples, length: number): Samples {
  return (samples instanceof Uint16Array ? new Uint16Array(length) : new Uint8Array(length)) as Samples;
}

/** By stb_image's rules: grey weighs the colours 77 : 150 : 29, and an added alpha is opaque. */
export function withChannels<Samples extends Uint8Array | Uint16Array>(
  picture: Picture<Samples>,
  channels: number,
): Picture<Samples> {
  const { width, height, samples: from, channels: had } = picture;
  if (had === channels) return picture;
  const samples = samplesLike(from, width * height * channels);
  const colourStep = had < 3 ? 0 : 1;
  for (let at = 0, to = 0; at < from.length; at += had, to += channels) {
    const red = from[at];
    const green = from[at + colourStep];
    const blue = from[at + 2 * colourStep];
    if (channels < 3) samples[to] = (77 * red + 150 * green + 29 * blue) >> 8;
    else {
      samples[to] = red;
      samples[to + 1] = green;
      samples[to + 2] = blue;
    }
    if (channels % 2 === 0) samples[to + channels - 1] = had % 2 === 0 ? from[at + had - 1] : 0xffff;
  }
  return { width, height, channels, samples };
}

export function upsideDown<Samples extends Uint8Array | Uint16Array>(picture: Picture<Samples>): Picture<Samples> {
  const row = picture.width * picture.channels;
  const samples = samplesLike(picture.samples, picture.samples.length);
  for (let start = 0; start < samples.length; start += row)
    samples.set(picture.samples.subarray(start, start + row), samples.length - row - start);
  return { ...picture, samples };
}

/** Sample `index` of a row that starts at byte `start` and packs several samples of `bits` into a byte, highest first. */
export function packedSample(bytes: ArrayLike<number>, start: number, index: number, bits: number): number {
  return (bytes[start + ((index * bits) >> 3)] >> (8 - bits - ((index * bits) & 7))) & ((1 << bits) - 1);
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
