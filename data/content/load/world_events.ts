/** World events, and named places. */
import type { Content } from "../content.ts";
import type { CreatureSpawn } from "../creatures.ts";
import type { GameObjectSpawn } from "../game_objects.ts";
import { isPlace, type Spawn, type SpawnKind } from "../spawns.ts";
import {
  type CreatureChange,
  type EventLetter,
  type EventTables,
  type NamedPlace,
  type Schedule,
  ScheduleType,
  type SpawnIds,
  type WorldEvent,
} from "../world_events.ts";
import { AHN_QIRAJ } from "./ahn_qiraj.ts";
import { loadEquipment } from "./creatures.ts";
import { SCOURGE } from "./scourge.ts";
import type { Row, Source } from "./source.ts";
import { poseIn } from "./spawns.ts";

type Known = Pick<Content, "creatures" | "quests" | "spells" | "creatureDisplays">;

const UNSCHEDULED = 0;
const SCHEDULE_TYPES: readonly number[] = Object.values(ScheduleType);
const WITH_DATES: readonly number[] = [ScheduleType.BY_DATE, ScheduleType.YEARLY];

/** Parts the spawns that are always there from those of events. */
export async function loadWorldEvents(
  source: Source,
  creatures: readonly CreatureSpawn[],
  objects: readonly GameObjectSpawn[],
  known: Known,
): Promise<EventTables & Pick<Content, "creatureSpawns" | "gameObjectSpawns">> {
  // An event below zero is one during which the spawn is away.
  const guidsIn = (table: string): Promise<Map<number, number[]>> =>
    source.grouped(table, "event", (row) => row.number("guid"));
  const byKind = {
    creature: await guidsIn("game_event_creature"),
    gameObject: await guidsIn("game_event_gameobject"),
  };
  const during = (event: number): SpawnIds => ({
    creature: byKind.creature.get(event) ?? [],
    gameObject: byKind.gameObject.get(event) ?? [],
  });
  const parted = <S extends Spawn>(kind: SpawnKind, spawns: readonly S[]): [always: S[], brought: S[]] => {
    const brought = new Set([...byKind[kind]].flatMap(([event, ids]) => event > 0 ? ids : []));
    return [spawns.filter(({ id }) => !brought.has(id)), spawns.filter(({ id }) => brought.has(id))];
  };
  const [creatureSpawns, creature] = parted("creature", creatures);
  const [gameObjectSpawns, gameObject] = parted("gameObject", objects);
  const ids = await loadEventIds(source), changes = await loadChanges(source, known);
  const letters = await loadLetters(source, known);
  const quests = await source.grouped("game_event_quest", "event", (row) => row.number("quest"));
  const dates = await source.byKey(
    "game_event_time",
    "entry",
    (row) => [timeIn(row, "start_time"), timeIn(row, "end_time")] as const,
  );
  const worldEvents = await source.byKey("game_event", "entry", (row): WorldEvent => {
    const id = row.number("entry"), linkedTo = row.number("linkedTo");
    const own = [...letters.get(id) ?? [], ...letters.get(-id) ?? []];
    if (linkedTo && !ids.has(linkedTo)) source.leaveOut("link to a missing world event");
    const details = {
      schedule: scheduleIn(source, row, dates.get(id)),
      holiday: row.number("holiday"),
      linkedTo: ids.has(linkedTo) && linkedTo,
      changes: changes.get(id),
      quests: quests.get(id),
      letters: own.length > 0 && own,
    };
    const stated = Object.fromEntries(Object.entries(details).filter(([, value]) => value));
    return { id, name: row.text("description"), brings: during(id), removes: during(-id), ...stated };
  });
  const eventSpawns = { creature, gameObject };
  return {
    creatureSpawns,
    gameObjectSpawns,
    worldEvents,
    eventSpawns,
    warEffort: AHN_QIRAJ,
    invasion: SCOURGE,
  };
}

/** Those whose every event is missing, and that could therefore never be on offer. */
export async function loadStrayQuests(source: Source): Promise<Set<number>> {
  const ids = await loadEventIds(source);
  const events = await source.grouped("game_event_quest", "quest", (row) => row.number("event"));
  return new Set(events.keys().filter((quest) => !events.get(quest)!.some((id) => ids.has(id))));
}

export function loadNamedPlaces(source: Source): Promise<NamedPlace[]> {
  return source.list("game_tele", (row) => {
    const place = { name: row.text("name"), map: row.number("map"), ...poseIn(row) };
    return isPlace(place) ? place : source.leaveOut("named place off the map");
  });
}

function loadEventIds(source: Source): Promise<Map<number, true>> {
  return source.byKey("game_event", "entry", () => true, ["entry"]);
}

/** Read as UTC. NaN for MySQL's date of zeros. */
function timeIn(row: Row, column: string): number {
  return Date.parse(`${row.text(column).replace(" ", "T")}Z`);
}

/** An occurrence of 0, or a date of zeros, is how a database switches a schedule off. */
function scheduleIn(source: Source, row: Row, dates: Schedule["dates"]): Schedule | undefined {
  const type = row.number("schedule_type");
  const everyMinutes = row.number("occurence"), lengthMinutes = row.number("length");
  if (type === UNSCHEDULED || everyMinutes === 0) return undefined;
  if (!SCHEDULE_TYPES.includes(type)) return source.leaveOut("event schedule of an unknown type");
  if (lengthMinutes <= 0 || lengthMinutes > everyMinutes) {
    return source.leaveOut("event schedule with an impossible length");
  }
  if (!WITH_DATES.includes(type)) return { type, everyMinutes, lengthMinutes };
  if (!dates) return source.leaveOut("event schedule without dates");
  return dates.some(Number.isNaN) ? undefined : { type, everyMinutes, lengthMinutes, dates };
}

async function loadChanges(source: Source, known: Known): Promise<Map<number, CreatureChange[]>> {
  const equipment = await loadEquipment(source), { creatures, spells, creatureDisplays } = known;
  return source.grouped("game_event_creature_data", "event", (row) => {
    const idIn = (column: string, table: ReadonlyMap<number, unknown>): number =>
      row.number(column) === 0 || table.has(row.number(column))
        ? row.number(column)
        : source.leaveOut(`game_event_creature_data.${column} that names nothing`) ?? 0;
    return {
      spawn: row.number("guid"),
      entry: idIn("entry_id", creatures),
      // A display that the client lacks crashes it.
      displayId: creatureDisplays.size > 0 ? idIn("modelid", creatureDisplays) : row.number("modelid"),
      equipment: equipment.get(idIn("equipment_id", equipment)),
      startSpell: idIn("spell_start", spells),
      endSpell: idIn("spell_end", spells),
    };
  });
}

function loadLetters(source: Source, { creatures, quests }: Known): Promise<Map<number, EventLetter[]>> {
  return source.grouped("game_event_mail", "event", (row) => {
    const quest = row.number("quest"), sender = row.number("senderEntry");
    if (!creatures.has(sender) || (quest !== 0 && !quests.has(quest))) {
      return source.leaveOut("event letter without its sender or quest");
    }
    const isForEnd = row.number("event") < 0;
    return { isForEnd, races: row.number("raceMask"), quest, template: row.number("mailTemplateId"), sender };
  });
}
