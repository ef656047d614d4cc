import type { LaunchShape } from "../checks/finding.ts";
import { effectsOf } from "../ir/builtins.ts";
import { filesOf } from "../ir/places.ts";
import type { CleanBlocks, Meeting, Observer, Stuck } from "../machine/observer.ts";
import type { Block, DeviceWarp, Launch, MachineView, Position } from "../machine/views.ts";
import { BlockRecording, shapeOf } from "./block-recording.ts";
import type { BlockAddress, BlockTimeline, Timeline } from "./model.ts";
import { PlaceTable } from "./place-table.ts";

const LAUNCHES_LISTED = 200;
const FIRST_BLOCKS_KEPT = 16;
/** A followed block is interpreted. Past this many statements in all, an ordinary run leaves its blocks to replay. */
const STATEMENT_BUDGET = 100_000;

const isBlockBarrier = ({ instruction }: Position): boolean =>
  instruction.op === "builtin" && effectsOf(instruction.name).orders === "block";

/** Keeps the first block of the first launches, or else only the block asked for. Other blocks run at full speed. */
export class TimelineRecorder implements Observer {
  readonly #only: BlockAddress | undefined;
  readonly #launches: LaunchShape[] = [];
  readonly #live = new Map<Block, BlockRecording>();
  readonly #kept: BlockTimeline[] = [];
  #places = new PlaceTable();
  #files: readonly string[] = [];
  #launchCount = 0;
  #statements = 0;
  #hasBarriers = false;
  #hasArrays = false;

  constructor(only?: BlockAddress) {
    this.#only = only;
  }

  /** Nothing more will be learned about the block that was asked for. */
  get hasBlock(): boolean {
    return this.#kept.length > 0;
  }

  /** What has happened so far. The run may go on. */
  timeline(): Timeline {
    return {
      launches: this.#launches.toSorted((a, b) => a.index - b.index),
      launchCount: this.#launchCount,
      hasBarriers: this.#hasBarriers,
      hasArrays: this.#hasArrays,
      blocks: [...this.#kept, ...Array.from(this.#live.values(), (recording) => recording.timeline())],
    };
  }

  start({ program }: MachineView): void {
    this.#files = filesOf(program);
    this.#places = new PlaceTable();
    this.#hasBarriers = false;
    this.#hasArrays = program.globals.some(({ name, space, range }) => name && space !== "host" && !range.library);
    this.#live.clear();
    this.#launches.length = this.#kept.length = this.#launchCount = this.#statements = 0;
  }

  launchStart(launch: Launch): void {
    // Launches are numbered as they are queued, and may start in another order.
    this.#launchCount = Math.max(this.#launchCount, launch.index + 1);
    this.#hasArrays ||= launch.kernel.kernel!.parameters.some(({ layout }) =>
      ["pointer", "record"].includes(layout.kind),
    );
    if (launch.index < LAUNCHES_LISTED) this.#launches.push(shapeOf(launch));
  }

  wantedBlocks(launch: Launch): number[] {
    const index = this.#only?.block ?? 0;
    return this.#wants({ launch, index }) ? [index] : [];
  }

  cleanBlocks({ reached }: CleanBlocks): void {
    this.#hasBarriers ||= reached.some(isBlockBarrier);
  }

  blockStart(block: Block): void {
    if (this.#wants(block)) this.#live.set(block, new BlockRecording(block, this.#places, this.#files));
  }

  followsBlock(block: Block): boolean {
    return this.#live.has(block);
  }

  blockEnd(block: Block): void {
    this.#keep(block);
  }

  activeLanes(warp: DeviceWarp): void {
    this.#live.get(warp.block)?.activeLanes(warp);
  }

  warpHeld(warp: DeviceWarp, until: number): void {
    this.#live.get(warp.block)?.hold(warp, until);
  }

  statement(warp: DeviceWarp): void {
    const recording = this.#live.get(warp.block);
    if (!recording) return;
    recording.statement(warp);
    if (recording.full) this.#keep(warp.block);
    else if (!this.#only && ++this.#statements > STATEMENT_BUDGET) this.#live.delete(warp.block);
  }

  barrierArrive(warp: DeviceWarp): void {
    this.#hasBarriers = true;
    this.#live.get(warp.block)?.arrive(warp);
  }

  barrierMeet(meeting: Meeting): void {
    this.#live.get(meeting.block)?.meet(meeting);
  }

  lanesExit(warp: DeviceWarp): void {
    this.#live.get(warp.block)?.exit(warp);
  }

  stuck({ block }: Stuck): void {
    const recording = this.#live.get(block);
    if (recording) recording.stuck = true;
  }

  #wants({ launch, index }: Pick<Block, "launch" | "index">): boolean {
    if (this.#only) return launch.index === this.#only.launch && index === this.#only.block;
    return index === 0 && launch.index < FIRST_BLOCKS_KEPT && this.#statements < STATEMENT_BUDGET;
  }

  #keep(block: Block): void {
    const recording = this.#live.get(block);
    this.#live.delete(block);
    if (recording) this.#kept.push(recording.timeline());
  }
}
