/** A building, from its root file and those of its groups. */
import { groupFileName, readWmoGroup, readWmoRoot, type WmoGroup, type WmoRoot } from "./formats/wmo.ts";
import type { Gaps } from "./job.ts";
import { type SourceFiles, tryReading } from "./sources/source.ts";

export interface Building extends Pick<WmoRoot, "id" | "propSets"> {
  readonly groups: readonly WmoGroup[];
}

/** A group that cannot be read is noted, and left out. */
export function readBuilding(files: SourceFiles, name: string, gaps: Gaps): Building | undefined {
  const root = tryReading(files, name, gaps, readWmoRoot);
  if (!root) return undefined;
  const groups = Array.from({ length: root.groupCount }, (_, i) => groupFileName(name, i))
    .flatMap((group) => tryReading(files, group, gaps, (file) => readWmoGroup(file, root)) ?? []);
  return { id: root.id, propSets: root.propSets, groups };
}
