/** Where a character wakes, and whether it is alive. */
import type { Place } from "../../../data/content/players.ts";
import { PlayerFlag } from "../../../world/protocol/codes/units.ts";
import { DEATH, HOME, PLACE, VITALS } from "../../../world/saved_formats.ts";
import type { Row } from "../dump.ts";
import { type Move, type Part, part, type Traveller } from "../move.ts";

/** Alterac Valley, Warsong Gulch and Arathi Basin. */
const BATTLEGROUNDS = [30, 489, 529];
const BONES = 0;
const POWERS = ["power1", "power2", "power3", "power4", "power5"];

export interface Whereabouts {
  readonly parts: readonly Part[];
  readonly isGhost: boolean;
  readonly zone: number;
}

/** With no part for its place or its home, a character has that of its race. */
export function whereaboutsOf(move: Move, traveller: Traveller): Whereabouts {
  const { row } = traveller, [bind] = move.rowsOf(traveller, "character_homebind");
  const [battle] = move.rowsOf(traveller, "character_battleground_data");
  const corpse = move.dump.where("corpse", "player", traveller.oldId).find((each) =>
    each.number("corpse_type") !== BONES
  );
  const home = bind && { ...placeIn(bind), orientation: 0, area: bind.number("zone") };
  const isInBattle = BATTLEGROUNDS.includes(row.number("map"));
  const isUnderWay = row.number("transguid") !== 0 || row.text("taxi_path").trim() !== "";
  let place: Place | undefined = { ...placeIn(row), orientation: row.number("orientation") };
  if (isInBattle || isUnderWay) {
    place = isInBattle && battle ? wayOutOf(battle) : bind && { ...placeIn(bind), orientation: 0 };
    const how = isInBattle && battle
      ? "in a battleground, who wake where they joined it"
      : "under way, who wake at home";
    move.notes.add(`Characters that were ${how}`, traveller.name);
  }
  // As in CMaNGOS, a ghost whose body is gone comes back to life.
  const isGhost = (row.number("playerFlags") & PlayerFlag.GHOST) !== 0 && corpse !== undefined && !isInBattle;
  const remains = isGhost
    ? { place: { ...placeIn(corpse), orientation: corpse.number("orientation") }, reclaimableAt: 0 }
    : undefined;
  const parts = [
    ...place ? [part(PLACE, place)] : [],
    ...home ? [part(HOME, home)] : [],
    part(DEATH, { streakEndsAt: row.unixMs("death_expire_time"), remains }),
    part(VITALS, { health: row.number("health"), powers: POWERS.map((power) => row.number(power)) }),
  ];
  return { parts, isGhost, zone: row.number("zone") };
}

function placeIn(row: Row): Omit<Place, "orientation"> {
  const [x, y, z] = ["x", "y", "z"].map((axis) => row.number(`position_${axis}`));
  return { map: row.number("map"), x, y, z };
}

function wayOutOf(battle: Row): Place {
  const [map, x, y, z, orientation] = ["map", "x", "y", "z", "o"].map((name) =>
    battle.number(`join_${name}`)
  );
  return { map, x, y, z, orientation };
}
