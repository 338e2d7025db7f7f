/** A caster keeps one unit at a time under a spell such as Polymorph or Fear. */
import { AuraType, Mechanic } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { removeAuras } from "../auras/auras.ts";
import { spellLanded } from "../spells/state.ts";
import { aimsAtEnemy, firstRankOf } from "../spells/traits.ts";

const ALWAYS: readonly number[] = [Mechanic.FEAR, Mechanic.TURN];
const OF_A_CLASS: readonly number[] = [
  Mechanic.ROOT,
  Mechanic.SLEEP,
  Mechanic.KNOCKOUT,
  Mechanic.POLYMORPH,
  Mechanic.BANISH,
  Mechanic.SHACKLE,
];

/** By the first rank of its spell, whom a unit has cast each on last. */
const lastTargets = new Component(() => new Map<number, Unit>());

export function singleTargets(world: World): void {
  world.on(spellLanded, ({ spell, caster, target }) => {
    if (!isForOneAtATime(spell)) return;
    const first = firstRankOf(world.content, spell), earlier = lastTargets.of(caster).get(first);
    lastTargets.of(caster).set(first, target);
    if (!earlier || earlier === target) return;
    removeAuras(
      world,
      earlier,
      (aura) => aura.caster === caster && firstRankOf(world.content, aura.spell) === first,
    );
  });
}

function isForOneAtATime(spell: Spell): boolean {
  if (!aimsAtEnemy(spell) || spell.effects.some(({ radius }) => radius > 0)) return false;
  const isClassSpell = spell.family !== 0 && (spell.familyFlagsLow | spell.familyFlagsHigh) !== 0;
  const isMark = spell.effects.some(({ aura }) => aura === AuraType.MOD_STALKED);
  return ALWAYS.includes(spell.mechanic) || (isClassSpell && (isMark || OF_A_CLASS.includes(spell.mechanic)));
}
