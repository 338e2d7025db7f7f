/** Spells that belong to no one class. */
import { Mechanic, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { World } from "../../kernel/world.ts";
import { bindWhere, castOnSelf, leaving, meleePowerOf, withId } from "./kit.ts";

const RECENTLY_BANDAGED = 11196;
const FORBEARANCE = 25771;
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
  bindWhere(world, withId(BLOOD_FURY.spell), {
    onEffect: ({ caster }, percent, { type }) => {
      if (type !== SpellEffectType.DUMMY) return;
      castOnSelf(world, caster, BLOOD_FURY.weakness);
      castOnSelf(world, caster, BLOOD_FURY.power, meleePowerOf(caster) * percent / 100);
    },
  });
}
