import { AuraType, Power, ProcOutcome, School } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { hasAura } from "../../rules/auras/state.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import { maxPowerOf } from "../../rules/vitals.ts";
import {
  among,
  amountOf,
  bindByName,
  bindWhere,
  type ByRank,
  endCooldowns,
  Family,
  findAura,
  follow,
  hasClassScript,
  react,
  withIcon,
  withId,
} from "./kit.ts";

/** By the talent's class script. */
const SHATTER_CHANCES: ByRank = { 849: 10, 910: 20, 911: 30, 912: 40, 913: 50 };
const BLIZZARD_CHILLS = [{ script: 836, spell: 12484 }, { script: 988, spell: 12485 }, {
  script: 989,
  spell: 12486,
}];
const IMPROVED_FIRE_WARD = [11094, 13043];
const FROST_WARDING = [11189, 28332];
const COLD_SNAP = 12472;
const IGNITE = 12654;
/** Of the blow, for each tick. */
const IGNITE_PERCENTS: ByRank = { 11119: 4, 11120: 8, 12846: 12, 12847: 16, 12848: 20 };
const COMBUSTION = { spell: 11129, stack: 28682 };
const MAGIC_ABSORPTION = { icon: 459, mana: 29442 };
const MASTER_OF_ELEMENTS = { icon: 1920, mana: 29077 };

export function mage(world: World): void {
  bindByName(world, {
    spell_shatter_mage: {
      critChance: ({ effect }, { target }) => isFrozen(target) ? SHATTER_CHANCES[effect.miscValue] ?? 0 : 0,
    },
    spell_blizzard: {
      onTick: ({ aura: { caster, bearer } }) =>
        follow(
          world,
          { caster, target: bearer, isProc: true },
          BLIZZARD_CHILLS.findLast(({ script }) => hasClassScript(caster, script))?.spell,
        ),
    },
    spell_fire_ward_mage: reflectingWith(IMPROVED_FIRE_WARD, 0),
    spell_frost_ward_mage: reflectingWith(FROST_WARDING, 1),
  });
  bindWhere(world, withId(COLD_SNAP), {
    onCast: ({ caster, spell: own }) =>
      endCooldowns(
        world,
        caster,
        (spell) => spell.family === Family.MAGE && spell.school === School.FROST && spell !== own,
      ),
  });
  bindWhere(world, among(IGNITE_PERCENTS), {
    onProc: (aura, victim, { damage }) =>
      react(world, aura, victim, IGNITE, damage * IGNITE_PERCENTS[aura.spell.id] / 100),
  });
  bindWhere(world, withId(COMBUSTION.spell), {
    onProc: (aura, _, { outcome }) => {
      react(world, aura, aura.bearer, COMBUSTION.stack);
      // Every reaction takes a charge, and only a critical one should.
      if (!(outcome & ProcOutcome.CRIT)) aura.charges++;
    },
    onRemove: ({ bearer }) => removeAuras(world, bearer, ({ spell }) => spell.id === COMBUSTION.stack),
  });
  manaTalents(world);
}

function manaTalents(world: World): void {
  bindWhere(world, withIcon(Family.MAGE, MAGIC_ABSORPTION.icon), {
    onProc: (aura) => {
      const { bearer, effects } = aura;
      const percent = effects.find(({ effect }) => effect.aura === AuraType.DUMMY)?.amount;
      if (percent) {
        react(world, aura, bearer, MAGIC_ABSORPTION.mana, maxPowerOf(bearer, Power.MANA) * percent / 100);
      }
    },
  });
  bindWhere(world, withIcon(Family.MAGE, MASTER_OF_ELEMENTS.icon), {
    onProc: (aura, _, { spell }) => {
      const { bearer } = aura;
      const cost = spell
        ? spell.powerCost + spell.powerCostPercent * bearer.fields.get(UnitField.BASE_MANA) / 100
        : 0;
      if (cost > 0) react(world, aura, bearer, MASTER_OF_ELEMENTS.mana, cost * amountOf(aura) / 100);
      // A spell that strikes several enemies is refunded once.
      aura.procsFrom = Math.max(aura.procsFrom, world.now + 1);
    },
  });
}

/** A ward's chance to reflect is an effect of a talent. */
function reflectingWith(talentRanks: readonly number[], index: number): SpellScript {
  return {
    auraAmount: ({ caster }, plain, { aura }) =>
      aura === AuraType.REFLECT_SPELLS_SCHOOL
        ? plain + amountOf(findAura(caster, withId(...talentRanks)), index)
        : plain,
  };
}

function isFrozen(unit: Unit): boolean {
  return [AuraType.MOD_ROOT, AuraType.MOD_STUN].some((type) =>
    hasAura(unit, type, (_, { school }) => school === School.FROST)
  );
}
