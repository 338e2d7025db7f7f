/** Writes tables as DBC files. */
import { ByteWriter, concatBytes, utf8 } from "../../../lib/bytes.ts";
import { PLAIN_TABLE_NAMES, PLAIN_TABLES } from "../../../data/client/dbc/catalogue.ts";
import type { DbcTable } from "../../../data/client/dbc/file.ts";
import { SPELLS } from "../../../data/client/dbc/spells.ts";
import { BLANK_EFFECT } from "../../../data/client/spells.ts";
import type { ClientTables } from "../../../data/client/tables.ts";
import { u32 } from "./bytes.ts";

export function writeDbc<Row>(table: DbcTable<Row>, rows: readonly Row[], locale = 0): Uint8Array {
  const records = new DataView(new ArrayBuffer(rows.length * table.recordBytes)), strings = new ByteWriter();
  strings.u8(0);
  rows.forEach((row, i) => {
    const offsetOf = (at: number) => i * table.recordBytes + 4 * at;
    const word = (at: number, value: number) =>
      records.setUint32(offsetOf(at), records.getUint32(offsetOf(at), true) | value, true);
    table.row.write({
      locale,
      word,
      float: (at, value) => records.setFloat32(offsetOf(at), value, true),
      text(at, value) {
        if (!value) return;
        word(at, strings.length);
        strings.cString(value);
      },
    }, row);
  });
  const header = u32(rows.length, table.fields, table.recordBytes, strings.length);
  return concatBytes(utf8("WDBC"), header, new Uint8Array(records.buffer), strings.written());
}

/** By file name. The tables that spells point into are made to fit them. */
export function dbcFiles(tables: ClientTables, locale = 0): Map<string, Uint8Array> {
  const lookups: Record<string, Map<string, { id: number }>> = {};
  function indexIn(table: string, values: object): number {
    const rows = lookups[table] ??= new Map();
    return rows.getOrInsert(JSON.stringify(values), { id: rows.size + 1, ...values }).id;
  }
  const records = [...tables.spells.values()].map((spell) => ({
    ...spell,
    indexes: {
      castTime: indexIn("spellCastTimes", {
        ms: spell.castTimeMs,
        msPerLevel: spell.castTimePerLevelMs,
        minMs: spell.minCastTimeMs,
      }),
      duration: indexIn("spellDurations", { ms: spell.durationMs, maxMs: spell.maxDurationMs }),
      range: indexIn("spellRanges", { min: spell.minRange, max: spell.maxRange, flags: spell.rangeFlags }),
    },
    effects: [0, 1, 2].map((slot) => spell.effects.find(({ index }) => index === slot) ?? BLANK_EFFECT)
      .map((effect) => ({ ...effect, radiusIndex: indexIn("spellRadii", { radius: effect.radius }) })),
  }));
  return new Map([
    [SPELLS.file, writeDbc(SPELLS, records, locale)],
    ...PLAIN_TABLE_NAMES.map((name) => {
      const table = PLAIN_TABLES[name] as DbcTable<unknown>;
      return [table.file, writeDbc(table, [...(lookups[name] ?? tables[name]).values()], locale)] as const;
    }),
  ]);
}
