import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { concatBytes, floatToBits, utf8 } from "../../lib/bytes.ts";
import { PLAIN_TABLES } from "../../data/client/dbc/catalogue.ts";
import { readDbc } from "../../data/client/dbc/file.ts";
import { BUILDING_AREAS, OBJECT_DISPLAYS } from "../../data/client/dbc/places.ts";
import { SPELLS } from "../../data/client/dbc/spells.ts";
import { spellFromTemplate } from "../../data/client/spell_template.ts";
import { BLANK_EFFECT, BLANK_SPELL, spellOf } from "../../data/client/spells.ts";
import { emptyTables } from "../../data/client/tables.ts";
import { byId } from "../../data/client/tables_file.ts";
import { u32 } from "../support/made_client/bytes.ts";
import { needsShared, sharedPath } from "../support/needs.ts";

const TABLES = {
  ...emptyTables(),
  spellCastTimes: byId([{ id: 4, ms: 1500, msPerLevel: 0, minMs: 1000 }]),
  spellDurations: byId([{ id: 21, ms: -1, maxMs: -1 }]),
  spellRanges: byId([{ id: 5, min: 8, max: 40, flags: 0 }]),
  spellRadii: byId([{ id: 13, radius: 10 }]),
};

/** Each with its field's number and its column's name, from CMaNGOS's DBCStructure.h. */
const CELLS: [number, string, number][] = [
  [0, "Id", 133],
  [1, "School", 2],
  [10, "AttributesEx4", 0x8000_0000],
  [18, "CastingTimeIndex", 4],
  [30, "DurationIndex", 21],
  [31, "PowerType", -2],
  [36, "RangeIndex", 5],
  [37, "Speed", 24.1],
  [41, "Totem2", 5175],
  [43, "Reagent2", 17020],
  [51, "ReagentCount2", 3],
  [58, "EquippedItemClass", -1],
  [62, "Effect2", 6],
  [77, "EffectBasePoints2", -31],
  [89, "EffectRadiusIndex2", 13],
  [110, "EffectTriggerSpell2", 99],
  [115, "SpellVisual", 67],
  [117, "SpellIconID", 185],
  [158, "StartRecoveryTime", 1500],
  [164, "DmgClass", 1],
  [168, "DmgMultiplier2", 0.7],
];
const EXPECTED = {
  ...BLANK_SPELL,
  ...{
    id: 133,
    name: "Feuerball",
    school: 2,
    attributesEx4: 0x8000_0000,
    castTimeMs: 1500,
    minCastTimeMs: 1000,
  },
  ...{
    durationMs: -1,
    maxDurationMs: -1,
    powerType: -2,
    minRange: 8,
    maxRange: 40,
    speed: 24.1,
    totems: [5175],
  },
  ...{ reagents: [{ item: 17020, count: 3 }], visual: 67, icon: 185, globalCooldownMs: 1500, damageClass: 1 },
  ...{ familyFlagsLow: 1, familyFlagsHigh: 8 },
  effects: [{
    ...BLANK_EFFECT,
    ...{
      index: 1,
      type: 6,
      baseDice: 0,
      basePoints: -31,
      radius: 10,
      triggerSpell: 99,
      damageMultiplier: 0.7,
    },
  }],
};

function spellFile(): Uint8Array {
  const GERMAN_NAME = 123, words = new Array(173).fill(0);
  for (const [at, , value] of CELLS) words[at] = Number.isInteger(value) ? value : floatToBits(value);
  Object.assign(words, { [GERMAN_NAME]: 1, 161: 1, 162: 8 });
  return concatBytes(utf8("WDBC"), u32(1, 173, 692, 11, ...words), utf8("\0Feuerball\0"));
}

Deno.test("every table has the shape of the retail client's, and is read within it", needsShared, () => {
  const retail = readFileSync(sharedPath("protocol/dbc-headers.tsv"), "utf8").split("\n").map((line) =>
    line.split("\t")
  );
  for (
    const { file, fields, recordBytes, row } of [
      SPELLS,
      BUILDING_AREAS,
      OBJECT_DISPLAYS,
      ...Object.values(PLAIN_TABLES),
    ]
  ) {
    assert.deepEqual(
      [fields, recordBytes],
      retail.find(([name]) => name === file)?.slice(2, 4).map(Number),
      file,
    );
    const word = (at: number) => (assert.ok(4 * at < recordBytes, file), 0);
    row.read({ word, float: word, text: (at) => (word(at), "") });
  }
});

Deno.test("a spell is read from the filled language, with its indexes followed", () => {
  assert.deepEqual(spellOf(readDbc(SPELLS, spellFile(), "Spell.dbc")[0], TABLES), EXPECTED);
});

Deno.test("a row of spell_template gives the same spell, with the client's texts and its own extras", () => {
  const cells: Record<string, unknown> = {
    ...Object.fromEntries(CELLS.map(([, name, value]) => [name, value])),
    ...{ SpellName: "Fireball", SpellFamilyFlags: 0x8_0000_0001, EffectBonusCoefficient2: 0.5 },
  };
  const row = {
    has: (name: string) => name in cells,
    number: (name: string) => Number(cells[name] ?? 0),
    text: (name: string) => String(cells[name] ?? ""),
  };
  assert.deepEqual(spellFromTemplate(row, { ...TABLES, spells: byId([{ ...EXPECTED, school: 0 }]) }), {
    ...EXPECTED,
    effects: [{ ...EXPECTED.effects[0], bonusCoefficient: 0.5 }],
  });
  assert.equal(spellFromTemplate(row, TABLES).name, "Fireball");
});

Deno.test("a damaged table, or one of another version, is refused with the offset", () => {
  const changed = (at: number, value: number) => {
    const bytes = spellFile();
    bytes.set(u32(value), at);
    return bytes;
  };
  for (
    const [bytes, message] of [
      [spellFile().subarray(0, 9), /Spell.dbc is damaged at offset 9/],
      [spellFile().subarray(0, 700), /offset 700: it ends there, and should have 723 bytes/],
      [changed(0, 0), /offset 0: it does not begin with WDBC/],
      [changed(4, -1), /offset 4: it declares 4294967295 records/],
      [changed(8, 216), /another version .* 216 fields.*Use a client of version 1\.12\.1/],
      [changed(20 + 4 * 120, 5000), /offset 500: a string lies outside/],
      [changed(20 + 4 * 37, 0x7FC0_0000), /offset 168: a number is not finite/],
    ] as const
  ) assert.throws(() => readDbc(SPELLS, bytes, "Spell.dbc"), { name: "UserError", message });
});
