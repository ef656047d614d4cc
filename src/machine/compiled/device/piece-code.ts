// The code for the operations of one piece: loops over the lanes, parted by calls of the runtime.
import { OFFSET_BIAS } from "../../pointer.ts";
import { doublesFormulaOf } from "../formula.ts";
import * as layout from "../runtime/layout.ts";
import { four, get, int, set, when } from "../wasm/text.ts";
import { applyByLane, applyScalar, scalarOffset, vectorOffset } from "./compute-code.ts";
import { countEach, countRamp, countRequest } from "./counting-code.ts";
import { type Access, type Input, isWord, type LaneOp, type Piece, type Word } from "./lane-ir.ts";
import { atAddress, type KernelContext, LaneLoop } from "./lane-loop.ts";
import { Load, loadLocal, storeLocal } from "./memory-code.ts";
import { RampCode } from "./ramp-code.ts";
import { sampleAccess } from "./sampling.ts";
import { type Lanes, truthOf } from "./vector-forms.ts";
import { ACTIVE_LANES, CHUNK, FIRST_THREAD_OFFSET, FRAME, giveUpIf, STEPS } from "./warp-locals.ts";

type RampAccess = Extract<LaneOp, { op: "loadRamp" | "storeRamp" }>;

export const FUNCTIONS: ReadonlyMap<string, number> = new Map([
  ["exp.f32", layout.EXPONENTIAL],
  ["log.f32", layout.LOGARITHM],
  ["sin.f32", layout.SINE],
  ["cos.f32", layout.COSINE],
]);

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
    this.loop = new LaneLoop(context, piece);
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

  /** Gives an expression for the active lanes whose condition for the branch is true. It holds once `finish`'s code has run. */
  lanesWhereTrue(): string {
    const { loop } = this;
    const {
      from: [condition],
      isMask,
    } = this.piece.ending;
    if (isMask) return `(i32.and ${this.context.places.scalar(condition)} ${ACTIVE_LANES})`;
    const lanes = this.context.places.temporary("i32");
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
    this.code.push(this.loop.finish((word) => (this.lastReads.get(word) ?? -1) >= next));
    this.loop = new LaneLoop(this.context, this.piece);
  }

  private scalar(op: LaneOp): void {
    const { places, toolkit, divergence } = this.context;
    const { loop } = this;
    if (op.op === "common" && divergence.varies(op.from[0])) {
      this.pass(layout.OPERANDS, op.from);
      this.endLoop();
      const first = `(i32.load ${layout.OPERANDS} (i32.shl (i32.ctz ${ACTIVE_LANES}) (i32.const 2)))`;
      return this.loop.writeScalar(op.to[0], op.takesFirst ? first : `(call $commonValue ${ACTIVE_LANES})`);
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
      case "giveUpWhere":
        return void loop.before.push(giveUpIf(`(i32.and ${words[0]} ${ACTIVE_LANES})`));
      case "assumeZero":
        return void loop.before.push(when(words[0], `(return ${int(~layout.WRONGLY_ASSUMED)})`));
      case "lanesBelow":
        return give([new RampCode(loop, this.context.row, words[0], op.across, words[1]).lanesBelow(words[2])]);
      case "scalar":
        return op.to.length > 0 ? give([op.text]) : void loop.before.push(op.text);
      case "load":
        return give(new Load(loop, places, op, op.from[0], this.siteOf(op)).scalar(words[1]));
      default:
        return this.vector(op);
    }
  }

  private vector(op: LaneOp): void {
    const { places, toolkit, divergence, facts } = this.context;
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
        return result ? give(result) : this.operate(op);
      }
      case "offset":
        return give([vectorOffset(loop, op, words(), facts.isOnlyAddress(op.to[0]))]);
      case "giveUpIf":
        return loop.faultWhere(truthOf(words()[0]));
      case "plane": {
        const start = op.byThread ? loop.hold(loop.before, "i32", FIRST_THREAD_OFFSET) : int(0);
        return give([{ bits: loop.keep(`(v128.load ${op.address} (i32.add ${start} ${get(CHUNK)}))`) }]);
      }
      case "load":
        if (divergence.varies(op.from[0])) return this.access(op, layout.LOAD);
        return give(
          new Load(loop, places, op, op.from[0], this.siteOf(op)).vector(
            loop.read(op.from[1]),
            facts.strideOf(op.from[1]),
          ),
        );
      case "loadRamp":
        return give(new Load(loop, places, op, op.from[0], this.siteOf(op)).ramp(this.offsetsOf(op)));
      case "store":
        return this.access(op, layout.STORE);
      case "storeRamp":
        return this.storeRamp(op);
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
      case "formula":
        return this.call(
          op,
          `(call $operateOnPlanes ${ACTIVE_LANES} ${int(toolkit.formulas.add(doublesFormulaOf(op.formula)))})`,
        );
      case "call":
        return this.call(op, `(call $${op.name} ${ACTIVE_LANES} ${op.numbers.map(int).join(" ")})`);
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

  /** In a traced kernel, the code that tells the runtime which instruction it works for. */
  private siteOf({ site }: LaneOp): string {
    if (!site) return "";
    const steps = `(i32.sub ${get(STEPS)} ${int(this.piece.steps - site.step)})`;
    return `(i32.store ${int(layout.SITE)} ${int(site.index)}) (i32.store ${int(layout.SITE_STEPS)} ${steps})`;
  }

  private call(op: LaneOp, code: string): void {
    this.pass(layout.OPERANDS, op.from);
    this.endLoop();
    this.code.push(this.siteOf(op) + code);
    this.receive(layout.OPERANDS, op.to);
  }

  /** Has JavaScript work it out, for the lanes that the runtime cannot. */
  private operate(op: LaneOp & { readonly name: string }): void {
    const { toolkit, places } = this.context;
    const lanes = places.temporary("i32");
    const left = set(
      lanes,
      FUNCTIONS.has(op.name) ? `(call $applyFunction ${ACTIVE_LANES} ${int(FUNCTIONS.get(op.name)!)})` : ACTIVE_LANES,
    );
    this.call(
      op,
      left +
        when(get(lanes), `(call $operateOnPlanes ${get(lanes)} ${int(toolkit.formulas.indexOf(op.name, "device"))})`),
    );
  }

  private offsetsOf({ from, across }: RampAccess): RampCode {
    const { places, row } = this.context;
    const base = `(i32.xor ${places.scalar(from[1])} ${int(OFFSET_BIAS)})`;
    return new RampCode(this.loop, row, base, across, places.scalar(from[2]));
  }

  private storeRamp(op: RampAccess): void {
    const id = this.context.places.scalar(op.from[0]);
    const { operands } = this.offsetsOf(op);
    this.pass(layout.ACCESS_VALUES, op.from.slice(3));
    this.endLoop();
    this.code.push(this.siteOf(op), `(call $storeRamp ${id} ${ACTIVE_LANES} ${operands} ${int(op.align)})`);
    if (op.counted) this.code.push(countRamp(op.counted, `(call $loanOf ${id})`, layout.ACCESS_OFFSETS, operands));
    if (op.sampled !== undefined) {
      const lay = `(call $layRamp ${int(layout.ACCESS_OFFSETS)} ${operands})`;
      this.code.push(sampleAccess(op.sampled, `(call $loanOf ${id})`, layout.ACCESS_OFFSETS, lay));
    }
  }

  private access(op: LaneOp & Access, action: number, isBlockScoped = false): void {
    const {
      from: [id, low, ...values],
      to,
      size,
      align,
    } = op;
    const { places, divergence } = this.context;
    const { loop } = this;
    if (divergence.varies(id)) this.pass(layout.ACCESS_IDS, [id]);
    loop.body.push(
      `(v128.store ${atAddress(layout.ACCESS_OFFSETS)} (v128.xor ${loop.read(low).bits} ${four(OFFSET_BIAS)}))`,
    );
    this.pass(layout.ACCESS_VALUES, values);
    this.endLoop();
    this.code.push(this.siteOf(op));
    const callee = divergence.varies(id) ? "$accessEach" : `$access ${places.scalar(id)}`;
    this.code.push(
      `(call ${callee} ${ACTIVE_LANES} ${[size, align, action, Number(isBlockScoped)].map(int).join(" ")})`,
    );
    if (op.counted)
      this.code.push(
        divergence.varies(id)
          ? countEach(op.counted)
          : countRequest(op.counted, `(call $loanOf ${places.scalar(id)})`, layout.ACCESS_OFFSETS),
      );
    if (op.sampled !== undefined)
      this.code.push(
        sampleAccess(op.sampled, divergence.varies(id) ? undefined : `(call $loanOf ${places.scalar(id)})`),
      );
    this.receive(layout.ACCESS_VALUES, to);
  }
}
