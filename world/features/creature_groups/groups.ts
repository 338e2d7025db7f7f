/** Spawn groups, and the formations that they march in. */
import type { CreatureGroup, Formation } from "../../../data/content/behaviour.ts";
import { TAU } from "../../../lib/math.ts";
import { Resource } from "../../kernel/component.ts";
import type { Entity, GameMap, Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import {
  attack,
  creatureAppeared,
  creatureEvaded,
  evade,
  fightBegan,
  isCreature,
  reachedHome,
  type Routine,
  routineOf,
  setRoutine,
  walking,
} from "../creatures/api.ts";
import { spawnIdOf } from "../spawns/api.ts";
import { bringBack, livingSpawns } from "./members.ts";

interface Band {
  readonly group: CreatureGroup;
  readonly map: GameMap;
  formation: Formation | undefined;
  leader?: Unit;
  /** The leader's, which whoever leads next takes up where it was left. */
  routine?: Routine;
}

/** Where the `n`th of `count` followers walks, from 1: at an angle from the leader's facing, and so many spreads away. */
type Shape = (n: number, count: number) => readonly [angle: number, spreads: number];

const GroupFlag = { FIGHTS_TOGETHER: 0x1, RETURNS_TOGETHER: 0x2, EVADES_TOGETHER: 0x4 } as const;

const inPairs = (angle: number): Shape => (n) => [n % 2 ? angle : -angle, Math.ceil(n / 2)];
const fanned = (from: number, width: number): Shape => (n, count) => [from + width * (n - 1) / count, 1];
/** A loose pack, a file, abreast, like geese, fanned out behind and in front, and a ring. */
const SHAPES: readonly Shape[] = [
  inPairs(Math.PI * 7 / 8),
  (n) => [Math.PI, n],
  inPairs(Math.PI / 2),
  inPairs(Math.PI * 3 / 4),
  fanned(Math.PI / 2, Math.PI),
  fanned(-Math.PI / 2, Math.PI),
  fanned(0, TAU),
];
const MIN_SPREAD_YARDS = 1;

/** By the spawn id of each member. */
const groups = new Resource(() => new Map<number, CreatureGroup>());
/** Of each map. */
const bands = new Resource(() => new Map<CreatureGroup, Band>());

export function spawnGroups(world: World): void {
  for (const group of world.content.creatureGroups) {
    for (const id of group.members) groups.of(world).set(id, group);
  }
  const fellows = (creature: Unit, flag: number): readonly number[] => {
    const group = bandOf(world, creature)?.group;
    return group && group.flags & flag ? group.members : [];
  };
  world.on(fightBegan, ({ creature, enemy }) => {
    for (const other of livingSpawns(world, creature.map, fellows(creature, GroupFlag.FIGHTS_TOGETHER))) {
      attack(world, other, enemy);
    }
  });
  world.on(creatureEvaded, (creature) => {
    for (const other of livingSpawns(world, creature.map, fellows(creature, GroupFlag.EVADES_TOGETHER))) {
      if (isInCombat(other)) evade(world, other);
    }
  });
  world.on(
    reachedHome,
    (creature) => bringBack(world, creature.map, fellows(creature, GroupFlag.RETURNS_TOGETHER)),
  );
  world.on(creatureAppeared, (creature) => {
    bringBack(world, creature.map, fellows(creature, GroupFlag.RETURNS_TOGETHER));
    formUp(world, bandOf(world, creature));
  });
  world.on(unitDied, ({ victim }) => formUp(world, bandOf(world, victim)));
  world.on(entityLeaving, (entity) => {
    const band = bandOf(world, entity);
    if (band?.leader === entity) world.after(0, band.map, () => formUp(world, band));
  });
}

/** The living ones. */
export function groupMembers(world: World, map: GameMap, groupId: number): Unit[] {
  return livingSpawns(
    world,
    map,
    world.content.creatureGroups.find(({ id }) => id === groupId)?.members ?? [],
  );
}

export function reshapeFormation(
  world: World,
  member: Unit,
  change: Partial<Pick<Formation, "shape" | "spread">>,
): void {
  const band = bandOf(world, member);
  if (!band?.formation) return;
  band.formation = { ...band.formation, ...change };
  formUp(world, band);
}

function bandOf(world: World, entity: Entity): Band | undefined {
  if (!isCreature(entity)) return undefined;
  const { map } = entity, group = groups.of(world).get(spawnIdOf(entity));
  return group &&
    bands.of(map).getOrInsertComputed(group, () => ({ group, map, formation: group.formation }));
}

function formUp(world: World, band: Band | undefined): void {
  if (!band?.formation) return;
  const { shape, spread, path, patrol } = band.formation,
    [leader, ...followers] = livingSpawns(world, band.map, band.group.ranks);
  if (!leader) return void (band.leader = band.routine = undefined);
  if (leader !== band.leader) {
    const points = world.content.sharedPaths.get(path);
    band.leader = leader;
    band.routine ??= points && patrol ? walking(points, patrol) : routineOf(leader);
    setRoutine(world, leader, band.routine);
  }
  followers.forEach((follower, index) => {
    const [angle, spreads] = (SHAPES[shape] ?? SHAPES[0])(index + 1, followers.length);
    setRoutine(world, follower, {
      kind: "follow",
      leader,
      angle,
      yards: spreads * Math.max(MIN_SPREAD_YARDS, spread),
    });
  });
}
