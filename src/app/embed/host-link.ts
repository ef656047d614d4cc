import { EMBED_THEMES, type EmbedCommand, ENVELOPE, isOurs, tellHost } from "../../embed/protocol.ts";
import { jsonReport } from "../../engine/json-report.ts";
import { firstFile, projectOf, textOf } from "../../project/project.ts";
import { renderMessage } from "../i18n/texts.ts";
import { runProgram } from "../run/run.ts";
import type { WorkbenchState } from "../workbench/workbench.ts";
import { type Embed, replaceProject } from "./embed.ts";
import { naturalHeight, watchHeight } from "./natural-height.ts";
import { embedTexts } from "./texts.ts";

const LONGEST_SOURCE = 2 * 2 ** 20;

type Checks<Command> = { readonly [Field in Exclude<keyof Command, "type">]: (value: unknown) => boolean };

/** The fields of each command. A schema library would be a tenth of an embed's weight. */
const SHAPES: { readonly [Command in EmbedCommand as Command["type"]]: Checks<Command> } = {
  hello: {},
  "set-source": { source: (value) => typeof value === "string" && value.length <= LONGEST_SOURCE },
  "set-theme": { theme: (value) => EMBED_THEMES.some((theme) => theme === value) },
  run: {},
};

function faultyField(data: Readonly<Record<string, unknown>>): string | undefined {
  const shape = Object.entries(SHAPES).find(([type]) => type === data.type)?.[1];
  return shape ? Object.entries(shape).find(([field, fits]) => !fits(data[field]))?.[0] : "type";
}

/** Puts a lesson in the place of its preview, once. False if that could not be done. */
type LeavePreview = () => Promise<boolean>;

async function obey(embed: Embed, command: EmbedCommand, leavePreview?: LeavePreview): Promise<void> {
  const needsProgram = command.type === "set-source" || command.type === "run";
  // Commands wait for the same promise, so they keep their order.
  if (needsProgram && leavePreview && !(await leavePreview())) return;
  switch (command.type) {
    case "hello":
      tellHost({ type: "ready" });
      return tellHost({ type: "height", height: naturalHeight() });
    case "set-source":
      return replaceProject(embed, projectOf(command.source, embed.workbench.store.getState().openFile));
    case "set-theme":
      return embed.store.setState({ theme: command.theme });
    case "run":
      return void runProgram(embed.workbench);
  }
}

/** Only the page that holds the frame may command it: not another frame, and not a window that it opened. */
function receive(embed: Embed, { source, data }: MessageEvent<unknown>, leavePreview?: LeavePreview): void {
  if (source !== parent || parent === window || !isOurs(data)) return;
  if (data.version !== ENVELOPE.version) {
    return tellHost({
      type: "error",
      code: "version",
      message: renderMessage(embedTexts.message("badVersion", ENVELOPE)),
    });
  }
  const field = faultyField(data);
  if (!field) return void obey(embed, data as EmbedCommand, leavePreview);
  tellHost({ type: "error", code: "message", message: renderMessage(embedTexts.message("badMessage", { field })) });
}

function tellOfRun({ job, report, interruption }: WorkbenchState, before: WorkbenchState): void {
  if (job && job !== before.job) {
    tellHost({ type: "progress", of: "run", steps: job.progress?.steps ?? 0, launch: job.progress?.launch });
  }
  if (report && report !== before.report) {
    const { request, stopped, result } = report;
    tellHost({
      type: "result",
      source: textOf(request.project, firstFile(request.project)),
      stopped,
      result: jsonReport(result, renderMessage),
    });
  }
  if (interruption?.cause === "failed" && interruption !== before.interruption) {
    tellHost({ type: "error", code: "engine", message: interruption.detail });
  }
}

/** Called once the embed is on the screen. */
export function linkToHost(embed: Embed, leavePreview?: LeavePreview): void {
  addEventListener("message", (event) => receive(embed, event, leavePreview));
  embed.workbench.store.subscribe(tellOfRun);
  tellHost({ type: "ready" });
  watchHeight((height) => tellHost({ type: "height", height }));
}
