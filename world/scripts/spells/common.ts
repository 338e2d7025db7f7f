/** Spells that belong to no one class. */
import { Mechanic, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { World } from "../../kernel/world.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { healthOf, maxHealthOf } from "../../rules/vitals.ts";
import { bindWhere, castOnSelf, Family, leaving, meleePowerOf, withIcon, withId } from "./kit.ts";

const RECENTLY_BANDAGED = 11196;
const FORBEARANCE = 25771;
/** Its haste grows with the health that is lost, all in percent. */
const BERSERKING = { icon: 1661, spell: 26635, least: 10, most: 30, lostPerPoint: 3 };
const BLOOD_FURY = { spell: 20572, weakness: 23230, power: 23234 };

export function common(world: World): void {
  bindWhere(
    world,
    ({ id, mechanic }) => mechanic === Mechanic.BANDAGE && id !== RECENTLY_BANDAGED,
    leaving(world, RECENTLY_BANDAGED),
  );
  bindWhere(
    world,
    ({ id, mechanic }) => mechanic === Mechanic.INVULNERABILITY && id !== FORBEARANCE,
    leaving(world, FORBEARANCE),
  );
  bindWhere(world, withIcon(Family.GENERAL, BERSERKING.icon), {
    onEffect: ({ caster }, _amount, { type }) => {
      if (type !== SpellEffectType.DUMMY) return;
      const { spell, least, most, lostPerPoint } = BERSERKING;
      const lost = 100 - Math.floor(100 * healthOf(caster) / maxHealthOf(caster));
      const haste = Math.min(most, least + Math.floor(lost / lostPerPoint));
      triggerSpell(world, spell, { caster, target: caster, amounts: [haste, haste, haste] });
    },
  });
  bindWhere(world, withId(BLOOD_FURY.spell), {
    onEffect: ({ caster }, percent, { type }) => {
      if (type !== SpellEffectType.DUMMY) return;
      castOnSelf(world, caster, BLOOD_FURY.weakness);
      castOnSelf(world, caster, BLOOD_FURY.power, meleePowerOf(caster) * percent / 100);
    },
  });
}
