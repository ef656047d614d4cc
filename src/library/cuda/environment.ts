import type { Environment } from "../libc/environment.ts";

/** What the runtime reads from the environment, once, at the program's first call of it. */
export interface Settings {
  /** A launch returns only when its kernel has ended. */
  readonly launchesBlock: boolean;
  /** The value of `CUDA_VISIBLE_DEVICES`, if it hides the GPU. */
  readonly hiddenBy: string | undefined;
}

export function settingsOf(environment: Environment): Settings {
  const visible = environment.get("CUDA_VISIBLE_DEVICES");
  // The list ends at the first number that names no GPU, and the only GPU is number 0.
  const isVisible = visible === undefined || Number.parseInt(visible, 10) === 0;
  return {
    launchesBlock: Number.parseInt(environment.get("CUDA_LAUNCH_BLOCKING") ?? "", 10) === 1,
    hiddenBy: isVisible ? undefined : visible,
  };
}
