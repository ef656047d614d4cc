export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

export const MEBIBYTE = 1 << 20;
