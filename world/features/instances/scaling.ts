/** For small realms: a dungeon's creatures are as much weaker as its party is smaller than it was made for. */
import type { GameMap, Unit } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PARTY_SIZE } from "../../protocol/messages/groups.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { isOfPlayers } from "../../rules/ownership.ts";
import { isRaidMap } from "../../rules/places.ts";
import { might, mightOf } from "../../rules/stats/base.ts";
import { recomputeStats } from "../../rules/stats/stats.ts";
import { healthOf, maxHealthOf, setHealth } from "../../rules/vitals.ts";
import { creatureAppeared, fightBegan, isCreature } from "../creatures/api.ts";
import { instanceOn } from "./state.ts";

const LARGEST_RAID = 40;

/** A fight never gets easier while it lasts, so nothing is gained by stepping out of it. */
export function scaling(world: World): void {
  const fit = (creature: Unit): void => scale(world, creature, shareOn(world, creature.map));
  world.on(creatureAppeared, fit);
  world.on(fightBegan, ({ creature }) => fit(creature));
  world.on(entering.shown, ({ map }) => {
    if (!instanceOn(world, map)) return;
    // By the next tick, one who has just logged in is among the world's players.
    world.after(0, map, () => {
      const share = shareOn(world, map);
      for (const creature of map.others.all().filter(isCreature)) {
        if (!isInCombat(creature) || share > mightOf(creature)) scale(world, creature, share);
      }
    });
  });
}

function shareOn(world: World, map: GameMap): number {
  if (!instanceOn(world, map)) return 1;
  const madeFor = isRaidMap(world, map.id)
    ? world.content.dungeons.get(map.id)?.maxPlayers || LARGEST_RAID
    : PARTY_SIZE;
  const present = world.playersOn(map).filter((player) => !isOnDuty(player)).length;
  return Math.min(1, Math.max(1, present) / madeFor);
}

function scale(world: World, creature: Unit, share: number): void {
  if (share === mightOf(creature) || !isAlive(creature) || isOfPlayers(creature)) return;
  const health = healthOf(creature) / maxHealthOf(creature);
  might.set(creature, share);
  recomputeStats(world, creature);
  setHealth(creature, Math.ceil(health * maxHealthOf(creature)));
}
