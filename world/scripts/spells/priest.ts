import { AuraType, Mechanic, Power, ProcFlag, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { auraKinds } from "../../rules/auras/kinds.ts";
import { hasAura } from "../../rules/auras/state.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import { isPassive } from "../../rules/spells/traits.ts";
import { healthOf, maxHealthOf, maxPowerOf, setHealth, setPower } from "../../rules/vitals.ts";
import {
  among,
  amountOf,
  bindByName,
  bindWhere,
  type ByRank,
  castOnSelf,
  Family,
  findAura,
  follow,
  leaving,
  react,
  type SpellTest,
  withFlags,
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
const NOVA_HEALS: ByRank = {
  15237: 23455,
  15430: 23458,
  15431: 23459,
  27799: 27803,
  27800: 27804,
  27801: 27805,
};
const REDEMPTION = { talentIcon: 1654, form: 27827, death: 27965 };
const WEAKENED_SOUL = 6788;
const isPowerWordShield: SpellTest = (spell) =>
  withFlags(Family.PRIEST, 0x1)(spell) && spell.mechanic === Mechanic.SHIELD;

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
  spiritOfRedemption(world);
  bindWhere(world, isPowerWordShield, leaving(world, WEAKENED_SOUL));
  bindWhere(world, among(NOVA_HEALS), {
    onCast: ({ spell, caster }) => castOnSelf(world, caster, NOVA_HEALS[spell.id]),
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

/** A priest with the talent lives on for a while as a spirit that nothing hurts, and then dies. */
function spiritOfRedemption(world: World): void {
  world.on(damageTaken, ({ victim, spell }) => {
    if (healthOf(victim) > 0 || spell?.effects.some(({ type }) => type === SpellEffectType.INSTAKILL)) return;
    if (!hasAura(victim, AuraType.DUMMY, (_, { icon }) => icon === REDEMPTION.talentIcon)) return;
    if (!world.content.spells.has(REDEMPTION.form)) return;
    setHealth(victim, 1);
    removeAuras(world, victim, (aura) => !isPassive(aura.spell));
    castOnSelf(world, victim, REDEMPTION.form);
  });
  auraKinds.of(world).set(AuraType.SPIRIT_OF_REDEMPTION, {
    apply: (_, { aura: { bearer } }) => {
      interruptCast(world, bearer);
      setPower(bearer, Power.MANA, maxPowerOf(bearer, Power.MANA));
    },
    remove: (_, { aura: { bearer } }) => castOnSelf(world, bearer, REDEMPTION.death),
  });
}
