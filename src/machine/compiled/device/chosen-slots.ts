// A pointer may lead to one of several local variables, as the result of `std::max(a, b)` or of a swap of two buffers does.
// Compiled code can reach a local only where it knows which one. So such an access becomes a choice between copies of itself:
// one for each local, and last the access as it was, for any other memory.
import {
  constant,
  type Input,
  isMemoryOp,
  isWord,
  type LaneKernel,
  type LaneOp,
  newPiece,
  OpWriter,
  type Piece,
  slotWithId,
  type Word,
} from "./lane-ir.ts";

const MOST_CHOICES = 4;

/** Gives the ids of the slots that an input may hold, as far as moves show. */
function followIds(ops: readonly LaneOp[]): (input: Input) => number[] {
  const held = new Map<Word, number[]>();
  const idsOf = (input: Input): number[] =>
    isWord(input) ? (held.get(input) ?? []) : slotWithId(input.constant) === undefined ? [] : [input.constant];
  const moves = ops.filter(({ op }) => op === "move");
  for (let changed = true; changed;) {
    changed = false;
    for (const { to, from } of moves) {
      const added = idsOf(from[0]).filter((id) => !idsOf(to[0]).includes(id));
      if (added.length === 0) continue;
      held.set(to[0], [...idsOf(to[0]), ...added]);
      changed = true;
    }
  }
  return idsOf;
}

/** The slots of calls that a pointer might outlast. Its use in a later call would be an error that the id does not show. */
function escapingSlots(ops: readonly LaneOp[], idsOf: (input: Input) => number[]): Set<number> {
  const ending = new Set(ops.flatMap((op) => (op.op === "close" ? op.slot : [])));
  const [open, escaping] = [new Set<number>(), new Set<number>()];
  for (const op of ops) {
    if (op.op === "open") open.add(op.slot);
    if (op.op === "close") open.delete(op.slot);
    const stored = op.op === "store" ? op.from.slice(2) : [];
    for (const input of [...op.to, ...op.from])
      for (const slot of idsOf(input).map((id) => slotWithId(id)!))
        if (ending.has(slot) && (!open.has(slot) || stored.includes(input))) escaping.add(slot);
  }
  return escaping;
}

/** Ends `piece` with the choice, and gives the pieces that are to follow it. The last is where the lanes meet again. */
function choose(writer: OpWriter, piece: Piece, op: LaneOp, ids: readonly number[]): Piece[] {
  const [id, ...operands] = op.from;
  const after = newPiece();
  const added: Piece[] = [];
  let test = piece;
  for (const each of ids) {
    const [own, next] = [newPiece(), newPiece()];
    writer.ops = test.ops;
    test.ending = { kind: "branch", from: [writer.compute("eq.i32", id, constant(each))], targets: [own, next] };
    own.ops.push({ ...op, to: [...op.to], from: [constant(each), ...operands] });
    own.ending = { kind: "jump", from: [], targets: [after] };
    added.push(own, next);
    test = next;
  }
  test.ops.push(op);
  test.ending = { kind: "jump", from: [], targets: [after] };
  return [...added, after];
}

/** True if it has changed anything. A piece's steps stay with its first part. */
export function splitChosenSlots(kernel: LaneKernel): boolean {
  const all = kernel.pieces.flatMap(({ ops }) => ops);
  if (!all.some((op) => op.op === "move" && !isWord(op.from[0]) && slotWithId(op.from[0].constant) !== undefined))
    return false;
  const idsOf = followIds(all);
  const escaping = escapingSlots(all, idsOf);
  const writer = new OpWriter(kernel);
  const { length } = kernel.pieces;
  kernel.pieces = kernel.pieces.flatMap((first) => {
    const { ops, ending, mayWait } = first;
    const parts = [Object.assign(first, { ops: [] as LaneOp[], mayWait: false })] as Piece[];
    for (const op of ops) {
      const ids = isMemoryOp(op) && isWord(op.from[0]) ? idsOf(op.from[0]) : [];
      const lasting = ids.filter((id) => !escaping.has(slotWithId(id)!));
      if (lasting.length === 0 || lasting.length > MOST_CHOICES) parts.at(-1)!.ops.push(op);
      else parts.push(...choose(writer, parts.at(-1)!, op, lasting));
    }
    Object.assign(parts.at(-1)!, { ending, mayWait });
    return parts;
  });
  return kernel.pieces.length > length;
}
