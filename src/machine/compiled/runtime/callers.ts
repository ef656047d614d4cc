// What the runtime asks of JavaScript.

/** Abandons the running block. It does not return. */
export declare function giveUp(reason: i32): void;
/** Gives the address of an allocation's loan, or abandons the block. */
export declare function lend(id: i32): usize;
/** For a write to a loan that does not allow one. It abandons the block. */
export declare function refuseWrite(loan: usize): void;
/** Gives the loan a cell for each byte, if there is room. */
export declare function splitCells(loan: usize): void;
/** Provides an undo log of this size or more, if there is room. */
export declare function growUndoLog(bytes: usize): void;
/** Fills in the allocation's entry in `HOST_LOANS`, if compiled code may use it. */
export declare function lendToHost(id: i32, writes: bool): void;
/** `a * b + c`, rounded once. */
export declare function fusedExactly(a: f64, b: f64, c: f64): f64;
/** Writes what a request costs to `answer`, as four words. Gives the site's `SIMPLE` bits, or 0. */
export declare function priceRequest(site: u32, isShared: i32, offsets: usize, lanes: u32, answer: usize): i32;
/** For a sampled block: whether the turn of a warp with this clock is sampled, and that the block has ended. */
export declare function samplesTurn(clock: f64): bool;
export declare function endSampledBlock(): void;
