/** The spells that belong to no class and no place. */
import {
  AuraType,
  KnownSpell,
  MELEE_SPELL_RANGE,
  SpellAttribute,
  SpellEffectType,
  SpellTarget,
} from "../../client/spell_codes.ts";
import type { Spell } from "../../client/tables.ts";
import {
  ALL_SCHOOLS,
  aura,
  effect,
  ENEMY,
  lasting,
  lastingUntilRemoved,
  MINUTE,
  SELF,
  spell,
  type Trait,
} from "../builders/spells.ts";
import { COMMON, OBJECTS, ORCISH } from "../ids.ts";

const ALL_STATS = -1;
const AFFLICTION: readonly Trait[] = [
  { attributes: SpellAttribute.DEBUFF | SpellAttribute.CASTABLE_WHILE_DEAD },
  { attributes: SpellAttribute.CANNOT_BE_CANCELLED },
];

export const COMMON_SPELLS: readonly Spell[] = [
  language(COMMON, "Common", "You speak the common tongue."),
  language(ORCISH, "Orcish", "You speak the tongue of the Horde."),
  spell(KnownSpell.ATTACK, "Attack", {
    says: "Swings your weapon at an enemy until you stop.",
    is: [{ maxRange: MELEE_SPELL_RANGE }],
    does: [effect(SpellEffectType.ATTACK, ENEMY)],
  }),
  spell(KnownSpell.DUEL, "Duel", {
    says: "Challenges a player to a fight that ends before anyone dies.",
    is: [{ maxRange: 10, attributes: SpellAttribute.HIDDEN }],
    does: [{ ...effect(SpellEffectType.DUEL, SpellTarget.ANY_UNIT), miscValue: OBJECTS.duelFlag }],
  }),
  spell(KnownSpell.LOGIN_GLOW, "Arrival", {
    says: "A glow around someone who enters the world.",
    is: [{
      attributes: SpellAttribute.HIDDEN | SpellAttribute.CASTABLE_WHILE_DEAD |
        SpellAttribute.CASTABLE_WHILE_SITTING,
    }],
    does: [effect(SpellEffectType.DUMMY, SELF)],
  }),
  spell(KnownSpell.DAZED, "Dazed", {
    says: "A blow from behind has slowed you by half for 4 seconds.",
    is: [lasting(4), { maxRange: MELEE_SPELL_RANGE }],
    does: [aura(AuraType.MOD_DECREASE_SPEED, ENEMY, -50)],
  }),
  spell(KnownSpell.GHOST, "Ghost", {
    says: "You are dead. Go back to your corpse, or speak to a spirit healer.",
    is: [...AFFLICTION, lastingUntilRemoved()],
    does: [aura(AuraType.GHOST, SELF), aura(AuraType.MOD_INCREASE_SPEED, SELF, 25)],
  }),
  spell(KnownSpell.RESURRECTION_SICKNESS, "Resurrection Sickness", {
    says: "Your stats and damage are down to a quarter.",
    is: [...AFFLICTION, lasting(10 * MINUTE)],
    does: [
      aura(AuraType.MOD_PERCENT_STAT, SELF, -75, ALL_STATS),
      aura(AuraType.MOD_DAMAGE_PERCENT_DONE, SELF, -75, ALL_SCHOOLS),
    ],
  }),
];

function language(tongue: typeof COMMON | typeof ORCISH, name: string, says: string): Spell {
  return spell(tongue.spell, name, {
    says,
    is: [{ attributes: SpellAttribute.PASSIVE | SpellAttribute.HIDDEN }],
    does: [{ ...effect(SpellEffectType.LANGUAGE, SELF), miscValue: tongue.language }],
  });
}
