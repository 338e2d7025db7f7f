/** The real fronts: the corpus's objects and scripts at their own places, and stand-ins for what only a client has. */
import { AuraType } from "../../data/client/spell_codes.ts";
import type { Content } from "../../data/content/content.ts";
import { Source } from "../../data/content/load/source.ts";
import { loadGameObjects, poseIn } from "../../data/content/load/spawns.ts";
import { AREAS, CREATURES, QUESTS } from "../../data/starter/ids.ts";
import { AT_SELF, aura, spell } from "./arena.ts";
import { corpusPath, tablesOf } from "./corpus.ts";
import { scriptStep } from "./stage.ts";

const EVENT_SCRIPT = 8;
const file = (name: string) => corpusPath(`mangoszero-database/World/Setup/${name}.sql.gz`);
let corpus: Promise<Source> | undefined;

/** classic-db's base dump is not in the corpus, so these are the rows of its sister project. */
export async function frontRows(entries: readonly number[], events: readonly number[] = []) {
  const tables = ["gameobject_template", "gameobject", "db_scripts"].map((table) => `FullDB/${table}`);
  const source =
    await (corpus ??= tablesOf(["mangosdLoadDB", ...tables].map(file)).then((all) => new Source(all)));
  const gameObjectSpawns = await source.list("gameobject", (row) => {
    const seconds = row.number("spawntimesecs"), entry = row.number("id");
    const where = { ...poseIn(row), map: row.number("map"), rotation: [0, 0, 0, 0] };
    return entries.includes(entry)
      ? { ...where, id: row.number("guid"), entry, respawnSeconds: [seconds, seconds] as const }
      : undefined;
  });
  const scripts = await source.grouped("db_scripts", "id", (row) => {
    if (row.number("script_type") !== EVENT_SCRIPT || !events.includes(row.number("id"))) return undefined;
    const [x, y, z, orientation] = ["x", "y", "z", "o"].map((column) => row.number(column));
    return scriptStep(row.number("command"), [row.number("datalong"), row.number("datalong2")], {
      x,
      y,
      z,
      orientation,
    });
  });
  return { gameObjects: await loadGameObjects(source), gameObjectSpawns, scripts };
}

interface StandIns {
  readonly zone: number;
  /** The valley counts as this zone. */
  readonly valley?: number;
  readonly auras: readonly number[];
  readonly creatures?: readonly number[];
  /** Those that the valley's first quest asks for, once each. */
  readonly credits: readonly number[];
}

/** All land that has no terrain, and so no area, lies in the zone. */
export function standIns(sofar: Content, { zone, valley, auras, creatures = [], credits }: StandIns) {
  const area = (id: number, parent: number) =>
    [id, { ...sofar.areas.get(AREAS.valley)!, id, parent }] as const;
  const lasting = (id: number) =>
    [id, spell(id, [aura(AuraType.DUMMY, 0, AT_SELF)], { durationMs: -1 })] as const;
  const like = (entry: number) => [entry, { ...sofar.creatures.get(CREATURES.warden)!, entry }] as const;
  const requiredKills = credits.map((creature) => ({ creature, count: 1 }));
  return {
    areas: new Map([
      ...sofar.areas,
      area(zone, 0),
      area(0, zone),
      ...valley ? [area(AREAS.camp, valley)] : [],
    ]),
    spells: new Map([...sofar.spells, ...auras.map(lasting)]),
    creatures: new Map([...sofar.creatures, ...creatures.map(like)]),
    quests: new Map([[QUESTS.kill, { ...sofar.quests.get(QUESTS.kill)!, requiredRaces: 0, requiredKills }]]),
  };
}
