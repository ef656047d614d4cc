// Looks for a guess that the user's code is content with: first with round sizes, then with uneven ones.
import { costOf, endsEarly, findingsBeyond, hides, isAboutThreads, isFaultOfLastBlock, troublesOf } from "./judging.ts";
import type { Call } from "./main-text.ts";
import { firstGuess, type Guess, placeOf, setupOf } from "./setup.ts";
import type { Target } from "./targets.ts";
import type { Trial, Trials } from "./trial.ts";
import { type Variation, variationsOf } from "./variations.ts";
import { warningsOf } from "./warnings.ts";

/** In steps of a warp. Only a run that ends shows how long the buffers must be, so the search for one may take this much more. */
const LAST_RESORT = 6_000_000;

class Search {
  readonly tried: Trial[] = [];
  best: Trial;
  private readonly target: Target;
  private readonly trials: Trials;
  private readonly seen = new Set<string>();

  constructor(target: Target, trials: Trials, first: Guess) {
    this.target = target;
    this.trials = trials;
    this.isNew(first);
    this.best = trials.fit(first);
    this.tried.push(this.best);
  }

  private isNew(guess: Guess): boolean {
    const { integers, tensors } = setupOf(this.target, guess);
    const key = JSON.stringify([guess.block, guess.freesResult, [...guess.fills], [...integers], [...tensors]]);
    return !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  /** Nothing for a guess that was tried before, cannot run, or hides a finding. */
  private attempt(guess: Guess): Trial | undefined {
    const trial = this.isNew(guess) ? this.trials.fit(guess) : undefined;
    if (!trial || trial.result.status === "compile-error" || trial.result.status === "unsupported") return undefined;
    if (!guess.ragged && hides(trial, this.best, this.target)) return undefined;
    this.tried.push(trial);
    return trial;
  }

  /** A race often reads unwritten memory too, and that alone is no reason for a guess that would hide the race. */
  private isWorthTrying({ cures }: Variation): boolean {
    const troubles = troublesOf(this.best, this.target);
    const mayHide = troubles.some((trouble) => isAboutThreads(trouble) && !cures(trouble));
    return troubles.some((trouble) => cures(trouble) && (!mayHide || endsEarly(trouble)));
  }

  /** Takes each variation that does better, and then begins again from that one. */
  vary(variations: readonly Variation[], budget: number): void {
    const { target, trials } = this;
    for (let index = 0; index < variations.length; index++) {
      if (trials.spent > budget + (this.best.result.status === "limit" ? LAST_RESORT : 0)) return;
      const variation = variations[index];
      const other = this.isWorthTrying(variation) ? this.attempt(variation.of(this.best.setup.guess)) : undefined;
      if (!other || variation.onlyTells || costOf(other, target) >= costOf(this.best, target)) continue;
      this.best = other;
      index = -1;
    }
  }

  makeRagged(): void {
    const { target, best } = this;
    if ((target.isKernel && target.uses.guards.length === 0) || best.result.status === "limit") return;
    const ragged = this.attempt({ ...best.setup.guess, ragged: true });
    if (!ragged || ragged.result.status === "limit") return;
    const added = findingsBeyond(ragged, best);
    const isSame = added.length === 0 && costOf(ragged, target) === costOf(best, target);
    if (isSame || (added.length > 0 && added.every((finding) => isFaultOfLastBlock(finding, target))))
      this.best = ragged;
  }
}

function leftOut(target: Target, why: string): Call {
  const warning = `${target.entry.name} is not called, because ${why}. Finish the function below, and call it from main().`;
  return { target, setup: setupOf(target, firstGuess(target)), isLeftOut: true, warnings: [warning] };
}

export function chooseCall(target: Target, trials: Trials, budget: number): Call {
  const unknown = target.inputs.find(
    (input) =>
      input.kind === "unknown" ||
      (input.kind === "buffer" && input.element.kind === "pointer" && placeOf(target, input.path) !== "device"),
  );
  if (unknown) return leftOut(target, `no value for ${unknown.path} can be guessed`);
  const first = firstGuess(target);
  const search = new Search(target, trials, first);
  const { status, diagnostics } = search.best.result;
  if (
    status === "compile-error" &&
    diagnostics.some(({ severity, range }) => severity === "error" && range.file === trials.file)
  )
    return leftOut(target, "the guessed arguments do not compile");
  search.vary(variationsOf(target, first), budget);
  search.makeRagged();
  const { best, tried } = search;
  const endsRun = best.result.status !== "exited" || troublesOf(best, target).some(endsEarly);
  const others = tried.filter((trial) => trial !== best);
  return { target, setup: best.setup, endsRun, warnings: warningsOf(target, best, others) };
}
