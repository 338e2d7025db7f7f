/** How characters start, grow and come back from the dead. */
import type { Content } from "../content.ts";
import type { ItemAmount, ItemTemplate } from "../items.ts";
import type { Graveyard, LevelStats, PlayerStart } from "../players.ts";
import { isPlace } from "../spawns.ts";
import type { Row, Source } from "./source.ts";

type Known = Pick<Content, "items" | "races" | "classes" | "startOutfits">;

export const STAT_COLUMNS = ["str", "agi", "sta", "inte", "spi"];
const ACTION_BUTTONS = 120;
const AREA_LINK = 0;

export async function loadPlayerStarts(source: Source, known: Known): Promise<PlayerStart[]> {
  const byRaceAndClass = async <T>(table: string, read: (row: Row) => T): Promise<(row: Row) => T[]> => {
    const keyOf = (row: Row): number => row.number("race") << 8 | row.number("class"),
      groups = new Map<number, T[]>();
    await source.each(table, (row) => groups.getOrInsertComputed(keyOf(row), () => []).push(read(row)));
    return (row) => groups.get(keyOf(row)) ?? [];
  };
  const items = await byRaceAndClass(
    "playercreateinfo_item",
    (row) => ({ item: row.number("itemid"), count: row.number("amount") }),
  );
  const spells = await byRaceAndClass("playercreateinfo_spell", (row) => row.number("Spell"));
  const buttons = await byRaceAndClass(
    "playercreateinfo_action",
    (row) => ({ button: row.number("button"), action: row.number("action"), type: row.number("type") }),
  );
  const stats = await byRaceAndClass(
    "player_levelstats",
    (row) => ({ level: row.number("level"), stats: STAT_COLUMNS.map((column) => row.number(column)) }),
  );
  const pools = await source.grouped(
    "player_classlevelstats",
    "class",
    (row) => ({
      level: row.number("level"),
      baseHealth: row.number("basehp"),
      baseMana: row.number("basemana"),
    }),
  );
  const skills = await source.list(
    "playercreateinfo_skills",
    (row) => ({
      races: row.number("raceMask"),
      classes: row.number("classMask"),
      skill: row.number("skill"),
    }),
  );

  return source.list("playercreateinfo", (row): PlayerStart | undefined => {
    const race = row.number("race"),
      classId = row.number("class"),
      levels = joinLevels(stats(row), pools.get(classId) ?? []);
    const place = {
      map: row.number("map"),
      x: row.number("position_x"),
      y: row.number("position_y"),
      z: row.number("position_z"),
      orientation: row.number("orientation"),
    };
    if (!known.races.has(race) || !known.classes.has(classId)) {
      return source.leaveOut("start for a race or class that the client lacks");
    }
    if (levels.length === 0 || !isPlace(place)) {
      return source.leaveOut("start without level 1 stats or a place");
    }
    const allows = (mask: number, id: number): boolean => mask === 0 || (mask & 1 << id - 1) !== 0;
    return {
      race,
      class: classId,
      place,
      zone: row.number("zone"),
      levels,
      spells: spells(row),
      items: [...outfitOf(known, race, classId), ...items(row)].filter(({ item }) =>
        known.items.has(item) || source.leaveOut("starting item without a template")
      ),
      skills: [
        ...new Set(
          skills.filter(({ races, classes }) => allows(races, race) && allows(classes, classId)).map((
            { skill },
          ) => skill),
        ),
      ],
      actionButtons: buttons(row).filter(({ button }) => button < ACTION_BUTTONS),
    };
  });
}

/** The values of a table by level, from `first` up to its first gap. */
export async function loadByLevel(
  source: Source,
  table: string,
  level: string,
  value: string,
  first: number,
): Promise<number[]> {
  const byLevel = await source.byKey(table, level, (row) => row.number(value)), values: number[] = [];
  while (byLevel.has(first + values.length)) values.push(byLevel.get(first + values.length)!);
  return values;
}

export async function loadGraveyards(source: Source): Promise<Graveyard[]> {
  const links = await source.grouped(
    "game_graveyard_zone",
    "id",
    (row) => ({
      team: row.number("faction"),
      isArea: row.number("link_kind") === AREA_LINK,
      served: row.number("ghost_loc"),
    }),
  );
  const graveyards: Graveyard[] = [];
  await source.each("world_safe_locs", (row) => {
    const id = row.number("id"),
      place = {
        map: row.number("map"),
        x: row.number("x"),
        y: row.number("y"),
        z: row.number("z"),
        orientation: row.number("o"),
      };
    if (!isPlace(place)) return source.leaveOut("graveyard off the map");
    for (const [team, own] of Map.groupBy(links.get(id) ?? [], (link) => link.team)) {
      const { zones = [], maps } = Object.groupBy(own, ({ isArea }) => isArea ? "zones" : "maps");
      graveyards.push({
        id,
        name: row.text("name"),
        ...place,
        zones: zones.flatMap(({ served }) => served || []),
        ...maps && { maps: maps.map(({ served }) => served) },
        team: team || undefined,
      });
    }
  });
  return graveyards;
}

function joinLevels(
  stats: readonly { level: number; stats: number[] }[],
  pools: readonly { level: number; baseHealth: number; baseMana: number }[],
): LevelStats[] {
  const levels: LevelStats[] = [];
  for (let level = 1;; level++) {
    const own = stats.find((each) => each.level === level), pool = pools.find((each) => each.level === level);
    if (!own || !pool) return levels;
    levels.push({ stats: own.stats, baseHealth: pool.baseHealth, baseMana: pool.baseMana });
  }
}

const FOOD_CATEGORY = 11;
const DRINK_CATEGORY = 59;
const RATIONS: Readonly<Record<number, number>> = { [FOOD_CATEGORY]: 4, [DRINK_CATEGORY]: 2 };

/** The client's table says what a character wears and carries, but not how many. */
function outfitOf({ startOutfits, items }: Known, race: number, classId: number): ItemAmount[] {
  const outfit = startOutfits.values().find((each) => each.race === race && each.class === classId);
  return (outfit?.items ?? []).map((item) => {
    const template = items.get(item);
    return { item, count: template ? startingCount(template) : 1 };
  });
}

function startingCount({ spells, stackSize, buyCount }: ItemTemplate): number {
  const ration = RATIONS[spells[0]?.category];
  return ration < stackSize ? ration : buyCount;
}
