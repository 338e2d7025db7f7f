/** Spell effects that bring creatures, other than pets and totems. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { type Point, pointOf, stepFrom } from "../../../lib/geometry.ts";
import { clamp, TAU } from "../../../lib/math.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { minionsOf, type Role, roleOf } from "../../rules/ownership.ts";
import { durationOf } from "../../rules/spells/amounts.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { scriptOf } from "../../rules/spells/scripts.ts";
import type { Cast, Hit } from "../../rules/spells/state.ts";
import { radiusOf } from "../../rules/spells/targeting.ts";
import { withdraw } from "../spawns/api.ts";
import { onGroundAt } from "./routines.ts";
import { conductOf, Temper } from "./state.ts";
import { summonCreature } from "./summons.ts";

const E = SpellEffectType;
const BESIDE_YARDS = 2;
/** Of one effect, whatever its amount. */
const MAX_AT_ONCE = 50;

export function summoningSpells(world: World): void {
  addEffectKinds(world, {
    [E.SUMMON_WILD]: (_, hit, count, effect) => summonSeveral(world, hit, count, effect),
    [E.SUMMON_DEMON]: (_, hit, _amount, effect) => summonSeveral(world, hit, 1, effect),
    [E.SUMMON_GUARDIAN]: summonGuardians,
    [E.SUMMON]: (_, hit, _amount, effect) => {
      const guardian = summonBySpell(world, hit, effect.miscValue, placeFor(world, hit, effect), "guardian");
      if (guardian) conductOf(guardian).temper = Temper.DEFENSIVE;
    },
    [E.SUMMON_CRITTER]: summonCompanion,
  });
}

/** It lasts as long as the spell says. A totem has its owner's level, and any other as near to it as its kind allows. */
export function summonBySpell(
  world: World,
  cast: Cast,
  entry: number,
  place: Point,
  role?: Role,
): Unit | undefined {
  const { spell, caster } = cast;
  const [lowest, highest] = world.content.creatures.get(entry)?.level ?? [1, 1];
  const durationMs = durationOf(world, spell, caster);
  const creature = summonCreature(world, {
    entry,
    role,
    map: caster.map,
    pose: { ...pointOf(place), orientation: caster.orientation },
    summoner: caster,
    level: role === "totem" ? levelOf(caster) : clamp(levelOf(caster), lowest, highest),
    // A tick that falls on its last moment must come first.
    despawnAfterMs: durationMs > 0 ? durationMs + 1 : undefined,
    despawnCorpseMs: role === "totem" ? 0 : undefined,
  });
  if (!creature) return undefined;
  creature.fields.set(UnitField.CREATED_BY_SPELL, spell.id);
  scriptOf(world, spell).onSummon?.(cast, creature);
  return creature;
}

/** A player who casts it again dismisses the earlier ones, and gets new ones only if the spell is timed and has a category. */
function summonGuardians(world: World, hit: Hit, count: number, effect: SpellEffect): void {
  const { spell, caster, isTriggered } = hit;
  const earlier = isPlayer(caster) && !isTriggered
    ? minionsOf(caster).filter(({ entry }) => entry === effect.miscValue)
    : [];
  for (const guardian of earlier) withdraw(world, guardian);
  if (earlier.length === 0 || (spell.durationMs !== 0 && spell.category !== 0)) {
    summonSeveral(world, hit, count, effect, "guardian");
  }
}

/** A unit has one at a time, and a player sends it away by calling it again. */
function summonCompanion(world: World, hit: Hit, _amount: number, effect: SpellEffect): void {
  const { caster } = hit;
  const earlier = minionsOf(caster).find((unit) => roleOf(unit) === "companion");
  if (earlier) withdraw(world, earlier);
  if (isPlayer(caster) && earlier?.entry === effect.miscValue) return;
  const companion = summonBySpell(world, hit, effect.miscValue, placeFor(world, hit, effect), "companion");
  if (!companion) return;
  conductOf(companion).temper = Temper.PASSIVE;
  companion.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS | UnitFlag.IMMUNE_TO_CREATURES, true);
}

/** The first stands on the spot, and the others within the effect's radius of it. */
function summonSeveral(world: World, hit: Hit, count: number, effect: SpellEffect, role?: Role): void {
  const centre = placeFor(world, hit, effect);
  for (let made = 0; made < clamp(count, 1, MAX_AT_ONCE); made++) {
    const yards = made === 0 ? 0 : world.random.float(0, radiusOf(world, hit, effect));
    const place = onGroundAt(hit.caster, stepFrom(centre, world.random.float(0, TAU), yards));
    if (!summonBySpell(world, hit, effect.miscValue, place, role)) return;
  }
}

function placeFor(world: World, hit: Hit, effect: SpellEffect): Point {
  const { caster, destination } = hit;
  const yards = effect.type === E.SUMMON_WILD ? radiusOf(world, hit, effect) : BESIDE_YARDS;
  return destination ?? onGroundAt(caster, stepFrom(caster, caster.orientation, yards));
}
