/**
 * A pointer's high half is the id of an allocation. Its low half is the offset plus 2^31, so that every allocation
 * is aligned and an offset may run a long way in either direction without reaching another.
 */
export interface Pointer {
  readonly id: number;
  /** In bytes from the allocation's start. */
  readonly offset: number;
}

/** Turns a low half into an offset, and back, by exclusive or. */
export const OFFSET_BIAS = -0x80000000;

/** Set in the id when arithmetic has left the range of the offset. The rest of the id still names the origin. */
export const POISON = 0x40000000;

export const NULL_POINTER: Pointer = { id: 0, offset: OFFSET_BIAS };

export function isNull(pointer: Pointer): boolean {
  return pointer.id === 0 && pointer.offset === OFFSET_BIAS;
}

export function advance(pointer: Pointer, bytes: number): Pointer {
  const offset = pointer.offset + bytes;
  return { id: offset === (offset | 0) ? pointer.id : pointer.id | POISON, offset: offset | 0 };
}

/** As the program sees it: unsigned. */
export function addressOf(pointer: Pointer): bigint {
  return (BigInt(pointer.id >>> 0) << 32n) | BigInt((pointer.offset ^ OFFSET_BIAS) >>> 0);
}

export function pointerAt(address: bigint): Pointer {
  return { id: Number(BigInt.asIntN(32, address >> 32n)), offset: Number(BigInt.asIntN(32, address)) ^ OFFSET_BIAS };
}
