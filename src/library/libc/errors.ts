export const ERRNO = {
  ENOENT: 2,
  EBADF: 9,
  EEXIST: 17,
  ENOTDIR: 20,
  EISDIR: 21,
  EINVAL: 22,
  ERANGE: 34,
  ENAMETOOLONG: 36,
  ENOTEMPTY: 39,
} as const;

const DESCRIPTIONS: Readonly<Record<number, string>> = {
  0: "Success",
  1: "Operation not permitted",
  2: "No such file or directory",
  4: "Interrupted system call",
  5: "Input/output error",
  9: "Bad file descriptor",
  11: "Resource temporarily unavailable",
  12: "Cannot allocate memory",
  13: "Permission denied",
  17: "File exists",
  20: "Not a directory",
  21: "Is a directory",
  22: "Invalid argument",
  24: "Too many open files",
  28: "No space left on device",
  33: "Numerical argument out of domain",
  34: "Numerical result out of range",
  36: "File name too long",
  39: "Directory not empty",
};

export function describeError(code: number): string {
  return DESCRIPTIONS[code] ?? `Unknown error ${code}`;
}
