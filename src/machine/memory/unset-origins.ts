import type { SourceRange } from "../../ir/source.ts";
import type { UnsetOrigin } from "../../ir/value-checks.ts";
import type { MarkedRange } from "./marks.ts";

const LAST_MARK = 255;
const FIELDS = ["kind", "name", "range", "copiedAt"] as const;

/** What the marks of one run stand for. */
export class UnsetOrigins {
  private readonly origins: UnsetOrigin[];
  private readonly known = new Map<string, number>();
  /** A loop of allocations asks for the same one again and again. */
  private latest: { readonly origin: UnsetOrigin; readonly mark: number } | undefined = undefined;

  constructor(compiled: readonly UnsetOrigin[]) {
    this.origins = [...compiled];
  }

  of(mark: number): UnsetOrigin {
    return this.origins[(mark & 0xff) - 1];
  }

  markFor(origin: UnsetOrigin): number {
    const { latest } = this;
    if (latest && FIELDS.every((field) => latest.origin[field] === origin[field])) return latest.mark;
    return (this.latest = { origin, mark: this.find(origin) }).mark;
  }

  private find(origin: UnsetOrigin): number {
    const { origins, known } = this;
    const place = (range: SourceRange | undefined): string => `${range?.file}:${range?.line}:${range?.column}`;
    // Near the end of the numbers, origins keep only their kind.
    const isFull = origins.length >= LAST_MARK - 4;
    const key = `${origin.kind} ${origin.name} ${place(origin.range)} ${place(origin.copiedAt)}`;
    const found = known.get(key) ?? (isFull ? known.get(origin.kind) : undefined);
    if (found) return found;
    known.set(isFull ? origin.kind : key, origins.push(isFull ? { kind: origin.kind } : origin));
    return origins.length;
  }

  /** The same gaps, after a copy by the runtime. The first such copy is the one that is remembered. */
  copied(marks: MarkedRange, copiedAt: SourceRange): MarkedRange {
    const renamed = [0];
    const rename = (mark: number): number =>
      (renamed[mark] ??= this.of(mark).copiedAt ? mark : this.markFor({ ...this.of(mark), copiedAt }));
    if (typeof marks === "number") return rename(marks);
    const each = new Uint8Array(marks.length);
    for (let at = 0; at < marks.length; at++) if (marks[at] !== 0) each[at] = rename(marks[at]);
    return each;
  }
}
