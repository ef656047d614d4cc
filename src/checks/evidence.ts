/** The single errors that compute-sanitizer would count for a finding, where it reports each thread on its own. */
export interface Evidence {
  readonly count: number;
  /** The first of them. */
  readonly incidents: readonly Incident[];
  /** Of a leak. */
  readonly leakedBytes?: number;
  /** Of a kernel's fault. Every later free fails, so the real tool's leak check lists what they were given. */
  readonly failedFrees?: readonly (Incident & { readonly kind: "leak" })[];
}

export interface CodeFrame {
  readonly signature: string;
  readonly file: string;
  readonly line: number;
  /** Into the function's code. */
  readonly instruction: number;
}

export interface DeviceThread {
  /** Innermost first. */
  readonly stack: readonly CodeFrame[];
  readonly threadIdx: readonly number[];
  readonly blockIdx: readonly number[];
  /** The host's stack at the launch. */
  readonly hostStack: readonly CodeFrame[];
}

/** A place in or near an allocation. */
export interface Whereabouts {
  readonly space: "global" | "shared" | "local" | "host" | "null";
  readonly allocation: number;
  readonly allocationBytes: number;
  readonly offset: number;
}

export interface HazardSide {
  readonly writes: boolean;
  readonly by: DeviceThread;
}

export type IncidentBody =
  | {
      readonly kind: "invalid-access";
      readonly access: "read" | "write" | "atomic";
      readonly size: number;
      readonly misaligned: boolean;
      readonly at: Whereabouts;
      readonly by: DeviceThread;
    }
  | { readonly kind: "assert" | "trap" | "double-free" | "stack-overflow"; readonly by: DeviceThread }
  | {
      readonly kind: "api-error";
      readonly call: string;
      readonly code: number;
      readonly name: string;
      readonly text: string;
      readonly hostStack: readonly CodeFrame[];
    }
  /** Without a stack, it is on the device's heap. */
  | { readonly kind: "leak"; readonly at: Whereabouts; readonly hostStack?: readonly CodeFrame[] }
  | { readonly kind: "divergent-barrier"; readonly by: DeviceThread }
  | { readonly kind: "bad-mask"; readonly by: DeviceThread }
  | { readonly kind: "unwritten-read"; readonly size: number; readonly at: Whereabouts; readonly by: DeviceThread }
  | {
      readonly kind: "unwritten-copy";
      readonly from: Whereabouts;
      readonly size: number;
      readonly unwrittenOffset: number;
      readonly hostStack: readonly CodeFrame[];
    }
  /** Stands for all the `hazards` between two lines. The real tool counts one for each byte. */
  | {
      readonly kind: "race";
      readonly first: HazardSide;
      readonly second: HazardSide;
      readonly at: Whereabouts;
      readonly withinWarp: boolean;
      readonly hazards: number;
    };

export type Incident = IncidentBody & {
  /** Increases through the run. */
  readonly order: number;
  /** The real tool sees it only in a program built with `-G`. */
  readonly needsDebugBuild?: boolean;
};
