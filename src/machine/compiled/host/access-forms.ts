// A call in a hot loop makes the whole loop slow, even if it is never made. So each of the host's loads and stores gets
// the simplest code that has been enough for it so far, and leaves the region at anything else.
import type { Instruction } from "../../../ir/instructions.ts";

/** `plain` is for memory without marks, and `marked` also looks at marks. `general` calls the runtime where those leave. */
export type AccessForm = "plain" | "marked" | "general";

export class AccessForms {
  private readonly known = new Map<Instruction, AccessForm>();

  of(access: Instruction): AccessForm {
    return this.known.get(access) ?? "plain";
  }

  needs(access: Instruction, form: Exclude<AccessForm, "plain">): void {
    if (this.of(access) !== "general") this.known.set(access, form);
  }
}
