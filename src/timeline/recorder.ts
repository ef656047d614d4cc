import type { LaunchShape } from "../checks/finding.ts";
import { filesOf } from "../ir/places.ts";
import type { Meeting, Observer, Stuck } from "../machine/observer.ts";
import type { Block, DeviceWarp, Launch, MachineView } from "../machine/views.ts";
import { BlockRecording, shapeOf } from "./block-recording.ts";
import type { BlockAddress, BlockTimeline, Timeline } from "./model.ts";
import { PlaceTable } from "./place-table.ts";

const LAUNCHES_LISTED = 200;
const FIRST_BLOCKS_KEPT = 16;
const FAULTY_BLOCKS_KEPT = 4;
/** Once the kept blocks hold this many phases, later launches are left to replay. */
const PHASE_BUDGET = 200_000;

/**
 * Keeps the first block of the first launches and the first few faulty blocks, or else only the block asked for.
 * A block is known to be faulty only afterwards, so every one is recorded, but without its lines, which cost most.
 */
export class TimelineRecorder implements Observer {
  /** To be set to the run's own, once there is a run. */
  hasFindingIn: (launch: number, block: number) => boolean = () => false;
  readonly #only: BlockAddress | undefined;
  readonly #launches: LaunchShape[] = [];
  readonly #live = new Map<Block, BlockRecording>();
  readonly #kept: BlockTimeline[] = [];
  readonly #places = new PlaceTable();
  #files: readonly string[] = [];
  #launchCount = 0;
  #faultyKept = 0;
  #phasesKept = 0;

  constructor(only?: BlockAddress) {
    this.#only = only;
  }

  /** Nothing more will be learned about the block that was asked for. */
  get hasBlock(): boolean {
    return this.#kept.length > 0 || [...this.#live.values()].some((recording) => recording.full);
  }

  /** What has happened so far. The run may go on. */
  timeline(): Timeline {
    const live = [...this.#live.values()];
    const unfinished = live.filter((recording, index) => recording.detailed || index < FAULTY_BLOCKS_KEPT);
    return {
      launches: this.#launches.toSorted((a, b) => a.index - b.index),
      launchCount: this.#launchCount,
      blocks: [...this.#kept, ...unfinished.map((recording) => recording.timeline())],
    };
  }

  start({ program }: MachineView): void {
    this.#files = filesOf(program);
  }

  launchStart(launch: Launch): void {
    // Launches are numbered as they are queued, and may start in another order.
    this.#launchCount = Math.max(this.#launchCount, launch.index + 1);
    if (launch.index < LAUNCHES_LISTED) this.#launches.push(shapeOf(launch));
  }

  followsBlock({ launch, index }: Block): boolean {
    if (this.#only) return launch.index === this.#only.launch && index === this.#only.block;
    return index === 0 && launch.index < FIRST_BLOCKS_KEPT && this.#phasesKept < PHASE_BUDGET;
  }

  blockStart(block: Block): void {
    const detailed = this.followsBlock(block);
    if (detailed || (!this.#only && this.#faultyKept < FAULTY_BLOCKS_KEPT)) {
      this.#live.set(block, new BlockRecording(block, detailed, this.#places, this.#files));
    }
  }

  blockEnd(block: Block): void {
    const recording = this.#live.get(block);
    this.#live.delete(block);
    if (!recording) return;
    const faulty = recording.faulty || this.hasFindingIn(block.launch.index, block.index);
    if (recording.detailed || (faulty && this.#faultyKept++ < FAULTY_BLOCKS_KEPT)) {
      this.#kept.push(recording.timeline());
      this.#phasesKept += recording.phases;
    }
  }

  activeLanes(warp: DeviceWarp): void {
    this.#live.get(warp.block)?.activeLanes(warp);
  }

  statement(warp: DeviceWarp): void {
    const recording = this.#live.get(warp.block);
    if (recording?.detailed) recording.statement(warp);
  }

  barrierArrive(warp: DeviceWarp): void {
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
    if (recording) recording.stuck = recording.faulty = true;
  }
}
