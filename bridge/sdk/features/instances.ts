/** Dungeons and raids. Each group has a copy of its own, which it keeps until that is reset. */
import type { Lockout } from "../../contract/instances.ts";
import type { Game } from "../game.ts";
import { failure, type Outcome } from "../outcome.ts";
import { ignored } from "../receipts.ts";

const OBJECTIONS: Readonly<Record<string, string>> = {
  players_inside: "someone is still inside",
  players_offline: "a member who is offline was last inside",
  players_zoning: "someone is on the way in",
};

/**
 * Has your dungeons, or those of the group that you lead, start afresh. An account may enter five new ones an
 * hour. Fails with `players_inside`, `players_offline`, `players_zoning` or `nothing_to_reset`.
 */
export async function resetDungeons(game: Game): Promise<Outcome<"reset", { dungeons: string[] }>> {
  const heard = await game.settle("reset_instances", {});
  const dungeons = heard.all("SMSG_INSTANCE_RESET").map(({ map }) => map.name);
  const refusal = heard.first("SMSG_INSTANCE_RESET_FAILED");
  if (refusal) {
    const others = dungeons.length > 0 ? ` These were: ${dungeons.join(", ")}.` : "";
    return failure(
      refusal.reason,
      `${refusal.map.name} was not reset: ${OBJECTIONS[refusal.reason]}.${others}`,
    );
  }
  return dungeons.length > 0 ? { ok: true, status: "reset", dungeons } : failure(
    "nothing_to_reset",
    "You have no dungeon to reset. In a group only the leader can, and a raid resets only by the calendar.",
  );
}

/** The raids whose copy you are tied to, and until when. */
export async function lockouts(game: Game): Promise<Outcome<"listed", { lockouts: readonly Lockout[] }>> {
  const answer = await game.ask("raid_info", {}, (heard) => heard.first("SMSG_RAID_INSTANCE_INFO"));
  return answer ? { ok: true, status: "listed", ...answer } : ignored(game);
}
