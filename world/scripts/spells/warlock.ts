import { AuraType, Modifier, Power, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { removeAura } from "../../rules/auras/auras.ts";
import { type Aura, auraEffects, aurasOn } from "../../rules/auras/state.ts";
import { spellDamageDone } from "../../rules/combat/bonuses.ts";
import { canAssist } from "../../rules/combat/targets.ts";
import { Plan } from "../../rules/inventory/plan.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { reportRefusal } from "../../rules/inventory/transfer.ts";
import { rollAmount } from "../../rules/spells/amounts.ts";
import { effectKinds } from "../../rules/spells/effects.ts";
import { affects, modified } from "../../rules/spells/modifiers.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import type { Cast, Hit } from "../../rules/spells/state.ts";
import { isHarmful, isPassive } from "../../rules/spells/traits.ts";
import { healthOf, setHealth } from "../../rules/vitals.ts";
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
  react,
  withClassScript,
  withFlags,
  withId,
} from "./kit.ts";

const AGONY = { lastWeakTick: 4, firstStrongTick: 9 };
const DOOM = { chance: 5, summons: 18662, arrival: 42010 };
const INFERNAL = { enslavement: 20882, ownSpells: [22707, 22703, 19483, 22764] };
/** A set bonus, with which Life Tap costs less health. */
const PLAGUEHEART = 28830;
const IMPROVED_HEALTHSTONE = [18692, 18693];
/** The item with no points in that talent, and with each of its ranks. */
const HEALTHSTONES: ByRank<readonly number[]> = {
  6201: [5512, 19004, 19005],
  6202: [5511, 19006, 19007],
  5699: [5509, 19008, 19009],
  11729: [5510, 19010, 19011],
  11730: [9421, 19012, 19013],
};
/** By the demon's entry: imp, felhunter, voidwalker and succubus. */
const SACRIFICE_GIFTS: ByRank = { 416: 18789, 417: 18792, 1860: 18790, 1863: 18791 };
const MAGIC = 1;
const NIGHTFALL = { script: 4309, trance: 17941 };
/** Its chance is for a whole Hellfire or Rain of Fire. */
const PYROCLASM = {
  stun: 18093,
  chances: { 18096: 13, 18073: 26 } as ByRank,
  sources: [{ fits: withFlags(Family.WARLOCK, 0x40), ticks: 15 }, {
    fits: withFlags(Family.WARLOCK, 0x20),
    ticks: 4,
  }],
};
const isImmolate = withFlags(Family.WARLOCK, 0x4);

export function warlock(world: World): void {
  bindByName(world, {
    spell_curse_of_agony: {
      tickAmount: ({ amount }, tick) => {
        if (tick <= AGONY.lastWeakTick) return Math.floor(amount / 2);
        return tick >= AGONY.firstStrongTick ? amount + Math.ceil(amount / 2) : amount;
      },
    },
    spell_curse_of_doom: {
      check: ({ target }) => isPlayer(target) ? CastFailure.BAD_TARGETS : undefined,
      onRemove: ({ bearer, caster }) => {
        if (!isAlive(bearer) && world.random.chance(DOOM.chance)) castOnSelf(world, caster, DOOM.summons);
      },
    },
    spell_curse_of_doom_effect: { onSummon: (_, demon) => castOnSelf(world, demon, DOOM.arrival) },
    spell_inferno_warlock_summon: {
      onSummon: ({ caster }, infernal) => {
        follow(world, { caster, target: infernal }, INFERNAL.enslavement);
        for (const id of INFERNAL.ownSpells) castOnSelf(world, infernal, id);
      },
    },
    spell_life_tap: lifeTap(world),
    spell_create_health_stone_warlock: healthstone(world),
    spell_demonic_sacrifice: {
      onHit: ({ caster, target }) => castOnSelf(world, caster, SACRIFICE_GIFTS[target.entry]),
    },
    spell_devour_magic: {
      check: ({ caster, target }) => {
        const isFriend = canAssist(world, caster, target);
        const food = findAura(
          target,
          (spell) => spell.dispel === MAGIC && !isPassive(spell) && isHarmful(spell) === isFriend,
        );
        return food && target !== caster ? undefined : CastFailure.NOTHING_TO_DISPEL;
      },
    },
    spell_soul_link: {
      auraEffects: (stated) =>
        stated.map((effect) =>
          effect.index === 0 ? { ...effect, aura: AuraType.MOD_DAMAGE_PERCENT_DONE } : effect
        ),
    },
  });
  // Conflagrate.
  bindWhere(world, withFlags(Family.WARLOCK, 0x200), {
    check: (cast) => ownImmolate(cast) ? undefined : CastFailure.TARGET_AURASTATE,
    onHit: (hit) => {
      const immolate = ownImmolate(hit);
      if (immolate) removeAura(world, immolate);
    },
  });
  bindWhere(world, among(PYROCLASM.chances), {
    mayProc: (aura, { spell }) => {
      const ticks = spell && PYROCLASM.sources.find(({ fits }) => fits(spell))?.ticks;
      return ticks !== undefined && world.random.chance(PYROCLASM.chances[aura.spell.id] / ticks);
    },
    onProc: (aura, victim) => victim !== aura.bearer && react(world, aura, victim, PYROCLASM.stun),
  });
  bindWhere(world, withClassScript(NIGHTFALL.script), {
    onProc: (aura) => react(world, aura, aura.bearer, NIGHTFALL.trance),
  });
}

function ownImmolate({ caster, target }: Cast): Aura | undefined {
  return aurasOn.of(target).find((aura) => aura.caster === caster && isImmolate(aura.spell));
}

/** Spell power raises both the health that it takes and the mana that it gives. */
function lifeTap(world: World): SpellScript {
  const amountFor = ({ spell, caster }: Cast): number => {
    const [effect] = spell.effects;
    const plain = modified(world, caster, spell, Modifier.COST, rollAmount(world, spell, effect, caster));
    return Math.floor(spellDamageDone(world, { spell, effect, caster, target: caster }, plain));
  };
  const costFor = (caster: Unit, amount: number): number =>
    amount + Math.trunc(amount * amountOf(findAura(caster, withId(PLAGUEHEART))) / 100);
  return {
    check: (cast) =>
      costFor(cast.caster, amountFor(cast)) >= healthOf(cast.caster) ? CastFailure.FIZZLE : undefined,
    onHit: (hit) => {
      const { spell, caster } = hit;
      const amount = amountFor(hit);
      const mana = auraEffects(caster, AuraType.DUMMY)
        .filter((each) => each.aura.spell.id !== PLAGUEHEART && affects(world, each, spell))
        .reduce((sofar, talent) => Math.floor(sofar * (100 + talent.amount) / 100), amount);
      setHealth(caster, Math.max(1, healthOf(caster) - costFor(caster, amount)));
      takeEffect(world, hit, mana, { type: SpellEffectType.ENERGIZE, miscValue: Power.MANA });
    },
  };
}

function healthstone(world: World): SpellScript {
  const stoneFor = ({ spell, caster }: Cast): number | undefined =>
    HEALTHSTONES[spell.id]?.[1 + IMPROVED_HEALTHSTONE.findLastIndex((id) => findAura(caster, withId(id)))];
  return {
    // No shard is spent on a stone that there would be no room for.
    check: (cast) => {
      const { spell, caster } = cast;
      const item = stoneFor(cast);
      if (!isPlayer(caster) || !item) return undefined;
      if (countIn(itemsOf.of(caster), item) > 0) return CastFailure.TOO_MANY_OF_ITEM;
      const plan = new Plan(world, caster);
      plan.take(spell.reagents);
      const refusal = plan.give([{ item, count: 1 }], "spell");
      reportRefusal(world, caster, refusal, { entry: item });
      return refusal ? CastFailure.DONT_REPORT : undefined;
    },
    onHit: (hit) => {
      const itemType = stoneFor(hit);
      if (itemType) takeEffect(world, hit, 1, { type: SpellEffectType.CREATE_ITEM, itemType });
    },
  };
}

/** As if the spell had this effect on its caster. */
function takeEffect(world: World, hit: Hit, amount: number, own: Partial<SpellEffect>): void {
  const effect = { ...hit.spell.effects[0], ...own };
  effectKinds.of(world).get(effect.type)!(world, { ...hit, target: hit.caster }, amount, effect);
}
