// How control and values flow between a kernel's pieces, as one lane sees it.
import { isWord, type LaneKernel, type Piece, valueOf, type Word } from "./lane-ir.ts";

/** Drops what cannot be reached, joins each piece to the one before it if only that leads there, and numbers them. */
export function tidyPieces(kernel: LaneKernel): void {
  for (const piece of kernel.pieces) {
    const hopeless = piece.ops.findIndex(({ op, from }) => op === "giveUpIf" && valueOf(from[0]));
    if (hopeless < 0) continue;
    piece.ops.length = hopeless;
    piece.ending = { kind: "giveUp", from: [], targets: [] };
  }
  const entrances = new Map<Piece, number>([[kernel.pieces[0], 1]]);
  for (const { ending } of entrances.keys())
    for (const target of ending.targets) entrances.set(target, (entrances.get(target) ?? 0) + 1);
  const kept: Piece[] = [];
  for (const piece of kernel.pieces.filter((each) => entrances.has(each))) {
    const last = kept.at(-1);
    if (last?.ending.kind === "jump" && last.ending.targets[0] === piece && entrances.get(piece) === 1) {
      for (const op of piece.ops) if (op.site) op.site = { ...op.site, step: last.steps + op.site.step };
      last.ops.push(...piece.ops);
      last.mayWait = piece.mayWait;
      last.start ??= piece.start;
      last.steps += piece.steps;
      last.ending = piece.ending;
    } else piece.index = kept.push(piece) - 1;
  }
  kernel.pieces = kept;
}

/** By piece, the words whose values at its start may yet be read. */
export function liveWords({ pieces }: LaneKernel): Set<Word>[] {
  const predecessors = pieces.map((): number[] => []);
  const written = pieces.map(() => new Set<Word>());
  const live = pieces.map(() => new Set<Word>());
  const waiting: [piece: number, word: Word][] = [];
  for (const { index, ops, ending } of pieces) {
    for (const target of ending.targets) predecessors[target.index].push(index);
    for (const { from, to } of [...ops, { from: ending.from, to: [] }]) {
      for (const input of from) if (isWord(input) && !written[index].has(input)) waiting.push([index, input]);
      for (const word of to) written[index].add(word);
    }
  }
  for (let next; (next = waiting.pop());) {
    const [index, word] = next;
    if (live[index].has(word)) continue;
    live[index].add(word);
    for (const earlier of predecessors[index]) if (!written[earlier].has(word)) waiting.push([earlier, word]);
  }
  return live;
}

/**
 * The IR uses a register for one value after another. This gives each set of assignments that reach the same reads a
 * word of its own, so that what is known about a word holds wherever it is used.
 */
export function separateWords(kernel: LaneKernel): void {
  const parents: number[] = [];
  const fresh = (): number => parents.push(parents.length) - 1;
  const rootOf = (node: number): number => {
    while (parents[node] !== node) node = parents[node] = parents[parents[node]];
    return node;
  };
  const atStart = liveWords(kernel).map((words) => new Map([...words].map((word) => [word, fresh()])));
  for (const { index, ops, ending } of kernel.pieces) {
    const current = new Map(atStart[index]);
    for (const op of ops) {
      op.from = op.from.map((input) => (isWord(input) ? current.get(input)! : input));
      op.to = op.to.map((word) => current.set(word, fresh()).get(word)!);
    }
    ending.from = ending.from.map((input) => (isWord(input) ? current.get(input)! : input));
    for (const target of ending.targets)
      for (const [word, node] of atStart[target.index]) parents[rootOf(current.get(word)!)] = rootOf(node);
  }
  for (const { ops, ending } of kernel.pieces) {
    for (const op of ops) op.to = op.to.map(rootOf);
    for (const reader of [...ops, ending])
      reader.from = reader.from.map((input) => (isWord(input) ? rootOf(input) : input));
  }
  kernel.wordCount = parents.length;
}
