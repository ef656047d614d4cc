import type { DebugState } from "../../debugger/state.ts";

/** The commands that move the program, in the order of their buttons. */
export const STEPS = [
  { command: "reverse-continue", shortcut: "Alt+F8", backwards: true },
  { command: "reverse-next", shortcut: "Alt+F10", backwards: true },
  { command: "reverse-step", shortcut: "Alt+F11", backwards: true },
  { command: "continue", shortcut: "F8", backwards: false },
  { command: "next", shortcut: "F10", backwards: false },
  { command: "step", shortcut: "F11", backwards: false },
  { command: "finish", shortcut: "Shift+F11", backwards: false },
] as const;

export type Step = (typeof STEPS)[number];

export function shortcutOf({ ctrlKey, altKey, shiftKey, key }: KeyboardEvent): string {
  return [ctrlKey && "Control", altKey && "Alt", shiftKey && "Shift", key].filter(Boolean).join("+");
}

export function canStep({ phase, canReverse, stack, selectedFrame }: DebugState, step: Step): boolean {
  if (step.backwards) return canReverse;
  return phase === "stopped" && (step.command !== "finish" || selectedFrame < stack.length - 1);
}
