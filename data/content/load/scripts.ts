/** EventAI, database scripts, spell lists, and the words that they speak. */
import type { AiEvent, Behaviour, ListedSpell, SpellList } from "../behaviour.ts";
import {
  type DbScripts,
  type RandomChoice,
  SCRIPT_TABLES,
  type ScriptStep,
  type ScriptTable,
} from "../db_scripts.ts";
import { isPlace } from "../spawns.ts";
import { poseIn } from "./spawns.ts";
import { type Row, series, type Source } from "./source.ts";

type Scripts = Pick<
  Behaviour,
  | "broadcastTexts"
  | "aiEvents"
  | "aiSummons"
  | "dbScripts"
  | "randomTexts"
  | "randomRelays"
  | "questScripts"
  | "spellLists"
  | "instanceScripts"
  | "triggerScripts"
  | "eventScripts"
>;

const DEBUG_ONLY = 0x80;
const RandomKind = { TEXT: 0, RELAY: 1 } as const;
const TEXT_COLUMNS = ["Id", "Text", "Text1", "ChatTypeID", "LanguageID", "EmoteID1", "SoundEntriesID1"];

export async function loadScripts(source: Source): Promise<Scripts> {
  const randoms = (kind: number): Promise<Map<number, RandomChoice[]>> =>
    source.grouped(
      "dbscript_random_templates",
      "id",
      (row) =>
        row.number("type") === kind
          ? { id: row.number("target_id"), chance: row.number("chance") }
          : undefined,
    );
  const names = (table: string, key: string): Promise<Map<number, string>> =>
    source.byKey(table, key, (row) => row.text("ScriptName") || undefined);
  return {
    broadcastTexts: await loadTexts(source),
    aiEvents: await source.grouped("creature_ai_scripts", "creature_id", readEvent),
    aiSummons: await source.byKey("creature_ai_summons", "id", (row) =>
      isPlace(poseIn(row))
        // The column's name is wrong about its unit.
        ? { ...poseIn(row), idleMs: row.number("spawntimesecs") }
        : source.leaveOut("summoning point off the map")),
    dbScripts: await loadDbScripts(source),
    randomTexts: await randoms(RandomKind.TEXT),
    randomRelays: await randoms(RandomKind.RELAY),
    questScripts: await source.byKey("quest_template", "entry", (row) => {
      const start = row.number("StartScript"), end = row.number("CompleteScript");
      return start || end ? { start, end } : undefined;
    }, ["entry", "StartScript", "CompleteScript"]),
    spellLists: await loadSpellLists(source),
    instanceScripts: await names("instance_template", "map"),
    triggerScripts: await names("scripted_areatrigger", "entry"),
    eventScripts: await names("scripted_event_id", "id"),
  };
}

async function loadTexts(source: Source): Promise<Behaviour["broadcastTexts"]> {
  const texts = await source.byKey("broadcast_text", "Id", (row) => ({
    text: row.text("Text"),
    femaleText: row.text("Text1"),
    manner: row.number("ChatTypeID"),
    language: row.number("LanguageID"),
    emote: row.number("EmoteID1"),
    sound: row.number("SoundEntriesID1"),
  }), TEXT_COLUMNS);
  await source.each("script_texts", (row) => {
    if (row.number("entry") >= 0) return source.leaveOut("script text with the id of a broadcast text");
    texts.set(row.number("entry"), {
      text: row.text("content_default"),
      femaleText: "",
      manner: row.number("type"),
      language: row.number("language"),
      emote: row.number("emote"),
      sound: row.number("sound"),
    });
  });
  return texts;
}

function readEvent(row: Row): AiEvent | undefined {
  if (row.number("event_flags") & DEBUG_ONLY) return undefined;
  return {
    id: row.number("id"),
    type: row.number("event_type"),
    skippedPhases: row.number("event_inverse_phase_mask"),
    chance: row.number("event_chance"),
    flags: row.number("event_flags"),
    values: [1, 2, 3, 4, 5, 6].map((n) => row.number(`event_param${n}`)),
    actions: series(3, (n) => {
      const type = row.number(`action${n}_type`);
      return type !== 0 && { type, values: [1, 2, 3].map((each) => row.number(`action${n}_param${each}`)) };
    }),
  };
}

async function loadDbScripts(source: Source): Promise<DbScripts> {
  const all: Partial<Record<ScriptTable, Map<number, ScriptStep[]>>> = {};
  for (const table of SCRIPT_TABLES) {
    const scripts = await source.grouped(`dbscripts_on_${table}`, "id", (row) => {
      const step = {
        delayMs: row.number("delay"),
        priority: row.number("priority"),
        command: row.number("command"),
        values: ["", 2, 3].map((n) => row.number(`datalong${n}`)),
        extras: ["", 2, 3, 4].map((n) => row.number(`dataint${n}`)),
        buddy: row.number("buddy_entry"),
        search: row.number("search_radius"),
        flags: row.number("data_flags"),
        condition: row.number("condition_id"),
        x: row.number("x"),
        y: row.number("y"),
        z: row.number("z"),
        orientation: row.number("o"),
      };
      return isPlace(step) ? step : source.leaveOut("script step off the map");
    });
    for (const steps of scripts.values()) {
      steps.sort((one, other) => one.delayMs - other.delayMs || one.priority - other.priority);
    }
    if (scripts.size > 0) all[table] = scripts;
  }
  return all;
}

async function loadSpellLists(source: Source): Promise<Map<number, SpellList>> {
  const targets = await source.byKey("creature_spell_targeting", "Id", (row) => ({
    target: {
      id: row.number("Id"),
      type: row.number("Type"),
      values: [1, 2, 3].map((n) => row.number(`Param${n}`)),
    },
    condition: row.number("UnitCondition"),
  }));
  const spells = await source.grouped("creature_spell_list", "Id", (row): ListedSpell | undefined => {
    const targeting = targets.get(row.number("TargetId"));
    if (!targeting) return source.leaveOut("listed spell with an unknown target");
    return {
      spell: row.number("SpellId"),
      flags: row.number("Flags"),
      target: targeting.target,
      combatCondition: Math.max(0, row.number("CombatCondition"), targeting.condition),
      relay: row.number("ScriptId"),
      availability: row.number("Availability"),
      weight: row.number("Probability"),
      firstMs: row.range("InitialMin", "InitialMax"),
      repeatMs: row.range("RepeatMin", "RepeatMax"),
    };
  });
  return source.byKey("creature_spell_list_entry", "Id", (row) => ({
    supportChance: row.number("ChanceSupportAction"),
    rangedChance: row.number("ChanceRangedAttack"),
    spells: spells.get(row.number("Id")) ?? [],
  }));
}
