import type { Message } from "../../ir/message.ts";
import { lineInFile, placeKey, samePlace } from "../../ir/places.ts";
import type { FaultCause, InvalidAccess, LaneFault } from "../../machine/observer.ts";
import { type Launch, spellingAt } from "../../machine/views.ts";
import type { FindingKind, IndexRange, StripPicture } from "../finding.ts";
import type { Description } from "../ledger.ts";
import {
  accessPhrase,
  allocationNotes,
  extentPhrase,
  nameMemory,
  spelledAccess,
  spellLocation,
  stripOf,
} from "../naming.ts";
import type { NamedMemory } from "../naming.ts";
import { mergeRanges } from "../ranges.ts";
import {
  actorPhrase,
  calleeAt,
  doneBy,
  joinPhrases,
  launchNotes,
  originNotes,
  userFrames,
  userRange,
} from "../threads.ts";
import { algorithmFix } from "./library-advice.ts";
import { memcheckText as text } from "./messages.ts";
import { blamesAllocation, overrunFix } from "./overrun-advice.ts";

/** The first lane's fault, with what is known of the memory that it was meant for. */
interface Case {
  readonly access: InvalidAccess;
  readonly fault: LaneFault;
  readonly launch: Launch | undefined;
  readonly memory: NamedMemory | undefined;
}

interface Diagnosis {
  /** Ends the title. */
  readonly where: Message;
  readonly why: Message;
  readonly fix: Message;
  readonly mark?: StripPicture["mark"];
  /** Given where a GPU does something other than end the kernel. */
  readonly onRealGpu?: Message;
  readonly inRealTool?: Message;
  readonly blames?: string;
}

type Key = Parameters<typeof text.message>[0];

function plain(where: Key, why: Key, fix: Key, args?: Message["args"]): Diagnosis {
  return { where: text.message(where, args), why: text.message(why, args), fix: text.message(fix, args) };
}

function outOfBounds({ access, fault: { allocation, offset }, memory, launch }: Case): Diagnosis {
  if (!allocation || !memory) return plain("throughWild", "expired", "wildFix");
  const { label: name, length, element, item } = memory;
  const extent = extentPhrase(allocation, memory, launch);
  if (offset === undefined) return plain("farOutside", "far", "farFix", { name, extent });
  const hasIndices = length > 1 && item === element && offset >= 0;
  const fix = overrunFix({ access, allocation, memory, offset });
  return {
    where: text.message(offset < 0 ? "beforeStart" : "pastEnd", { name }),
    why: text.message(hasIndices ? "outsideIndices" : "outside", { extent, last: length - 1 }),
    fix,
    blames: blamesAllocation(fix) ? `size ${placeKey(allocation.range)}` : undefined,
    mark: "stray",
    onRealGpu: text.message("overrunOnGpu"),
  };
}

function freed({ fault: { allocation }, memory, launch }: Case): Diagnosis {
  const owner = allocation?.block;
  if (launch?.clusterDim && owner?.launch === launch) {
    return {
      ...plain("inEndedBlock", "hasEnded", "endedBlockFix", { block: owner.index }),
      onRealGpu: text.message("endedBlockOnGpu"),
      blames: `cluster ${launch.name}`,
    };
  }
  if (launch?.task.parent && (owner || allocation?.space === "local"))
    return plain("inParentsMemory", "parentsMemory", "parentsMemoryFix");
  if (!memory || (allocation?.origin !== "runtime" && allocation?.origin !== "heap")) {
    return plain("afterLifetime", "expired", "expiredFix");
  }
  const line = allocation.freedAt && lineInFile(allocation.freedAt);
  return {
    ...plain("afterFree", line ? "freed" : "reset", "freedFix", { name: memory.name, line: line ?? 0 }),
    mark: "freed",
    onRealGpu: text.message("freedOnGpu"),
  };
}

export function isOthersLocal({ cause, allocation }: LaneFault): boolean {
  return cause === "wrong-space" && allocation?.space === "local";
}

function throughNull({ access: { position } }: Case): Diagnosis {
  const file = spellingAt(position)?.pointers.find((pointer) => pointer?.element?.name === "FILE");
  const isFile = file && !/^std(?:in|out|err)$/.test(file.text);
  if (!isFile) return plain("throughNull", "null", "nullFix");
  return plain("throughNullFile", "nullFile", "nullFileFix", { name: file.text });
}

function atomicOnLocal({ access, fault: { allocation }, memory }: Case): Diagnosis {
  const isParameter = userFrames(access.position).some(({ function: { variables } }) =>
    variables.some(
      ({ isParameter, name, range }) => isParameter && name === allocation?.name && samePlace(range, allocation.range),
    ),
  );
  return {
    ...plain("onLocal", isParameter ? "isParameter" : "isLocal", "atomicOnLocalFix", { name: memory!.name }),
    onRealGpu: text.message("atomicOnLocalOnGpu"),
    inRealTool: text.message("trapInTool"),
  };
}

function wrongSpace({ access: { position, kind }, fault: { allocation }, launch, memory }: Case): Diagnosis {
  const code = spelledAccess(position, kind !== "read")?.text;
  const callee = calleeAt(position);
  if (!launch) {
    const storesResult = code === undefined && kind === "write" && callee?.startsWith("cudaMalloc");
    return plain("inDeviceMemory", "deviceMemory", storesResult ? "nestedPointerFix" : "deviceMemoryFix");
  }
  if (allocation?.symbol) return plain("inHostMemory", "standIn", "standInFix", { name: memory?.name ?? "" });
  if (allocation?.space === "local" && memory) {
    return {
      ...plain("inOthersLocal", "othersLocal", "othersLocalFix", { name: memory.name }),
      onRealGpu: text.message("othersLocalOnGpu"),
      inRealTool: text.message("notInTool"),
      blames: `local ${placeKey(allocation.range)}`,
    };
  }
  if (allocation && allocation.space !== "host") return plain("inOthersMemory", "othersMemory", "othersMemoryFix");
  // The source spells no access where a virtual call reads its class's table.
  if (code === undefined && callee === undefined && allocation?.origin === "global" && !allocation.name)
    return plain("inHostMemory", "hostTable", "callFix");
  const isBareName = code !== undefined && /^[\w.]+$/.test(code);
  return plain("inHostMemory", "hostMemory", isBareName ? "referenceFix" : "hostMemoryFix", { code: code ?? "" });
}

const DIAGNOSES: Readonly<Record<FaultCause, (found: Case) => Diagnosis>> = {
  null: throughNull,
  wild: ({ fault }) => plain("throughWild", "wild", "wildFix", { address: `0x${fault.address.toString(16)}` }),
  "out-of-bounds": outOfBounds,
  freed,
  "wrong-space": wrongSpace,
  "atomic-on-local": atomicOnLocal,
  "read-only": () => plain("inReadOnly", "readOnly", "readOnlyFix"),
  misaligned: ({ access: { size, align }, fault, memory }) => ({
    ...plain("atMisaligned", "misaligned", "misalignedFix", {
      size,
      align,
      offset: fault.offset ?? 0,
      name: memory?.name ?? "",
    }),
    mark: "misaligned",
  }),
};

function kindOf({ warp, kind, faults }: InvalidAccess): FindingKind {
  if (!warp.block) return "host-fault";
  if (faults[0].cause === "misaligned") return "misaligned";
  return kind === "write" || kind === "atomic" ? "invalid-write" : "invalid-read";
}

function inRealTool({ launch, fault: { allocation, cause } }: Case): Message {
  if (!launch) return text.message("hostInTool");
  if (allocation?.space === "constant") return text.message("constantInTool");
  const packed = allocation?.space === "local" || (allocation?.space === "shared" && allocation.origin === "global");
  return text.message(packed && cause === "out-of-bounds" ? "neighbourInTool" : "accessInTool");
}

/** The elements that an instruction's lanes touched in the first one's allocation, leaving out those within bounds. */
function strayElements({ faults, size }: InvalidAccess, elementBytes: number): IndexRange[] {
  const [{ allocation, cause }] = faults;
  // Misaligned accesses side by side would blur into one mark.
  const shown = cause === "misaligned" ? faults.slice(0, 1) : faults;
  const spans = shown.flatMap(({ allocation: own, offset }) => {
    if (own !== allocation || offset === undefined) return [];
    const start = cause === "out-of-bounds" && offset >= 0 ? Math.max(offset, allocation?.size ?? 0) : offset;
    return { first: Math.floor(start / elementBytes), last: Math.floor((offset + size - 1) / elementBytes) };
  });
  return mergeRanges(spans);
}

export function describeInvalidAccess(access: InvalidAccess): Description {
  const { warp, position, kind, size, faults, fatal } = access;
  const [fault] = faults;
  const { allocation, offset } = fault;
  const launch = warp.block?.launch;
  const actor = actorPhrase(warp, fault.lane);
  const lanes = faults.reduce((mask, { lane }) => mask | (1 << lane), 0);
  const common = {
    kind: kindOf(access),
    severity: "error",
    range: userRange(position),
    ...doneBy(warp, lanes, kind === "read" ? "reading" : kind === "call" ? "calling" : "writing", position),
  } as const;
  const crash = text.message(launch ? "killedOnGpu" : fatal ? "hostCrashOnGpu" : "hostOverrunOnGpu");
  if (kind === "call") {
    const explanation = text.message("call", { actor });
    const notes = originNotes(position);
    return {
      ...common,
      title: text.message("callTitle"),
      explanation,
      fix: text.message("callFix"),
      onRealGpu: crash,
      notes,
    };
  }

  const writes = kind !== "read";
  // A slot's record is reused, so once its call has returned it may describe another variable.
  const known = allocation && (allocation.live || allocation.origin !== "slot") ? allocation : undefined;
  const memory = known && nameMemory(known, spelledAccess(position, writes), launch);
  const found = { access, fault, launch, memory };
  const diagnosis = DIAGNOSES[fault.cause](found);
  const { where, why, fix, mark, onRealGpu, blames } = diagnosis;

  // Of a bulk access, name the first byte that is outside.
  const runsOver = memory && fault.cause === "out-of-bounds" && offset !== undefined && offset >= 0;
  const focus = runsOver && size > memory.element.size ? Math.max(offset, memory.bytes) : offset;
  const located = memory && focus !== undefined && (known.name !== undefined || mark !== undefined);
  // Freed memory without a name may be a container's node, whose elements are not those of the code.
  const isNode = fault.cause === "freed" && allocation?.name === undefined;
  const location = located && !isNode ? spellLocation(memory, focus, Math.min(size, memory.element.size)) : undefined;
  const sentences = [text.message(kind, { actor, what: accessPhrase(position, writes, location) }), why];
  if (faults.length > 1) sentences.push(text.message("alsoLanes", { count: faults.length - 1 }));
  const pictured = mark && memory && focus !== undefined;

  return {
    ...common,
    title: text.message(`${kind}Title`, { where }),
    explanation: joinPhrases("sentences", sentences),
    fix: algorithmFix(access, fault.cause) ?? fix,
    onRealGpu: (launch && onRealGpu) || crash,
    inRealTool: diagnosis.inRealTool ?? inRealTool(found),
    blames,
    notes: [...allocationNotes(known, memory?.name), ...originNotes(position), ...launchNotes(launch)],
    about: known,
    picture: pictured ? stripOf(memory, mark, strayElements(access, memory.element.size), focus) : undefined,
  };
}
