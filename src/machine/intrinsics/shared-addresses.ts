// PTX reaches shared memory by addresses of 32 bits. Ours count the block's shared variables from 1 in their high bits,
// so that the pointer can be had back, and an overrun is still one of its own variable.
import type { BuiltinSite, Intrinsics } from "../builtin-site.ts";
import { OFFSET_BIAS } from "../pointer.ts";
import { lanesOf } from "../views.ts";
import type { MachineWarp } from "../warp.ts";

export const SHARED_OFFSET_BITS = 20;
/** An address may lie this far before its variable. */
export const SHARED_UNDERRUN = 1 << (SHARED_OFFSET_BITS - 1);

const idsOf = ({ block }: MachineWarp): number[] => [0, ...[...block!.sharedMemory.values()].map(({ id }) => id)];

function givePointer({ words }: MachineWarp, { result }: BuiltinSite, lane: number, id: number, offset: number): void {
  words[result.start + 2 * lane] = id === 0 ? offset : offset ^ OFFSET_BIAS;
  words[result.start + 2 * lane + 1] = id;
}

export const SHARED_ADDRESSES: Intrinsics = {
  "shared.address":
    ({ args, result }) =>
    (warp) => {
      const ids = idsOf(warp);
      for (const lane of lanesOf(warp.active)) {
        const { id, offset } = warp.pointer(args[0].start, lane);
        const variable = ids.indexOf(id);
        warp.words[result.start + lane] = variable > 0 ? (variable << SHARED_OFFSET_BITS) + offset : 0;
      }
    },
  "shared.pointer": (site) => (warp) => {
    const ids = idsOf(warp);
    for (const lane of lanesOf(warp.active)) {
      const address = warp.words[site.args[0].start + lane];
      const variable = (address + SHARED_UNDERRUN) >>> SHARED_OFFSET_BITS;
      const id = ids[variable] ?? 0;
      givePointer(warp, site, lane, id, id === 0 ? address : address - (variable << SHARED_OFFSET_BITS));
    }
  },
  "shared.hardware": (site) => (warp) => {
    const { id } = warp.block!.hardwareState();
    for (const lane of lanesOf(warp.active)) givePointer(warp, site, lane, id, 0);
  },
};
