import { AuraType, ProcFlag } from "../../../data/client/spell_codes.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import { maxHealthOf } from "../../rules/vitals.ts";
import {
  among,
  amountOf,
  bindByName,
  bindWhere,
  type ByRank,
  findAura,
  follow,
  react,
  withId,
} from "./kit.ts";

const ARCANE_POWER = 12042;
const VAMPIRIC_EMBRACE = { spell: 15286, healing: 15290 };
const TOUCH_OF_WEAKNESS = 28598;
const WEAKNESSES: ByRank = {
  2652: 2943,
  19261: 19249,
  19262: 19251,
  19264: 19252,
  19265: 19253,
  19266: 19254,
};
const SHADOWGUARD_BOLTS: ByRank = {
  18137: 28377,
  19308: 28378,
  19309: 28379,
  19310: 28380,
  19311: 28381,
  19312: 28382,
};
const RECOVERIES: ByRank = { 27811: 27813, 27815: 27817, 27816: 27818 };
const RECOVERY_TICKS = 3;

export function priest(world: World): void {
  /** One spell stands between every rank of an aura and what that rank casts. */
  const goBetween = (ranks: ByRank): SpellScript => ({
    onHit: (hit) => follow(world, hit, ranks[hit.triggeredBy?.id ?? 0]),
  });
  bindByName(world, {
    spell_dispel_magic_priest: { helpfulThreatShare: 0.5 },
    spell_power_infusion: {
      check: ({ target }) => findAura(target, withId(ARCANE_POWER)) ? CastFailure.AURA_BOUNCED : undefined,
    },
    spell_blackout: {
      mayProc: (_, { deed, damage, spell }) => {
        const hurtsLater = spell?.effects.some(({ aura }) => aura === AuraType.PERIODIC_DAMAGE) ?? true;
        return !(deed & ProcFlag.HELPFUL_SPELL) && (damage > 0 || hurtsLater);
      },
    },
    spell_spirit_of_redemption_heal: {
      amount: ({ caster }, plain, { index }) => index === 0 ? maxHealthOf(caster) : plain,
    },
    spell_shadowguard: goBetween(SHADOWGUARD_BOLTS),
  });
  bindWhere(world, withId(TOUCH_OF_WEAKNESS), goBetween(WEAKNESSES));
  bindWhere(world, withId(VAMPIRIC_EMBRACE.spell), {
    mayProc: ({ caster }, { attacker }) => attacker === caster,
    onProc: (aura, caster, { damage }) =>
      follow(
        world,
        { caster, target: caster, isProc: true },
        VAMPIRIC_EMBRACE.healing,
        damage * amountOf(aura) / 100,
      ),
  });
  bindWhere(world, among(RECOVERIES), {
    onProc: (aura, _, { damage }) =>
      react(
        world,
        aura,
        aura.bearer,
        RECOVERIES[aura.spell.id],
        damage * amountOf(aura) / 100 / RECOVERY_TICKS,
      ),
  });
}
