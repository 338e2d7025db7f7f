/** What members ask of each other: readiness, dice, pings, a shared quest, a summons, a place at a meeting stone. */
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { GroupDetails } from "../../contract/group_view.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";

const EXPIRY_CHECK_MS = 1000;

export function signals(
  game: Game,
): Actions<"ready_check" | "ready_answer" | "minimap_ping" | "random_roll"> {
  const who = (guid: Guid): { guid: string; name?: string } => ({
    guid: String(guid),
    name: game.templates.players.get(guid),
  });
  let readyCheck: true | undefined, isAsking = false;
  game.selfDetails.push(() => ({ readyCheck }));
  game.track(m.MSG_RAID_READY_CHECK_SERVER, ({ answer }) => {
    if (!answer) [readyCheck, isAsking] = [isAsking ? undefined : true, false];
    game.feed.emit(
      "MSG_RAID_READY_CHECK",
      () => answer ? { ...who(answer.guid), ready: answer.isReady } : {},
    );
  });
  game.track(m.SMSG_GROUP_LIST, ({ members }) => members.length === 0 && (readyCheck = undefined));
  game.on(
    m.MSG_MINIMAP_PING_SERVER,
    (ping) => game.feed.emit("MSG_MINIMAP_PING", () => ({ ...ping, ...who(ping.guid) })),
  );
  game.on(
    m.MSG_RANDOM_ROLL_SERVER,
    (roll) => game.feed.emit("MSG_RANDOM_ROLL", () => ({ ...roll, ...who(roll.guid) })),
  );
  game.on(m.MSG_QUEST_PUSH_RESULT_SERVER, ({ guid, result }) => {
    game.feed.emit("MSG_QUEST_PUSH_RESULT", () => ({ ...who(guid), ...verdict(m.PushResult, result) }));
  });
  return {
    ready_check(): void {
      isAsking = true;
      game.send(m.MSG_RAID_READY_CHECK_CLIENT, {});
    },
    ready_answer({ ready }: { ready: boolean }): void {
      readyCheck = undefined;
      game.touchSelf();
      game.send(m.MSG_RAID_READY_CHECK_CLIENT, { isReady: ready });
    },
    minimap_ping: (point) => game.send(m.MSG_MINIMAP_PING_CLIENT, point),
    random_roll: (range) => game.send(m.MSG_RANDOM_ROLL_CLIENT, range),
  };
}

export function sharedQuests(game: Game): Actions<"quest_share" | "quest_share_response"> {
  let sharedQuest: GroupDetails["sharedQuest"];
  game.selfDetails.push(() => ({ sharedQuest }));
  game.track(m.SMSG_QUESTGIVER_QUEST_DETAILS, ({ npc, quest, title }) => {
    if (highOf(npc) === HighGuid.PLAYER) {
      sharedQuest = { guid: String(npc), questId: quest, title, together: false };
    }
  });
  game.track(m.SMSG_QUEST_CONFIRM_ACCEPT, ({ guid, quest, title }) => {
    sharedQuest = { guid: String(guid), questId: quest, title, together: true };
  });
  game.relay(
    "SMSG_QUEST_CONFIRM_ACCEPT",
    ({ guid, quest, title }) => ({ guid: String(guid), questId: quest, title }),
  );
  return {
    quest_share: ({ questId }) => game.send(m.CMSG_PUSHQUESTTOPARTY, { quest: questId }),
    quest_share_response({ accept }: { accept: boolean }): void {
      if (!sharedQuest) return;
      const { guid, questId: quest, together } = sharedQuest;
      sharedQuest = undefined;
      game.touchSelf();
      if (!accept) {
        game.send(m.MSG_QUEST_PUSH_RESULT_CLIENT, { guid: game.selfGuid, result: m.PushResult.DECLINED });
      } else if (together) game.send(m.CMSG_QUEST_CONFIRM_ACCEPT, { quest });
      else game.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: BigInt(guid), quest });
    },
  };
}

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
