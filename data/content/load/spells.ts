import { spellFromTemplate } from "../../client/spell_template.ts";
import type { ClientTables, Spell } from "../../client/tables.ts";
import type { SpellRank } from "../players.ts";
import { isPlace } from "../spawns.ts";
import type { FamilyMask, SpellRules } from "../spell_rules.ts";
import type { Row, Source } from "./source.ts";

/** The client's spells, with the rows of `spell_template` laid over them where the content has that table. */
export async function loadSpells(source: Source, tables: ClientTables): Promise<ReadonlyMap<number, Spell>> {
  if (!source.has("spell_template")) return tables.spells;
  return new Map([
    ...tables.spells,
    ...await source.byKey("spell_template", "Id", (row) => spellFromTemplate(row, tables)),
  ]);
}

export function loadSpellRanks(source: Source): Promise<Map<number, SpellRank>> {
  return source.byKey("spell_chain", "spell_id", (row) => ({
    rank: row.number("rank"),
    first: row.number("first_spell"),
    previous: row.number("prev_spell"),
    required: row.number("req_spell"),
  }));
}

const ONE_FOR_EACH_CASTER = 2;

export async function loadSpellRules(source: Source): Promise<Map<number, SpellRules>> {
  const all = new Map<number, SpellRules>();
  const merge = (
    table: string,
    key: string,
    read: (row: Row, sofar: SpellRules) => SpellRules,
  ): Promise<void> =>
    source.each(table, (row) => {
      const sofar = all.get(row.number(key)) ?? {};
      all.set(row.number(key), { ...sofar, ...read(row, sofar) });
    });
  const groups = await source.byKey(
    "spell_group",
    "Id",
    (row) => ({ id: row.number("Id"), isPerCaster: row.number("Rule") === ONE_FOR_EACH_CASTER }),
  );
  await merge(
    "spell_group_spell",
    "SpellId",
    (row, sofar) => ({ groups: [sofar.groups ?? [], groups.get(row.number("Id")) ?? []].flat() }),
  );
  await merge("spell_affect", "entry", (row, { affects = [] }) => ({
    affects: [0, 1, 2].map((index) =>
      index === row.number("effectId") ? maskOf(row, "SpellFamilyMask") : affects[index]
    ),
  }));
  await merge("spell_proc_event", "entry", (row) => ({
    proc: {
      flags: row.number("procFlags"),
      outcomes: row.number("procEx"),
      schoolMask: row.number("SchoolMask"),
      family: row.number("SpellFamilyName"),
      familyMask: maskOf(row, "SpellFamilyMask0", "SpellFamilyMask1", "SpellFamilyMask2"),
      perMinute: row.number("ppmRate"),
      chance: row.number("CustomChance"),
      cooldownMs: 1000 * row.number("Cooldown"),
    },
  }));
  await merge(
    "spell_threat",
    "entry",
    (row) => ({ threat: { flat: row.number("Threat"), multiplier: row.number("multiplier") } }),
  );
  await merge("spell_target_position", "id", (row) => {
    const [x, y, z] = ["x", "y", "z"].map((axis) => row.number(`target_position_${axis}`));
    const destination = {
      map: row.number("target_map"),
      x,
      y,
      z,
      orientation: row.number("target_orientation"),
    };
    return {
      destination: isPlace(destination) ? destination : source.leaveOut("spell destination off the map"),
    };
  });
  await merge("spell_script_target", "entry", (row, { targets = [] }) => ({
    targets: [...targets, {
      type: row.number("type"),
      id: row.number("targetEntry"),
      skippedEffects: row.number("inverseEffectMask"),
    }],
  }));
  await merge("spell_facing", "entry", (row) => ({ needsFacing: row.number("facingcasterflag") !== 0 }));
  await merge("spell_scripts", "Id", (row) => ({ scriptName: row.text("ScriptName") }));
  return all;
}

/** Read as text, since a number holds only 53 of the 64 bits. */
function maskOf(row: Row, ...columns: readonly string[]): FamilyMask {
  const mask = columns.reduce((all, column) => all | BigInt(row.text(column)), 0n);
  return [Number(BigInt.asUintN(32, mask)), Number(BigInt.asUintN(32, mask >> 32n))];
}
