/** The parts `dbc` and `cameras`, which both fill the file of tables. */
import { PLAIN_TABLE_NAMES, PLAIN_TABLES } from "../client/dbc/catalogue.ts";
import type { DbcTable } from "../client/dbc/file.ts";
import { SPELLS } from "../client/dbc/spells.ts";
import { spellOf } from "../client/spells.ts";
import type { CameraPath, ClientRow, ClientTables, PlainTables } from "../client/tables.ts";
import { byId, encodeTables, readTables, TABLES_FILE, TABLES_VERSION } from "../client/tables_file.ts";
import { m2Name, readM2Flight } from "./formats/m2.ts";
import { placed, turn } from "./formats/transform.ts";
import { addGaps, type Gaps, noGaps, type Tally } from "./job.ts";
import { readObjectShapes } from "./object_shapes.ts";
import type { Run } from "./run.ts";
import { readTable, type Source, tryReading } from "./sources/source.ts";

const DBC_COUNT = PLAIN_TABLE_NAMES.length + 1;

/** The cameras are few and small, so they are read with the tables, and one write does for both. */
export function extractTables(run: Run, source: Source): { dbc: Tally; cameras: Tally } {
  const input = `${source.fingerprint} ${TABLES_VERSION}`, gaps = noGaps();
  const isDone = run.journal.isDone(TABLES_FILE, input, run.gaps);
  const tables = isDone ? readTables(run.files) : readClientTables(source, gaps);
  if (!isDone) {
    run.journal.begin(TABLES_FILE);
    run.files.write(TABLES_FILE, encodeTables(tables));
    run.journal.finish(TABLES_FILE, input, [TABLES_FILE], gaps);
    addGaps(run.gaps, gaps);
  }
  function tally(count: number, failed: number): Tally {
    return { made: isDone ? 0 : count, unchanged: isDone ? count : 0, failed };
  }
  const flights = tables.cameraPaths.size;
  return { dbc: tally(DBC_COUNT, 0), cameras: tally(flights, tables.cinematicCameras.size - flights) };
}

function readClientTables(source: Source, gaps: Gaps): ClientTables {
  // It changed with nearly every version of the game, so it tells of a wrong one best.
  const records = readTable(source, SPELLS);
  const entries = PLAIN_TABLE_NAMES.map((name) => [
    name,
    byId(readTable(source, PLAIN_TABLES[name] as DbcTable<{ id: number }>)),
  ]);
  const plain = Object.fromEntries(entries) as PlainTables;
  return {
    ...plain,
    spells: byId(records.map((record) => spellOf(record, plain))),
    objectShapes: byId(readObjectShapes(source, gaps)),
    cameraPaths: byId(
      [...plain.cinematicCameras.values()].flatMap((camera) => pathOf(camera, source, gaps) ?? []),
    ),
  };
}

function pathOf(camera: ClientRow<"cinematicCameras">, source: Source, gaps: Gaps): CameraPath | undefined {
  const transform = { position: camera, rotation: turn("z", camera.orientation), scale: 1 };
  const flight = tryReading(source, m2Name(camera.model), gaps, readM2Flight);
  return flight &&
    { id: camera.id, points: flight.map((key) => ({ timeMs: key.timeMs, ...placed(transform, key) })) };
}
