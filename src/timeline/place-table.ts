import { placeKey, placeOf } from "../ir/places.ts";
import type { SourceLine } from "../ir/source.ts";
import type { Position } from "../machine/views.ts";
import { NOWHERE } from "./model.ts";

/** Numbers the lines that a run comes to, so that a track can hold a line and its file in one integer. */
export class PlaceTable {
  readonly places: SourceLine[] = [NOWHERE];
  readonly #byPosition = new Map<Position, number>();
  readonly #byKey = new Map<string, number>();

  indexOf(position: Position): number {
    return this.#byPosition.get(position) ?? this.#add(position);
  }

  placeAt(position: Position): SourceLine {
    return this.places[this.indexOf(position)];
  }

  #add(position: Position): number {
    const { range } = position.user.instruction;
    const index = this.#byKey.get(placeKey(range)) ?? this.places.push(placeOf(range)) - 1;
    this.#byKey.set(placeKey(range), index);
    this.#byPosition.set(position, index);
    return index;
  }
}
