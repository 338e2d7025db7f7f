/** A follower's fate is tied to its master's, by the flags of `creature_linking`. */
import { bearing, flatDistance } from "../../../lib/geometry.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import {
  attack,
  birthOf,
  creatureAppeared,
  creatureEvaded,
  despawn,
  evade,
  fightBegan,
  isCreature,
  setRoutine,
  slay,
} from "../creatures/api.ts";
import { isUsedUp, spawnDue, spawnIdOf } from "../spawns/api.ts";
import { bringBack, livingSpawns } from "./members.ts";

const Link = {
  JOINS_MASTER: 0x1,
  CALLS_MASTER: 0x2,
  RETURNS_ON_EVADE: 0x4,
  RETURNS_MASTER_ON_EVADE: 0x8,
  GOES_ON_DEATH: 0x10,
  DIES_ON_DEATH: 0x20,
  RETURNS_ON_DEATH: 0x40,
  RETURNS_ON_RETURN: 0x80,
  GOES_ON_RETURN: 0x100,
  FOLLOWS: 0x200,
  NEEDS_MASTER_ALIVE: 0x400,
  NEEDS_MASTER_DEAD: 0x800,
  GOES_ON_EVADE: 0x1000,
  GOES_WITH_MASTER: 0x2000,
  EVADES_ON_EVADE: 0x4000,
} as const;

export function linking(world: World): void {
  const links = world.content.creatureLinks,
    byMaster = Map.groupBy(links.keys(), (id) => links.get(id)!.master);
  const followers = (master: Entity, flag: number): number[] =>
    byMaster.get(spawnIdOf(master))?.filter((id) => links.get(id)!.flags & flag) ?? [];
  const masterOf = (follower: Entity, flag: number): number[] => {
    const link = links.get(spawnIdOf(follower));
    return link && link.flags & flag ? [link.master] : [];
  };
  const living = (near: Unit, ids: readonly number[]): Unit[] => livingSpawns(world, near.map, ids);
  const dismissFollowers = (master: Unit, flag: number): void =>
    living(master, followers(master, flag)).forEach((each) => despawn(world, each));

  world.on(fightBegan, ({ creature, enemy }) => {
    const called = [...followers(creature, Link.JOINS_MASTER), ...masterOf(creature, Link.CALLS_MASTER)];
    for (const other of living(creature, called)) attack(world, other, enemy);
  });
  world.on(creatureEvaded, (creature) => {
    dismissFollowers(creature, Link.GOES_ON_EVADE);
    for (const other of living(creature, followers(creature, Link.EVADES_ON_EVADE))) {
      if (isInCombat(other)) evade(world, other);
    }
    bringBack(world, creature.map, [
      ...followers(creature, Link.RETURNS_ON_EVADE),
      ...masterOf(creature, Link.RETURNS_MASTER_ON_EVADE),
    ]);
  });
  world.on(unitDied, ({ victim }) => {
    dismissFollowers(victim, Link.GOES_ON_DEATH);
    for (const other of living(victim, followers(victim, Link.DIES_ON_DEATH))) slay(world, other);
    bringBack(world, victim.map, followers(victim, Link.RETURNS_ON_DEATH));
  });
  world.on(creatureAppeared, (creature) => {
    dismissFollowers(creature, Link.GOES_ON_RETURN);
    bringBack(world, creature.map, followers(creature, Link.RETURNS_ON_RETURN));
    for (const follower of living(creature, followers(creature, Link.FOLLOWS))) {
      fallIn(world, follower, creature);
    }
    for (const master of living(creature, masterOf(creature, Link.FOLLOWS))) fallIn(world, creature, master);
  });
  world.on(
    entityLeaving,
    (entity) => isCreature(entity) && dismissFollowers(entity, Link.GOES_WITH_MASTER),
  );
  world.on(spawnDue, (due) => {
    const link = due.kind === "creature" && links.get(due.spawn.id);
    if (!link) return;
    if (
      link.flags &
      (isUsedUp(world, due.map, "creature", link.master) ? Link.NEEDS_MASTER_ALIVE : Link.NEEDS_MASTER_DEAD)
    ) due.isHeld = true;
  });
}

/** It keeps the place beside its master that their spawns have. */
function fallIn(world: World, follower: Unit, leader: Unit): void {
  const from = birthOf(leader).origin, to = birthOf(follower).origin;
  setRoutine(world, follower, {
    kind: "follow",
    leader,
    angle: bearing(from, to) - from.orientation,
    yards: flatDistance(from, to),
  });
}
