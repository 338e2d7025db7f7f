import { resolve } from "node:path";
import { withGround } from "../lab/launch.ts";
import { readRecord } from "../lab/record.ts";
import type { Replayed } from "../lab/replay.ts";
import { Child } from "../process/child.ts";
import { typedIn } from "../settings/load.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export async function replay(typed: string, flags: CommonFlags): Promise<void> {
  const setup = await startCommand(flags),
    record = resolve(typedIn(), typed),
    logLevel = setup.settings.log.level;
  const content = (await readRecord(record)).header.content === "imported" ? "imported" : "starter";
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
