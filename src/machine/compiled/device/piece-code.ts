// The code for the operations of one piece: loops over the lanes, parted by calls of the runtime.
import { OFFSET_BIAS } from "../../pointer.ts";
import * as layout from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";
import { four, get, int, set } from "../wasm/text.ts";
import { applyByLane, applyScalar, scalarOffset, vectorOffset } from "./compute-code.ts";
import type { Divergence } from "./divergence.ts";
import { type Access, type Input, isWord, type LaneOp, type Piece, type Word } from "./lane-ir.ts";
import { atAddress, LaneLoop } from "./lane-loop.ts";
import { Load, loadLocal, storeLocal } from "./memory-code.ts";
import { type Lanes, truthOf } from "./vector-forms.ts";
import { ACTIVE_LANES, CHUNK, FRAME, giveUpIf } from "./warp-locals.ts";
import type { WordPlaces } from "./words.ts";

export interface KernelContext {
  readonly toolkit: Toolkit;
  readonly places: WordPlaces;
  readonly divergence: Divergence;
}

export class PieceCode {
  private readonly context: KernelContext;
  private readonly piece: Piece;
  private readonly code: string[] = [];
  /** By word, the index of the last operation that reads it. */
  private readonly lastReads = new Map<Word, number>();
  private loop: LaneLoop;
  private index = 0;

  constructor(context: KernelContext, piece: Piece) {
    const { ops, ending } = piece;
    this.context = context;
    this.piece = piece;
    this.loop = new LaneLoop(context.places, context.divergence, piece);
    [...ops, ending].forEach(({ from }, index) =>
      from.filter(isWord).forEach((word) => this.lastReads.set(word, index)),
    );
    for (const { index } of ending.targets)
      for (const word of context.divergence.live[index]) this.lastReads.set(word, Infinity);
    for (; this.index < ops.length; this.index++) {
      const op = ops[this.index];
      if (this.loop.loads === layout.LOAD_PLANES) this.endLoop(this.index);
      if (context.divergence.isScalar(op)) this.scalar(op);
      else this.vector(op);
    }
  }

  /** Gives an expression for the active lanes in which a word is not 0. It holds once `finish`'s code has run. */
  lanesWhere(condition: Word): string {
    const { loop } = this;
    const lanes = this.context.places.locals.add("i32");
    const bits = `(i32x4.bitmask ${truthOf(loop.read(condition))})`;
    loop.before.push(set(lanes, int(0)));
    loop.body.push(set(lanes, `(i32.or ${get(lanes)} (i32.shl ${bits} (i32.shr_u ${get(CHUNK)} ${int(2)})))`));
    return `(i32.and ${get(lanes)} ${ACTIVE_LANES})`;
  }

  finish(): string {
    this.endLoop();
    return this.code.join("\n");
  }

  /** `next` is the index of the first operation that comes after the loop. */
  private endLoop(next = this.index + 1): void {
    const { places, divergence } = this.context;
    this.code.push(this.loop.finish((word) => (this.lastReads.get(word) ?? -1) >= next));
    this.loop = new LaneLoop(places, divergence, this.piece);
  }

  private scalar(op: LaneOp): void {
    const { places, toolkit, divergence } = this.context;
    const { loop } = this;
    if (op.op === "common" && divergence.varies(op.from[0])) {
      this.pass(layout.OPERANDS, op.from);
      this.endLoop();
      return this.loop.writeScalar(op.to[0], `(call $commonValue ${ACTIVE_LANES})`);
    }
    const words = op.from.map((input) => places.scalar(input));
    const give = (values: readonly string[]): void =>
      op.to.forEach((word, index) => loop.writeScalar(word, values[index]));
    switch (op.op) {
      case "move":
      case "common":
        return give(words);
      case "compute":
        return give(applyScalar(loop, loop.before, op.name, toolkit.deviceForms.get(op.name)!, words));
      case "offset":
        return give([scalarOffset(loop, op, words)]);
      case "giveUpIf":
        return void loop.before.push(giveUpIf(words[0]));
      case "scalar":
        return op.to.length > 0 ? give([op.text]) : void loop.before.push(op.text);
      case "load":
        return give(new Load(loop, places, op, op.from[0]).scalar(words[1]));
      default:
        return this.vector(op);
    }
  }

  private vector(op: LaneOp): void {
    const { places, toolkit, divergence } = this.context;
    const { loop } = this;
    const words = (): Lanes[] => op.from.map((input) => loop.read(input));
    const give = (values: readonly Lanes[]): void => op.to.forEach((word, index) => loop.write(word, values[index]));
    switch (op.op) {
      case "move":
        return give(words());
      case "compute": {
        const scalarForm = toolkit.deviceForms.get(op.name);
        const result =
          toolkit.vectorForms.get(op.name)?.(words(), loop.keep) ??
          (scalarForm && applyByLane(loop, op.name, scalarForm, words()));
        return result ? give(result) : this.call("operateOnPlanes", [toolkit.formulas.indexOf(op.name, "device")], op);
      }
      case "offset":
        return give([vectorOffset(loop, op, words())]);
      case "giveUpIf":
        return loop.faultWhere(truthOf(words()[0]));
      case "plane": {
        const firstThread = `(i32.shl (i32.load ${layout.WARP_FIRST_THREAD} ${get(FRAME)}) ${int(2)})`;
        const start = op.byThread ? loop.hold(loop.before, "i32", firstThread) : int(0);
        return give([{ bits: loop.keep(`(v128.load ${op.address} (i32.add ${start} ${get(CHUNK)}))`) }]);
      }
      case "load":
        if (divergence.varies(op.from[0])) return this.access(op, layout.LOAD);
        return give(new Load(loop, places, op, op.from[0]).vector(loop.read(op.from[1])));
      case "store":
        return this.access(op, layout.STORE);
      case "atomic":
        return this.access(op, op.action, op.isBlockScoped);
      case "loadLocal":
        return give([loadLocal(loop, op, words()[0])]);
      case "storeLocal":
        return storeLocal(loop, op, words(), divergence.waitingDuring[this.piece.index].size > 0);
      case "fillLocal":
        this.endLoop();
        return void this.code.push(
          `(call $fillPlanes ${ACTIVE_LANES} (i32.add ${get(FRAME)} ${int(op.first)}) ${int(op.words)} ${int(op.word)})`,
        );
      case "call":
        return this.call(op.name, op.numbers, op);
      default:
        throw new Error(`The operation ${op.op} has not been resolved.`);
    }
  }

  private pass(firstPlane: number, inputs: readonly Input[]): void {
    const { loop } = this;
    inputs.forEach((input, index) =>
      loop.body.push(`(v128.store ${atAddress(firstPlane + index * layout.PLANE)} ${loop.read(input).bits})`),
    );
  }

  private receive(firstPlane: number, results: readonly Word[]): void {
    const { loop } = this;
    results.forEach((word, index) => {
      if ((this.lastReads.get(word) ?? -1) > this.index)
        loop.write(word, { bits: loop.keep(`(v128.load ${atAddress(firstPlane + index * layout.PLANE)})`) });
    });
  }

  private call(name: string, numbers: readonly number[], { from, to }: LaneOp): void {
    this.pass(layout.OPERANDS, from);
    this.endLoop();
    this.code.push(`(call $${name} ${ACTIVE_LANES} ${numbers.map(int).join(" ")})`);
    this.receive(layout.OPERANDS, to);
  }

  private access(
    { from: [id, low, ...values], to, size, align }: LaneOp & Access,
    action: number,
    isBlockScoped = false,
  ): void {
    const { places, divergence } = this.context;
    const { loop } = this;
    if (divergence.varies(id)) this.pass(layout.ACCESS_IDS, [id]);
    loop.body.push(
      `(v128.store ${atAddress(layout.ACCESS_OFFSETS)} (v128.xor ${loop.read(low).bits} ${four(OFFSET_BIAS)}))`,
    );
    this.pass(layout.ACCESS_VALUES, values);
    this.endLoop();
    const callee = divergence.varies(id) ? "$accessEach" : `$access ${places.scalar(id)}`;
    this.code.push(
      `(call ${callee} ${ACTIVE_LANES} ${[size, align, action, Number(isBlockScoped)].map(int).join(" ")})`,
    );
    this.receive(layout.ACCESS_VALUES, to);
  }
}
