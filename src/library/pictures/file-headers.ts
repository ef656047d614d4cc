/** What the start of a picture's file says. This needs no codec, so a huge picture is refused before any is used. */
import { type Shape, viewOf } from "./picture.ts";

export type Format = "png" | "jpeg" | "bmp" | "netpbm" | "tga";

export interface FileHeader extends Shape {
  readonly format: Format;
  readonly bitsPerSample: 8 | 16;
}

const textAt = (bytes: Uint8Array, start: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(start, start + length));

export interface PngChunk {
  readonly type: string;
  readonly data: Uint8Array;
  /** With its length, type and checksum. */
  readonly whole: Uint8Array;
}

export function* pngChunks(bytes: Uint8Array): Generator<PngChunk> {
  const view = viewOf(bytes);
  for (let start = 8, end = 0; start + 12 <= bytes.length; start = end) {
    end = start + 12 + view.getUint32(start);
    yield {
      type: textAt(bytes, start + 4, 4),
      data: bytes.subarray(start + 8, end - 4),
      whole: bytes.subarray(start, end),
    };
  }
}

/** By PNG's colour type. Type 3 has a palette. */
const PNG_CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 3, 4: 2, 6: 4 };

function pngHeader(bytes: Uint8Array, view: DataView): FileHeader | undefined {
  if (textAt(bytes, 0, 16) !== "\x89PNG\r\n\x1a\n\0\0\0\rIHDR") return undefined;
  let channels = PNG_CHANNELS[view.getUint8(25)];
  for (const { type } of pngChunks(bytes)) {
    if (type === "tRNS") channels += channels % 2;
    if (type === "IDAT") break;
  }
  const bitsPerSample = view.getUint8(24) === 16 ? 16 : 8;
  return { format: "png", width: view.getUint32(16), height: view.getUint32(20), channels, bitsPerSample };
}

/** The markers that start a baseline, an extended and a progressive frame. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];

function jpegHeader(bytes: Uint8Array, view: DataView): FileHeader | undefined {
  if (textAt(bytes, 0, 2) !== "\xff\xd8") return undefined;
  let at = 2;
  while (bytes[at] !== 0xff || !JPEG_FRAMES.includes(bytes[at + 1])) {
    const isMarker = view.getUint8(at) === 0xff && bytes[at + 1] !== 0xff;
    at += isMarker ? 2 + view.getUint16(at + 2) : 1;
  }
  const channels = view.getUint8(at + 9) < 3 ? 1 : 3;
  return { format: "jpeg", width: view.getUint16(at + 7), height: view.getUint16(at + 5), channels, bitsPerSample: 8 };
}

/** Which bits of a pixel hold red, green, blue and alpha, in a BMP with no palette. */
export function bmpMasks(view: DataView): number[] {
  const [headerSize, bits, compression] = [
    view.getUint32(14, true),
    view.getUint16(28, true),
    view.getUint32(30, true),
  ];
  const written = (index: number): number => view.getUint32(54 + 4 * index, true);
  if (compression === 3) return [written(0), written(1), written(2), headerSize >= 108 ? written(3) : 0];
  return bits === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, bits === 32 ? 0xff000000 : 0];
}

function bmpHeader(bytes: Uint8Array, view: DataView): FileHeader | undefined {
  if (textAt(bytes, 0, 2) !== "BM" || ![40, 56, 108, 124].includes(view.getUint32(14, true))) return undefined;
  const [width, height] = [view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
  return { format: "bmp", width, height, channels: bmpMasks(view)[3] ? 4 : 3, bitsPerSample: 8 };
}

/** The magic number, width, height and greatest value, with comments between them, and one white space after. */
const NETPBM_HEADER = /^P([2356])(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)\s/;
const LONGEST_NETPBM_HEADER = 4096;

export interface NetpbmHeader extends FileHeader {
  /** The samples are bytes, not decimal numbers. */
  readonly binary: boolean;
  readonly greatest: number;
  readonly body: Uint8Array;
}

/** Of a PGM or PPM picture. */
export function netpbmHeader(bytes: Uint8Array): NetpbmHeader | undefined {
  const found = NETPBM_HEADER.exec(textAt(bytes, 0, LONGEST_NETPBM_HEADER));
  if (!found) return undefined;
  const [kind, width, height, greatest] = found.slice(1).map(Number);
  return {
    format: "netpbm",
    width,
    height,
    channels: kind % 3 === 0 ? 3 : 1,
    bitsPerSample: greatest < 256 ? 8 : 16,
    binary: kind > 3,
    greatest,
    body: bytes.subarray(found[0].length),
  };
}

/** TGA has no signature, so it is tried last. These are its types in colour and in grey, each plain and packed. */
const TGA_DEPTHS: Readonly<Record<number, readonly number[]>> = { 2: [24, 32], 3: [8, 16], 10: [24, 32], 11: [8, 16] };

function tgaHeader(bytes: Uint8Array, view: DataView): FileHeader | undefined {
  if (bytes[1] !== 0 || !TGA_DEPTHS[bytes[2]]?.includes(bytes[16])) return undefined;
  const [width, height] = [view.getUint16(12, true), view.getUint16(14, true)];
  return { format: "tga", width, height, channels: bytes[16] / 8, bitsPerSample: 8 };
}

const READERS = [pngHeader, jpegHeader, bmpHeader, netpbmHeader, tgaHeader];

/** Nothing for a file that is no picture, or that ends within its header. */
export function readFileHeader(bytes: Uint8Array): FileHeader | undefined {
  try {
    for (const read of READERS) {
      const header = read(bytes, viewOf(bytes));
      if (header) return header.width > 0 && header.height > 0 && header.channels > 0 ? header : undefined;
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return undefined;
}

/** What stb_image reads besides, by how the file starts. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^GIF8[79]a/, "GIF"],
  [/^8BPS/, "PSD"],
  [/^#\?(?:RADIANCE|RGBE)\n/, "HDR"],
  [/^53 80 f6 34/, "PIC"],
  [/^89 50 4e 47( ..){8} 43 67 42 49/, "PNG (iPhone)"],
  [/^42 4d( ..){12} 0c 00 00 00/, "BMP (OS/2)"],
  [/^.. (?:01 0[19]( ..){13} (?:08|10)|00 0[2a]( ..){13} (?:0f|10))/, "TGA (8 or 16 bits)"],
];

export function otherFormatOf(bytes: Uint8Array): string | undefined {
  const inHex = Array.from(bytes.subarray(0, 18), (byte) => byte.toString(16).padStart(2, "0")).join(" ");
  return OTHER_FORMATS.find(([pattern]) => pattern.test(textAt(bytes, 0, 18)) || pattern.test(inHex))?.[1];
}
