import type { AiEvent, ListedSpell } from "../../../data/content/behaviour.ts";
import type { Content } from "../../../data/content/content.ts";
import type { ScriptStep } from "../../../data/content/db_scripts.ts";
import { flattened, keyed, numbered, poseCells, range, type Row, type Tables } from "./cells.ts";

const NO_CONDITION = -1;

export function scriptTables(content: Content): Tables {
  const lists = new Map([...content.spellLists].map(([id, { spells }]) => [id, spells]));
  const targets = new Map([...lists.values()].flat().map(({ target }) => [target.id, target]));
  return {
    broadcast_text: keyed(content.broadcastTexts, (Id, line) => ({
      Id,
      Text: line.text,
      Text1: line.femaleText,
      ChatTypeID: line.manner,
      LanguageID: line.language,
      EmoteID1: line.emote,
      SoundEntriesID1: line.sound,
    })),
    creature_ai_scripts: flattened(content.aiEvents, eventRow),
    creature_ai_summons: keyed(
      content.aiSummons,
      (id, point) => ({ id, ...poseCells(point), spawntimesecs: point.idleMs }),
    ),
    creature_spell_list_entry: keyed(content.spellLists, (Id, list) => ({
      Id,
      ChanceSupportAction: list.supportChance,
      ChanceRangedAttack: list.rangedChance,
    })),
    creature_spell_list: flattened(lists, listedRow),
    creature_spell_targeting: keyed(targets, (Id, { type, values }) => ({
      Id,
      Type: type,
      ...numbered(3, (index, n) => ({ [`Param${n}`]: values[index] })),
      UnitCondition: NO_CONDITION,
    })),
    conditions: keyed(content.conditions, (condition_entry, { type, values, isReversed }) => ({
      condition_entry,
      type,
      ...numbered(4, (index, n) => ({ [`value${n}`]: values[index] })),
      flags: Number(isReversed),
    })),
    ...Object.fromEntries(
      Object.entries(content.dbScripts).map((
        [name, scripts],
      ) => [`dbscripts_on_${name}`, flattened(scripts, stepRow)]),
    ),
  };
}

function eventRow(creature_id: number, event: AiEvent): Row {
  return {
    id: event.id,
    creature_id,
    event_type: event.type,
    event_inverse_phase_mask: event.skippedPhases,
    event_chance: event.chance,
    event_flags: event.flags,
    ...numbered(6, (index, n) => ({ [`event_param${n}`]: event.values[index] })),
    ...numbered(3, (action, n) => ({
      [`action${n}_type`]: event.actions[action]?.type ?? 0,
      ...numbered(3, (index, m) => ({ [`action${n}_param${m}`]: event.actions[action]?.values[index] ?? 0 })),
    })),
  };
}

function listedRow(Id: number, listed: ListedSpell, Position: number): Row {
  return {
    Id,
    Position,
    SpellId: listed.spell,
    Flags: listed.flags,
    CombatCondition: listed.combatCondition || NO_CONDITION,
    TargetId: listed.target.id,
    ScriptId: listed.relay,
    Availability: listed.availability,
    Probability: listed.weight,
    ...range("InitialMin", "InitialMax", listed.firstMs),
    ...range("RepeatMin", "RepeatMax", listed.repeatMs),
  };
}

function stepRow(id: number, step: ScriptStep): Row {
  const column = (name: string, n: number): string => n === 1 ? name : `${name}${n}`;
  return {
    id,
    delay: step.delayMs,
    priority: step.priority ?? 0,
    command: step.command,
    ...numbered(3, (index, n) => ({ [column("datalong", n)]: step.values[index] })),
    ...numbered(4, (index, n) => ({ [column("dataint", n)]: step.extras[index] })),
    buddy_entry: step.buddy,
    search_radius: step.search,
    data_flags: step.flags,
    x: step.x,
    y: step.y,
    z: step.z,
    o: step.orientation,
    condition_id: step.condition,
  };
}
