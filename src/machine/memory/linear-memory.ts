// Compiled code can reach only WebAssembly's linear memory. A small run never needs one, so bytes start out in
// JavaScript's heap and move when compiled code first wants them. Large ones start there, which saves the copy.
//
// Growing the linear memory makes every view of it useless, and each storage then tells its owner. Nobody may keep a view
// across a call that allocates for the program, or across compiled code. Nothing else grows it.
import { FIRST_FREE } from "../compiled/runtime/layout.ts";

const PAGE_BYTES = 1 << 16;
const MOST_PAGES = 1 << 16;
const LARGE_BYTES = 1 << 20;
const GRAIN_BYTES = 64;
/** Freed ranges up to this size are kept by size. Larger ones are joined to their neighbours. */
const SMALL_BYTES = 4096;
/** Compiled code reads for idle lanes too, and so up to this far past what it wants. */
const SLACK_BYTES = 4096;

/** Some bytes, wherever they are at present. */
export class Storage {
  bytes: Uint8Array<ArrayBuffer>;
  readonly size: number;
  /** In the linear memory, or 0. */
  address = 0;
  /** Called when `bytes` has been replaced. */
  onMove: (() => void) | undefined = undefined;
  home: LinearMemory | undefined = undefined;

  constructor(size: number, bytes = new Uint8Array(size)) {
    this.size = size;
    this.bytes = bytes;
  }

  view(): DataView {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset, this.size);
  }

  /** Its owner will not use it again. If it `isUntouched`, only its first few bytes have ever been written. */
  release(isUntouched = false): void {
    this.home?.release(this, isUntouched);
  }
}

const roundedSize = (size: number): number => Math.max(Math.ceil(size / GRAIN_BYTES), 1) * GRAIN_BYTES;

/** Calls `visit` for each 4 KiB that are not all zero. Reading the others costs no memory, while writing them would. */
function forEachUsedPage(
  { buffer, byteOffset, length }: Uint8Array,
  visit: (start: number, end: number) => void,
): void {
  if (length <= LARGE_BYTES) return visit(0, length);
  const words = new Int32Array(buffer, byteOffset, length >>> 2);
  const wholePages = length - (length % SMALL_BYTES);
  for (let start = 0; start < wholePages; start += SMALL_BYTES) {
    const end = (start + SMALL_BYTES) >>> 2;
    let at = start >>> 2;
    while (at < end && words[at] === 0) at++;
    if (at < end) visit(start, start + SMALL_BYTES);
  }
  visit(wholePages, length);
}

export class LinearMemory {
  /** Called when the memory has grown. */
  onGrow: (() => void) | undefined = undefined;
  private readonly isWanted: boolean;
  private made: WebAssembly.Memory | undefined = undefined;
  private readonly tenants = new Set<Storage>();
  /** Everything from here on is zero. */
  private top = FIRST_FREE;
  /** By size in grains, their addresses. */
  private readonly spareSmall: number[][] = [];
  /** In the order of their addresses. */
  private readonly spareLarge: { start: number; end: number }[] = [];

  /** Where no code will be compiled, it is not wanted. */
  constructor(isWanted: boolean) {
    this.isWanted = isWanted;
  }

  get memory(): WebAssembly.Memory {
    return (this.made ??= new WebAssembly.Memory({ initial: Math.ceil((FIRST_FREE + LARGE_BYTES) / PAGE_BYTES) }));
  }

  /** Zeroed bytes, in whichever place suits their size. */
  create(size: number): Storage {
    return (this.isWanted && size >= LARGE_BYTES && this.createHere(size)) || new Storage(size);
  }

  /** Zeroed bytes in the linear memory, if it has room. */
  createHere(size: number): Storage | undefined {
    const address = this.take(roundedSize(size));
    return address === 0
      ? undefined
      : this.admit(new Storage(size, new Uint8Array(this.memory.buffer, address, size)), address);
  }

  /** Moves bytes here, unless they are here already. Gives their address, or 0 if there is no room. */
  adopt(storage: Storage): number {
    const address = storage.address || this.take(roundedSize(storage.size));
    if (address === storage.address) return address;
    const old = storage.bytes;
    storage.bytes = new Uint8Array(this.memory.buffer, address, storage.size);
    forEachUsedPage(old, (start, end) => storage.bytes.set(old.subarray(start, end), start));
    this.admit(storage, address).onMove?.();
    return address;
  }

  release(storage: Storage, isUntouched: boolean): void {
    const { spareLarge } = this;
    const [start, size] = [storage.address, roundedSize(storage.size)];
    this.tenants.delete(storage);
    storage.address = 0;
    storage.home = undefined;
    if (isUntouched && start + size === this.top) {
      storage.bytes.fill(0, 0, GRAIN_BYTES);
      this.top = start;
      return;
    }
    if (size <= SMALL_BYTES) return void (this.spareSmall[size / GRAIN_BYTES] ??= []).push(start);
    const index = spareLarge.findLastIndex(({ end }) => end <= start) + 1;
    spareLarge.splice(index, 0, { start, end: start + size });
    for (const at of [index, index - 1])
      if (at >= 0 && spareLarge[at].end === spareLarge[at + 1]?.start)
        spareLarge[at].end = spareLarge.splice(at + 1, 1)[0].end;
  }

  private admit(storage: Storage, address: number): Storage {
    storage.address = address;
    storage.home = this;
    this.tenants.add(storage);
    return storage;
  }

  private take(size: number): number {
    const reused = size <= SMALL_BYTES ? this.spareSmall[size / GRAIN_BYTES]?.pop() : this.takeSpareLarge(size);
    if (reused === undefined) return this.growTo(this.top + size + SLACK_BYTES) ? (this.top += size) - size : 0;
    const bytes = new Uint8Array(this.memory.buffer, reused, size);
    forEachUsedPage(bytes, (start, end) => bytes.fill(0, start, end));
    return reused;
  }

  private takeSpareLarge(size: number): number | undefined {
    const index = this.spareLarge.findIndex(({ start, end }) => end - start >= size);
    if (index < 0) return undefined;
    const range = this.spareLarge[index];
    range.start += size;
    if (range.start === range.end) this.spareLarge.splice(index, 1);
    return range.start - size;
  }

  private growTo(end: number): boolean {
    const { memory } = this;
    const [present, needed] = [memory.buffer.byteLength / PAGE_BYTES, Math.ceil(end / PAGE_BYTES)];
    if (needed <= present) return true;
    const grow = (pages: number): boolean => {
      try {
        memory.grow(pages - present);
        return true;
      } catch {
        return false;
      }
    };
    // The system may refuse the generous size, and still grant what is needed.
    if (needed > MOST_PAGES || !(grow(Math.min(2 * needed, MOST_PAGES)) || grow(needed))) return false;
    for (const storage of this.tenants) {
      storage.bytes = new Uint8Array(memory.buffer, storage.address, storage.size);
      storage.onMove?.();
    }
    this.onGrow?.();
    return true;
  }
}
