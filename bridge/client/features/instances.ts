/** Being turned away from a dungeon or put out of one, lockouts and resets. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Named } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";
import { named } from "../view/values.ts";

export function instances(game: Game): Actions<"reset_instances" | "raid_info"> {
  const mapWith = (id: number): Named => named(game.tables.maps, id);
  const timeIn = (seconds: number): number => game.clock.unixMs() + 1000 * seconds;
  let sentHomeAt: number | undefined;
  game.track(m.SMSG_RAID_GROUP_ONLY, ({ ms }) => sentHomeAt = ms > 0 ? timeIn(ms / 1000) : undefined);
  game.selfDetails.push(() => ({ sentHomeAt }));

  game.relay("SMSG_TRANSFER_ABORTED", ({ reason }) => (
    { code: reason, reason: reasonFor(m.TransferRefusal, reason) }
  ));
  game.relay("SMSG_INSTANCE_RESET", ({ map }) => ({ map: mapWith(map) }));
  game.relay("SMSG_INSTANCE_RESET_FAILED", ({ map, reason }) => (
    { map: mapWith(map), code: reason, reason: reasonFor(m.ResetRefusal, reason) }
  ));
  game.relay("SMSG_INSTANCE_SAVE_CREATED", () => ({}));
  game.relay("SMSG_RAID_INSTANCE_INFO", ({ raids }) => ({
    lockouts: raids.map(({ map, instance, resetSeconds }) => (
      { map: mapWith(map), instance, resetsAt: timeIn(resetSeconds) }
    )),
  }));
  game.relay("SMSG_RAID_INSTANCE_MESSAGE", ({ map, resetSeconds }) => (
    { map: mapWith(map), resetsAt: timeIn(resetSeconds) }
  ));
  return {
    reset_instances: () => game.send(m.CMSG_RESET_INSTANCES, {}),
    raid_info: () => game.send(m.CMSG_REQUEST_RAID_INFO, {}),
  };
}
