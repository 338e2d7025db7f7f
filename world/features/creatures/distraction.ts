/** Spells that turn a creature's head. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { bearing } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { canAct } from "../../rules/control/state.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { turnTo } from "./routines.ts";
import { isCreature } from "./state.ts";

const distractedUntil = new Component<number>();

export function distraction(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.DISTRACT]: (_, { caster, target, destination = caster }, seconds) => {
      if (!isCreature(target) || isInCombat(target) || !canAct(target)) return;
      distractedUntil.set(target, world.now + 1000 * seconds);
      turnTo(world, target, bearing(target, destination));
    },
  });
}

export function isDistracted(world: World, creature: Unit): boolean {
  return world.now < (distractedUntil.find(creature) ?? 0);
}
