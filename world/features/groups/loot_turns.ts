/** Members take turns at corpses, in the order in which they joined. */
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { idOf } from "../../rules/character_ids.ts";
import { type Group, groupChanged, raidDisbanded } from "./state.ts";

/** By group, the character who had the last turn. */
const lastTurns = new Resource(() => new Map<number, number>());

export function lootTurns(world: World): void {
  world.on(groupChanged, ({ before, after }) => before && !after && lastTurns.of(world).delete(before.id));
  world.on(raidDisbanded, (id) => lastTurns.of(world).delete(id));
}

/** Those who are not among the `looters` are passed over. */
export function takeLootTurn(world: World, group: Group, looters: readonly Player[]): Player | undefined {
  const ids = group.members.map(({ id }) => id),
    next = ids.indexOf(lastTurns.of(world).get(group.id) ?? 0) + 1;
  const queue = [...ids.slice(next), ...ids.slice(0, next)];
  const [turn] = queue.flatMap((id) => looters.filter((looter) => idOf(looter) === id));
  if (turn) lastTurns.of(world).set(group.id, idOf(turn));
  return turn;
}
