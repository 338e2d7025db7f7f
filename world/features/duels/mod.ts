/** Two players who agree to fight, until one is down to its last point of health. */
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { AreaFlag } from "../../../data/client/territory.ts";
import { between, distance } from "../../../lib/geometry.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { GameObjectField, PlayerField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_DUEL_ACCEPTED,
  CMSG_DUEL_CANCELLED,
  SMSG_DUEL_COUNTDOWN,
  SMSG_DUEL_INBOUNDS,
  SMSG_DUEL_OUTOFBOUNDS,
  SMSG_DUEL_REQUESTED,
} from "../../protocol/messages/duels.ts";
import { hasAura } from "../../rules/auras/state.ts";
import { type Damage, damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { addQuarrel } from "../../rules/combat/pvp.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { masterOf } from "../../rules/ownership.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castConsidered, type Hit } from "../../rules/spells/state.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { healthOf, setHealth } from "../../rules/vitals.ts";
import { onGroundAt } from "../creatures/api.ts";
import { isIgnoring } from "../friends/api.ts";
import { makeLooseObject } from "../game_objects/api.ts";
import { type Duel, duelOf, endDuel, hasBegun, opponentIn } from "./duel.ts";

const COUNTDOWN_MS = 3000;
const BOUNDS = { checkMs: 500, outYards: 50, backInYards: 40, graceMs: 10_000 };

export function duels(world: World): void {
  addQuarrel(world, (one, other) => hasBegun(duelOf.find(one)) && opponentIn(duelOf.of(one), one) === other);
  addEffectKinds(world, {
    [SpellEffectType.DUEL]: (_, hit, _amount, effect) => challenge(world, hit, effect),
  });
  world.on(castConsidered, (asked) => {
    const { player, cast } = asked;
    const isChallenge = hasEffect(cast.spell, SpellEffectType.DUEL);
    asked.failure ??= isChallenge ? checkChallenge(world, player, cast.target) : checkMeddling(player, cast);
  });
  world.handle(CMSG_DUEL_ACCEPTED, "alive", (player) => {
    const duel = duelOf.find(player);
    if (duel?.stage === "asked" && duel.players[1] === player) countDown(world, duel);
  });
  world.handle(CMSG_DUEL_CANCELLED, "any", (player) => {
    const duel = duelOf.find(player);
    if (duel?.stage === "fighting") endDuel(world, duel, { loser: player, hasFled: false });
    else if (duel && !hasBegun(duel)) endDuel(world, duel);
  });
  world.on(damageTaken, (damage) => spareLoser(world, damage));
  world.on(unitDied, ({ victim }) => duelOf.find(victim) && endDuel(world, duelOf.of(victim)));
  world.on(leavingMap, (player) => runFrom(world, player));
  world.on(entityLeaving, (entity) => isPlayer(entity) && runFrom(world, entity));
}

function checkChallenge(world: World, challenger: Player, target: Unit): number | undefined {
  if (target === challenger || !isPlayer(target)) return CastFailure.BAD_TARGETS;
  if (duelOf.find(challenger) || duelOf.find(target)) return CastFailure.TARGET_DUELING;
  if (hasAura(challenger, AuraType.MOD_STEALTH)) return CastFailure.CANT_DUEL_WHILE_STEALTHED;
  if (hasAura(challenger, AuraType.MOD_INVISIBILITY)) return CastFailure.CANT_DUEL_WHILE_INVISIBLE;
  const isBarred = (unit: Unit): boolean => {
    const area = world.content.areas.get(unit.map.geography.areaAt(unit));
    return area !== undefined && !(area.flags & AreaFlag.ALLOWS_DUELS);
  };
  return isBarred(challenger) || isBarred(target) ? CastFailure.NO_DUELING : undefined;
}

/** Nobody else may help either side. */
function checkMeddling(caster: Player, { target, isTriggered }: Cast): number | undefined {
  const duel = duelOf.find(masterOf(target));
  return hasBegun(duel) && !isTriggered && !duel!.players.includes(caster)
    ? CastFailure.TARGET_DUELING
    : undefined;
}

function challenge(world: World, { spell, caster, target }: Hit, { miscValue: entry }: SpellEffect): void {
  if (!isPlayer(caster) || !isPlayer(target) || checkChallenge(world, caster, target) !== undefined) return;
  if (isIgnoring(target, caster)) return;
  const pose = { ...onGroundAt(caster, between(caster, target, 1 / 2)), orientation: caster.orientation };
  const flag = makeLooseObject(world, entry, pose);
  if (!flag) return;
  flag.fields.setGuid(GameObjectField.CREATED_BY, caster.guid);
  flag.fields.set(GameObjectField.FACTION_TEMPLATE, caster.fields.get(UnitField.FACTION_TEMPLATE));
  world.place(flag, caster.map, pose, true);
  // Clients must know the flag before they hear of the duel.
  world.sight.refresh(flag, world.now);
  const duel: Duel = { players: [caster, target], flag, stage: "asked" };
  for (const player of duel.players) {
    duelOf.set(player, duel);
    player.fields.setGuid(PlayerField.DUEL_FLAG, flag.guid);
    watchBounds(world, duel, player);
  }
  world.sendToAll(duel.players, SMSG_DUEL_REQUESTED, { flag: flag.guid, challenger: caster.guid });
  if (spell.durationMs > 0) world.after(spell.durationMs, flag, () => endDuel(world, duel));
}

function countDown(world: World, duel: Duel): void {
  duel.stage = "counting down";
  world.sendToAll(duel.players, SMSG_DUEL_COUNTDOWN, { ms: COUNTDOWN_MS });
  world.after(COUNTDOWN_MS, duel.flag, () => {
    duel.stage = "fighting";
    duel.players.forEach((player, index) => player.fields.set(PlayerField.DUEL_TEAM, index + 1));
  });
}

function watchBounds(world: World, duel: Duel, player: Player): void {
  let outSince: number | undefined;
  world.every(BOUNDS.checkMs, duel.flag, () => {
    const yards = distance(player, duel.flag);
    if (outSince === undefined) {
      if (yards <= BOUNDS.outYards) return;
      outSince = world.now;
      world.send(player, SMSG_DUEL_OUTOFBOUNDS, {});
    } else if (yards <= BOUNDS.backInYards) {
      outSince = undefined;
      world.send(player, SMSG_DUEL_INBOUNDS, {});
    } else if (world.now - outSince >= BOUNDS.graceMs) runFrom(world, player);
  });
}

/** A duel that has not begun has no winner. */
function runFrom(world: World, player: Player): void {
  const duel = duelOf.find(player);
  if (duel) endDuel(world, duel, hasBegun(duel) ? { loser: player, hasFled: true } : undefined);
}

/** The duel ends in the next tick, so that whatever else the last blow brings is cleared away with it. */
function spareLoser(world: World, { attacker, victim }: Damage): void {
  const duel = duelOf.find(victim);
  if (!duel || !hasBegun(duel) || !isPlayer(victim) || healthOf(victim) > 1) return;
  if (masterOf(attacker) !== opponentIn(duel, victim)) return;
  setHealth(victim, 1);
  if (duel.stage === "decided") return;
  duel.stage = "decided";
  world.after(0, duel.flag, () => endDuel(world, duel, { loser: victim, hasFled: false }));
}
