import { fastCosine, fastSine } from "../../../ir/operations/support.ts";
import type { Distribution } from "./sequences.ts";

export interface Normal {
  readonly mean: number;
  readonly deviation: number;
  readonly isLogNormal: boolean;
  /** A generator on the host has exact sines, and one on the GPU the hardware's fast ones. */
  readonly isOnHost: boolean;
}

const { fround } = Math;

export const single = (kind: "bits" | "float" | "double"): Distribution => ({
  count: 1,
  draw: (draws, into, at) => void (into[at] = draws[kind]()),
});

/** Pairs by the transform of Box and Muller. */
export function normalFloats({ mean, deviation, isLogNormal, isOnHost }: Normal): Distribution {
  const [sine, cosine] = isOnHost ? [Math.sin, Math.cos] : [fastSine, fastCosine];
  const scaled = (value: number): number => fround(fround(value) * deviation + mean);
  const shaped = isLogNormal ? (value: number) => Math.exp(scaled(value)) : scaled;
  return {
    count: 2,
    draw(draws, into, at) {
      const radius = fround(Math.sqrt(-2 * fround(Math.log(draws.float()))));
      const angle = fround(draws.float() * fround(2 * Math.PI));
      into[at] = shaped(radius * fround(sine(angle)));
      into[at + 1] = shaped(radius * fround(cosine(angle)));
    },
  };
}

export function normalDoubles({ mean, deviation, isLogNormal }: Normal): Distribution {
  const shaped = (value: number): number =>
    isLogNormal ? Math.exp(value * deviation + mean) : value * deviation + mean;
  return {
    count: 2,
    draw(draws, into, at) {
      const radius = Math.sqrt(-2 * Math.log(draws.double()));
      const angle = 2 * Math.PI * draws.double();
      into[at] = shaped(radius * Math.sin(angle));
      into[at + 1] = shaped(radius * Math.cos(angle));
    },
  };
}
