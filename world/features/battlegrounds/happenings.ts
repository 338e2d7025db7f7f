/** Passes what happens on a battleground to its rules, and keeps the scores that all of them share. */
import { School, SpellAttributeEx3, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { type Entity, isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { auraBegan, auraEnded } from "../../rules/auras/auras.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isImmuneToDamage } from "../../rules/combat/immunity.ts";
import { addQuarrel } from "../../rules/combat/pvp.ts";
import { masterOf } from "../../rules/ownership.ts";
import { isInRewardRange } from "../../rules/parties.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { triggerReached } from "../area_triggers/api.ts";
import { objectUsed } from "../game_objects/api.ts";
import { questRewarded } from "../quests/api.ts";
import { spawned } from "../spawns/api.ts";
import { summonsAccepted } from "../summoning/api.ts";
import { bannerTemplateOf } from "./banners.ts";
import type { BattleRules } from "./kind.ts";
import { type Match, matchAround, seatOf } from "./match.ts";

const LEAPS: readonly number[] = [SpellEffectType.LEAP, SpellEffectType.TELEPORT_UNITS_FACE_CASTER];

export function happenings(world: World): void {
  const tell = (unit: Unit, news: (rules: BattleRules, player: Player, match: Match) => void): void => {
    const match = runningMatchOf(world, unit);
    if (match && isPlayer(unit)) match.tellRules((rules) => news(rules, unit, match));
  };
  addQuarrel(world, (one, other) => {
    const match = runningMatchOf(world, one);
    return match !== undefined && runningMatchOf(world, other) === match &&
      match.sideOf(one) !== match.sideOf(other);
  });
  world.on(castConsidered, (asked) => asked.failure ??= checkCast(world, asked.player, asked.cast));
  world.on(
    spawned,
    ({ entity }) => matchAround(world, entity)?.tellRules((rules) => rules.onSpawn?.(entity)),
  );
  world.on(unitDied, ({ victim, killer }) => noteDeath(world, victim, masterOf(killer)));
  world.on(objectUsed, ({ player, object }) =>
    tell(player, (rules, _, { ground }) => {
      if (!isInvulnerable(player)) rules.onObjectUse?.(player, object, ground.spawnOf(object));
    }));
  world.on(
    triggerReached,
    ({ player, trigger }) => tell(player, (rules) => rules.onTrigger?.(player, trigger)),
  );
  world.on(
    questRewarded,
    ({ player, quest }) => tell(player, (rules) => rules.onQuestReward?.(player, quest)),
  );
  world.on(summonsAccepted, (player) => tell(player, (rules) => rules.onWithdraw?.(player)));
  world.on(auraBegan, (aura) => tell(aura.bearer, (rules, player) => rules.onAuraBegin?.(player, aura)));
  world.on(auraEnded, (aura) => tell(aura.bearer, (rules, player) => rules.onAuraEnd?.(player, aura)));
}

/** The match that the unit plays in, if it is a player and the match runs. */
export function runningMatchOf(world: World, unit: Unit): Match | undefined {
  const match = isPlayer(unit) && unit.map.copy ? seatOf(world, unit)?.match : undefined;
  return match?.phase === "running" ? match : undefined;
}

/** Such a player can touch no flag or banner. */
export function isInvulnerable(player: Player): boolean {
  return Object.values(School).every((school) => isImmuneToDamage(player, school));
}

function checkCast(
  world: World,
  player: Player,
  { spell, isTriggered, objectTarget }: Cast,
): number | undefined {
  const phase = matchAround(world, player)?.phase;
  if (isTriggered) return undefined;
  if (!phase) {
    return spell.attributesEx3 & SpellAttributeEx3.ONLY_IN_BATTLEGROUNDS
      ? CastFailure.ONLY_BATTLEGROUNDS
      : undefined;
  }
  if (phase === "over") return CastFailure.DONT_REPORT;
  const passesGates = phase === "preparing" && spell.effects.some(({ type }) => LEAPS.includes(type));
  if (passesGates || (objectTarget && isInvulnerable(player))) return CastFailure.TRY_AGAIN;
  return objectTarget && isBarred(world, player, objectTarget) ? CastFailure.BAD_TARGETS : undefined;
}

/** Before the gates open, and for a visitor, a banner would be lowered with no rules to raise the next. */
function isBarred(world: World, player: Player, object: Entity): boolean {
  const match = runningMatchOf(world, player);
  if (!match) return bannerTemplateOf(world, object) !== undefined;
  return match.rules.barsObject?.(player, object, match.ground.spawnOf(object)) ?? false;
}

function noteDeath(world: World, victim: Unit, master: Unit): void {
  const match = matchAround(world, victim);
  if (match?.phase !== "running") return;
  const player = isPlayer(master) && runningMatchOf(world, master) === match ? master : undefined;
  if (!isPlayer(victim)) return match.tellRules((rules) => rules.onCreatureDeath?.(victim, player));
  const seat = seatOf(world, victim),
    killer = player && match.sideOf(player) !== seat?.side ? player : undefined;
  if (!seat) return;
  seat.score.deaths++;
  if (killer) {
    seatOf(world, killer)!.score.killingBlows++;
    for (const mate of match.players(match.sideOf(killer))) {
      if (mate === killer || isInRewardRange(world, mate, victim)) {
        seatOf(world, mate)!.score.honorableKills++;
      }
    }
  }
  match.tellRules((rules) => rules.onPlayerDeath?.(victim, killer));
}
