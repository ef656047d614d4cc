// As owners.ts, for shared memory. Here `__syncwarp` counts too, and a cell also tells whether the block has written it.
//
// Time is counted in epochs. A barrier starts a new one for the block, and a `__syncwarp` of all its lanes for a warp.
//
//   cell = epoch << 16 | several warps << 15 | thread << 5 | several lanes << 4
//          | kinds of access in that epoch << 2 | kinds of access since the barrier
import { giveUp } from "./callers";
import { LOAN_UNWRITTEN_CELLS, UNUSUAL, WRITES } from "./layout";

export const LAST_EPOCH: u32 = 0xffff;
const SEVERAL_WARPS: u32 = 0x8000;
const WARP_BITS: u32 = 0xfc00;
const SEVERAL_LANES: u32 = 16;

let blockEpoch: u32 = 1;
let barrierEpoch: u32 = 1;
let racesMatter = true;

export function setRacesMatter(matter: bool): void {
  racesMatter = matter;
}

export function doRacesMatter(): bool {
  return racesMatter;
}

export function setEpochs(ofBlock: u32, ofBarrier: u32): void {
  blockEpoch = ofBlock;
  barrierEpoch = ofBarrier;
}

export function epochOfBlock(): u32 {
  return blockEpoch;
}

export function sharedOwnerOf(epoch: u32, thread: u32): u32 {
  return (epoch << 16) | (thread << 5);
}

export function ownSharedCell(loan: usize, address: usize, owner: u32, kind: u32): void {
  const cell = load<u32>(address);
  const epoch = cell >>> 16;
  if (epoch < barrierEpoch) {
    if (epoch < blockEpoch) {
      if (kind !== WRITES) giveUp(UNUSUAL);
      store<i32>(loan, load<i32>(loan, LOAN_UNWRITTEN_CELLS) - 1, LOAN_UNWRITTEN_CELLS);
    }
    store<u32>(address, owner | (kind * 5));
  } else if ((cell ^ owner) & WARP_BITS) {
    if (((cell & 3) | kind) === WRITES && racesMatter) giveUp(UNUSUAL);
    store<u32>(address, cell | SEVERAL_WARPS);
  } else if (epoch < owner >>> 16) store<u32>(address, owner | (kind * 5) | (cell & 3));
  else if ((cell ^ owner) < SEVERAL_LANES) store<u32>(address, cell | (kind * 5));
  else {
    if ((((cell >>> 2) & 3) | kind) === WRITES && racesMatter) giveUp(UNUSUAL);
    store<u32>(address, cell | SEVERAL_LANES);
  }
}

/** Four cells at once. False, with nothing done, unless each is from before the barrier or has this owner already. */
export function ownFourSharedCells(loan: usize, address: usize, owners: v128, kind: u32): bool {
  const cells = v128.load(address);
  const epochs = i32x4.shr_u(cells, 16);
  const isOwn = i32x4.eq(i32x4.shr_u(cells, 4), i32x4.shr_u(owners, 4));
  if (!i32x4.all_true(v128.or(isOwn, i32x4.lt_s(epochs, i32x4.splat(barrierEpoch))))) return false;
  const unwritten = i32x4.bitmask(i32x4.lt_s(epochs, i32x4.splat(blockEpoch)));
  if (unwritten) {
    if (kind !== WRITES) return false;
    store<i32>(loan, load<i32>(loan, LOAN_UNWRITTEN_CELLS) - popcnt(unwritten), LOAN_UNWRITTEN_CELLS);
  }
  v128.store(address, v128.or(v128.or(owners, i32x4.splat(kind * 5)), v128.and(cells, isOwn)));
  return true;
}

/** Before the epochs run out: the cells that the block has written go back to epoch 1, and the others to 0. */
export function rewindCells(from: usize, count: u32): void {
  for (let address = from; address < from + 4 * count; address += 4)
    store<u32>(address, load<u32>(address) >>> 16 >= blockEpoch ? 1 << 16 : 0);
}
