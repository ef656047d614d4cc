// The atomic operations of intrinsics/atomics.ts.
import {
  ACCESS_OFFSETS,
  ACCESS_VALUES,
  ATOMIC_ADD,
  ATOMIC_AND,
  ATOMIC_CAS,
  ATOMIC_DEC,
  ATOMIC_EXCHANGE,
  ATOMIC_INC,
  ATOMIC_LOAD,
  ATOMIC_MAX,
  ATOMIC_MAX_UNSIGNED,
  ATOMIC_MIN,
  ATOMIC_MIN_UNSIGNED,
  ATOMIC_OR,
  ATOMIC_SUB,
  ATOMIC_XOR,
  PLANE,
} from "./layout";
import { remember } from "./undo";

/** In global memory, but not in shared memory, atomic `float` addition flushes subnormal numbers to zero. */
function flushed(bits: u32): u32 {
  return bits & 0x7f800000 ? bits : bits & 0x80000000;
}

function addFloats(a: u32, b: u32): u32 {
  const sum = reinterpret<f32>(a) + reinterpret<f32>(b);
  return isNaN(sum) ? 0x7fc00000 : reinterpret<u32>(sum);
}

/** Values of 32 bits come extended by their sign, which keeps both their signed and their unsigned order. */
function updated(action: i32, old: i64, value: i64, expected: i64, isWide: bool, isGlobal: bool): i64 {
  switch (action) {
    case ATOMIC_ADD:
      return old + value;
    case ATOMIC_SUB:
      return old - value;
    case ATOMIC_INC:
      return <u64>old >= <u64>value ? 0 : old + 1;
    case ATOMIC_DEC:
      return old === 0 || <u64>old > <u64>value ? value : old - 1;
    case ATOMIC_AND:
      return old & value;
    case ATOMIC_OR:
      return old | value;
    case ATOMIC_XOR:
      return old ^ value;
    case ATOMIC_EXCHANGE:
      return value;
    case ATOMIC_LOAD:
      return old;
    case ATOMIC_CAS:
      return old === expected ? value : old;
    case ATOMIC_MIN:
      return min(old, value);
    case ATOMIC_MAX:
      return max(old, value);
    case ATOMIC_MIN_UNSIGNED:
      return min<u64>(old, value);
    case ATOMIC_MAX_UNSIGNED:
      return max<u64>(old, value);
    default:
      if (isWide) return reinterpret<i64>(reinterpret<f64>(old) + reinterpret<f64>(value));
      return isGlobal ? flushed(addFloats(flushed(<u32>old), flushed(<u32>value))) : addFloats(<u32>old, <u32>value);
  }
}

function wideAt(plane: usize): i64 {
  return <i64>load<u32>(plane) | ((<i64>load<u32>(plane, PLANE)) << 32);
}

/** In the order of the lanes. Each lane's value is replaced by what it found. */
export function update(base: usize, lanes: u32, size: u32, action: i32, isGlobal: bool): void {
  if (action === ATOMIC_ADD && size === 4 && !isGlobal) {
    // A histogram in shared memory does little else.
    for (let rest = lanes; rest; rest &= rest - 1) {
      const lane = ctz(rest) << 2;
      const address = base + load<u32>(lane, ACCESS_OFFSETS);
      const old = load<i32>(address);
      store<i32>(address, old + load<i32>(lane, ACCESS_VALUES));
      store<i32>(lane, old, ACCESS_VALUES);
    }
    return;
  }
  for (let rest = lanes; rest; rest &= rest - 1) {
    const lane = ctz(rest) << 2;
    const address = base + load<u32>(lane, ACCESS_OFFSETS);
    const value = ACCESS_VALUES + lane;
    if (isGlobal) inline.always(remember(address, size));
    if (size === 4) {
      const old = load<i32>(address);
      const given = load<i32>(value);
      store<i32>(
        address,
        action === ATOMIC_ADD
          ? old + given
          : <i32>updated(action, old, given, load<i32>(value, 2 * PLANE), false, isGlobal),
      );
      store<i32>(value, old);
    } else {
      const old = load<i64>(address);
      store<i64>(address, updated(action, old, wideAt(value), wideAt(value + 2 * PLANE), true, isGlobal));
      store<i32>(value, <i32>old);
      store<i32>(value, <i32>(old >>> 32), PLANE);
    }
  }
}
