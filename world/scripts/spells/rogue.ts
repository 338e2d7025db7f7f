import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { knowsSpell } from "../../features/spellbook/api.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAurasOfType } from "../../rules/auras/auras.ts";
import {
  bindByName,
  bindWhere,
  castOnSelf,
  endCooldowns,
  Family,
  findAura,
  meleePowerOf,
  withFlags,
  withId,
} from "./kit.ts";

const STEALTH_RANKS = [1784, 1785, 1786, 1787];
const EARTHBIND = 3600;
/** A set bonus, with which Vanish heals. */
const CLEAN_ESCAPE = { bonus: 23582, healing: 23583 };
/** The share of attack power that each combo point adds. */
const EVISCERATE_SHARE = 0.03;
const RUPTURE = { share: 0.01, maxPoints: 3 };

export function rogue(world: World): void {
  bindByName(world, {
    // Prowl has it too.
    spell_stealth: { mayProc: (_, { spell }) => spell?.id !== EARTHBIND },
    spell_vanish: {
      onCast: ({ caster }) => {
        hideAgain(world, caster);
        if (findAura(caster, withId(CLEAN_ESCAPE.bonus))) castOnSelf(world, caster, CLEAN_ESCAPE.healing);
      },
    },
    spell_sap: { onHit: ({ target }) => removeAurasOfType(world, target, AuraType.MOD_STEALTH) },
    // It goes off within Sap, which has yet to end the stealth that it was cast from.
    spell_improved_sap: { onCast: ({ caster }) => world.after(0, caster, () => hideAgain(world, caster)) },
    spell_preparation: {
      onCast: ({ caster, spell: own }) =>
        endCooldowns(world, caster, (spell) => spell.family === Family.ROGUE && spell !== own),
    },
    spell_setup_rogue: {
      mayProc: ({ bearer }, { attacker }) => bearer.fields.guid(UnitField.TARGET) === attacker.guid,
    },
  });
  bindWhere(world, withFlags(Family.ROGUE, 0x2_0000), {
    amount: ({ caster, comboPoints }, plain, { type }) =>
      type === SpellEffectType.SCHOOL_DAMAGE
        ? plain + EVISCERATE_SHARE * comboPoints * meleePowerOf(caster)
        : plain,
  });
  bindWhere(world, withFlags(Family.ROGUE, 0x10_0000), {
    auraAmount: ({ caster }, plain, _effect, comboPoints) =>
      plain + RUPTURE.share * Math.min(comboPoints, RUPTURE.maxPoints) * meleePowerOf(caster),
  });
}

/** With the best Stealth that it knows, whether or not that is ready. */
function hideAgain(world: World, unit: Unit): void {
  const stealth = isPlayer(unit) ? STEALTH_RANKS.findLast((id) => knowsSpell(unit, id)) : undefined;
  if (!stealth) return;
  castOnSelf(world, unit, stealth);
  endCooldowns(world, unit, withId(stealth));
}
