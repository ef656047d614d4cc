import { EMBED_THEMES, type EmbedCommand, ENVELOPE, isOurs, tellHost } from "../../embed/protocol.ts";
import { jsonReport } from "../../engine/json-report.ts";
import { projectToJson } from "../../project/json.ts";
import { textOf, withFile } from "../../project/project.ts";
import { renderMessage } from "../i18n/texts.ts";
import { runProgram } from "../run/run.ts";
import { widgetTexts } from "../widgets/texts.ts";
import { openProject } from "../workbench/open-project.ts";
import type { WorkbenchState } from "../workbench/workbench.ts";
import { type Embed, replaceProject, reportProblem } from "./embed.ts";
import { naturalHeight, watchHeight } from "./natural-height.ts";
import { embedTexts } from "./texts.ts";

const LONGEST_SOURCE = 2 * 2 ** 20;

type Checks<Command> = { readonly [Field in Exclude<keyof Command, "type">]-?: (value: unknown) => boolean };

/** The fields of each command. A schema library would be a tenth of an embed's weight. */
const SHAPES: { readonly [Command in EmbedCommand as Command["type"]]: Checks<Command> } = {
  hello: {},
  "set-source": { source: (value) => typeof value === "string" && value.length <= LONGEST_SOURCE },
  "set-project": {
    // Its own fields are checked once the validator has been fetched.
    project: (value) => value instanceof Object,
    openFile: (value) => value === undefined || typeof value === "string",
  },
  "set-theme": { theme: (value) => EMBED_THEMES.some((theme) => theme === value) },
  run: {},
};

function faultyField(data: Readonly<Record<string, unknown>>): string | undefined {
  const shape = Object.entries(SHAPES).find(([type]) => type === data.type)?.[1];
  return shape ? Object.entries(shape).find(([field, fits]) => !fits(data[field]))?.[0] : "type";
}

/** Puts a lesson in the place of its preview, once. False if that could not be done. */
type LeavePreview = () => Promise<boolean>;

function refuseField(field: string): void {
  tellHost({ type: "error", code: "message", message: renderMessage(embedTexts.message("badMessage", { field })) });
}

function setSource({ workbench, store }: Embed, source: string): void {
  const { original, mainFile } = store.getState();
  const project = withFile(original, mainFile, source);
  openProject(workbench, project, { openFile: mainFile });
  store.setState({ original: project, beforeReset: undefined, problem: undefined });
}

async function setProject(embed: Embed, sent: unknown, openFile?: string): Promise<void> {
  const project = (await import("./sent-project.ts")).readSentProject(sent);
  if (project) replaceProject(embed, project, openFile);
  else refuseField("project");
}

async function obey(embed: Embed, command: EmbedCommand, leavePreview?: LeavePreview): Promise<void> {
  const needsProgram = ["set-source", "set-project", "run"].includes(command.type);
  if (needsProgram && leavePreview && !(await leavePreview())) return;
  switch (command.type) {
    case "hello":
      tellHost({ type: "ready" });
      return tellHost({ type: "height", height: naturalHeight() });
    case "set-source":
      return setSource(embed, command.source);
    case "set-project":
      return setProject(embed, command.project, command.openFile);
    case "set-theme":
      return embed.store.setState({ theme: command.theme });
    case "run":
      return void runProgram(embed.workbench);
  }
}

/** Some commands must fetch code first, and a `run` after one of them must wait. */
let lastCommand = Promise.resolve();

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
  if (field) return refuseField(field);
  lastCommand = lastCommand
    .then(() => obey(embed, data as EmbedCommand, leavePreview))
    .catch(() => reportProblem(embed, "content", widgetTexts.message("failed")));
}

function tellOfRun(embed: Embed, { job, report, interruption }: WorkbenchState, before: WorkbenchState): void {
  if (job && job !== before.job) {
    tellHost({ type: "progress", of: "run", steps: job.progress?.steps ?? 0, launch: job.progress?.launch });
  }
  if (report && report !== before.report) {
    const { request, stopped, result } = report;
    tellHost({
      type: "result",
      source: textOf(request.project, embed.store.getState().mainFile),
      project: projectToJson(request.project),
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
  embed.workbench.store.subscribe((state, before) => tellOfRun(embed, state, before));
  tellHost({ type: "ready" });
  watchHeight((height) => tellHost({ type: "height", height }));
}
