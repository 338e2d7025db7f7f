/** A spell from its request to its effects. */
import { Power, SpellTarget } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  CastFlag,
  CastStatus,
  type CastTargets,
  SMSG_CAST_RESULT,
  SMSG_SPELL_FAILED_OTHER,
  SMSG_SPELL_FAILURE,
  SMSG_SPELL_GO,
  SMSG_SPELL_START,
  SpellMiss,
  TargetFlag,
} from "../../protocol/messages/spells.ts";
import { unitDied } from "../combat/damage.ts";
import { addThreat } from "../combat/threat.ts";
import { playerMoved } from "../motion/orders.ts";
import { addPower } from "../vitals.ts";
import { aim, aimsAtEnemy, checkFinish, checkStart, needsStillness } from "./checks.ts";
import { clearGlobalCooldown, startCooldown, startGlobalCooldown } from "./cooldowns.ts";
import { effectKinds } from "./effects.ts";
import { rollAmount, rollMiss } from "./outcomes.ts";
import { type Cast, casting, type CastItem, manaSpentAt } from "./state.ts";

/** The share of its cost that an ability gives back when it is dodged, parried or missed. */
const REFUND_SHARE = 0.8;

/** 0 is whomever the spell is aimed at. */
export const KNOWN_TARGETS: readonly number[] = [0, ...Object.values(SpellTarget)];

/** What a client sent, as a cast. A player hears of the outcome either way. */
export function castAsAsked(
  world: World,
  player: Player,
  spell: Spell,
  targets: CastTargets,
  item?: CastItem,
): void {
  const chosen = world.findUnitInSight(player, targets.unit ?? NO_GUID);
  const selected = aimsAtEnemy(spell) && targets.unit === undefined
    ? world.findUnitInSight(player, player.fields.guid(UnitField.TARGET))
    : undefined;
  const target = aim(world, player, spell, chosen ?? selected);
  if (target) beginCast(world, { spell, caster: player, target, item });
  else {refuseCast(
      world,
      player,
      spell.id,
      targets.unit === undefined ? CastFailure.BAD_IMPLICIT_TARGETS : CastFailure.BAD_TARGETS,
    );}
}

export function beginCast(world: World, cast: Cast): void {
  const { spell, caster } = cast, failure = checkStart(world, cast);
  if (failure !== undefined) return refuseCast(world, caster, spell.id, failure);
  startGlobalCooldown(world, cast);
  world.broadcast(caster, SMSG_SPELL_START, {
    ...shown(cast),
    flags: CastFlag.STARTED,
    castTimeMs: spell.castTimeMs,
  });
  if (spell.castTimeMs === 0) return finishCast(world, cast);
  casting.set(caster, { cast, timer: world.after(spell.castTimeMs, caster, () => finishCast(world, cast)) });
}

export function refuseCast(world: World, caster: Unit, spell: number, reason: number): void {
  if (isPlayer(caster)) {
    world.send(caster, SMSG_CAST_RESULT, {
      spell,
      status: CastStatus.FAILURE,
      failure: { reason, details: [] },
    });
  }
}

export function interruptCast(world: World, caster: Unit): void {
  const current = casting.find(caster);
  if (!current) return;
  current.timer.cancel();
  casting.set(caster, undefined);
  clearGlobalCooldown(caster);
  fail(world, current.cast, CastFailure.INTERRUPTED);
}

/** Shows a spell going off, with no cost, check or effect. */
export function showSpell(world: World, cast: Cast, miss: number = SpellMiss.NONE): void {
  const { guid } = cast.target, isHit = miss === SpellMiss.NONE;
  world.broadcast(cast.caster, SMSG_SPELL_GO, {
    ...shown(cast),
    flags: CastFlag.WENT,
    hits: isHit ? [guid] : [],
    misses: isHit ? [] : [{ guid, reason: miss }],
  });
}

export function casts(world: World): void {
  world.on(unitDied, ({ victim }) => interruptCast(world, victim));
  world.on(playerMoved, (player) => {
    const current = casting.find(player);
    if (current && needsStillness(current.cast.spell)) interruptCast(world, player);
  });
}

function finishCast(world: World, cast: Cast): void {
  const { spell, caster, target, item } = cast;
  casting.set(caster, undefined);
  const failure = checkFinish(world, cast) ?? (item && !item.use() ? CastFailure.ITEM_GONE : undefined);
  if (failure !== undefined) return fail(world, cast, failure);

  const isAttack = aimsAtEnemy(spell), miss = isAttack ? rollMiss(world, cast) : SpellMiss.NONE;
  if (!item) payFor(world, cast, miss);
  startCooldown(world, cast);
  if (isPlayer(caster)) world.send(caster, SMSG_CAST_RESULT, { spell: spell.id, status: CastStatus.SUCCESS });
  showSpell(world, cast, miss);
  if (isAttack) addThreat(world, target, caster, 0);
  for (const effect of spell.effects) {
    if (!KNOWN_TARGETS.includes(effect.targetA)) world.countUnsupported(`spell target ${effect.targetA}`);
    else if (effect.targetA === SpellTarget.CASTER) takeEffect(world, { ...cast, target: caster }, effect);
    else if (miss === SpellMiss.NONE) takeEffect(world, cast, effect);
  }
}

function payFor(world: World, { spell, caster }: Cast, miss: number): void {
  const isMana = spell.powerType === Power.MANA;
  addPower(caster, spell.powerType, -spell.powerCost);
  if (isMana && spell.powerCost > 0) manaSpentAt.set(caster, world.now);
  if (!isMana && miss !== SpellMiss.NONE) addPower(caster, spell.powerType, REFUND_SHARE * spell.powerCost);
}

function takeEffect(world: World, cast: Cast, effect: SpellEffect): void {
  const kind = effectKinds.of(world).get(effect.type);
  if (kind) kind(world, cast, rollAmount(world, cast.spell, effect, cast.caster), effect);
  else world.countUnsupported(`spell effect ${effect.type}`);
}

function fail(world: World, { spell, caster }: Cast, reason: number): void {
  const failed = { caster: caster.guid, spell: spell.id, reason };
  world.broadcast(caster, SMSG_SPELL_FAILURE, failed);
  world.broadcast(caster, SMSG_SPELL_FAILED_OTHER, failed);
  refuseCast(world, caster, spell.id, reason);
}

function shown(
  { spell, caster, target, item }: Cast,
): Omit<BodyOf<typeof SMSG_SPELL_START>, "flags" | "castTimeMs"> {
  const targets = { flags: TargetFlag.UNIT, object: target.guid };
  return { source: item?.guid ?? caster.guid, caster: caster.guid, spell: spell.id, targets };
}
