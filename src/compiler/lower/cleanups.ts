import { i32, type Target } from "./emitter.ts";
import { type Cleanup, type Frame, within } from "./frame.ts";

export const cleanupDepth = (f: Frame): number => f.cleanups?.depth ?? 0;

export function pushCleanup(f: Frame, cleanup: Omit<Cleanup, "outer" | "depth">): void {
  f.cleanups = { ...cleanup, outer: f.cleanups, depth: cleanupDepth(f) + 1 };
}

/** For a temporary, which may be made in only one arm of a condition. */
export function pushTemporaryCleanup(f: Frame, run: () => void, extended: boolean): void {
  if (!f.inConditional) return pushCleanup(f, { run, extended });
  const { out } = f;
  const flag = f.flags.at(f.flagsUsed++) ?? out.register("i32");
  f.stale ||= f.flagsUsed > f.flags.length;
  out.move(flag, i32(1));
  const once = (): void => {
    out.move(flag, i32(0));
    run();
  };
  pushCleanup(f, { run: () => out.choose(flag, "implicit", "", once), extended });
}

function runCleanup(f: Frame, cleanup: Cleanup): void {
  within(f, "cleanups", cleanup.outer, () => within(f, "inConditional", false, () => cleanup.run?.()));
}

/** Emits what leaving scopes takes, for a jump out of them. They stay in force for the code that follows. */
export function leaveScopes(f: Frame, depth: number): void {
  for (let cleanup = f.cleanups; cleanup && cleanup.depth > depth && f.out.reachable; cleanup = cleanup.outer) {
    if (!cleanup.onlyOnUnwind) runCleanup(f, cleanup);
  }
}

export function scoped<T>(f: Frame, emit: () => T): T {
  const outer = f.cleanups;
  const result = emit();
  leaveScopes(f, outer?.depth ?? 0);
  f.cleanups = outer;
  return result;
}

/** Destroys the temporaries that `emit` makes, but for those that a reference keeps alive. */
export function fullExpression<T>(f: Frame, emit: () => T): T {
  const outer = f.cleanups;
  const result = within(f, "inConditional", false, () => within(f, "inExpression", true, emit));
  const kept: Cleanup[] = [];
  for (let cleanup = f.cleanups; cleanup && cleanup !== outer; cleanup = cleanup.outer) {
    if (cleanup.extended) kept.unshift(cleanup);
    else runCleanup(f, cleanup);
  }
  f.cleanups = outer;
  for (const { run } of kept) pushCleanup(f, { run });
  return result;
}

/** Ends the cleanups since `outer` that only an exception runs: the object that they were parts of is now whole. */
export function dismissPartial(f: Frame, outer: Cleanup | undefined): void {
  const kept: Cleanup[] = [];
  for (let cleanup = f.cleanups; cleanup && cleanup !== outer; cleanup = cleanup.outer)
    if (!cleanup.onlyOnUnwind) kept.unshift(cleanup);
  f.cleanups = outer;
  for (const { run, extended } of kept) pushCleanup(f, { run, extended });
}

/** Where an exception goes on from here; nothing where it leaves the function with nothing to do. */
export function unwindTarget(f: Frame): Target | undefined {
  const cleanup = f.catches ? f.cleanups : undefined;
  if (cleanup && !cleanup.pad) {
    cleanup.pad = {};
    f.pads.push(cleanup);
  }
  return cleanup?.pad;
}

export function unwind(f: Frame): void {
  const target = unwindTarget(f);
  if (target) f.out.jump(target);
  else f.out.emit({ op: "unwind" });
}

/** After the function's own code: each cleanup once more, as an exception runs it. */
export function emitPads(f: Frame): void {
  for (const cleanup of f.pads) {
    f.out.place(cleanup.pad ?? {});
    runCleanup(f, cleanup);
    within(f, "cleanups", cleanup.outer, () => unwind(f));
  }
}
