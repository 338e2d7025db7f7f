import { withGround } from "../lab/launch.ts";
import type { Replayed } from "../lab/replay.ts";
import { Child } from "../process/child.ts";
import { typedPath } from "../settings/load.ts";
import { contentOfRecord } from "./lab_access.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export async function replay(typed: string, flags: CommonFlags): Promise<void> {
  const setup = await startCommand(flags),
    record = typedPath(typed),
    logLevel = setup.settings.log.level;
  const content = await contentOfRecord(record);
  const replayed = await withGround(
    setup,
    content,
    (source) => new Child("replay", { source, record }, { logLevel }).go(),
  );
  const { task, isBuiltIn, seed, success, reason, ticks, stateHash } = replayed as Replayed;
  const verdict = success ? reason : `failed (${reason})`;
  const named = isBuiltIn ? task : `${task} (as its first line sets it, not built in)`;
  print(
    flags,
    replayed,
    `The record holds. ${named}, seed ${seed}: ${verdict} after ${ticks} ticks, with state hash ${stateHash}.`,
  );
}
