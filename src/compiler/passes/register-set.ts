/** A bit for each of a function's registers. A long function has thousands of such sets, which are copied and joined. */
export class RegisterSet {
  private readonly words: number[];

  constructor(words: readonly number[] = []) {
    this.words = [...words];
  }

  copy(): RegisterSet {
    return new RegisterSet(this.words);
  }

  has(register: number): boolean {
    return ((this.words[register >> 5] ?? 0) & (1 << register)) !== 0;
  }

  add(register: number): void {
    while (this.words.length <= register >> 5) this.words.push(0);
    this.words[register >> 5] |= 1 << register;
  }

  list(): number[] {
    const registers: number[] = [];
    this.words.forEach((word, at) => {
      for (let rest = word; rest !== 0; rest &= rest - 1) registers.push(32 * at + 31 - Math.clz32(rest & -rest));
    });
    return registers;
  }

  /** Tells whether it was there. */
  delete(register: number): boolean {
    const had = this.has(register);
    if (had) this.words[register >> 5] ^= 1 << register;
    return had;
  }

  /** Adds those of `other`, or only those that are also in `among`. Tells whether any was new. */
  addAll(other: RegisterSet, among = other): boolean {
    let grew = false;
    for (let at = 0; at < other.words.length; at++) {
      const before = this.words[at] ?? 0;
      this.words[at] = before | (other.words[at] & (among.words[at] ?? 0));
      grew ||= this.words[at] !== before;
    }
    return grew;
  }
}
