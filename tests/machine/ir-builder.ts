import { Machine } from "../../src/machine/machine.ts";

// Programs written straight in the IR, so that the machine is tested without the compiler or the library.

const RANGE = { file: "test.cu", library: false, line: 1, column: 1, endLine: 1, endColumn: 2 };
const INT = { kind: "signed", name: "int", size: 4 };

export const int = (value) => ({ kind: "constant", type: "i32", value });
export const address = (kind, index, offset = 0) => ({ kind, type: "i64", index, offset });
const operand = (value) => (typeof value === "number" ? int(value) : value);

class Builder {
  registers = [];
  code = [];
  slots = [];

  register(type = "i32") {
    return { kind: "register", type, index: this.registers.push(type) - 1 };
  }

  emit(body) {
    const instruction = { ...body, range: { ...RANGE, line: this.code.length + 1 } };
    this.code.push(instruction);
    return instruction;
  }

  set(result, operation, ...args) {
    return this.emit({ op: "compute", operation, result, args: args.map(operand) }).result;
  }

  compute(operation, ...args) {
    return this.set(this.register(), operation, ...args);
  }

  builtin(name, ...args) {
    return this.emit({ op: "builtin", name, args: args.map(operand), result: this.register() }).result;
  }

  call(index, ...args) {
    const callee = address("function", index);
    return this.emit({ op: "call", callee, args: args.map(operand), result: this.register() }).result;
  }

  element(base, index) {
    const result = this.register("i64");
    return this.emit({ op: "offset", result, base, index: operand(index), indexKind: "i32", scale: 4 }).result;
  }

  slot(length) {
    return address("slot", this.slots.push({ name: "local", layout: { ...INT, size: 4 * length }, range: RANGE }) - 1);
  }

  load(from, volatile = false) {
    return this.emit({ op: "load", type: "i32", address: from, result: this.register(), volatile }).result;
  }

  store(to, value) {
    this.emit({ op: "store", type: "i32", address: to, value: operand(value), volatile: false });
  }

  when(condition, then, otherwise = () => {}) {
    const branch = this.emit({ op: "branch", condition, whenTrue: this.code.length + 1, cause: "if" });
    then();
    const skip = this.emit({ op: "jump" });
    branch.whenFalse = this.code.length;
    otherwise();
    skip.target = this.code.length;
  }

  while(test, body = () => {}) {
    const start = this.code.length;
    const condition = test();
    const branch = this.emit({ op: "branch", condition, whenTrue: this.code.length + 1, cause: "loop" });
    body();
    this.emit({ op: "jump", target: start });
    branch.whenFalse = this.code.length;
  }

  repeat(count, body) {
    const index = this.compute("move.i32", 0);
    this.while(
      () => this.compute("lt.i32", index, count),
      () => {
        body(index);
        this.set(index, "add.i32", index, 1);
      },
    );
  }

  return(value) {
    this.emit({ op: "return", value: value === undefined ? undefined : operand(value), explicit: true });
  }
}

/** `build` is given the builder, then a register for each further parameter that it declares. */
export function irFunction(side, build, more = {}) {
  const builder = new Builder();
  const parameters = Array.from({ length: build.length - 1 }, () => builder.register());
  builder.return(build(builder, ...parameters));
  const { registers, code, slots } = builder;
  const facts = { name: "f", signature: "f()", range: RANGE, barrierLoops: [], variables: [] };
  return { ...facts, side, registers, code, slots, parameterCount: parameters.length, ...more };
}

export function intArray(space, length) {
  return { name: "array", space, layout: { ...INT, size: 4 * length }, range: RANGE, readOnly: false, pointers: [] };
}

/** The first function is the entry. Natives: `launch(kernel, blocks, threads)`, which waits, and `print(value)`. */
export function runIr(functions, globals, { observer = {}, seed = 0, tiering = "interpreter", fuel = Infinity } = {}) {
  const printed = [];
  const line = (x) => ({ x, y: 1, z: 1 });
  const natives = {
    print: (call) => void printed.push(call.number(0)),
    launch(call) {
      const { queue } = call.machine;
      const [gridDim, blockDim] = [line(call.number(1)), line(call.number(2))];
      const request = { kernel: functions[call.number(0)], gridDim, blockDim, dynamicSharedBytes: 0, args: [] };
      return call.wait(queue.launch(queue.defaultStream, request), () => 0);
    },
  };
  const program = { functions, globals, entry: 0 };
  const setup = {
    program,
    natives: { functions: [natives] },
    observers: [observer],
    seed,
    strictMemory: true,
    tiering,
  };
  const machine = new Machine(setup);
  while (!machine.outcome) machine.run({ steps: machine.steps + fuel });
  return { ending: machine.outcome.ending, fault: machine.queue.fault, printed, steps: machine.steps };
}

export const OUT = address("global", 0);
export const SHARED = address("global", 1);

/** Launches a kernel that has the arrays `OUT` and `SHARED`, and prints `OUT`. `callees` are functions 2 and up. */
export function runKernel({ blocks = 1, threads, results = blocks * threads, callees = [], ...options }, build) {
  const main = irFunction("host", (b) => {
    b.builtin("launch", 1, blocks, threads);
    b.repeat(results, (index) => b.builtin("print", b.load(b.element(OUT, index))));
  });
  const kernel = irFunction("device", build, { kernel: { parameters: [], sharedGlobals: [1], staticSharedBytes: 0 } });
  return runIr([main, kernel, ...callees], [intArray("managed", results), intArray("shared", threads)], options);
}
