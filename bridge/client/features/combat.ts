/** Targeting, melee and experience. */
import { type Guid, NO_GUID } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { EventData } from "../../contract/events.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { reasonFor } from "../reasons.ts";
import { optionalGuid } from "../view/values.ts";

type Swing = BodyOf<typeof m.SMSG_ATTACKERSTATEUPDATE>;

const SWING_REFUSALS = ["NOTINRANGE", "BADFACING", "DEADTARGET", "CANT_ATTACK"] as const;
const FLAGGED_OUTCOMES = [
  [m.HitFlag.CRITICAL, "crit"],
  [m.HitFlag.GLANCING, "glancing"],
  [m.HitFlag.CRUSHING, "crushing"],
  [m.HitFlag.MISS, "miss"],
] as const;

export function combat(
  game: Game,
  mover: Mover,
): Actions<"set_target" | "clear_target" | "attack_start" | "attack_stop"> {
  trackVictim(game);
  game.relay("SMSG_ATTACKSTART", combatants);
  game.relay("SMSG_ATTACKSTOP", combatants);
  game.relay("SMSG_ATTACKERSTATEUPDATE", describeSwing);
  for (const refusal of SWING_REFUSALS) game.relay(`SMSG_ATTACKSWING_${refusal}`, () => ({}));
  game.relay(
    "SMSG_PARTYKILLLOG",
    ({ killer, victim }) => ({ killerGuid: String(killer), victimGuid: String(victim) }),
  );
  game.relay("SMSG_LOG_XPGAIN", ({ victim, amount, source }) => (
    { victimGuid: String(victim), amount, fromKill: source === m.ExperienceSource.KILL }
  ));
  game.relay("SMSG_LEVELUP_INFO", ({ level, health }) => ({ level, healthGained: health }));

  return {
    set_target: ({ guid }) => game.send(m.CMSG_SET_SELECTION, { target: BigInt(guid) }),
    clear_target: () => game.send(m.CMSG_SET_SELECTION, { target: NO_GUID }),
    attack_start: ({ guid }) => {
      const target = BigInt(guid);
      mover.getReady(target);
      game.send(m.CMSG_SET_SELECTION, { target });
      game.send(m.CMSG_ATTACKSWING, { target });
    },
    attack_stop: () => game.send(m.CMSG_ATTACKSTOP, {}),
  };
}

function trackVictim(game: Game): void {
  let victim: Guid | undefined;
  game.trackOwn(m.SMSG_ATTACKSTART, ({ attacker }) => attacker, (attack) => victim = attack.victim);
  game.trackOwn(m.SMSG_ATTACKSTOP, ({ attacker }) => attacker, (attack) => {
    if ([victim, NO_GUID].includes(attack.victim)) victim = undefined;
  });
  for (const end of [m.SMSG_CANCEL_COMBAT, m.SMSG_ATTACKSWING_DEADTARGET, m.SMSG_ATTACKSWING_CANT_ATTACK]) {
    game.track(end, () => victim = undefined);
  }
  game.selfDetails.push(() => ({ attackingGuid: optionalGuid(victim) }));
}

function combatants({ attacker, victim }: { attacker: Guid; victim: Guid }): EventData["SMSG_ATTACKSTART"] {
  return { attackerGuid: String(attacker), victimGuid: String(victim) };
}

function describeSwing(swing: Swing): EventData["SMSG_ATTACKERSTATEUPDATE"] {
  const { flags, victimState, damage, blocked, parts } = swing, outcome = outcomeOf(swing);
  return {
    ...combatants(swing),
    hitInfo: flags,
    victimState,
    outcome,
    damage,
    absorb: parts.reduce((sum, part) => sum + part.absorbed, 0),
    resist: parts.reduce((sum, part) => sum + part.resisted, 0),
    blocked,
    miss: outcome === "miss",
    crit: outcome === "crit",
  };
}

function outcomeOf({ flags, victimState, blocked }: Swing): string {
  if (victimState > m.VictimState.HIT) return reasonFor(m.VictimState, victimState);
  return FLAGGED_OUTCOMES.find(([flag]) => flags & flag)?.[1] ?? (blocked > 0 ? "block" : "hit");
}
