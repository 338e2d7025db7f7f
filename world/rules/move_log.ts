/** The log of what passes between characters. */
import type { LoggedMove, MoveKind } from "../kernel/saved.ts";
import { World } from "../kernel/world.ts";
import type { Item } from "./inventory/state.ts";

export interface Move {
  readonly kind: MoveKind;
  /** Characters' ids. 0 is the game itself, as the auction bot and the admin are. */
  readonly from: number;
  readonly to: number;
  readonly items?: readonly Item[];
  readonly money?: number;
  /** A letter's subject. */
  readonly note?: string;
}

/** It is committed with the move itself, as a line for each item and one for the money. */
export function logMove(world: World, { kind, from, to, items = [], money = 0, note = "" }: Move): void {
  const party = (id: number): LoggedMove["from"] => ({ id, name: world.roster.get(id)?.name ?? "" });
  const goods: Pick<LoggedMove, "item" | "money">[] = items.map((outer) => {
    const { entry, count } = outer.gift?.contents ?? outer;
    return {
      item: { id: outer.id, entry, count, name: world.content.items.get(entry)?.name ?? "" },
      money: 0,
    };
  });
  if (money > 0 || (goods.length === 0 && kind !== "trade")) goods.push({ money });
  for (const each of goods) {
    const id = world.nextNumber("move");
    world.saving.log({ id, at: world.unixMs, kind, from: party(from), to: party(to), note, ...each });
  }
}
