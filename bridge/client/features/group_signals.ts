/** What members signal to each other: readiness, pings and dice. */
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";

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
