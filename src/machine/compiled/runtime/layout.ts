// Where things lie in the linear memory. The runtime in this folder, the generated code and their TypeScript callers
// all go by this file, so it holds nothing but whole numbers. Address 0 means "none".

/** A plane is one 32-bit word for each lane of a warp. */
export const PLANE = 128;

/** A plane that holds each lane's number. */
export const LANE_NUMBERS = 256;

// The running block. Each of the first three is x, y and z.
export const BLOCK_INDEX = 384;
export const BLOCK_DIM = 396;
export const GRID_DIM = 408;
/** How many warps wait at a barrier. */
export const ARRIVALS = 420;
/** How many of their threads passed a true predicate, and the same for the barrier before. */
export const HOLDING = 424;
export const HELD = 428;
/** Where they wait: the barrier's number, then the iteration of each loop around it. */
export const BARRIER_KEY = 432;
export const BARRIER_KEY_WORDS = 16;
/** What is left of the host's steps when its code returns. */
export const HOST_FUEL = 512;
/** In a traced kernel: the number of the running instruction's site, and the steps of the turn up to it. */
export const SITE = 516;
export const SITE_STEPS = 520;
/** For host/line-notes.ts: the numbers of the present line and the one before, and the fuel at two statements. */
export const PRESENT_LINE = 524;
export const PREVIOUS_LINE = 528;
export const FUEL_AT_LINE = 532;
export const FUEL_AT_DEEPER_STATEMENT = 536;
/** Counts from 1. */
export const LAUNCH_NUMBER = 560;
/** In a profiled kernel: the address of its counters. */
export const COUNTERS = 640;
/** Not 0 during a turn that is sampled for the launch's time. */
export const IS_SAMPLING = 644;
/** For each four bits, a vector that has all bits set in those lanes. */
export const LANE_VECTORS = 768;

/** `threadIdx.x` by thread, then y and z. */
export const THREAD_INDEX = 1024;
export const THREAD_INDEX_AXIS = 4096;

/** Planes with each lane's column and row, for ramps. */
export const LANE_COLUMNS = 13312;
export const LANE_ROWS = 13440;

/** The kernel's arguments, and as far behind them their marks. */
export const ARGUMENTS = 16384;
export const ARGUMENT_BYTES = 4096;

/** Planes for the operands of a call to the runtime, whose results replace the first of them. */
export const OPERANDS = 24576;
/** The most words that one access may move for each lane. */
export const ACCESS_WORDS = 64;
// The operands of an access. An atomic has two planes of values, and then two of expected values.
export const ACCESS_IDS = 24576;
export const ACCESS_OFFSETS = 24704;
export const ACCESS_VALUES = 24832;

/** Planes with the offsets of the loads that still have to be checked. */
export const LOAD_OFFSETS = 49152;
export const LOAD_PLANES = 32;

/** The operands and the result of an operation that JavaScript works out, laid out as the interpreter's registers. */
export const EXCHANGE = 53248;
export const EXCHANGE_REGISTER = 256;

/** By the low bits of an allocation's id: the id, and the address of its loan. */
export const LOAN_INDEX = 57344;
export const LOAN_INDEX_MASK = 255;
/** An unused entry has its own index XOR this, which no id that leads there can equal. */
export const NO_ID = 1;

/** A byte for each barrier, fence and atomic of the kernel, which is set when a warp gets there. */
export const REACHED = 59392;
export const MOST_REACHED = 6144;

/** What kernels know of the allocations that they use. The block's shared variables come first. */
export const LOANS = 65536;
export const LOAN_BYTES = 64;
export const MOST_LOANS = 16384;
export const LOAN_ADDRESS = 0;
export const LOAN_SIZE = 4;
/** Not 0 if loads must be passed to `checkLoad`. */
export const LOAN_CHECKS_LOADS = 8;
export const LOAN_FLAGS = 12;
/** The cells that say who has accessed what, and the bits to shift an offset by to get its cell. */
export const LOAN_OWNERS = 16;
export const LOAN_CELL_SHIFT = 20;
/** A bit for each byte that has been written. */
export const LOAN_WRITTEN = 24;
/** A byte for each byte, which is `LOAN_SET_MARK` if that byte has a value. */
export const LOAN_MARKS = 28;
export const LOAN_SET_MARK = 32;
/** Of a shared variable: the cells that this block has not written. */
export const LOAN_UNWRITTEN_CELLS = 36;
/** The first offset that the launch has read and the offset past the last, then the same for writes. */
export const LOAN_READ_RANGE = 40;
export const LOAN_WRITE_RANGE = 48;
/** Of a shared variable: as `LOAN_CHECKS_LOADS`, for loads that give up the block by themselves if they find `POISON`. */
export const LOAN_CHECKS_TESTED_LOADS = 56;
/** Of a traced loan: a bit for each byte whose reads need no event. */
export const LOAN_KNOWN = 60;
/** Put into the words of a shared variable that the block has not written, such as the padding of a tile. */
export const POISON = 2142214579;

/** Of a shared variable: the kinds of access since the last barrier, and whether one of them has left no record. */
export const KINDS_SINCE_BARRIER = 3;
export const SKIPPED_RECORD = 4;
/** Of a shared variable: the kernel has mixed kinds of access between two barriers, so all need a record. */
export const RECORDS_ALL = 8;
/** Of a shared variable: loads test it for `POISON`, which each block then puts in at its first barrier. */
export const WANTS_POISON = 512;
export const IS_POISONED = 256;
export const IS_SHARED = 16;
export const IS_WRITABLE = 32;
export const IS_TRACED = 64;
export const ALLOWS_UNWRITTEN_PADDING = 128;
export const IS_CONSTANT = 1024;

/** Written bits and marks have the number of bytes that lack a value this far before them. */
export const COUNT_BYTES = 8;

/** What host code knows of allocations, by the low bits of their ids. An entry that is all zeros lends nothing. There are enough for the rows of a few matrices. */
export const HOST_LOANS = 1114112;
export const HOST_LOAN_SHIFT = 7;
export const HOST_LOAN_MASK = 16383;
/** The pointer to its first byte. */
export const HOST_POINTER = 0;
export const HOST_ADDRESS = 8;
export const HOST_SIZE = 12;
export const HOST_MARKS = 16;
/** The stored form of the mark 0, in each of its four bytes. */
export const HOST_SET_MARK = 20;
export const HOST_IS_WRITABLE = 24;
export const HOST_WRITTEN = 28;
/** The address of the number of unset bytes. A frame keeps none. */
export const HOST_UNSET_COUNT = 32;
/** Generated code may read, or write, 1, 2, 4 or 8 bytes at the offsets below these four, without asking the runtime. */
export const HOST_READ_LIMITS = 48;
export const HOST_WRITE_LIMITS = 64;
/** The same, without looking at marks. */
export const HOST_PLAIN_READ_LIMITS = 80;
export const HOST_PLAIN_WRITE_LIMITS = 96;

export const FIRST_FREE = 3211264;

// A warp's frame starts with these. Its planes follow.
/** The piece of code at which it goes on. */
export const WARP_RESUME = 0;
export const WARP_STATE = 4;
export const WARP_ALIVE = 8;
export const WARP_EXISTING = 12;
export const WARP_FIRST_THREAD = 16;
export const WARP_EPOCH = 24;
/** Since it last came round a loop that does not wait. */
export const WARP_POLLS = 28;
export const WARP_CLOCK = 32;
export const WARP_HEADER = 48;

export const RUNNING = 0;
export const PREEMPTED = 1;
export const AT_BARRIER = 2;
export const EXITED = 3;

// Why a block is given up.
/** The interpreter must run it. */
export const UNUSUAL = 0;
/** A loan has been changed so that another try may succeed. */
export const TRY_AGAIN = 1;
/** Something that the kernel's code assumes of a ramp is not so. */
export const WRONGLY_ASSUMED = 2;
export const TRACE_FULL = 3;

// An event of a trace.
export const EVENT_KIND = 0;
export const EVENT_LANES = 4;
export const EVENT_CLOCK = 8;
export const EVENT_WARP = 16;
export const EVENT_ALIVE = 20;
export const EVENT_SITE = 24;
export const EVENT_LOAN = 28;
export const EVENT_UNCHANGED = 32;
export const EVENT_FAILED = 36;
export const EVENT_BYTES = 40;
// Each lane of an access has a record: its offset, the bytes that it found, and those that the warp left there.
export const LANE_FOUND = 4;
export const LANE_LEFT = 12;
export const LANE_RECORD_BYTES = 20;

export const TRACED_ACCESS = 0;
export const TRACED_FENCE = 1;
export const TRACED_SYNCWARP = 2;
export const TRACED_BARRIER = 3;
export const TRACED_END = 4;

/** An access site counts requests, cost, least cost and bytes as doubles, for global and then for shared memory. */
export const TOTALS_BYTES = 32;
// A site's memo starts with a plane: the offsets of its latest request, from that of its first lane.
export const MEMO_LANES = 128;
export const MEMO_SPACE = 132;
/** By the first lane's offset within a sector: a bit that says whether the price is known, and the price as four words. */
export const MEMO_KNOWN = 136;
export const MEMO_PRICES = 144;
/** What `priceRequest` last gave. */
export const MEMO_SIMPLE = 140;
/** Room to work in: a plane, and a byte for each bank. */
export const MEMO_KEYS = 656;
export const MEMO_BANKS = 784;
/** Not 0 if the pattern is that of a ramp. Its two steps follow, and the first active lane's distance from its base. */
export const MEMO_IS_RAMP = 816;
export const MEMO_ACROSS = 820;
export const MEMO_DOWN = 824;
export const MEMO_FIRST = 828;
export const MEMO_BYTES = 832;

// Of a site whose requests the runtime can price: their width, whether they are atomic, and the most that one has wasted.
export const SIMPLE_WIDTH = 31;
export const SIMPLE_ATOMIC = 32;
export const SIMPLE_EXCESS_SHIFT = 8;

// How `runBlocks` ends.
export const ALL_DONE = 0;
export const PAUSED = 1;
export const AT_STEP_LIMIT = 2;

// What an access does.
export const LOAD = 0;
export const STORE = 1;
export const ATOMIC_ADD = 2;
export const ATOMIC_SUB = 3;
export const ATOMIC_INC = 4;
export const ATOMIC_DEC = 5;
export const ATOMIC_AND = 6;
export const ATOMIC_OR = 7;
export const ATOMIC_XOR = 8;
export const ATOMIC_EXCHANGE = 9;
export const ATOMIC_CAS = 10;
export const ATOMIC_MIN = 11;
export const ATOMIC_MAX = 12;
export const ATOMIC_MIN_UNSIGNED = 13;
export const ATOMIC_MAX_UNSIGNED = 14;
export const ATOMIC_ADD_FLOAT = 15;
export const ATOMIC_LOAD = 16;

// Kinds of access, as owners record them. Two kinds conflict if their bits together are `WRITES`.
export const READS = 1;
export const UPDATES = 2;
export const WRITES = 3;

// What `applyFunction` works out.
export const EXPONENTIAL = 0;
export const LOGARITHM = 1;
export const SINE = 2;
export const COSINE = 3;

// The warp functions.
export const SHUFFLE_INDEX = 0;
export const SHUFFLE_UP = 1;
export const SHUFFLE_DOWN = 2;
export const SHUFFLE_XOR = 3;
export const VOTE_BALLOT = 0;
export const VOTE_ANY = 1;
export const VOTE_ALL = 2;
export const REDUCE_ADD = 3;
export const REDUCE_MIN = 4;
export const REDUCE_MAX = 5;
export const REDUCE_MIN_UNSIGNED = 6;
export const REDUCE_MAX_UNSIGNED = 7;
export const REDUCE_AND = 8;
export const REDUCE_OR = 9;
export const REDUCE_XOR = 10;
export const VOTE_UNIFORM = 11;

/** Owners are numbered below this. */
export const OWNER_LIMIT = 268435456;
