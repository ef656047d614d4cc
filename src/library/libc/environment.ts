/** `getenv` and its kin. The variables are the run's own, never those of the process that Warpscope runs in. */
import type { Native } from "../../machine/native.ts";
import { NULL_POINTER, type Pointer } from "../../machine/pointer.ts";
import { readUnicode, writeTerminated } from "./byte-strings.ts";
import { ERRNO } from "./errors.ts";

export type Environment = Map<string, string>;

const isName = (name: string): boolean => name !== "" && !name.includes("=");

export function environmentNatives(environment: Environment): Record<string, Native> {
  /** By value. As in glibc, a string that the program has been given stays valid. */
  const given = new Map<string, Pointer>();
  return {
    getenv(call) {
      const value = environment.get(readUnicode(call, call.pointer(0)));
      if (value === undefined) return NULL_POINTER;
      if (given.has(value)) return given.get(value);
      const bytes = new TextEncoder().encode(value);
      const allocation = call.allocate({ space: "host", origin: "library", size: bytes.length + 1 });
      const pointer = { id: allocation.id, offset: 0 };
      writeTerminated(call, pointer, bytes);
      given.set(value, pointer);
      return pointer;
    },
    set_variable(call) {
      const name = readUnicode(call, call.pointer(0));
      if (!isName(name)) return ERRNO.EINVAL;
      if (call.number(2) || !environment.has(name)) environment.set(name, readUnicode(call, call.pointer(1)));
      return 0;
    },
    unset_variable(call) {
      const name = readUnicode(call, call.pointer(0));
      environment.delete(name);
      return isName(name) ? 0 : ERRNO.EINVAL;
    },
    putenv(call) {
      const [name, value] = readUnicode(call, call.pointer(0)).split(/=(.*)/s) as [string, string?];
      if (value === undefined) environment.delete(name);
      else environment.set(name, value);
      return 0;
    },
  };
}
