/** Which auras a new one takes the place of. */
import { AuraType, SpellAttributeEx3 } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import type { Unit } from "../../kernel/entity.ts";
import { firstRankOf, isPassive, rankNumberOf, ruleOf } from "../spells/traits.ts";
import { type Aura, aurasOn } from "./state.ts";

const OVER_TIME: readonly number[] = [
  AuraType.PERIODIC_DAMAGE,
  AuraType.PERIODIC_LEECH,
  AuraType.PERIODIC_MANA_LEECH,
  AuraType.PERIODIC_DAMAGE_PERCENT,
];
/** A unit has one of each at most. */
const EXCLUSIVE: readonly number[] = [
  AuraType.MOD_SHAPESHIFT,
  AuraType.MOUNTED,
  AuraType.TRACK_CREATURES,
  AuraType.TRACK_RESOURCES,
];

export function displacedBy(content: Content, bearer: Unit, spell: Spell, caster: Unit): Aura[] {
  const groups = ruleOf(content, spell, "groups") ?? [];
  return aurasOn.of(bearer).filter((old) => {
    const isSameCaster = old.caster === caster;
    if (firstRankOf(content, old.spell) === firstRankOf(content, spell)) {
      return isSameCaster || !stacksByCaster(spell);
    }
    if (isPassive(spell) || isPassive(old.spell)) return false;
    if (
      spell.effects.some(({ aura }) =>
        EXCLUSIVE.includes(aura) && old.effects.some(({ effect }) => effect.aura === aura)
      )
    ) return true;
    const shared = ruleOf(content, old.spell, "groups")?.filter(({ id }) =>
      groups.some((group) => group.id === id)
    ) ?? [];
    return shared.some(({ isPerCaster }) => isSameCaster || !isPerCaster);
  });
}

/** A lower rank never takes the place of a higher one. */
export function isOutranked(content: Content, bearer: Unit, spell: Spell, caster: Unit): boolean {
  return displacedBy(content, bearer, spell, caster)
    .some((old) =>
      firstRankOf(content, old.spell) === firstRankOf(content, spell) &&
      rankNumberOf(content, old.spell) > rankNumberOf(content, spell)
    );
}

function stacksByCaster(spell: Spell): boolean {
  if (spell.attributesEx3 & SpellAttributeEx3.STACKS_BY_CASTER) return true;
  return spell.maxStacks === 0 && spell.effects.some(({ aura }) => OVER_TIME.includes(aura));
}
