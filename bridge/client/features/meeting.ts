/** How a group comes together: a summons, and a place at a meeting stone. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { GroupDetails } from "../../contract/group_view.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";

const EXPIRY_CHECK_MS = 1000;

export function meeting(
  game: Game,
): Actions<"summon_response" | "meeting_stone_join" | "meeting_stone_leave"> {
  let summons: GroupDetails["summons"], queuedForAreaId: number | undefined;
  const forget = (): void => {
    summons = undefined;
    game.touchSelf();
  };
  game.selfDetails.push(() => ({ summons, queuedForAreaId }));
  game.track(m.SMSG_SUMMON_REQUEST, ({ summoner, area, lastsMs }) => {
    const expiresAt = game.clock.unixMs() + lastsMs;
    const offer = summons = {
      summonerGuid: String(summoner),
      area: game.tables.areas.get(area)?.name ?? "",
      expiresAt,
    };
    game.feed.emit("SMSG_SUMMON_REQUEST", () => offer);
  });
  game.every(EXPIRY_CHECK_MS, () => summons && summons.expiresAt < game.clock.unixMs() && forget());
  game.track(m.SMSG_MEETINGSTONE_SETQUEUE, ({ area }) => queuedForAreaId = area || undefined);
  game.relay(
    "SMSG_MEETINGSTONE_SETQUEUE",
    ({ area, status }) => ({ areaId: area, ...verdict(m.QueueStatus, status) }),
  );
  game.relay("SMSG_MEETINGSTONE_JOINFAILED", ({ reason }) => verdict(m.MeetingFailure, reason));
  game.relay("SMSG_MEETINGSTONE_COMPLETE", () => ({}));
  return {
    // There is no message for a refusal.
    summon_response({ accept }: { accept: boolean }): void {
      if (summons && accept) game.send(m.CMSG_SUMMON_RESPONSE, { summoner: BigInt(summons.summonerGuid) });
      forget();
    },
    meeting_stone_join: ({ guid }) => game.send(m.CMSG_MEETINGSTONE_JOIN, { guid: BigInt(guid) }),
    meeting_stone_leave: () => game.send(m.CMSG_MEETINGSTONE_LEAVE, {}),
  };
}
