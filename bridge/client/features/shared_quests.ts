/** Quests that members offer each other. */
import { HighGuid, highOf } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { GroupDetails } from "../../contract/group_view.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";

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
  game.on(m.MSG_QUEST_PUSH_RESULT_SERVER, ({ guid, result }) => {
    game.feed.emit(
      "MSG_QUEST_PUSH_RESULT",
      () => ({
        guid: String(guid),
        name: game.templates.players.get(guid),
        ...verdict(m.PushResult, result),
      }),
    );
  });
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
