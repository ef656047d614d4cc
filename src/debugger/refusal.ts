/** A command that cannot be carried out, in gdb's words. */
export class Refusal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function refuse(text: string): never {
  throw new Refusal(text);
}

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}
