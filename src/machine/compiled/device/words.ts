// Where a kernel's words are kept: a scalar in a local, and any other in a plane of the warp's frame.
import { PLANE } from "../runtime/layout.ts";
import type { WasmType } from "../wasm/assemble.ts";
import { get, int, Locals } from "../wasm/text.ts";
import { type Input, isWord, type LaneKernel, type Word } from "./lane-ir.ts";
import { FIXED_LOCALS } from "./warp-locals.ts";

export class WordPlaces {
  readonly locals = new Locals(1);
  private readonly kernel: LaneKernel;
  private readonly scalars = new Map<Word, number>();
  private readonly planes = new Map<Word, number>();
  private readonly temporaries: [WasmType, number][] = [];
  private free: [WasmType, number][] = [];

  constructor(kernel: LaneKernel) {
    this.kernel = kernel;
    for (let local = 1; local < FIXED_LOCALS; local++) this.locals.add("i32");
  }

  localOf(word: Word): number {
    if (!this.scalars.has(word)) this.scalars.set(word, this.locals.add("i32"));
    return this.scalars.get(word)!;
  }

  /** A local for one piece. Pieces share them, since an engine's memory for compiling grows with locals times branches. */
  temporary(type: WasmType): number {
    const at = this.free.findLastIndex(([each]) => each === type);
    if (at >= 0) return this.free.splice(at, 1)[0][1];
    const local = this.locals.add(type);
    this.temporaries.push([type, local]);
    return local;
  }

  freeTemporaries(): void {
    this.free = [...this.temporaries];
  }

  scalar(input: Input): string {
    return isWord(input) ? get(this.localOf(input)) : int(input.constant);
  }

  /** As an offset in the frame. */
  planeOf(word: Word): number {
    if (!this.planes.has(word)) this.planes.set(word, this.reserve(PLANE));
    return this.planes.get(word)!;
  }

  reserve(bytes: number): number {
    return (this.kernel.frameBytes += bytes) - bytes;
  }
}
