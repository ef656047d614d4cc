const LETTERS = "abcdefghijklmnopqrstuvwxyz_./";

/** The word in lower case, then all that one slip of the hand could have turned into it, likeliest first. */
export function nearMisses(written: string): string[] {
  const word = written.toLowerCase().slice(0, 64);
  const cuts = Array.from({ length: word.length + 1 }, (_, index) => [word.slice(0, index), word.slice(index)]);
  return [
    word,
    ...cuts.map(([head, tail]) => head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2)),
    ...cuts.flatMap(([head, tail]) => Array.from(LETTERS, (letter) => head + letter + tail)),
    ...cuts.map(([head, tail]) => head + tail.slice(1)),
    ...cuts.flatMap(([head, tail]) => Array.from(LETTERS, (letter) => head + letter + tail.slice(1))),
  ];
}
