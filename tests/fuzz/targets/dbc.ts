/** Every DBC table: rows drawn from its columns, written as a file, and spoilt. */
import assert from "node:assert/strict";
import { PLAIN_TABLES } from "../../../data/client/dbc/catalogue.ts";
import { DBC_HEADER_BYTES, type DbcTable, readDbc } from "../../../data/client/dbc/file.ts";
import { BUILDING_AREAS } from "../../../data/client/dbc/places.ts";
import { SPELLS } from "../../../data/client/dbc/spells.ts";
import { spellOf, type SpellRecord } from "../../../data/client/spells.ts";
import { emptyTables } from "../../../data/client/tables.ts";
import { concatBytes, utf8 } from "../../../lib/bytes.ts";
import { UserError } from "../../../lib/errors.ts";
import type { Random } from "../../../lib/random.ts";
import { u32 } from "../../support/made_client/bytes.ts";
import { writeDbc } from "../../support/made_client/dbc.ts";
import { spoilt } from "../inputs/bytes.ts";
import { oddText, oddWord, several } from "../inputs/values.ts";
import type { Target } from "../trial.ts";

const TABLES = [SPELLS, SPELLS, BUILDING_AREAS, ...Object.values(PLAIN_TABLES)] as DbcTable<unknown>[];
const NO_LOOKUPS = emptyTables();
/** Characters of rows for each byte of their file. */
const MAX_SWELLING = 200;

export const target: Target = {
  quickCases: 600,
  async play(trial): Promise<void> {
    const { random } = trial, table = random.pick(TABLES);
    const bytes = random.chance(0.5)
      ? sharingOneText(random, table)
      : spoilt(random, anyFile(random, table), [0, DBC_HEADER_BYTES]);
    await trial.feed(bytes, () => {
      const rows = readDbc(table, bytes, table.file);
      if (table === SPELLS) { for (const row of rows) spellOf(row as SpellRecord, NO_LOOKUPS); }
      // The extractor stores them so.
      assert.ok(JSON.stringify(rows).length <= MAX_SWELLING * bytes.length, "The rows dwarf their file");
    }, UserError);
  },
};

function anyFile(random: Random, table: DbcTable<unknown>): Uint8Array {
  const rows = several(random, 0, 6, () =>
    table.row.read({
      word: () => oddWord(random),
      float: () => random.float(-1000, 1000),
      text: () => oddText(random).replaceAll("\0", ""),
    }));
  return writeDbc(table, rows, random.int(0, 7));
}

/** Each field of each record points somewhere into one long text. */
function sharingOneText(random: Random, { fields, recordBytes }: DbcTable<unknown>): Uint8Array {
  const length = 2 ** random.int(6, 17), count = Math.ceil(2 ** random.int(8, 15) / recordBytes);
  const words = new Uint32Array(Math.ceil(count * recordBytes / 4)).map(() => random.int(1, length));
  return concatBytes(
    utf8("WDBC"),
    u32(count, fields, recordBytes, length + 2),
    new Uint8Array(words.buffer, 0, count * recordBytes),
    utf8(`\0${"x".repeat(length)}\0`),
  );
}
