// A memset repeats one byte. It is often taken for a call that gives each element a value.
import type { FillSpelling } from "../../ir/instructions.ts";
import type { Layout } from "../../ir/layout.ts";
import type { Message } from "../../ir/message.ts";
import { spellingAt, type Warp } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { allocationNotes, nameMemory } from "../naming.ts";
import { calleeAt, doneBy, joinPhrases, originNotes, userRange } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";
import type { ReportOf } from "./reports.ts";

/** Bytes that programs repeat on purpose: for a very large or very small number, or to make unwritten memory stand out. */
const SENTINELS = new Set([
  0x00, 0xff, 0x3f, 0x7f, 0x80, 0x81, 0xc0, 0xc1, 0xcf, 0xfe, 0x55, 0x5a, 0xa5, 0xaa, 0xab, 0xcc, 0xcd, 0xdd, 0xee,
]);
/** Below this, a number in hexadecimal is as likely a value as a pattern of bits. */
const SMALLEST_PATTERN = 0x10;

/** The first number in an element that takes more than a byte. */
function wideNumberIn(layout: Layout): Layout | undefined {
  if (layout.kind === "array") return wideNumberIn(layout.element);
  if (layout.kind === "record") return layout.fields.map((field) => wideNumberIn(field.layout)).find(Boolean);
  return layout.size > 1 ? layout : undefined;
}

function whatIsWrong(
  value: number,
  fill: FillSpelling,
  wide: Layout | undefined,
): "float" | "cut" | "repeated" | undefined {
  const byte = value & 0xff;
  if (wide && fill.isFloat && (value !== 0 || fill.losesFraction)) return "float";
  // 0x3f3f3f3f is cut to 0x3f, and comes out as itself again.
  const isRepeatedByte = value === Math.imul(byte, 0x01010101) || (wide?.size === 2 && value === byte * 0x0101);
  if (isRepeatedByte) return undefined;
  if (value < -128 || value > 255) return "cut";
  const isMeant = SENTINELS.has(byte) || (fill.isPattern && byte >= SMALLEST_PATTERN);
  return wide && !isMeant ? "repeated" : undefined;
}

function valueOfRepeated(byte: number, { kind, size }: Layout): string {
  const bytes = new DataView(new Uint8Array(8).fill(byte).buffer);
  if (kind === "float") return String(Number((size === 4 ? bytes.getFloat32(0) : bytes.getFloat64(0)).toPrecision(6)));
  return String(BigInt[kind === "signed" ? "asIntN" : "asUintN"](8 * Math.min(size, 8), bytes.getBigUint64(0)));
}

/** Nothing if the memset is sound. */
export function describeMemset(report: ReportOf<"memset">, warp: Warp, lane: number): Description | undefined {
  const { value, size, allocation } = report;
  const position = warp.position();
  const spelling = spellingAt(position);
  if (!spelling?.fill || !allocation?.live) return undefined;
  const { fill, pointers } = spelling;
  const memory = nameMemory(allocation);
  const element = pointers[0]?.element && pointers[0].element.kind !== "pointer" ? pointers[0].element : memory.element;
  // A pitched pointer is a struct that holds the real one.
  const wide = wideNumberIn(spelling.callee.includes("3D") ? memory.element : element);
  const problem = whatIsWrong(value, fill, wide && size >= wide.size ? wide : undefined);
  if (!problem) return undefined;
  const byte = value & 0xff;
  const args = {
    callee: calleeAt(position) ?? "memset",
    name: pointers[0]?.text ?? memory.name,
    code: fill.text,
    value,
    byte: `0x${byte.toString(16).padStart(2, "0")}`,
  };
  const sentences: Message[] = [text.message(`${problem}Memset`, args)];
  if (wide) sentences.push(text.message("memsetGives", { type: wide.name, result: valueOfRepeated(byte, wide) }));
  return {
    kind: "memset-value",
    severity: "warning",
    range: userRange(position),
    title: text.message("memsetTitle", args),
    explanation: joinPhrases("sentences", sentences),
    fix: text.message(args.callee === "memset" ? "memsetFix" : "cudaMemsetFix"),
    onRealGpu: text.message("memsetOnGpu"),
    inRealTool: text.message("notInTool"),
    notes: [...allocationNotes(allocation), ...originNotes(position)],
    ...doneBy(warp, 1 << lane, "calling", position),
  };
}
