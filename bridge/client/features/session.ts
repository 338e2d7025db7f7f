/** Logging out, and the round trip that shows how far the server has got. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";

export function session(game: Game): Actions<"logout" | "logout_cancel" | "sync"> {
  game.on(m.SMSG_TRIGGER_CINEMATIC, () => game.send(m.CMSG_COMPLETE_CINEMATIC, {}));
  game.relay("SMSG_LOGOUT_RESPONSE", ({ result, isInstant }) => (
    { ok: result === m.LogoutResult.OK, ...verdict(m.LogoutResult, result), instant: isInstant }
  ));
  game.relay("SMSG_LOGOUT_CANCEL_ACK", () => ({}));

  const awaitingTime: (() => void)[] = [];
  let lastSyncId = 0;
  game.on(m.SMSG_QUERY_TIME_RESPONSE, () => awaitingTime.shift()?.());
  function roundTrip(then: () => void): void {
    awaitingTime.push(then);
    game.send(m.CMSG_QUERY_TIME, {});
  }

  return {
    logout: () => game.send(m.CMSG_LOGOUT_REQUEST, {}),
    logout_cancel: () => game.send(m.CMSG_LOGOUT_CANCEL, {}),
    sync(): { syncId: number } {
      const synced = { syncId: ++lastSyncId };
      // Twice, since CMaNGOS serves messages from two queues, and sends changed fields only as its tick ends.
      roundTrip(() => roundTrip(() => game.feed.emit("WB_SYNC", () => synced)));
      return synced;
    },
  };
}
