// A command names the code that it must see. All other code may run compiled, at the speed of an ordinary run.
import type { IrFunction } from "../../ir/program.ts";
import { type Attention, NOTHING } from "../../machine/debug-control.ts";
import type { DeviceThread, ThreadId } from "../threads.ts";

export function toBlock({ launch, block }: Pick<DeviceThread, "launch" | "block">): Attention {
  return { ...NOTHING, blocks: ({ index }) => (index === launch ? [block] : []) };
}

export function toThread(thread: ThreadId): Attention {
  return thread === "host" ? { ...NOTHING, hostCode: () => true } : toBlock(thread);
}

/**
 * To the instructions, as they were written, that `isWanted` picks from `functions`. One in a device function counts
 * for every kernel.
 */
export function toInstructions(
  functions: Iterable<IrFunction>,
  isWanted: (code: IrFunction, index: number) => boolean = () => true,
): Attention {
  const owners = new Set([...functions].filter((code) => code.code.some((_, index) => isWanted(code, index))));
  const onDevice = [...owners].filter(({ side }) => side === "device");
  const places = new Map<IrFunction, number[]>();
  const placesIn = (source: IrFunction): number[] =>
    source.code.flatMap(({ stop, written }, at) => {
      const origins = written ? [stop, written] : [{ body: { function: source }, index: at }];
      return origins.some((each) => each && owners.has(each.body.function) && isWanted(each.body.function, each.index))
        ? [at]
        : [];
    });
  return {
    hostCode(source, start, end) {
      if (!places.has(source)) places.set(source, placesIn(source));
      return places.get(source)!.some((at) => start <= at && at < end);
    },
    blocks: ({ kernel }) => (onDevice.some((code) => code === kernel || !code.kernel) ? "all" : []),
  };
}

export function toBoth(a: Attention, b: Attention): Attention {
  return {
    hostCode: (source, start, end) => a.hostCode(source, start, end) || b.hostCode(source, start, end),
    blocks(launch) {
      const [first, second] = [a.blocks(launch), b.blocks(launch)];
      return first === "all" || second === "all" ? "all" : [...first, ...second];
    },
  };
}
