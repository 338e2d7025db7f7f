/** Spell effects that take health or power, and those that give them. */
import { AuraType, Modifier, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { InventoryType } from "../../../data/content/items.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_SPELLENERGIZELOG, SMSG_SPELLINSTAKILLLOG } from "../../protocol/messages/spells.ts";
import { auraMultiplier, ofSchool } from "../auras/state.ts";
import {
  healingDone,
  healingReceived,
  rollWeaponDamage,
  shareOf,
  spellDamageDone,
} from "../combat/bonuses.ts";
import { dealDamage } from "../combat/damage.ts";
import { rollAmount } from "../spells/amounts.ts";
import { addEffectKinds } from "../spells/effects.ts";
import { modified } from "../spells/modifiers.ts";
import { healWithSpell, logged, strikeWithSpell } from "../spells/outcomes.ts";
import type { Hit } from "../spells/state.ts";
import { Hand, handOf } from "../spells/traits.ts";
import { weaponsOf } from "../stats/weapons.ts";
import { mightOf } from "../stats/base.ts";
import { addPower, healthOf, maxHealthOf, takePower } from "../vitals.ts";

const E = SpellEffectType;
const WEAPON_EFFECTS: readonly number[] = [
  E.WEAPON_DAMAGE,
  E.WEAPON_DAMAGE_NOSCHOOL,
  E.NORMALIZED_WEAPON_DMG,
  E.WEAPON_PERCENT_DAMAGE,
];
const DAGGER = 15;
/** The length of swing for which a normalised ability counts attack power, whatever the weapon's own. */
const NORMAL_SWINGS_MS = { dagger: 1700, oneHand: 2400, ranged: 2800, twoHand: 3300 } as const;

export function harmAndHealing(world: World): void {
  addEffectKinds(world, {
    ...Object.fromEntries(WEAPON_EFFECTS.map((type) => [type, strikeWithWeapon])),
    [E.SCHOOL_DAMAGE]: (_, hit, amount, effect) => void burn(world, hit, amount, effect),
    [E.ENVIRONMENTAL_DAMAGE]: (_, hit, amount) => void strikeWithSpell(world, hit, amount, 0),
    [E.HEALTH_LEECH]: (_, hit, amount, effect) => {
      const taken = burn(world, hit, amount, effect) * (effect.multipleValue || 1);
      healWithSpell(world, { ...hit, target: hit.caster, isCritical: false }, taken);
    },
    [E.INSTAKILL]: (_, { spell, caster, target }) => {
      world.broadcast(caster, SMSG_SPELLINSTAKILLLOG, { target: target.guid, spell: spell.id });
      dealDamage(world, { attacker: caster, victim: target, amount: healthOf(target), spell });
    },
    [E.POWER_DRAIN]: (_, { caster, target }, amount, { miscValue: power, multipleValue }) => {
      const taken = takePower(target, power, amount);
      if (target !== caster) addPower(caster, power, taken * (multipleValue || 1));
    },
    [E.POWER_BURN]: (_, hit, amount, { miscValue: power, multipleValue }) =>
      void strikeWithSpell(world, hit, takePower(hit.target, power, amount) * multipleValue, 0),
    [E.HEAL]: mend,
    [E.HEAL_MECHANICAL]: mend,
    [E.HEAL_MAX_HEALTH]: (_, hit) => healWithSpell(world, hit, maxHealthOf(hit.caster)),
    [E.ENERGIZE]: (_, hit, amount, { miscValue: power }) => {
      world.broadcast(hit.caster, SMSG_SPELLENERGIZELOG, { ...logged(hit), power, amount });
      addPower(hit.target, power, amount);
    },
  });
}

function burn(world: World, hit: Hit, amount: number, effect: SpellEffect): number {
  const application = { ...hit, effect };
  return strikeWithSpell(
    world,
    hit,
    spellDamageDone(world, application, amount),
    shareOf(world, application),
  );
}

function mend(world: World, hit: Hit, amount: number, effect: SpellEffect): void {
  const application = { ...hit, effect };
  healWithSpell(world, hit, healingReceived(world, application, healingDone(world, application, amount)));
}

/** All of a spell's weapon effects make one blow, which the last of them strikes. Each acts on those before it. */
function strikeWithWeapon(world: World, hit: Hit, _amount: number, effect: SpellEffect): void {
  const { spell, caster, target, comboPoints } = hit,
    parts = spell.effects.filter(({ type }) => WEAPON_EFFECTS.includes(type));
  if (effect !== parts.at(-1)) return;
  const hand = handOf(spell) ?? Hand.MAIN,
    isNormalised = isPlayer(caster) && parts.some(({ type }) => type === E.NORMALIZED_WEAPON_DMG);
  let weapon = rollWeaponDamage(
      world,
      caster,
      target,
      hand,
      isNormalised ? normalSwingMs(caster, hand) : undefined,
    ),
    bonus = 0;
  for (const part of parts) {
    const amount = rollAmount(world, spell, part, caster, comboPoints);
    if (part.type !== E.WEAPON_PERCENT_DAMAGE) bonus += amount;
    else [weapon, bonus] = [weapon * amount / 100, bonus * amount / 100];
  }
  const total = weapon +
    mightOf(caster) * bonus *
      auraMultiplier(caster, AuraType.MOD_DAMAGE_PERCENT_DONE, ofSchool(spell.school));
  strikeWithSpell(world, hit, modified(world, caster, spell, Modifier.DAMAGE, total), 1);
}

function normalSwingMs(unit: Unit, hand: Hand): number {
  const item = weaponsOf.of(unit)[hand]?.item;
  if (hand === Hand.RANGED) return NORMAL_SWINGS_MS.ranged;
  if (item?.inventoryType === InventoryType.TWO_HAND) return NORMAL_SWINGS_MS.twoHand;
  return item?.subclass === DAGGER ? NORMAL_SWINGS_MS.dagger : NORMAL_SWINGS_MS.oneHand;
}
