import { MEMORY_SIZE, type MemoryType } from "../../ir/layout.ts";
import { type MarkPlan, moveMarks } from "../value-checks.ts";
import { lowestLane } from "../views.ts";
import type { Handler } from "../warp.ts";
import { NO_OFFSETS, type MemoryInstructions } from "./instructions.ts";
import { planAccess, type LaneAccess } from "./lane-access.ts";
import { copyBytes, LANE_MOVERS, zeroBytes } from "./lane-movers.ts";
import { fillMarks, markPlace, readMarks, writeMarks } from "./marks.ts";
import { NOWHERE } from "./memory.ts";

const ZEROS = new DataView(new ArrayBuffer(8));

function placeOf({ allocation, offsets }: LaneAccess, lane: number): number {
  return allocation.start + lane * allocation.laneStride + offsets[lane];
}

const marksOf = ({ allocation, offsets }: LaneAccess, lane: number): number =>
  markPlace(allocation, lane, offsets[lane]);

function move(marks: MarkPlan, type: MemoryType, address: number, register: number, volatile: boolean): Handler {
  const { direction } = marks;
  const plan = planAccess(direction === "load" ? "read" : "write", address, MEMORY_SIZE[type], { volatile });
  const mover = LANE_MOVERS[type][direction];
  return (warp) => {
    const { access } = warp.machine;
    for (let rest = warp.active; rest !== 0; rest &= ~access.lanes) {
      if (access.decode(warp, plan, rest)) {
        const { view, start, laneStride } = access.allocation;
        access.publish(
          warp,
          plan,
          mover(warp.words, register, view, start, laneStride, access.offsets, access.lanes),
          0,
        );
        moveMarks(warp, marks, access.allocation, access.lanes, 0, access.offsets);
      } else if (direction === "load") {
        mover(warp.words, register, ZEROS, 0, 0, NO_OFFSETS, access.lanes);
        moveMarks(warp, marks, NOWHERE, access.lanes, 0, NO_OFFSETS);
      }
    }
  };
}

export const DEVICE_INSTRUCTIONS: MemoryInstructions = {
  move,

  copy(to, from, size, align, padding) {
    const reading = planAccess("read", from, size, { align });
    const writing = planAccess("write", to, size, { align });
    return (warp) => {
      const { access: source, secondAccess: target } = warp.machine;
      for (let rest = warp.active; rest !== 0; rest &= ~source.lanes) {
        if (!source.decode(warp, reading, rest)) continue;
        source.publish(warp, reading, 0, 0);
        for (let unwritten = source.lanes; unwritten !== 0; unwritten &= ~target.lanes) {
          if (!target.decode(warp, writing, unwritten)) continue;
          const [toView, fromView] = [target.allocation.view, source.allocation.view];
          let unchanged = 0;
          for (let lanes = target.lanes; lanes !== 0; lanes &= lanes - 1) {
            const lane = lowestLane(lanes);
            if (copyBytes(toView, placeOf(target, lane), fromView, placeOf(source, lane), size)) unchanged |= 1 << lane;
            const gaps = readMarks(source.allocation, marksOf(source, lane), size);
            writeMarks(target.allocation, marksOf(target, lane), size, gaps);
            if (gaps !== 0)
              for (const byte of padding) fillMarks(target.allocation, marksOf(target, lane) + byte, 1, 0);
          }
          target.publish(warp, writing, unchanged, 0);
        }
      }
    };
  },

  zero(to, size) {
    const plan = planAccess("write", to, size, { align: 1 });
    return (warp) => {
      const { access } = warp.machine;
      for (let rest = warp.active; rest !== 0; rest &= ~access.lanes) {
        if (!access.decode(warp, plan, rest)) continue;
        let unchanged = 0;
        for (let lanes = access.lanes; lanes !== 0; lanes &= lanes - 1) {
          const lane = lowestLane(lanes);
          if (zeroBytes(access.allocation.view, placeOf(access, lane), size)) unchanged |= 1 << lane;
          fillMarks(access.allocation, marksOf(access, lane), size, 0);
        }
        access.publish(warp, plan, unchanged, 0);
      }
    };
  },
};
