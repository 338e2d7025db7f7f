/** The spells of a unit under command: those that it is told to cast, and those that it casts by itself. */
import {
  AuraType,
  MELEE_SPELL_RANGE,
  SpellAttribute,
  SpellEffectType,
} from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { PetTalk, SMSG_PET_ACTION_SOUND, SMSG_PET_CAST_FAILED } from "../../protocol/messages/pets.ts";
import { isInMeleeReach } from "../../rules/combat/targets.ts";
import { halt } from "../../rules/motion/splines.ts";
import { beginCast, queuedSwing } from "../../rules/spells/cast.ts";
import { aim } from "../../rules/spells/checks.ts";
import { type Cast, isCasting } from "../../rules/spells/state.ts";
import { aimsAtEnemy, appliesAura, isHarmful } from "../../rules/spells/traits.ts";
import { healthOf, maxHealthOf } from "../../rules/vitals.ts";
import { bearsSpell, canPayFor, castSpell } from "../creatures/api.ts";
import { type Command, commandOf } from "./command.ts";
import { asPresentPet } from "./kennel.ts";
import type { Repertoire } from "./repertoire.ts";

/** The chance in percent that a demon has a word to say about an order. */
const TALK_CHANCE = 10;

/** Its commander hears why, where it cannot. */
export function castAsOrdered(
  world: World,
  unit: Unit,
  order: Pick<Cast, "spell" | "destination"> & { readonly target?: Unit },
): void {
  const { commander } = commandOf.of(unit);
  const target = aim(world, unit, order.spell, order.target);
  const reason = target
    ? beginCast(world, { ...order, caster: unit, target })
    : CastFailure.BAD_IMPLICIT_TARGETS;
  if (reason === undefined) {
    if (isCasting(unit)) halt(world, unit);
    talk(world, unit, PetTalk.SPECIAL_SPELL);
  } else if (isPlayer(commander)) {
    world.send(commander, SMSG_PET_CAST_FAILED, { spell: order.spell.id, reason });
  }
}

export function talk(world: World, unit: Unit, about: number): void {
  const present = asPresentPet(unit);
  if (present?.pet.kind === "demon" && world.random.chance(TALK_CHANCE)) {
    world.send(present.owner, SMSG_PET_ACTION_SOUND, { pet: unit.guid, talk: about });
  }
}

export function autocast(world: World, unit: Unit, command: Command): void {
  for (const spell of autocastSpells(world, command.repertoire)) {
    if (queuedSwing.find(unit)?.spell === spell) continue;
    const target = isHarmful(spell)
      ? victimFor(unit, command, spell)
      : beneficiaryOf(world, unit, command, spell);
    if (target && castSpell(world, unit, { spell, target })) return;
  }
}

/** The spell with which it fights from afar, for as long as it can pay for it. */
export function boltOf(world: World, unit: Unit, repertoire: Repertoire): Spell | undefined {
  return autocastSpells(world, repertoire).find((spell) =>
    aimsAtEnemy(spell) && spell.maxRange > MELEE_SPELL_RANGE && spell.castTimeMs > 0 &&
    spell.cooldownMs === 0 &&
    canPayFor(unit, spell)
  );
}

function autocastSpells({ content }: World, { spells }: Repertoire): Spell[] {
  return spells.filter(({ isAuto }) => isAuto).flatMap(({ id }) => content.spells.get(id) ?? []);
}

function victimFor(unit: Unit, { quarry }: Command, spell: Spell): Unit | undefined {
  if (!quarry || (spell.effects.every(appliesAura) && bearsSpell(quarry, spell.id))) return undefined;
  return aimsAtEnemy(spell) || isInMeleeReach(unit, quarry) ? quarry : undefined;
}

/** At peace it casts only what it can keep up. */
function beneficiaryOf(
  world: World,
  unit: Unit,
  { commander, quarry }: Command,
  spell: Spell,
): Unit | undefined {
  const heals = spell.effects.some(({ type, aura }) =>
    type === SpellEffectType.HEAL || aura === AuraType.PERIODIC_HEAL
  );
  const lasts = spell.durationMs < 0 ||
    spell.durationMs > Math.max(spell.cooldownMs, spell.categoryCooldownMs);
  if (!quarry && !heals && !lasts) return undefined;
  if (quarry && spell.attributes & SpellAttribute.NOT_IN_COMBAT) return undefined;
  return [unit, commander].find((each) =>
    aim(world, unit, spell, each) === each && !bearsSpell(each, spell.id) &&
    (!heals || healthOf(each) < maxHealthOf(each))
  );
}
