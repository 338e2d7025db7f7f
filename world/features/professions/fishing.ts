/** A bobber floats while its angler channels. Used in the moments after a bite, it may give a catch. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { SpellTarget } from "../../../data/client/spell_codes.ts";
import type { LootRow } from "../../../data/content/loot.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { GameObjectField, UnitField } from "../../protocol/fields.ts";
import {
  GameObjectState,
  SMSG_FISH_ESCAPED,
  SMSG_FISH_NOT_HOOKED,
  SMSG_GAMEOBJECT_CUSTOM_ANIM,
} from "../../protocol/messages/game_objects.ts";
import { LootType } from "../../protocol/messages/loot.ts";
import { skillState, skillValue, Trade } from "../../rules/skills.ts";
import { endChannel } from "../../rules/spells/channels.ts";
import { castConsidered, casting, channelEnded } from "../../rules/spells/state.ts";
import { hasTarget } from "../../rules/spells/traits.ts";
import { waterAhead } from "../../rules/surroundings.ts";
import { findObject, objectOwner, objectUsed, templateOfObject } from "../game_objects/api.ts";
import { openLoot, rollLoot } from "../loot/api.ts";
import { raiseSkill } from "../skills/api.ts";
import { spawned, withdraw } from "../spawns/api.ts";

/** A fish bites one of these times before the channel would end, and is gone soon after. */
const BITE_LEADS_MS: readonly number[] = [3000, 7000, 13_000, 17_000];
const BITE_MS = 5000;
const CHANCE_AT_BASE_LEVEL = 5;
const EASY_POINTS = 75;
const BITES_PER_POINT_OF_SKILL = 1 / 44;

/** The bobber that a player has in the water. */
const bobbers = new Component<Entity>();
const bitesSincePoint = new Component<number>(() => 0);
const catchesFromPool = new Component<number>(() => 0);

export function fishing(world: World): void {
  world.on(castConsidered, (asked) => {
    const { player, cast: { spell } } = asked;
    const isFishing = spell.effects.some((effect) => hasTarget(effect, [SpellTarget.FISHING_SPOT]));
    if (isFishing && !waterAhead(player, spell)) asked.failure ??= CastFailure.NOT_FISHABLE;
  });
  world.on(spawned, ({ entity }) => {
    if (templateOfObject(world, entity)?.type === GameObjectType.BOBBER) float(world, entity);
  });
  world.on(channelEnded, ({ caster }) => pullOut(world, caster));
  world.on(entityLeaving, (entity) => pullOut(world, entity));
  world.on(
    objectUsed,
    ({ player, object }) => bobbers.find(player) === object && strike(world, player, object),
  );
}

function float(world: World, bobber: Entity): void {
  const angler = objectOwner.find(bobber), channel = angler && casting.find(angler);
  if (!angler || !channel || !isPlayer(angler)) return withdraw(world, bobber);
  bobbers.set(angler, bobber);
  angler.fields.setGuid(UnitField.CHANNEL_TARGET, bobber.guid);
  const leadMs = world.random.pick(BITE_LEADS_MS), biteAtMs = Math.max(0, channel.fullMs - leadMs);
  world.after(biteAtMs, bobber, () => {
    bobber.fields.set(GameObjectField.STATE, GameObjectState.OPEN);
    world.broadcast(bobber, SMSG_GAMEOBJECT_CUSTOM_ANIM, { guid: bobber.guid, animation: 0 });
  });
  world.after(biteAtMs + Math.min(BITE_MS, leadMs), bobber, () => {
    if (bobbers.find(angler) !== bobber) return;
    world.send(angler, SMSG_FISH_ESCAPED, {});
    endChannel(world, angler);
  });
}

function pullOut(world: World, angler: Entity): void {
  const bobber = bobbers.find(angler);
  if (!bobber) return;
  bobbers.set(angler, undefined);
  withdraw(world, bobber);
}

function strike(world: World, angler: Player, bobber: Entity): void {
  if (bobber.fields.get(GameObjectField.STATE) !== GameObjectState.OPEN) {
    world.send(angler, SMSG_FISH_NOT_HOOKED, {});
    return endChannel(world, angler);
  }
  const spare = skillValue(angler, Trade.FISHING) - (hereIn(world, world.content.fishingLevels, bobber) ?? 0);
  if (spare >= 0 && world.random.chance(spare + CHANCE_AT_BASE_LEVEL)) land(world, angler, bobber);
  else world.send(angler, SMSG_FISH_ESCAPED, {});
  learnFromBite(world, angler);
  endChannel(world, angler);
}

/** The bobber stays for as long as its window is open. */
function land(world: World, angler: Player, bobber: Entity): void {
  const table = drawOnPool(world, angler, bobber) ?? hereIn(world, world.content.fishingLoot, bobber);
  let held = rollLoot(world, angler, table, [0, 0]);
  bobbers.set(angler, undefined);
  openLoot(world, angler, {
    guid: bobber.guid,
    type: LootType.FISHING,
    isInReach: () => findObject(world, angler, bobber.guid) === bobber,
    held: () => held,
    keep: (left) => held = left,
    onClose: () => world.after(0, bobber, () => withdraw(world, bobber)),
  });
}

/** The loot of the pool that the bobber lies in, if any. A pool is fished out after a few catches. */
function drawOnPool(world: World, angler: Player, bobber: Entity): readonly LootRow[] | undefined {
  for (const pool of angler.inSight) {
    const template = templateOfObject(world, pool);
    if (template?.type !== GameObjectType.FISHING_POOL) continue;
    if (distance(pool, bobber) > figureOf(template, "poolYards")) continue;
    const stock = world.random.int(figureOf(template, "leastOpenings"), figureOf(template, "mostOpenings"));
    catchesFromPool.set(pool, catchesFromPool.of(pool) + 1);
    if (catchesFromPool.of(pool) >= stock) withdraw(world, pool);
    return world.content.gameObjectLoot.get(figureOf(template, "loot"));
  }
}

/** What a table has for the area, or else for its zone. */
function hereIn<T>(world: World, table: ReadonlyMap<number, T>, bobber: Entity): T | undefined {
  const area = bobber.map!.geography.areaAt(bobber);
  return table.get(area) ?? table.get(world.content.areas.get(area)?.parent ?? 0);
}

/** A point takes more bites as the skill grows. Now and then a bite counts twice. */
function learnFromBite(world: World, angler: Player): void {
  const value = skillState(angler, Trade.FISHING)?.value ?? 0;
  const needed = value < EASY_POINTS ? 1 : Math.floor(value * BITES_PER_POINT_OF_SKILL);
  const bites = bitesSincePoint.of(angler) + (world.random.int(0, needed) === 0 ? 2 : 1);
  bitesSincePoint.set(angler, bites >= needed ? Math.min(bites - needed, needed - 1) : bites);
  if (bites >= needed) raiseSkill(world, angler, Trade.FISHING);
}
