import type { JsonReport } from "../engine/json-report.ts";
import type { JsonContent, JsonProject } from "../project/json.ts";

// What an embed and its host page say to each other. Within a version, fields and types of message are only added.

export const ENVELOPE = { protocol: "warpscope", version: 1 } as const;

/** The first two are needed to start. docs/embedding.md says what the rest are for. */
export const SANDBOX =
  "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-forms allow-downloads";

export const EMBED_THEMES = ["auto", "light", "dark"] as const;
export type EmbedTheme = (typeof EMBED_THEMES)[number];

/** What is left out of the build is guessed from the files. */
export interface SentProject extends Partial<Omit<JsonProject, "files">> {
  readonly files: Readonly<Record<string, JsonContent | Uint8Array>>;
}

/** From the host page. `hello` asks for `ready` and `height` again, for a host that began to listen late. */
export type EmbedCommand =
  | { readonly type: "hello" }
  | { readonly type: "set-source"; readonly source: string }
  | { readonly type: "set-project"; readonly project: SentProject; readonly openFile?: string }
  | { readonly type: "set-theme"; readonly theme: EmbedTheme }
  | { readonly type: "run" };

export type EmbedErrorCode = "sandbox" | "policy" | "content" | "engine" | "message" | "version";

export interface RunProgressEvent {
  readonly type: "progress";
  readonly of: "run";
  readonly steps: number;
  readonly launch?: { readonly kernel: string; readonly blocksDone: number; readonly blockCount: number };
}

export interface LessonProgressEvent {
  readonly type: "progress";
  readonly of: "lesson";
  readonly lesson: string;
  /** The step on show, or null at the recap. */
  readonly step: string | null;
  readonly stepsDone: readonly string[];
  readonly stepCount: number;
  readonly completed: boolean;
}

/** From the embed. */
export type EmbedEvent =
  | { readonly type: "ready" }
  /** In CSS pixels: what the frame needs to show its content whole. */
  | { readonly type: "height"; readonly height: number }
  | {
      readonly type: "result";
      readonly source: string;
      readonly project: JsonProject;
      readonly stopped: boolean;
      readonly result: JsonReport;
    }
  | RunProgressEvent
  | LessonProgressEvent
  | { readonly type: "error"; readonly code: EmbedErrorCode; readonly message: string };

/** Either kind as it travels. */
export type EmbedMessage<Body extends EmbedCommand | EmbedEvent> = typeof ENVELOPE & Body;

/** Pages carry other messages too, such as those of extensions and analytics. */
export function isOurs(data: unknown): data is Readonly<Record<string, unknown>> {
  return typeof data === "object" && data !== null && "protocol" in data && data.protocol === ENVELOPE.protocol;
}

/** A frame does not outlive the page that holds it, so there is no other origin that this could reach. */
export function tellHost(event: EmbedEvent): void {
  if (parent !== window) parent.postMessage({ ...ENVELOPE, ...event }, "*");
}
