import type { Message } from "../../ir/message.ts";

/** Ends a run of make, from however deep in an expansion. It never leaves this folder. */
export class MakeStop extends Error {
  /** What GNU make prints here. Empty where it would go on, and Warpscope cannot. */
  readonly complaint: string;
  readonly hint?: Message;

  constructor(complaint: string, hint?: Message) {
    super(complaint);
    this.complaint = complaint;
    this.hint = hint;
  }
}
