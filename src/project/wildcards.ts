/** The folders that these files are in, and those above them, without a last slash. */
export function foldersOf(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))))];
}

/** `*` stands for any characters, and `?` for one. A failed match goes back to the last `*` only, so it is never slow. */
export function nameMatches(pattern: string, name: string): boolean {
  if (name.startsWith(".") && !pattern.startsWith(".")) return false;
  let [inPattern, inName, star, afterStar] = [0, 0, -1, 0];
  while (inName < name.length) {
    if (pattern[inPattern] === "*") [star, afterStar] = [inPattern++, inName];
    else if (pattern[inPattern] === "?" || pattern[inPattern] === name[inName])
      [inPattern, inName] = [inPattern + 1, inName + 1];
    else if (star >= 0) [inPattern, inName] = [star + 1, ++afterStar];
    else return false;
  }
  return /^\**$/.test(pattern.slice(inPattern));
}

/** The files and folders that a shell would put in place of the pattern, in order. */
export function matchingPaths(pattern: string, paths: readonly string[]): string[] {
  const [, here, rest] = /^((?:\.\/+)*)(.*)$/s.exec(pattern)!;
  const steps = rest.split(/\/+/);
  const matches = (names: readonly string[]): boolean =>
    names.length === steps.length && steps.every((step, index) => nameMatches(step, names[index]));
  const found = [...new Set([...paths, ...foldersOf(paths)])].filter((path) => matches(path.split("/")));
  return found.sort().map((path) => here + path);
}
