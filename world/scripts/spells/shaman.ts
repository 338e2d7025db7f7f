import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { beginVision, endVision } from "../../features/far_sight/api.ts";
import { totemIn, TotemSlot } from "../../features/totems/api.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { removeAura } from "../../rules/auras/auras.ts";
import { auraTotal, ofSchool } from "../../rules/auras/state.ts";
import { shareOf } from "../../rules/combat/bonuses.ts";
import { ownSlot } from "../../rules/inventory/positions.ts";
import { itemGuid, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { partyOf } from "../../rules/ownership.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { affects } from "../../rules/spells/modifiers.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import type { Cast } from "../../rules/spells/state.ts";
import { suits } from "../../rules/spells/traits.ts";
import {
  among,
  amountOf,
  bindByName,
  bindWhere,
  type ByRank,
  Family,
  findAura,
  follow,
  react,
  swingSecondsOf,
  withFlags,
  withId,
} from "./kit.ts";

const LIGHTNING_BOLTS: ByRank = {
  324: 26364,
  325: 26365,
  905: 26366,
  945: 26367,
  8134: 26369,
  10431: 26370,
  10432: 26363,
};
const ELEMENTAL_WEAPONS = [16266, 29079, 29080];
/** The enchanting spell with no points in Elemental Weapons, and with each of its ranks. */
const ROCKBITERS: ByRank<readonly number[]> = {
  8017: [36744, 36494, 36495, 36496],
  8018: [36753, 36750, 36751, 36752],
  8019: [36757, 36754, 36755, 36756],
  10399: [36761, 36758, 36759, 36760],
  16314: [36765, 36762, 36763, 36764],
  16315: [36769, 36766, 36767, 36768],
  16316: [36771, 36770, 36771, 36772],
};
const IMPROVED_WEAPON_TOTEMS = { ranks: [29192, 29193], windfury: 0, flametongue: 1 };
const FLAMETONGUE = { ofWeapon: 10444, ofTotem: 16368 };
const SENTRY_CHECK_MS = 250;

export function shaman(world: World): void {
  bindByName(world, {
    spell_healing_way: {
      healingTaken: (each, spell, amount) =>
        affects(world, each, spell) ? amount * (1 + each.amount / 100) : amount,
    },
    spell_windfury_totem_aura: {
      auraAmount: ({ bearer }, plain) =>
        Math.max(...partyOf(bearer).map((mate) => improved(mate, IMPROVED_WEAPON_TOTEMS.windfury, plain))),
    },
    spell_sentry_totem: sentry(world),
    spell_rockbiter_weapon_selector: {
      onEffect: (hit, _, { index }) => index === 1 && rockbiter(world, hit),
    },
  });
  bindWhere(world, among(LIGHTNING_BOLTS), {
    onProc: (aura, attacker) => react(world, aura, attacker, LIGHTNING_BOLTS[aura.spell.id]),
  });
  // A flametongue's amount is in hundredths of a point for each second of a swing.
  bindWhere(world, withFlags(Family.SHAMAN, 0x20_0000), {
    onEffect: (hit, amount, effect) => {
      if (effect.type !== SpellEffectType.DUMMY) return;
      const { spell, caster } = hit;
      const bonus = auraTotal(caster, AuraType.MOD_DAMAGE_DONE, ofSchool(spell.school)) *
        shareOf(world, { ...hit, effect });
      follow(world, hit, FLAMETONGUE.ofWeapon, amount * swingSecondsOf(caster) / 100 + bonus);
    },
  });
  bindWhere(world, withFlags(Family.SHAMAN, 0, 0x4), {
    onEffect: (hit, amount, { type }) => {
      const damage = improved(
        hit.caster,
        IMPROVED_WEAPON_TOTEMS.flametongue,
        amount * swingSecondsOf(hit.caster) / 100,
      );
      if (type === SpellEffectType.DUMMY) follow(world, hit, FLAMETONGUE.ofTotem, damage);
    },
  });
}

/** By that unit's Improved Weapon Totems. An enchantment does not tell who set its totem. */
function improved(unit: Unit, index: number, plain: number): number {
  return plain + plain * amountOf(findAura(unit, withId(...IMPROVED_WEAPON_TOTEMS.ranks)), index) / 100;
}

/** Its owner's client may look through it for as long as it stands. */
function sentry(world: World): SpellScript {
  return {
    onApply: (aura) => {
      const { bearer } = aura;
      const totem = totemIn(bearer, TotemSlot.AIR);
      if (!isPlayer(bearer)) return;
      if (totem) beginVision(world, bearer, aura.spell, totem);
      aura.ticks.push(
        world.every(SENTRY_CHECK_MS, bearer, () => (totem?.isGone ?? true) && removeAura(world, aura)),
      );
    },
    onRemove: ({ bearer }) => isPlayer(bearer) && endVision(world, bearer),
  };
}

function rockbiter(world: World, { spell, caster }: Cast): void {
  const talentRank = 1 + ELEMENTAL_WEAPONS.findLastIndex((id) => findAura(caster, withId(id)));
  const enchanting = ROCKBITERS[spell.id]?.[talentRank];
  for (const slot of [EquipmentSlot.MAIN_HAND, EquipmentSlot.OFF_HAND]) {
    const item = itemsOf.find(caster)?.get(ownSlot(slot));
    if (!enchanting || !item || !suits(spell, templateOfItem(world, item))) continue;
    triggerSpell(world, enchanting, { caster, target: caster, itemTarget: itemGuid(item) });
  }
}
