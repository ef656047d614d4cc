// One loop over a warp's lanes, four at a time, which does a whole stretch of operations for each four. Values that
// only the stretch needs stay in vector registers. Scalar operations come before the loop, and checks after it. That
// changes no result: a stretch stores nothing that another lane can read, and a failed check gives up the whole block.
import { LANE_BITS, PLANE } from "../runtime/layout.ts";
import type { WasmType } from "../wasm/assemble.ts";
import { four, get, int, set } from "../wasm/text.ts";
import type { Divergence } from "./divergence.ts";
import { type Input, isWord, type Piece, type Word } from "./lane-ir.ts";
import type { Keep, Lanes } from "./vector-forms.ts";
import { ACTIVE_LANES, CHUNK, CHUNK_IN_FRAME, FRAME, giveUpIf } from "./warp-locals.ts";
import type { WordPlaces } from "./words.ts";

export const inFrame = (plane: number): string => `${plane} ${get(CHUNK_IN_FRAME)}`;
export const atAddress = (plane: number): string => `${plane} ${get(CHUNK)}`;

export class LaneLoop {
  readonly before: string[] = [];
  readonly body: string[] = [];
  readonly after: string[] = [];
  /** The planes of `LOAD_OFFSETS` that are taken. */
  loads = 0;
  private readonly places: WordPlaces;
  private readonly divergence: Divergence;
  private readonly piece: Piece;
  private readonly values = new Map<Word, Lanes>();
  private readonly assigned = new Set<Word>();
  /** Vectors whose sign bits say that something is wrong in that lane. */
  private readonly faults: string[] = [];
  private activeTruth: string | undefined;

  constructor(places: WordPlaces, divergence: Divergence, piece: Piece) {
    this.places = places;
    this.divergence = divergence;
    this.piece = piece;
  }

  readonly keep: Keep = (value) => this.hold(this.body, "v128", value);

  /** Appends code that puts a value into a new local, and gives the expression that reads it. */
  hold(code: string[], type: WasmType, value: string): string {
    const local = this.places.locals.add(type);
    code.push(set(local, value));
    return get(local);
  }

  /** All bits are set in the active lanes. */
  get active(): string {
    const bits = `(v128.load ${atAddress(LANE_BITS)})`;
    return (this.activeTruth ??= this.keep(`(i32x4.eq (v128.and (i32x4.splat ${ACTIVE_LANES}) ${bits}) ${bits})`));
  }

  /** A scalar, as it is at this point before the loop. */
  spread(value: string): Lanes {
    const scalar = this.hold(this.before, "i32", value);
    return { scalar, bits: this.hold(this.before, "v128", `(i32x4.splat ${scalar})`) };
  }

  read(input: Input): Lanes {
    if (!isWord(input)) return { bits: four(input.constant), scalar: int(input.constant) };
    if (!this.values.has(input)) {
      const { places } = this;
      const varies = this.divergence.varies(input);
      this.values.set(
        input,
        varies
          ? { bits: this.keep(`(v128.load ${inFrame(places.planeOf(input))})`) }
          : this.spread(places.scalar(input)),
      );
    }
    return this.values.get(input)!;
  }

  write(word: Word, value: Lanes): void {
    this.values.set(word, value);
    this.assigned.add(word);
  }

  writeScalar(word: Word, value: string): void {
    if (this.divergence.varies(word)) return this.write(word, this.spread(value));
    this.before.push(set(this.places.localOf(word), value));
    this.values.delete(word);
  }

  faultWhere(signs: string): void {
    this.faults.push(signs);
  }

  /** `isNeeded` tells which words are read after the loop. */
  finish(isNeeded: (word: Word) => boolean): string {
    const { before, body, after, places } = this;
    for (const word of this.assigned) {
      if (!isNeeded(word)) continue;
      const plane = inFrame(places.planeOf(word));
      const { bits } = this.values.get(word)!;
      const isAwaited = this.divergence.isAwaited(word, this.piece);
      body.push(
        `(v128.store ${plane} ${isAwaited ? `(v128.bitselect ${bits} (v128.load ${plane}) ${this.active})` : bits})`,
      );
    }
    if (this.faults.length > 0) {
      const found = places.locals.add("v128");
      const any = this.faults.reduce((all, signs) => this.keep(`(v128.or ${all} ${signs})`));
      body.push(set(found, `(v128.or ${get(found)} (v128.and ${any} ${this.active}))`));
      before.push(set(found, four(0)));
      after.unshift(giveUpIf(`(i32x4.bitmask ${get(found)})`));
    }
    if (body.length === 0) return [...before, ...after].join("\n");
    const end = this.hold(before, "i32", `(i32.sub ${int(PLANE)} (i32.shl (i32.clz ${ACTIVE_LANES}) ${int(2)}))`);
    return `${before.join("\n")}
      ${set(CHUNK, `(i32.shl (i32.and (i32.ctz ${ACTIVE_LANES}) ${int(28)}) ${int(2)})`)}
      (loop $lanes ${set(CHUNK_IN_FRAME, `(i32.add ${get(FRAME)} ${get(CHUNK)})`)}
        ${body.join("\n")}
        (br_if $lanes (i32.lt_u (local.tee ${CHUNK} (i32.add ${get(CHUNK)} ${int(16)})) ${end})))
      ${after.join("\n")}`;
  }
}
