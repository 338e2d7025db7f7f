import type { Content } from "../../../data/content/content.ts";
import type { SpawnKind } from "../../../data/content/spawns.ts";
import { keyed, type Row, type Tables } from "./cells.ts";

export function eventTables({ worldEvents }: Content): Tables {
  const events = [...worldEvents.values()];
  const spawns = (kind: SpawnKind): Row[] =>
    events.flatMap(({ id: event, brings }) => brings[kind].map((guid) => ({ guid, event })));
  return {
    game_event: keyed(worldEvents, (entry, { name, schedule, holiday = 0, linkedTo = 0 }) => ({
      entry,
      schedule_type: schedule?.type ?? 0,
      occurence: schedule?.everyMinutes ?? 0,
      length: schedule?.lengthMinutes ?? 0,
      holiday,
      linkedTo,
      description: name,
    })),
    game_event_time: events.flatMap(({ id: entry, schedule }) => {
      const [start_time, end_time] = schedule?.dates?.map(dateTime) ?? [];
      return start_time ? [{ entry, start_time, end_time }] : [];
    }),
    game_event_creature: spawns("creature"),
    game_event_gameobject: spawns("gameObject"),
    game_event_quest: events.flatMap(({ id: event, quests = [] }) =>
      quests.map((quest) => ({ quest, event }))
    ),
    game_event_creature_data: events.flatMap(({ id: event, changes = [] }) =>
      changes.map((change) => ({
        guid: change.spawn,
        entry_id: change.entry,
        modelid: change.displayId,
        equipment_id: 0,
        spell_start: change.startSpell,
        spell_end: change.endSpell,
        event,
      }))
    ),
  };
}

function dateTime(unixMs: number): string {
  return new Date(unixMs).toISOString().slice(0, 19).replace("T", " ");
}
