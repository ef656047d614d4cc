import type { Address } from "../../ir/instructions.ts";
import type { Side } from "../../ir/program.ts";
import { spanOf } from "../check/context.ts";
import { libraryEntities } from "../check/expressions/runtime.ts";
import { destructorOf, TABLE_HEADER, virtualTables } from "../check/model/classes.ts";
import type { ClassSymbol, FunctionSymbol } from "../check/model/symbols.ts";
import {
  arrayOf,
  bare,
  CHAR,
  constOf,
  parameterKey,
  pointerTo,
  qualify,
  SIZE,
  type Type,
  VOID,
  VOID_POINTER,
} from "../check/model/types.ts";
import { lookupIn } from "../check/names/lookup.ts";
import type { Span } from "../parse/syntax.ts";
import { pointerToFunction, runsOn } from "./callees.ts";
import type { Forwarding, Linker } from "./frame.ts";
import type { Cell, Globals } from "./globals.ts";
import { mangle } from "./mangling.ts";

type Tables = ReturnType<Linker["virtualTableAddresses"]>;

const TABLE_HEADER_BYTES = 8 * TABLE_HEADER.length;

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
      start: this.globals.add(side, arrayOf(VOID_POINTER, table.slots.length + TABLE_HEADER.length), span),
    }));
    const addresses = tables.map(({ offset, start }) => ({ offset, table: { ...start, offset: TABLE_HEADER_BYTES } }));
    this.tables[side].set(symbol, addresses);
    for (const { offset, slots, start } of tables) {
      const entries = slots.map((slot) =>
        this.entry(slot.method, { adjust: slot.offset - offset, adjustResult: slot.resultOffset }, side),
      );
      const header = {
        delete: this.deallocator(symbol, [VOID_POINTER], side),
        sizedDelete: this.deallocator(symbol, [VOID_POINTER, SIZE], side),
        size: symbol.size,
        offsetToWhole: -offset,
        type: side === "host" ? this.typeInfo(symbol.type, span) : 0,
      };
      this.globals.fill(start, words([...TABLE_HEADER.map((name) => header[name]), ...entries]));
    }
    return addresses;
  }

  private deallocator(symbol: ClassSymbol, parameters: readonly Type[], side: Side): Cell["value"] {
    const wanted = parameterKey({ parameters, variadic: false });
    const own = lookupIn(symbol.scope, "operator delete").find(
      (each) => each.kind === "function" && !each.deleted && parameterKey(each.type) === wanted,
    );
    return own?.kind === "function" && destructorOf(symbol)?.virtual ? this.entry(own, {}, side) : 0;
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
