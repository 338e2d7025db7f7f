/** The spells with which hunters keep a beast, and warlocks a demon. */
import {
  AuraType,
  School,
  SpellAttributeEx,
  SpellAttributeEx3,
  SpellEffectType,
  SpellTarget,
} from "../../client/spell_codes.ts";
import type { Spell } from "../../client/tables.ts";
import {
  ABILITY,
  aura,
  castIn,
  CHANNELLED,
  effect,
  ENEMY,
  every,
  lasting,
  magic,
  mana,
  SELF,
  spell,
} from "../builders/spells.ts";
import { CREATURES, SPELLS } from "../ids.ts";

const E = SpellEffectType;
const { MINION } = SpellTarget;
const CAST_ON_ITEM = 0x10;
export const HUNTERS_LEVEL = 10;

/** The hunter's trainer sells these. */
export const BEAST_HANDLING: readonly Spell[] = [
  spell(SPELLS.winOver, "Win Over", {
    says: "Tames a wild beast of your level or less. It will need feeding.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, mana(30), castIn(6), { maxRange: 30, attributesEx3: SpellAttributeEx3.ALWAYS_HITS }],
    does: [effect(E.TAMECREATURE, ENEMY)],
  }),
  spell(SPELLS.whistle, "Whistle", {
    says: "Calls your beast to your side.",
    level: HUNTERS_LEVEL,
    is: [ABILITY],
    does: [effect(E.SUMMON_PET, SELF)],
  }),
  spell(SPELLS.shoo, "Shoo", {
    says: "Sends your beast away until you whistle.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, castIn(2), { maxRange: 10 }],
    does: [effect(E.DISMISS_PET, MINION)],
  }),
  spell(SPELLS.upYouGet, "Up You Get", {
    says: "Brings your dead beast back with 15% of its health.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, mana(80), castIn(6)],
    does: [effect(E.SUMMON_DEAD_PET, SELF, 15)],
  }),
  spell(SPELLS.titbit, "Titbit", {
    says: "Feeds your beast an item that suits its diet. A happy beast hits harder and grows loyal.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, { targets: CAST_ON_ITEM }],
    does: [{ ...effect(E.FEED_PET, SELF), triggerSpell: SPELLS.chewing }],
  }),
  spell(SPELLS.thereThere, "There, There", {
    says: "While you channel it, heals your beast for 100 over 5 seconds.",
    level: HUNTERS_LEVEL,
    is: [magic(School.NATURE, 20), mana(40), CHANNELLED, lasting(5)],
    does: [every(1, aura(AuraType.PERIODIC_HEAL, MINION, 20))],
  }),
];

/** The warlock's trainer sells this. */
export const DEMON_SUMMONING: readonly Spell[] = [
  spell(SPELLS.engageClerk, "Engage Clerk", {
    says: "Summons a Pit Clerk, who throws fire at your enemies and stays until it is dismissed.",
    level: 4,
    is: [magic(School.SHADOW), mana(60), castIn(6), { attributesEx: SpellAttributeEx.DISMISSES_PET }],
    does: [{ ...effect(E.SUMMON_PET, SELF), miscValue: CREATURES.pitClerk }],
  }),
];
