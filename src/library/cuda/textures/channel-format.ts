import type { Layout, ScalarLayout } from "../../../ir/layout.ts";
import type { NativeCall } from "../../../machine/native.ts";
import { advance, isNull, type Pointer } from "../../../machine/pointer.ts";
import { ApiFailure, invalidValue } from "../failure.ts";
import { textureReason } from "./messages.ts";

/** In the order of `cudaChannelFormatKind`. */
const KINDS = ["signed", "unsigned", "float"] as const;
const INTEGER_NAMES: Readonly<Record<number, string>> = { 1: "char", 2: "short", 4: "int" };

/** A `cudaChannelFormatDesc` that the hardware can use. */
export interface ChannelFormat {
  readonly kind: (typeof KINDS)[number];
  readonly channels: number;
  readonly channelBytes: number;
  readonly texelBytes: number;
}

export function loadFormat(call: NativeCall, from: Pointer): ChannelFormat {
  if (isNull(from)) throw invalidValue();
  const [x, y, z, w, f] = [0, 4, 8, 12, 16].map((offset) => call.load("i32", advance(from, offset)));
  const kind = KINDS[f];
  const channels = w === x ? 4 : y === x ? 2 : 1;
  const isEven = [y, z, w].every((bits, index) => bits === (index + 1 < channels ? x : 0));
  if (!kind || !isEven || !(x === 32 || x === 16 || (x === 8 && kind !== "float")))
    throw new ApiFailure("cudaErrorInvalidChannelDescriptor", textureReason("badFormat"));
  return { kind, channels, channelBytes: x / 8, texelBytes: (channels * x) / 8 };
}

export function storeFormat(call: NativeCall, to: Pointer, { kind, channels, channelBytes }: ChannelFormat): void {
  const bits = [0, 1, 2, 3].map((channel) => (channel < channels ? 8 * channelBytes : 0));
  [...bits, KINDS.indexOf(kind)].forEach((value, field) => call.store("i32", advance(to, 4 * field), value));
}

/** The C++ type of a texel, by which findings name the parts of an array. */
export function texelLayout({ kind, channels, channelBytes: size, texelBytes }: ChannelFormat): Layout {
  const isHalf = kind === "float" && size === 2;
  const stem = kind !== "float" ? INTEGER_NAMES[size] : isHalf ? "half" : "float";
  const isUnsigned = kind === "unsigned";
  const layout: ScalarLayout = { kind: isHalf ? "opaque" : kind, name: isUnsigned ? `unsigned ${stem}` : stem, size };
  if (channels === 1) return layout;
  const fields = ["x", "y", "z", "w"].slice(0, channels).map((name, index) => ({ name, offset: index * size, layout }));
  return { kind: "record", name: `${isUnsigned ? "u" : ""}${stem}${channels}`, size: texelBytes, fields };
}
