/** Whose kill a creature is: the first player's to hurt it, and that of the group that it was in then. */
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import { idOf } from "../../rules/character_ids.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { isOfPlayers, masterOf, roleOf } from "../../rules/ownership.ts";
import { isInRewardRange, partyMatesOf } from "../../rules/parties.ts";
import { groupById, groupChanged, groupOf, onlineMembers } from "../groups/api.ts";
import { creatureKilled } from "./events.ts";
import { creatureState, isCreature } from "./state.ts";

/** By their ids, so that it outlasts a relog. */
const taps = new Component<{ readonly character: number; readonly group: number | undefined }>();

export function tapping(world: World): void {
  world.on(damageTaken, ({ attacker, victim }) => {
    const master = masterOf(attacker);
    const isPrey = isCreature(victim) && !isOfPlayers(victim);
    if (isPlayer(master) && isPrey && !taps.find(victim)) setTapper(world, victim, master);
  });
  world.replication.personalise(
    UnitField.DYNAMIC_FLAGS,
    (flags, unit, viewer) => isTappedBy(world, unit as Unit, viewer) ? flags & ~DynamicFlag.TAPPED : flags,
  );
  world.on(groupChanged, ({ before, after }) => {
    const players = [before, after].flatMap((group) => group ? onlineMembers(world, group) : []);
    for (const { inSight } of new Set(players)) {
      for (const entity of inSight) {
        if (taps.find(entity)?.group) entity.fields.touch(UnitField.DYNAMIC_FLAGS);
      }
    }
  });
}

export function setTapper(world: World, creature: Unit, player: Player | undefined): void {
  taps.set(creature, player && { character: idOf(player), group: groupOf(world, player)?.id });
  creature.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.TAPPED, player !== undefined);
}

/** The player whose kill it will be. Once the first has left the group, it is another member's. */
export function tapperOf(world: World, creature: Unit): Player | undefined {
  const tap = taps.find(creature), group = groupById(world, tap?.group);
  const first = world.players.get(tap?.character ?? 0), members = group && onlineMembers(world, group);
  return members && !members.includes(first!) ? members.at(0) : first;
}

export function isTappedBy(world: World, creature: Unit, player: Player): boolean {
  const tap = taps.find(creature);
  if (!tap) return false;
  return groupById(world, tap.group)
    ? groupOf(world, player)?.id === tap.group
    : tap.character === idOf(player);
}

export function creditKill(world: World, creature: Unit, killer: Unit | undefined): void {
  const player = tapperOf(world, creature), group = groupById(world, taps.find(creature)?.group);
  if (!player || roleOf(creature) === "totem") return;
  const isNear = (each: Player): boolean => isInRewardRange(world, each, creature);
  const sharers = group ? onlineMembers(world, group).filter(isNear) : [player];
  const master = killer && masterOf(killer), named = sharers.find((each) => each === master) ?? player;
  const told = sharers.filter((each) => partyMatesOf(named).includes(each));
  world.sendToAll(told, SMSG_PARTYKILLLOG, { killer: named.guid, victim: creature.guid });
  world.emit(creatureKilled, {
    creature,
    template: creatureState.of(creature).template,
    player,
    group,
    sharers,
  });
}
