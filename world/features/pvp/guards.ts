/** Creatures that take sides: their flag, and the alarm that they raise. */
import { FactionTemplateFlag } from "../../../data/client/reaction.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_ZONE_UNDER_ATTACK } from "../../protocol/messages/pvp.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isOfPlayers, masterOf } from "../../rules/ownership.ts";
import { isInstance, teamOf, zoneOf } from "../../rules/places.ts";
import { factionTemplateOf } from "../../rules/reputation.ts";
import { creatureAppeared, fightBegan, isCreature } from "../creatures/api.ts";
import { petAppeared } from "../pets/api.ts";
import { matchMaster } from "./flags.ts";

/** Each alarm goes to half the realm, so a raid on a town sounds one no more often than this. */
const ALARM_GAP_MS = 10_000;

export function guards(world: World): void {
  const soundedAt = new Map<string, number>();
  const raiseAlarm = (creature: Unit, enemy: Unit): void => {
    const traits = world.content.creatureTraits.get(creature.entry), raider = masterOf(enemy);
    if (!(traits?.isGuard || traits?.isCivilian) || !isPlayer(raider)) return;
    const zone = zoneOf(world, creature), team = teamOf(world, raider), key = `${zone} ${team}`;
    if (world.now - (soundedAt.get(key) ?? -Infinity) < ALARM_GAP_MS) return;
    soundedAt.set(key, world.now);
    const defenders = playersInTheOpen(world).filter((player) => teamOf(world, player) !== team);
    world.sendToAll(defenders, SMSG_ZONE_UNDER_ATTACK, { zone });
  };
  world.on(fightBegan, ({ creature, enemy }) => raiseAlarm(creature, enemy));
  world.on(unitDied, ({ victim, killer }) => isCreature(victim) && raiseAlarm(victim, killer));
  world.on(creatureAppeared, (creature) => showSide(world, creature));
  world.on(petAppeared, ({ unit }) => matchMaster(unit));
}

/** Those who hear of fighting: all but those in dungeons and battlegrounds. */
export function playersInTheOpen(world: World): Player[] {
  return world.players.values().filter((player) =>
    world.isPlaced(player) && !isInstance(world, player.map.id)
  )
    .toArray();
}

function showSide(world: World, creature: Unit): void {
  if (isOfPlayers(creature)) return matchMaster(creature);
  const faction = factionTemplateOf(world, creature);
  if (faction && faction.flags & FactionTemplateFlag.FLAGGED_FOR_PVP) {
    creature.fields.setFlag(UnitField.FLAGS, UnitFlag.PVP, true);
  }
}
