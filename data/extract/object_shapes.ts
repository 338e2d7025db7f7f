/** How large the models of game objects are, which tells what a closed door is in the way of. */
import { readDbc } from "../client/dbc/file.ts";
import { OBJECT_DISPLAYS } from "../client/dbc/places.ts";
import type { ObjectShape } from "../client/tables.ts";
import { readBuilding } from "./buildings.ts";
import { m2Name, readM2Shape, type Shape } from "./formats/m2.ts";
import { type Gaps, noGaps } from "./job.ts";
import { type SourceFiles, tryReading } from "./sources/source.ts";

/** A model that is not there is no gap: CMaNGOS's files hold none at all. */
export function readObjectShapes(files: SourceFiles, { faults }: Gaps): ObjectShape[] {
  const gaps = { ...noGaps(), faults };
  const read = tryReading(
    files,
    `DBFilesClient\\${OBJECT_DISPLAYS.file}`,
    gaps,
    ({ bytes, path }) => readDbc(OBJECT_DISPLAYS, bytes, path),
  );
  return (read ?? []).flatMap(({ id, model }) => boxRound(id, shapesOf(files, model, gaps)) ?? []);
}

function shapesOf(files: SourceFiles, model: string, gaps: Gaps): Shape[] {
  if (!/\.wmo$/i.test(model)) return [tryReading(files, m2Name(model), gaps, readM2Shape) ?? []].flat();
  return readBuilding(files, model, gaps)?.groups.map(({ shape }) => shape) ?? [];
}

/** Undefined where nothing of it is solid. */
function boxRound(id: number, shapes: readonly Shape[]): ObjectShape | undefined {
  const least = [Infinity, Infinity, Infinity], most = [-Infinity, -Infinity, -Infinity];
  for (const { vertices, indices } of shapes) {
    for (const index of indices) {
      for (const axis of least.keys()) {
        least[axis] = Math.min(least[axis], vertices[3 * index + axis]);
        most[axis] = Math.max(most[axis], vertices[3 * index + axis]);
      }
    }
  }
  if (![...least, ...most].every(Number.isFinite)) return undefined;
  const [min, max] = [least, most].map(([x, y, z]) => ({ x, y, z }));
  return { id, min, max };
}
