/** Game objects that spells bring, such as a hunter's traps. */
import { GameObjectType } from "../../../data/client/game_objects.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { pointOf, stepFrom } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, isUnit, Layer } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { durationOf } from "../../rules/spells/amounts.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import type { Hit } from "../../rules/spells/state.ts";
import { onGroundAt } from "../creatures/api.ts";
import { spawned, withdraw } from "../spawns/api.ts";
import { objectOwner } from "./api.ts";
import { makeLooseObject } from "./making.ts";

const E = SpellEffectType;
const SLOTS: readonly number[] = [
  E.SUMMON_OBJECT_SLOT1,
  E.SUMMON_OBJECT_SLOT2,
  E.SUMMON_OBJECT_SLOT3,
  E.SUMMON_OBJECT_SLOT4,
];
/** Of one caster's objects that have no slot. One more takes the place of the oldest. */
const MAX_LOOSE = 100;
const CATCH_MS = 60_000;

/** By the effect that brought them, oldest first. */
const brought = new Component(() => new Map<number, Entity[]>());

export function summonedObjects(world: World): void {
  addEffectKinds(
    world,
    Object.fromEntries([...SLOTS, E.SUMMON_OBJECT_WILD, E.TRANS_DOOR].map((type) => [type, summon])),
  );
  // A player's trap is hidden from its enemies alone.
  const { detects } = world.sight;
  world.sight.detects = (viewer, hiding) => {
    const owner = objectOwner.find(hiding);
    return owner ? isUnit(viewer) && reactionTo(world, viewer, owner) !== "hostile" : detects(viewer, hiding);
  };
  world.on(entityLeaving, (entity) => {
    for (const object of SLOTS.flatMap((slot) => brought.find(entity)?.get(slot) ?? [])) {
      withdraw(world, object);
    }
  });
}

/** A wild one is nobody's. The others are their caster's, and a slot holds one of them. */
function summon(
  world: World,
  hit: Hit,
  _amount: number,
  { type, radius, miscValue: entry }: SpellEffect,
): void {
  const { spell, caster, destination } = hit;
  const isOwned = type !== E.SUMMON_OBJECT_WILD;
  const ahead = onGroundAt(caster, stepFrom(caster, caster.orientation, type === E.TRANS_DOOR ? radius : 0));
  const pose = { ...pointOf(destination ?? ahead), orientation: caster.orientation };
  const object = makeLooseObject(world, entry, pose);
  if (!object) return;
  const standing = brought.of(caster).get(type)?.filter(({ isGone }) => !isGone) ?? [];
  if (standing.length >= (SLOTS.includes(type) ? 1 : MAX_LOOSE)) withdraw(world, standing.shift()!);
  brought.of(caster).set(type, [...standing, object]);
  if (isOwned) {
    objectOwner.set(object, caster);
    object.fields.setGuid(GameObjectField.CREATED_BY, caster.guid);
    if (isPlayer(caster)) {
      object.isHiding = object.layers === 0;
      object.layers = Layer.LIVING;
    }
  }
  world.place(object, caster.map, pose, true);
  world.emit(spawned, { entity: object, isNew: true });
  const durationMs = durationOf(world, spell, caster);
  // A catch can be looted after the line's time is up.
  const graceMs = object.fields.get(GameObjectField.TYPE) === GameObjectType.BOBBER ? CATCH_MS : 0;
  if (durationMs > 0) world.after(durationMs + graceMs, object, () => withdraw(world, object));
}
