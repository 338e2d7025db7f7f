/** The PvP flag, whom it lets us attack, and honor. */
import { FactionTemplateFlag } from "../../../data/client/reaction.ts";
import { PlayerFlag, UnitFlag } from "../../../world/protocol/codes/units.ts";
import { HONOR_RANK_BYTE, ObjectType, PlayerField, UnitField } from "../../../world/protocol/fields.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { HonorView, PvpStatus } from "../../contract/pvp.ts";
import { rounded } from "../../contract/rounding.ts";
import type { UnitView } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import { isOutOfPlay, masterOf } from "../view/describe.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { named, optionalGuid } from "../view/values.ts";

const FULL_BAR = 255;

export function pvp(game: Game): Actions<"set_pvp" | "honor_stats" | "inspect_honor"> {
  const { self, tables } = game;
  let stance = 0;
  let company: readonly bigint[] = [];
  // Our own flags decide how others stand to us.
  game.selfWatchers.push(() => {
    const now = self.fields[PlayerField.FLAGS] & (PlayerFlag.FREE_FOR_ALL | PlayerFlag.CONTESTED);
    if (now !== stance) game.feed.touchAll();
    stance = now;
  });
  game.on(m.SMSG_GROUP_LIST, ({ members }) => {
    company = members.map(({ guid }) => guid);
    if (stance & PlayerFlag.FREE_FOR_ALL) game.feed.touchAll();
  });
  game.unitDetails.push((unit) => ({ ...statusOf(unit), ...stance && enmityOf(game, unit, company) }));
  game.selfDetails.push(() => ({ wantsPvp: has(self, PlayerFlag.WANTS_PVP) || undefined }));

  game.relay("SMSG_PVP_CREDIT", ({ honor, victim, victimRank }) => (
    { honor, victimGuid: optionalGuid(victim), victimRank: m.rankFromWire(victimRank) }
  ));
  game.relay(
    "SMSG_ZONE_UNDER_ATTACK",
    ({ zone }) => ({ zoneId: zone, zoneName: named(tables.areas, zone).name }),
  );
  game.relay("SMSG_DEFENSE_MESSAGE", ({ zone, text }) => (
    { zoneId: zone, zoneName: named(tables.areas, zone).name, text }
  ));
  game.on(m.MSG_INSPECT_HONOR_STATS_SERVER, (stats) => {
    const honor = describeHonor(game.objects.get(stats.guid), stats);
    game.feed.emit("MSG_INSPECT_HONOR_STATS", () => ({ guid: String(stats.guid), honor }));
  });

  return {
    set_pvp: ({ on }) => game.send(m.CMSG_TOGGLE_PVP, { isOn: on }),
    honor_stats: () => ({ honor: describeHonor(self, m.honorStatsIn(self.guid, self.fields)) }),
    inspect_honor: ({ guid }) => game.send(m.MSG_INSPECT_HONOR_STATS_CLIENT, { guid: BigInt(guid) }),
  };
}

function has(unit: SeenObject, flag: number): boolean {
  return unit.type === ObjectType.PLAYER && unit.hasFlag(PlayerField.FLAGS, flag);
}

function rankOf(unit: SeenObject | undefined): number {
  return unit?.type === ObjectType.PLAYER
    ? m.rankFromWire(unit.byte(PlayerField.BYTES_3, HONOR_RANK_BYTE))
    : 0;
}

function statusOf(unit: SeenObject): PvpStatus {
  return {
    ...unit.hasFlag(UnitField.FLAGS, UnitFlag.PVP) && { pvp: true },
    ...has(unit, PlayerFlag.FREE_FOR_ALL) && { freeForAll: true },
    ...has(unit, PlayerFlag.CONTESTED) && { contested: true },
    ...rankOf(unit) > 0 && { honorRank: rankOf(unit) },
  };
}

/** Those who share an arena with us, and guards who punish us for a fight that we began. */
function enmityOf(game: Game, unit: SeenObject, company: readonly bigint[]): Partial<UnitView> {
  const { self } = game;
  const master = masterOf(game.objects, unit);
  const flags = game.tables.factionTemplates.get(unit.fields[UnitField.FACTION_TEMPLATE])?.flags ?? 0;
  const isRival = master !== self && has(self, PlayerFlag.FREE_FOR_ALL) &&
    has(master, PlayerFlag.FREE_FOR_ALL) &&
    !company.includes(master.guid);
  const isPursuer = has(self, PlayerFlag.CONTESTED) && (flags & FactionTemplateFlag.KEEPS_THE_PEACE) !== 0;
  return isRival || isPursuer ? { reaction: "hostile", attackable: !isOutOfPlay(unit) } : {};
}

function describeHonor(
  player: SeenObject | undefined,
  stats: BodyOf<typeof m.MSG_INSPECT_HONOR_STATS_SERVER>,
): HonorView {
  return {
    rank: rankOf(player),
    highestRank: m.rankFromWire(stats.highestRank),
    rankProgress: rounded(stats.rankProgress / FULL_BAR),
    today: { kills: stats.killsToday, dishonorableKills: stats.dishonorToday },
    yesterday: { kills: stats.killsYesterday, honor: stats.honorYesterday },
    thisWeek: { kills: stats.killsThisWeek, honor: stats.honorThisWeek },
    lastWeek: { kills: stats.killsLastWeek, honor: stats.honorLastWeek, standing: stats.standing },
    lifetime: { kills: stats.honorableKills, dishonorableKills: stats.dishonorableKills },
  };
}
