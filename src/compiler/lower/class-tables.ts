import type { Address } from "../../ir/instructions.ts";
import type { Side } from "../../ir/program.ts";
import { spanOf } from "../check/context.ts";
import { libraryEntities } from "../check/expressions/runtime.ts";
import { virtualTables } from "../check/model/classes.ts";
import type { ClassSymbol, FunctionSymbol } from "../check/model/symbols.ts";
import {
  arrayOf,
  bare,
  CHAR,
  constOf,
  pointerTo,
  qualify,
  type Type,
  VOID,
  VOID_POINTER,
} from "../check/model/types.ts";
import type { Span } from "../parse/syntax.ts";
import { pointerToFunction, runsOn } from "./callees.ts";
import type { Forwarding, Linker } from "./frame.ts";
import type { Cell, Globals } from "./globals.ts";
import { mangle } from "./mangling.ts";

type Tables = ReturnType<Linker["virtualTableAddresses"]>;

/** Before its first slot, a virtual table holds the offset to the whole object, and the object's type. */
const TABLE_HEADER_BYTES = 16;

const words = (values: readonly Cell["value"][]): Cell[] =>
  values.map((value, index) => ({ offset: 8 * index, type: "i64", value }));

/** What a handler may catch an exception of this type as. */
function basesOf(type: Type): { type: Type; offset: number }[] {
  if (type.kind === "class")
    return type.symbol.bases
      .filter((base) => base.visibility === "public")
      .map(({ symbol, offset }) => ({ type: symbol.type, offset }));
  if (type.kind !== "pointer" || type.to.kind === "function") return [];
  const { to } = type;
  const wider = [
    ...(to.kind === "class" ? basesOf(to) : []),
    ...(to.kind === "void" ? [] : [{ type: VOID, offset: 0 }]),
  ];
  const pointees = [...(to.const ? [] : [{ type: constOf(to), offset: 0 }]), ...wider];
  return pointees.map((pointee) => ({ type: pointerTo(qualify(pointee.type, to)), offset: pointee.offset }));
}

/** Virtual tables and `std::type_info` objects, laid out as bits/runtime.h reads them. */
export class ClassTables {
  private readonly linker: Linker;
  private readonly globals: Globals;
  private readonly typeInfos = new Map<string, Address>();
  private readonly tables: Record<Side, Map<ClassSymbol, Tables>> = { host: new Map(), device: new Map() };

  constructor(linker: Linker, globals: Globals) {
    this.linker = linker;
    this.globals = globals;
  }

  typeInfo(type: Type, span: Span): Address {
    const key = this.linker.symbols.nameOfType(type);
    const known = this.typeInfos.get(key);
    if (known) return known;
    const { globals } = this;
    const address = globals.add("host", arrayOf(VOID_POINTER, 3), span);
    this.typeInfos.set(key, address);
    const bytes = new TextEncoder().encode(`${mangle(bare(type))}\0`);
    const name = globals.add("host", arrayOf(CHAR, bytes.length), span, { readOnly: true, bytes });
    const bases = basesOf(type);
    const list = globals.add("host", arrayOf(VOID_POINTER, 2 * bases.length + 1), span);
    globals.fill(list, words(bases.flatMap((base) => [this.typeInfo(base.type, span), base.offset])));
    globals.fill(address, words([name, bases.length, list]));
    return address;
  }

  virtualTables(symbol: ClassSymbol, side: Side): Tables {
    const known = this.tables[side].get(symbol);
    if (known) return known;
    const span = spanOf(symbol.at);
    const tables = virtualTables(symbol).map((table) => ({
      ...table,
      start: this.globals.add(side, arrayOf(VOID_POINTER, table.slots.length + 2), span),
    }));
    const addresses = tables.map(({ offset, start }) => ({ offset, table: { ...start, offset: TABLE_HEADER_BYTES } }));
    this.tables[side].set(symbol, addresses);
    for (const { offset, slots, start } of tables) {
      const entries = slots.map((slot) =>
        this.entry(slot.method, { adjust: slot.offset - offset, adjustResult: slot.resultOffset }, side),
      );
      this.globals.fill(start, words([-offset, side === "host" ? this.typeInfo(symbol.type, span) : 0, ...entries]));
    }
    return addresses;
  }

  private entry(method: FunctionSymbol, how: Forwarding, side: Side): Cell["value"] {
    if (!runsOn(this.linker, method, side)) return 0;
    const user = { span: spanOf(method.at) };
    if (!method.pure) return pointerToFunction(this.linker, method, side, user, how);
    const unit = this.linker.symbols.unitOf(method);
    const [stop] = libraryEntities({ unit, scope: unit.global }, "__ws::pure_virtual");
    return stop.kind === "function" ? pointerToFunction(this.linker, stop, side, user) : 0;
  }
}
