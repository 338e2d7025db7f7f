/** Being flagged for what one does: attacking someone who is flagged, or helping them. */
import { AuraInterrupt, ProcFlag } from "../../../data/client/spell_codes.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { interruptAuras } from "../../rules/auras/auras.ts";
import { type Strike, struck } from "../../rules/combat/damage.ts";
import { areAtPeace, isContested, isFlagged } from "../../rules/combat/pvp.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { masterOf } from "../../rules/ownership.ts";
import { isInPvpFight, joinPvpFight, markContested, raisePvpFlag } from "./flags.ts";

const HELP = ProcFlag.HELPFUL_SPELL | ProcFlag.HELPFUL_ABILITY;

export function flaggingDeeds(world: World): void {
  world.on(struck, (strike) => isFlagged(strike.victim) && judge(world, strike));
}

function judge(world: World, { attacker, victim, deed }: Strike): void {
  const doer = masterOf(attacker), other = masterOf(victim);
  if (!isPlayer(doer) || doer === other || isOnDuty(doer) || shareDuel(doer, other)) return;
  if (deed & HELP || areAtPeace(world, doer, other)) {
    return isPlayer(other) ? judgeHelp(world, doer, other, attacker === doer) : undefined;
  }
  interruptAuras(world, doer, AuraInterrupt.PVP);
  joinPvpFight(world, doer);
  if (!isPlayer(other)) return;
  markContested(world, doer);
  joinPvpFight(world, other);
}

/** What a totem or a pet does for a friend at peace does not count. */
function judgeHelp(world: World, helper: Player, helped: Player, isOwnDeed: boolean): void {
  if (isInPvpFight(helped)) {
    joinPvpFight(world, helper);
    if (isContested(helped)) markContested(world, helper);
  } else if (isOwnDeed) raisePvpFlag(world, helper);
}

function shareDuel(player: Player, other: Unit): boolean {
  const flag = player.fields.guid(PlayerField.DUEL_FLAG);
  return flag !== NO_GUID && isPlayer(other) && other.fields.guid(PlayerField.DUEL_FLAG) === flag &&
    player.fields.get(PlayerField.DUEL_TEAM) !== 0;
}
