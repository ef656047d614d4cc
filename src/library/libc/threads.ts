/** What bits/threads.h builds threads, locks and atomics from. */
import type { NativeTable } from "../../machine/native.ts";
import { libcMessages } from "./messages.ts";

export const threadNatives: NativeTable = {
  "thread.start"(call) {
    if (call.inCallback)
      call.refuse("unsupported", libcMessages.message("lacked", { feature: "a thread that a callback starts" }));
    const { machine } = call;
    return machine.threads.start(machine.functionAt(call.pointer(0))!, [call.pointer(1), call.pointer(2)]);
  },
  "thread.end"(call) {
    if (call.inCallback)
      call.refuse("unsupported", libcMessages.message("lacked", { feature: "`pthread_exit` in a callback" }));
    call.machine.threads.end(call.pointer(0));
  },
  "thread.id": (call) => (call.inCallback ? -1 : call.warp.index),
  "thread.count": ({ machine }) => machine.threads.count,
  "thread.canJoin": (call) => call.machine.threads.canJoin(call.number(0)),
  "thread.tryJoin"(call) {
    const result = call.machine.threads.join(call.number(0));
    if (result) call.storePointer(call.pointer(1), result);
    return result !== undefined;
  },
  "thread.detach": (call) => call.machine.threads.detach(call.number(0)),
  "thread.wait": (call) => call.machine.threads.wait(call.number(0) < 0 ? Infinity : call.number(0)),
  "thread.yield": ({ machine }) => machine.threads.giveWay(),
  "thread.synchronise": (call) => call.machine.threads.synchronise(call.pointer(0), call.number(1) !== 0),
};
