/**
 * A stand-in for classic-db's base dump, of the same size, that holds the rows that the real updates look for.
 * `deno run -A tests/support/full_size_base/mod.ts FOLDER` writes one, and prints the files to import, in order.
 */
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { toNumber, toText } from "../../../data/import/engine/convert.ts";
import { Database } from "../../../data/import/engine/database.ts";
import { execute } from "../../../data/import/engine/execute.ts";
import { Inserter } from "../../../data/import/engine/insert.ts";
import { Session } from "../../../data/import/engine/session.ts";
import type { Table } from "../../../data/import/engine/table.ts";
import type { Statement } from "../../../data/import/syntax/tree.ts";
import { Real, type Value } from "../../../data/import/syntax/value.ts";
import { utf8 } from "../../../lib/bytes.ts";
import { Random } from "../../../lib/random.ts";
import { classicChain, readSql } from "../corpus.ts";
import { SPELL_TABLE } from "./spell_table.ts";
import { rehearse, type Row, touchedRows } from "./touched.ts";
import { type Ids, SIZES, WorldRows } from "./world_rows.ts";

const ROWS_PER_INSERT = 2000;
const HEADER =
  "-- MySQL dump 10.13\n/*!40101 SET NAMES utf8 */;\n/*!40101 SET SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;\n";

/** Of one table, the text of each invented row, by its place in the table. */
interface Invented {
  readonly name: string;
  readonly rows: Map<number, string>;
}

/** Writes `base.sql.gz`, and gives the whole chain: the schema, that file, and the updates. */
export function writeFullSizeBase(folder: string, seed: number = 1): string[] {
  const chain = classicChain(), firstUpdate = chain.findIndex((path) => path.includes("/Updates/"));
  const schema = chain.slice(0, firstUpdate), updates = chain.slice(firstUpdate), random = new Random(seed);
  const updated = withSchema(schema), touched = touchedRows(updated, updates), database = withSchema(schema);
  const world = new WorldRows(random, idsOf(touched, updated), startsOf(database)), rows = world.all();
  const invented = new Map([...database.tables].map(([name, table]) => {
    // The rows that are asked for by id alone are among the world's already.
    const asked = (touched.get(name) ?? []).filter((row) =>
      !(name in SIZES) || (name in { creature: 0, gameobject: 0 } && !row.guid)
    );
    const padded = asked.map((row) => ({ ...randomKey(table, random), ...world.around(name), ...row }));
    return [table, fill(database, table, [...padded, ...rows[name] ?? []])];
  }));
  for (const path of updates) {
    rehearse(database, readSql(path), (statement, session) => makeRoom(statement, session, invented));
  }
  const path = resolve(folder, "base.sql.gz");
  writeFileSync(
    path,
    gzipSync([HEADER, SPELL_TABLE, ...invented.values().flatMap(insertsOf), "-- Dump completed\n"].join(""), {
      level: 1,
    }),
  );
  return [...schema, path, ...updates];
}

function withSchema(files: readonly string[]): Database {
  const database = new Database();
  for (const sql of [...files.map(readSql), utf8(SPELL_TABLE)]) rehearse(database, sql);
  return database;
}

function numbersIn(table: Table, column: string): number[] {
  return table.liveRows().map((row) => toNumber(table.column(column).read(row) ?? 0));
}

/** Those that the updates ask for or spawn, and then the lowest free ones. */
function idsOf(touched: ReadonlyMap<string, Row[]>, updated: Database): Ids {
  const entries = Object.entries(SIZES).map(([name, size]) => {
    const key = updated.table(name).columns[0].name.toLowerCase(),
      spawns = /^(creature|gameobject)_template/.exec(name)?.[1];
    const asked = (table: string, column: string): number[] =>
      (touched.get(table) ?? []).map((row) => Number(row[column]));
    const spawned = spawns ? [...asked(spawns, "id"), ...numbersIn(updated.table(spawns), "id")] : [];
    const ids = new Set([...asked(name, key), ...spawned].filter((id) => id > 0));
    for (let id = 1; ids.size < size; id++) ids.add(id);
    return [name, [...ids].sort((one, other) => one - other)];
  });
  return Object.fromEntries(entries);
}

function startsOf(database: Database): Row[] {
  const [map, zone, x, y, z] = ["map", "zone", "position_x", "position_y", "position_z"]
    .map((column) => numbersIn(database.table("playercreateinfo"), column));
  return [
    ...new Map(zone.map((id, at) => [id, { map: map[at], zone: id, x: x[at], y: y[at], z: z[at] }])).values(),
  ];
}

function randomKey({ keys }: Table, random: Random): Row {
  const columns = keys.filter(({ isUnique }) => isUnique).flatMap(({ parts }) =>
    parts.map(({ column }) => column)
  );
  return Object.fromEntries(columns.map(({ name }) => [name.toLowerCase(), random.int(1, 100)]));
}

/** Adds the rows whose keys are free, with defaults for all that they leave out. */
function fill(database: Database, table: Table, rows: readonly Row[]): Invented {
  const { name, columns } = table,
    first = table.isLive.length,
    keys = columns.map((column) => column.name.toLowerCase());
  const inserter = new Inserter(
    { kind: "insert", table: name, replaces: false, ignores: true },
    new Session(database, () => {}),
  );
  const valueOf = (given?: Row[string]): Value | undefined =>
    typeof given === "number" && !Number.isInteger(given) ? new Real(Number(given.toPrecision(6))) : given;
  for (const row of rows) inserter.add(keys.map((key) => valueOf(row[key])));
  const textOf = (row: number): string => `(${columns.map((column) => literalOf(column.read(row)))})`;
  return {
    name,
    rows: new Map(table.liveRows().filter((row) => row >= first).map((row) => [row, textOf(row)])),
  };
}

function literalOf(value: Value): string {
  return typeof value === "string" ? `'${value.replace(/['\\]/g, "\\$&")}'` : toText(value ?? "NULL");
}

/** Runs the statement, and strikes from the base any invented row that it would clash with. */
function makeRoom(statement: Statement, session: Session, invented: ReadonlyMap<Table, Invented>): void {
  const target = "table" in statement
    ? statement.table
    : statement.kind === "update" && statement.sources[0].from;
  const table = typeof target === "string" ? session.database.find(target) : undefined,
    rows = table && invented.get(table)?.rows;
  if (!table || !rows) return execute(statement, session);
  const clashOf = table.clashOf,
    forgives = statement.kind === "insert" && (statement.replaces || statement.ignores);
  table.clashOf = (row) => {
    const clash = clashOf.call(table, row),
      struck = forgives ? undefined : [clash?.row, clash && row].find((each) => rows.has(each!));
    if (struck === undefined) return clash;
    rows.delete(struck);
    table.isLive[struck] = false;
    return struck === row ? undefined : table.clashOf(row);
  };
  execute(statement, session);
  table.clashOf = clashOf;
}

function* insertsOf({ name, rows }: Invented): Generator<string> {
  const texts = [...rows.values()];
  for (let at = 0; at < texts.length; at += ROWS_PER_INSERT) {
    yield `INSERT INTO \`${name}\` VALUES ${texts.slice(at, at + ROWS_PER_INSERT)};\n`;
  }
}

if (import.meta.main) console.log(writeFullSizeBase(Deno.args[0]).join("\n"));
