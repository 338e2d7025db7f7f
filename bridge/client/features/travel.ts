/** Home, rest, riding, and the dangers of the land. */
import { PlayerFlag } from "../../../world/protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { SelfView } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";
import { named, placeOf } from "../view/values.ts";

export function travel(game: Game): Actions<"bind_home"> {
  const { self, tables } = game;
  let home: SelfView["home"];
  /** By `MirrorTimer`, when each that is running out will have. */
  const endsAt = new Map<number, number>();
  game.track(m.SMSG_BINDPOINTUPDATE, ({ position, map, area }) => {
    home = { ...placeOf(position), map, area: named(tables.areas, area) };
  });
  game.track(m.SMSG_START_MIRROR_TIMER, ({ timer, leftMs, rate }) => {
    if (rate < 0) endsAt.set(timer, game.clock.unixMs() + leftMs);
    else endsAt.delete(timer);
  });
  game.track(m.SMSG_STOP_MIRROR_TIMER, ({ timer }) => endsAt.delete(timer));
  game.selfDetails.push(() => ({
    home,
    resting: self.hasFlag(PlayerField.FLAGS, PlayerFlag.RESTING),
    restedXp: self.fields[PlayerField.RESTED_XP],
    mounted: self.fields[UnitField.MOUNT_DISPLAY_ID] !== 0,
    drownsAt: endsAt.get(m.MirrorTimer.BREATH),
    tiresAt: endsAt.get(m.MirrorTimer.FATIGUE),
  }));

  game.relay("SMSG_BINDER_CONFIRM", ({ innkeeper }) => ({ guid: String(innkeeper) }));
  game.relay("SMSG_PLAYERBOUND", ({ area }) => ({ areaId: area, areaName: named(tables.areas, area).name }));
  game.relay("SMSG_AREA_TRIGGER_MESSAGE", ({ text }) => ({ text }));
  game.relay("SMSG_ENVIRONMENTAL_DAMAGE_LOG", ({ guid, hazard, damage }) => (
    { guid: String(guid), cause: reasonFor(m.Hazard, hazard), damage }
  ));
  return { bind_home: ({ guid }) => game.send(m.CMSG_BINDER_ACTIVATE, { innkeeper: BigInt(guid) }) };
}
