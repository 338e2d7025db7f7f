/** The zone and area that we stand in, which a client reads from its own terrain. */
import { CMSG_ZONEUPDATE } from "../../../world/protocol/messages/mod.ts";
import type { SelfView } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { named } from "../view/values.ts";

const CHECK_MS = 500;
/** For five, and for a raid. */
const DUNGEON_KINDS: readonly unknown[] = [1, 2];

export function areas(game: Game): void {
  let announced: Whereabouts | undefined;
  game.selfDetails.push(() => whereabouts(game));
  game.relay("SMSG_EXPLORATION_EXPERIENCE", ({ area, amount }) => (
    { areaId: area, areaName: named(game.tables.areas, area).name, xp: amount }
  ));
  game.every(CHECK_MS, () => {
    const here = whereabouts(game), { map, zone, area } = here;
    if (announced?.map === map && announced.area.id === area.id) return;
    if (zone.id !== 0 && announced?.zone.id !== zone.id) game.send(CMSG_ZONEUPDATE, { zone: zone.id });
    announced = here;
    game.touchSelf();
    game.feed.emit(
      "WB_AREA",
      () => ({ mapId: map, zoneId: zone.id, zoneName: zone.name, areaId: area.id, areaName: area.name }),
    );
  });
}

type Whereabouts = Pick<SelfView, "map" | "dungeon" | "zone" | "area">;

function whereabouts(game: Game): Whereabouts {
  const { map, tables: { areas, maps } } = game, area = game.land.areaAt(game.poseOf(game.self));
  const dungeon = DUNGEON_KINDS.includes(maps.get(map)?.kind) ? named(maps, map) : undefined;
  return { map, dungeon, zone: named(areas, areas.get(area)?.parent || area), area: named(areas, area) };
}
