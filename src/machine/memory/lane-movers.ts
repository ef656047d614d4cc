import type { MemoryType } from "../../ir/layout.ts";
import type { LaneMask } from "../views.ts";

/**
 * Moves one value for each of `lanes` between the register at `register` and `view`, where the lane's place is
 * `base + lane * stride + offsets[lane]`. A store gives the lanes that changed nothing.
 */
export type LaneMover = (
  words: Int32Array,
  register: number,
  view: DataView,
  base: number,
  stride: number,
  offsets: Int32Array,
  lanes: LaneMask,
) => LaneMask;

const load32: LaneMover = (words, register, view, base, stride, offsets, lanes) => {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = 31 - Math.clz32(rest & -rest);
    words[register + lane] = view.getInt32(base + lane * stride + offsets[lane], true);
  }
  return 0;
};

const load64: LaneMover = (words, register, view, base, stride, offsets, lanes) => {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = 31 - Math.clz32(rest & -rest);
    const at = base + lane * stride + offsets[lane];
    words[register + 2 * lane] = view.getInt32(at, true);
    words[register + 2 * lane + 1] = view.getInt32(at + 4, true);
  }
  return 0;
};

function loadNarrow(size: 1 | 2, signed: boolean): LaneMover {
  const mask = signed ? -1 : (1 << (8 * size)) - 1;
  return (words, register, view, base, stride, offsets, lanes) => {
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const lane = 31 - Math.clz32(rest & -rest);
      const at = base + lane * stride + offsets[lane];
      words[register + lane] = (size === 1 ? view.getInt8(at) : view.getInt16(at, true)) & mask;
    }
    return 0;
  };
}

const store32: LaneMover = (words, register, view, base, stride, offsets, lanes) => {
  let unchanged = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = 31 - Math.clz32(rest & -rest);
    const at = base + lane * stride + offsets[lane];
    const value = words[register + lane];
    if (view.getInt32(at, true) === value) unchanged |= 1 << lane;
    view.setInt32(at, value, true);
  }
  return unchanged;
};

const store64: LaneMover = (words, register, view, base, stride, offsets, lanes) => {
  let unchanged = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = 31 - Math.clz32(rest & -rest);
    const at = base + lane * stride + offsets[lane];
    const low = words[register + 2 * lane];
    const high = words[register + 2 * lane + 1];
    if (view.getInt32(at, true) === low && view.getInt32(at + 4, true) === high) unchanged |= 1 << lane;
    view.setInt32(at, low, true);
    view.setInt32(at + 4, high, true);
  }
  return unchanged;
};

function storeNarrow(size: 1 | 2): LaneMover {
  return (words, register, view, base, stride, offsets, lanes) => {
    let unchanged = 0;
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const lane = 31 - Math.clz32(rest & -rest);
      const at = base + lane * stride + offsets[lane];
      const value = words[register + lane] & (size === 1 ? 0xff : 0xffff);
      if (value === (size === 1 ? view.getUint8(at) : view.getUint16(at, true))) unchanged |= 1 << lane;
      else if (size === 1) view.setUint8(at, value);
      else view.setUint16(at, value, true);
    }
    return unchanged;
  };
}

export const LANE_MOVERS: Readonly<Record<MemoryType, { readonly load: LaneMover; readonly store: LaneMover }>> = {
  i8: { load: loadNarrow(1, true), store: storeNarrow(1) },
  u8: { load: loadNarrow(1, false), store: storeNarrow(1) },
  i16: { load: loadNarrow(2, true), store: storeNarrow(2) },
  u16: { load: loadNarrow(2, false), store: storeNarrow(2) },
  i32: { load: load32, store: store32 },
  f32: { load: load32, store: store32 },
  i64: { load: load64, store: store64 },
  f64: { load: load64, store: store64 },
};

/** True if it changed nothing. The two may be the same bytes, but must not otherwise overlap. */
export function copyBytes(to: DataView, toAt: number, from: DataView, fromAt: number, size: number): boolean {
  let differences = 0;
  let done = 0;
  for (; done + 4 <= size; done += 4) {
    const word = from.getInt32(fromAt + done, true);
    differences |= word ^ to.getInt32(toAt + done, true);
    to.setInt32(toAt + done, word, true);
  }
  for (; done < size; done++) {
    const byte = from.getUint8(fromAt + done);
    differences |= byte ^ to.getUint8(toAt + done);
    to.setUint8(toAt + done, byte);
  }
  return differences === 0;
}

/** True if it changed nothing. */
export function zeroBytes(to: DataView, toAt: number, size: number): boolean {
  let anyBits = 0;
  let done = 0;
  for (; done + 4 <= size; done += 4) {
    anyBits |= to.getInt32(toAt + done);
    to.setInt32(toAt + done, 0);
  }
  for (; done < size; done++) {
    anyBits |= to.getUint8(toAt + done);
    to.setUint8(toAt + done, 0);
  }
  return anyBits === 0;
}
