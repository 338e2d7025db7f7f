/** The part `nav`: a navigation mesh for each tile that `maps` has made. */
import { closeSync, openSync, readSync, rmSync } from "node:fs";
import { sha256 } from "../../../lib/crypto.ts";
import { UserError } from "../../../lib/errors.ts";
import { Progress } from "../../../lib/progress.ts";
import { NAV_BUILD_REVISION } from "../../client/nav/build.ts";
import { NAV_FORMAT } from "../../client/nav/format.ts";
import { HEADER_BYTES, tileFileName } from "../../client/tile_file.ts";
import { noGaps, type Tally } from "../job.ts";
import type { Run } from "../run.ts";
import { keyOf, type MapTile, storedTiles } from "../stored_tiles.ts";
import { NavBuilder } from "./builder.ts";
import { startZonesFirst } from "./order.ts";

/** Cells of about a quarter of a yard, which find doors and stairs. */
const CELLS_PER_PATCH = 512;
const STEPS = [-1, 0, 1];

interface NavStep extends MapTile {
  readonly step: string;
  readonly input: string;
}

export async function extractNav(run: Run): Promise<Tally> {
  const steps = plan(run),
    due = steps.filter(({ step, input }) => !run.journal.isDone(step, input, run.gaps));
  const tally = { made: 0, unchanged: steps.length - due.length, failed: 0 };
  const progress = new Progress("nav", due.length, "tiles", run.report),
    queue = startZonesFirst(due).values();
  async function work(): Promise<void> {
    using builder = new NavBuilder();
    for (const step of queue) {
      tally[await build(run, builder, step) ? "made" : "failed"]++;
      progress.advance();
    }
  }
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, work));
  return tally;
}

async function build({ files, journal, gaps }: Run, builder: NavBuilder, tile: NavStep): Promise<boolean> {
  const name = tileFileName(NAV_FORMAT, tile.map, tile);
  journal.begin(tile.step);
  const fault = await builder.build({ folder: files.folder, tile, cellsPerPatch: CELLS_PER_PATCH });
  if (fault === undefined) {
    journal.finish(tile.step, tile.input, [name], noGaps());
    return true;
  }
  rmSync(files.describe(name), { force: true });
  gaps.faults.add(`${files.describe(name)} could not be built, and was skipped: ${fault}`);
  return false;
}

/** A mesh depends on the checksums of its tile and those around it, so a new copy of a client rebuilds none. */
function plan({ files, maps, report }: Run): NavStep[] {
  const land = storedTiles(files)
    .filter(({ map, extension }) => extension !== NAV_FORMAT.extension && (maps?.includes(map) ?? true));
  if (land.length === 0) {
    throw new UserError(`${files.folder} has no tiles to build meshes for. Extract the part maps first.`);
  }
  for (const id of maps ?? []) {
    if (!land.some(({ map }) => map === id)) {
      report(`nav: map ${id} has no extracted tiles, so it gets no meshes.`);
    }
  }
  const byTile = Map.groupBy(land.map((file) => ({ ...file, header: headerOf(file.path) })), keyOf);
  return [...byTile].map(([key, [{ map, row, column }]]) => {
    const around = STEPS.flatMap((down) =>
      STEPS.map((right) =>
        byTile.get(keyOf({ map, row: row + down, column: column + right }))?.map(({ header }) => header)
      )
    );
    const input = sha256(JSON.stringify([NAV_BUILD_REVISION, NAV_FORMAT.version, CELLS_PER_PATCH, around]));
    return { map, row, column, step: `nav ${key}`, input: input.toHex() };
  });
}

function headerOf(path: string): string {
  using open = new DisposableStack();
  const header = new Uint8Array(HEADER_BYTES);
  readSync(open.adopt(openSync(path, "r"), closeSync), header);
  return header.toHex();
}
