// WebAssembly has no goto. It can leave a `block` and go back to the top of a `loop`, so numbered pieces of code are
// nested in those. A jump into the middle of a loop, which is also how code resumes, goes to the loop's top with the
// piece's number in a local, and is sent on from there.
import { get, int, set, when } from "./text.ts";

export type Edge = readonly [from: number, to: number];

/** The pieces from `first` to `last`, which are one piece, one loop, or everything. */
interface Span {
  readonly first: number;
  readonly last: number;
  /** Absent for a single piece. */
  readonly parts?: readonly Span[];
  /** The pieces in it that may be wanted when its top is reached, other than the first. */
  readonly wanted: Set<number>;
}

const holds = ({ first, last }: Span, piece: number): boolean => first <= piece && piece <= last;

export class Structure {
  private readonly whole: Span;
  /** Holds the number of the piece that is wanted, or 0. Piece 0 is the first of every span that it is in. */
  private readonly target: number;
  /** By its first piece, the last piece of each loop. Loops that overlap are made to nest. */
  private readonly loops = new Map<number, number>();

  /** `edges` must hold every jump backwards. Code starts at the piece that the local `target` names: 0 or an entry. */
  constructor(count: number, edges: readonly Edge[], entries: readonly number[], target: number) {
    this.target = target;
    const { loops } = this;
    for (const [from, to] of edges) if (to <= from) loops.set(to, Math.max(loops.get(to) ?? 0, from));
    for (const first of [...loops.keys()].sort((a, b) => b - a))
      for (let inner = first + 1; inner <= loops.get(first)!; inner++)
        loops.set(first, Math.max(loops.get(first)!, loops.get(inner) ?? 0));
    this.whole = this.span(0, count - 1, false);
    for (const entry of entries) this.want(this.whole, entry);
  }

  private span(first: number, last: number, isLoop: boolean): Span {
    const parts: Span[] = [];
    for (let piece = first; piece <= last; piece = parts.at(-1)!.last + 1) {
      const end = isLoop && piece === first ? undefined : this.loops.get(piece);
      parts.push(end === undefined ? { first: piece, last: piece, wanted: new Set() } : this.span(piece, end, true));
    }
    return { first, last, parts, wanted: new Set() };
  }

  private want(span: Span, piece: number): void {
    if (piece === span.first) return;
    span.wanted.add(piece);
    this.want(
      span.parts!.find((part) => holds(part, piece))!,
      piece,
    );
  }

  /** The code for a jump. All must be made before `nest` is called. */
  jump(from: number, to: number): string {
    let span = this.whole;
    let part = span.parts!.find((each) => holds(each, to))!;
    while (part.parts && holds(part, from)) [span, part] = [part, part.parts.find((each) => holds(each, to))!];
    // A jump backwards goes to the first piece of a loop that holds both ends.
    if (to <= from) return `(br $top${to})`;
    if (part.first === to) return `(br $at${to})`;
    this.want(part, to);
    return `${set(this.target, int(to))} (br $at${part.first})`;
  }

  /** Each piece must end with a jump or a return. */
  nest(pieces: readonly string[], span = this.whole): string {
    if (!span.parts) return pieces[span.first];
    const [head, ...rest] = span.parts;
    const opened = rest.map((part) => `(block $at${part.first}`).reverse();
    const closed = rest.map((part) => `)\n${this.nest(pieces, part)}`);
    const inside = `${opened.join("")} ${this.dispatch(span)} ${this.nest(pieces, head)} ${closed.join("")}`;
    return span === this.whole ? inside : `(loop $top${span.first} ${inside})`;
  }

  private dispatch({ wanted, parts }: Span): string {
    const cases = [...wanted].flatMap((piece) => {
      const part = parts!.find((each) => holds(each, piece))!;
      const arrive = part.first === piece ? set(this.target, int(0)) : "";
      // The first part sends on what is wanted within it.
      return part === parts![0]
        ? []
        : when(`(i32.eq ${get(this.target)} ${int(piece)})`, `${arrive} (br $at${part.first})`);
    });
    return cases.length > 0 ? when(get(this.target), cases.join("")) : "";
  }
}
