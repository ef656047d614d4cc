import type { Instruction } from "../ir/instructions.ts";
import type { Origin } from "../ir/optimised.ts";
import type { IrFunction } from "../ir/program.ts";
import type { Position } from "./views.ts";

/** The positions of one function under one stack, by instruction. */
export type PositionRow = (StackPosition | undefined)[];

export class StackPosition implements Position {
  readonly id: number;
  readonly function: IrFunction;
  readonly index: number;
  readonly instruction: Instruction;
  readonly caller: Position | undefined;
  readonly user: Position;
  /** Of the functions that this call has entered. */
  rows: Map<IrFunction, PositionRow> | undefined = undefined;

  constructor(id: number, owner: IrFunction, index: number, caller: Position | undefined) {
    this.id = id;
    this.function = owner;
    this.index = index;
    this.instruction = owner.code[index];
    this.caller = caller;
    this.user = this.instruction.range.library && caller ? caller.user : this;
  }
}

/** Interns positions, so that a whole call stack is one small number. */
export class Positions {
  private readonly all: StackPosition[] = [];
  private readonly outermost = new Map<IrFunction, PositionRow>();

  byId(id: number): Position {
    return this.all[id - 1];
  }

  row(owner: IrFunction, caller: StackPosition | undefined): PositionRow {
    const rows = caller ? (caller.rows ??= new Map()) : this.outermost;
    let row = rows.get(owner);
    if (!row) rows.set(owner, (row = owner.code.map(() => undefined)));
    return row;
  }

  at(owner: IrFunction, index: number, caller: StackPosition | undefined): StackPosition {
    return (this.row(owner, caller)[index] ??= this.create(owner, index, caller));
  }

  /** The same calls, with `outer` as the caller of the first. */
  under(outer: StackPosition, position: Position): StackPosition {
    return this.at(position.function, position.index, position.caller ? this.under(outer, position.caller) : outer);
  }

  /** For an instruction of optimised code, this gives the position at which it was written. */
  create(owner: IrFunction, index: number, caller: StackPosition | undefined): StackPosition {
    const { written } = owner.code[index];
    if (written) return this.ofWritten(written, caller);
    const position = new StackPosition(this.all.length + 1, owner, index, caller);
    this.all.push(position);
    return position;
  }

  private ofWritten({ body, index }: Origin, outer: StackPosition | undefined): StackPosition {
    const caller = body.call ? this.ofWritten(body.call, outer) : outer;
    return this.at(body.function, index, caller);
  }
}
