/** The spells of Bunting Green, and those that every battleground needs. */
import { BattleSpell, BUNTING_GREEN } from "../../client/battlegrounds.ts";
import { SIDES } from "../../client/sides.ts";
import {
  AuraType,
  MELEE_SPELL_RANGE,
  SpellAttribute,
  SpellAttributeEx2,
  SpellAttributeEx3,
  SpellEffectType,
  SpellTarget,
} from "../../client/spell_codes.ts";
import type { Spell } from "../../client/tables.ts";
import {
  aura,
  castIn,
  effect,
  every,
  lasting,
  lastingUntilRemoved,
  MINUTE,
  SELF,
  spell,
} from "../builders/spells.ts";
import { GREEN_IDS } from "../ids/battlegrounds.ts";

const { CASTABLE_WHILE_DEAD, CANNOT_BE_CANCELLED, DEBUFF, HIDDEN } = SpellAttribute;
const { bases, marks } = BUNTING_GREEN;

export const FLAG_NAMES = { alliance: "Tansy Flag", horde: "Ashfoot Flag" } as const;

export const BATTLE_SPELLS: readonly Spell[] = [
  ...SIDES.map((side) =>
    spell(bases[side].carried, FLAG_NAMES[side], {
      says: "You carry the other side's flag. Bring it to your own.",
      is: [lastingUntilRemoved()],
      does: [aura(AuraType.DUMMY, SELF)],
    })
  ),
  marking(marks.winner, "Winner's Bunting", 3),
  marking(marks.loser, "Loser's Bunting", 1),
  spell(GREEN_IDS.sprint, "Spare Boots", {
    says: "You run twice as fast for 10 seconds.",
    is: [lasting(10)],
    does: [aura(AuraType.MOD_INCREASE_SPEED, SELF, 100)],
  }),
  spell(GREEN_IDS.tea, "Half-Time Tea", {
    says: "Restores a tenth of your health each second for 10 seconds.",
    is: [lasting(10)],
    does: [every(1, aura(AuraType.OBS_MOD_HEALTH, SELF, 10))],
  }),
  spell(BattleSpell.AWAITING_WAVE, "Next in Line", {
    says: "You rise with the spirit guide's next wave, if you stay near it.",
    is: [lastingUntilRemoved(), { attributes: CASTABLE_WHILE_DEAD }],
    does: [aura(AuraType.DUMMY, SELF)],
  }),
  spell(BattleSpell.SPIRIT_HEAL, "Up You Get", {
    says: "Brings a ghost that waits for it back to life.",
    is: [{ attributesEx2: SpellAttributeEx2.ALLOWS_DEAD_TARGET }],
    does: [effect(SpellEffectType.SPIRIT_HEAL, SpellTarget.ANY_UNIT)],
  }),
  spell(BattleSpell.REMOVE_INSIGNIA, "Take Insignia", {
    says: "Takes the badge and the small change of a fallen enemy, who must then wait for a spirit guide.",
    is: [castIn(1), {
      maxRange: MELEE_SPELL_RANGE,
      attributes: HIDDEN,
      attributesEx2: SpellAttributeEx2.ALLOWS_DEAD_TARGET,
      attributesEx3: SpellAttributeEx3.ONLY_IN_BATTLEGROUNDS,
    }],
    does: [effect(SpellEffectType.SKIN_PLAYER_CORPSE, SpellTarget.ANY_UNIT)],
  }),
  spell(BattleSpell.DESERTER, "Deserter", {
    says: "You left a battle before its end, and can join no other for 15 minutes.",
    is: [lasting(15 * MINUTE), { attributes: DEBUFF | CASTABLE_WHILE_DEAD }, {
      attributes: CANNOT_BE_CANCELLED,
    }],
    does: [aura(AuraType.DUMMY, SELF)],
  }),
];

function marking(id: number, name: string, count: number): Spell {
  return spell(id, name, {
    says: `Gives ${count} of Bunting Green's marks of honor.`,
    does: [{ ...effect(SpellEffectType.CREATE_ITEM, SELF, count), itemType: GREEN_IDS.mark }],
  });
}
