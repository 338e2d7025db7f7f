/** Units that an aura has turned to another's side: charmed, they take orders; possessed, a client moves them. */
import { AuraType, SpellAttributeEx, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { distance, poseOf } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { SMSG_CLIENT_CONTROL_UPDATE } from "../../protocol/messages/movement.ts";
import { removeAura } from "../../rules/auras/auras.ts";
import { auraKinds } from "../../rules/auras/kinds.ts";
import type { Aura, AuraEffect } from "../../rules/auras/state.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { canAttack } from "../../rules/combat/targets.ts";
import { addThreat, leaveCombat } from "../../rules/combat/threat.ts";
import { isOutOfControl } from "../../rules/control/state.ts";
import { teleport } from "../../rules/motion/orders.ts";
import { halt } from "../../rules/motion/splines.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import {
  isOfPlayers,
  masterOf,
  minionOf,
  minionsOf,
  ownerOf,
  releaseCharm,
  roleOf,
  setCharmer,
} from "../../rules/ownership.ts";
import { rollAmount } from "../../rules/spells/amounts.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { maxHealthOf } from "../../rules/vitals.ts";
import { evade, isCreature, ownSpellsOf } from "../creatures/api.ts";
import {
  dismissPet,
  newRepertoire,
  releaseCommand,
  type Repertoire,
  setToObey,
  takeCommand,
  teach,
} from "../pets/api.ts";
import { dispossess, possess } from "./possession.ts";
import { possessedSummons } from "./summoned.ts";

const A = AuraType;
const CHARMS: readonly number[] = [A.MOD_CHARM, A.AOE_CHARM, A.MOD_POSSESS];
const CHECK_MS = 500;

/** The aura by which it is charmed, and what it was before. */
const charmOn = new Component<
  { readonly aura: Aura; readonly factionTemplate: number; readonly npcFlags: number }
>();

export function charm(world: World): void {
  for (const type of CHARMS) {
    auraKinds.of(world).set(type, {
      apply: (_, each) => takeOver(world, each),
      remove: (_, { aura }) => setFree(world, aura),
    });
  }
  auraKinds.of(world).set(A.MOD_POSSESS_PET, {
    apply(_: World, { aura }: AuraEffect): void {
      const { caster, bearer } = aura;
      if (isPlayer(caster) && minionOf(caster, "pet") === bearer) possess(world, caster, bearer, aura.spell);
    },
    remove: (_, { aura }) => dispossess(world, aura.caster, aura.bearer),
  });
  possessedSummons(world);
  world.on(castConsidered, (asked) => {
    asked.failure ??= checkCharm(world, asked.player, asked.cast);
  });
  world.on(unitDied, ({ victim }) => breakCharms(world, victim));
  world.on(leavingMap, (player) => breakCharms(world, player));
  world.on(entityLeaving, (entity) => isUnit(entity) && breakCharms(world, entity));
}

function checkCharm(world: World, caster: Player, { spell, target, isTriggered }: Cast): number | undefined {
  if (roleOf(caster) === "charmed" && !isTriggered) return CastFailure.CHARMED;
  const isSummons = hasEffect(spell, SpellEffectType.SUMMON_POSSESSED);
  if (isSummons && minionOf(caster, "charmed")) return CastFailure.ALREADY_HAVE_CHARM;
  const effect = spell.effects.find(({ aura }) => CHARMS.includes(aura) || aura === A.MOD_POSSESS_PET);
  if (!effect) return undefined;
  if (minionOf(caster, "charmed")) return CastFailure.ALREADY_HAVE_CHARM;
  if (effect.aura === A.MOD_POSSESS_PET) return minionOf(caster, "pet") ? undefined : CastFailure.NO_PET;
  if (minionOf(caster, "pet") && !(spell.attributesEx & SpellAttributeEx.DISMISSES_PET)) {
    return CastFailure.ALREADY_HAVE_SUMMON;
  }
  if (effect.aura === A.AOE_CHARM) return undefined;
  if (target === caster) return CastFailure.BAD_TARGETS;
  if (ownerOf(target)) {
    return roleOf(target) === "charmed" ? CastFailure.CHARMED : CastFailure.CANT_BE_CHARMED;
  }
  return levelOf(target) > rollAmount(world, spell, effect, caster) ? CastFailure.HIGHLEVEL : undefined;
}

function takeOver(world: World, { aura, effect }: AuraEffect): void {
  const { bearer: unit, caster, spell } = aura;
  // Either may have changed sides, died or left while the spell was on its way.
  const areTogether = world.isPlaced(unit) && world.isPlaced(caster) && unit.map === caster.map;
  const isVoid = ownerOf(unit) || masterOf(caster) === unit || !isAlive(caster) || !areTogether;
  if (isVoid) return void world.after(0, unit, () => removeAura(world, aura));
  if (isPlayer(caster) && spell.attributesEx & SpellAttributeEx.DISMISSES_PET) dismissPet(world, caster);
  breakCharms(world, unit);
  standDown(world, unit);
  if (isCreature(unit)) evade(world, unit, true);
  charmOn.set(unit, {
    aura,
    factionTemplate: unit.fields.get(UnitField.FACTION_TEMPLATE),
    npcFlags: unit.fields.get(UnitField.NPC_FLAGS),
  });
  setCharmer(unit, caster);
  unit.fields.set(UnitField.NPC_FLAGS, 0);
  showSide(unit, caster, caster.fields.get(UnitField.FACTION_TEMPLATE));
  caster.fields.setGuid(UnitField.CHARM, unit.guid);
  takeCommand(world, unit, {
    commander: caster,
    repertoire: repertoireOf(world, unit),
    dismiss: () => removeAura(world, aura),
  });
  setToObey(world, unit);
  if (isPlayer(unit)) world.send(unit, SMSG_CLIENT_CONTROL_UPDATE, { guid: unit.guid, mayMove: false });
  if (effect.aura === A.MOD_POSSESS && isPlayer(caster)) possess(world, caster, unit, spell);
  aura.ticks.push(
    world.every(CHECK_MS, unit, () => distance(unit, caster) > SIGHT_YARDS && removeAura(world, aura)),
  );
}

function setFree(world: World, aura: Aura): void {
  const { bearer: unit, caster } = aura;
  const before = charmOn.find(unit);
  if (before?.aura !== aura) return;
  charmOn.set(unit, undefined);
  dispossess(world, caster, unit);
  releaseCommand(world, unit);
  standDown(world, unit);
  releaseCharm(unit);
  unit.fields.set(UnitField.NPC_FLAGS, before.npcFlags);
  showSide(unit, undefined, before.factionTemplate);
  caster.fields.setGuid(UnitField.CHARM, minionOf(caster, "charmed")?.guid ?? NO_GUID);
  if (isPlayer(unit)) {
    world.send(unit, SMSG_CLIENT_CONTROL_UPDATE, { guid: unit.guid, mayMove: !isOutOfControl(unit) });
    teleport(world, unit, poseOf(unit));
  } else world.after(0, unit, () => comeToItself(world, unit, caster));
}

/** It turns on whoever charmed it, or else goes home. */
function comeToItself(world: World, creature: Unit, charmer: Unit): void {
  if (ownerOf(creature)) return;
  if (canAttack(world, creature, charmer) && world.isPlaced(charmer)) {
    addThreat(world, creature, charmer, maxHealthOf(creature));
  } else evade(world, creature);
}

function standDown(world: World, unit: Unit): void {
  stopAttack(world, unit);
  interruptCast(world, unit);
  leaveCombat(unit);
  halt(world, unit);
}

function showSide(unit: Unit, charmer: Unit | undefined, factionTemplate: number): void {
  const { fields } = unit;
  fields.setGuid(UnitField.CHARMED_BY, charmer?.guid ?? NO_GUID);
  fields.set(UnitField.FACTION_TEMPLATE, factionTemplate);
  fields.setFlag(UnitField.FLAGS, UnitFlag.PLAYER_CONTROLLED, isOfPlayers(unit));
  if (isPlayer(unit)) return;
  unit.owner = charmer && isPlayer(charmer) ? charmer : undefined;
  // Its master is shown its true health, and others a share.
  fields.touch(UnitField.MAX_HEALTH);
}

/** A creature brings its own spells. A player brings none. */
function repertoireOf(world: World, unit: Unit): Repertoire {
  const repertoire = newRepertoire();
  for (const spell of isCreature(unit) ? ownSpellsOf(world, unit) : []) {
    teach(world.content, repertoire, spell);
  }
  return repertoire;
}

/** Ends the charm that the unit is under, and all that it has over others. */
function breakCharms(world: World, unit: Unit): void {
  for (const each of [unit, ...minionsOf(unit)]) {
    const aura = charmOn.find(each)?.aura;
    if (aura) removeAura(world, aura);
  }
}
