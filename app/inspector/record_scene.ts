/** A scene from a record, which is replayed once, and from the trajectory that lies beside it. */
import { existsSync } from "node:fs";
import { z } from "zod";
import { UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/text_file.ts";
import { TICK_MS } from "../../world/kernel/world.ts";
import type { Ground } from "../lab/ground.ts";
import { type EpisodeRecord, readRecord } from "../lab/record.ts";
import { HERO_ID } from "../lab/referee.ts";
import { replay } from "../lab/replay.ts";
import { type Step, TRAJECTORY_VERSION } from "../lab/trajectory.ts";
import { EpisodeWatcher, LOOK_EVERY_MS } from "./episode_watcher.ts";
import { Scene } from "./scene.ts";

/** Half an hour at the finest step. A longer record is seen in longer steps. */
const MAX_MOMENTS = 3600;
const MAX_TRAJECTORY_BYTES = 256 * 2 ** 20;

const t = z.number(), text = z.string(), seat = text.optional();
const SHOWN_STEP = z.discriminatedUnion("type", [
  z.object({
    t,
    type: z.literal("start"),
    version: z.number(),
    task: text,
    seed: z.number(),
    goal: text,
    follows: z.int().optional(),
  }),
  z.object({ t, seat, type: z.literal("decision"), layer: text, what: text, why: text }),
  z.object({ t, seat, type: z.literal("dropped"), layer: text }),
  z.object({
    t,
    seat,
    type: z.literal("action"),
    action: text,
    args: z.unknown().optional(),
    refused: text.optional(),
  }),
  z.looseObject({ t, seat, type: z.literal("call"), tool: text, texts: z.array(text), isError: z.boolean() }),
]);

export async function sceneOfRecord(ground: Ground, path: string, trajectory?: string): Promise<Scene> {
  const record = await readRecord(path), { header: { assignment, seed }, footer } = record;
  const steps = trajectory && existsSync(trajectory)
    ? await readSteps(trajectory, assignment.name, seed)
    : [];
  const scene = new Scene({
    id: "record",
    title: `${assignment.name}, seed ${seed}`,
    goal: assignment.goal,
    verdict: { success: footer.success, reason: footer.reason },
  }, Infinity);
  const lastMs = footer.ticks * TICK_MS,
    everyMs = LOOK_EVERY_MS * Math.ceil(lastMs / LOOK_EVERY_MS / MAX_MOMENTS);
  const { follows = HERO_ID } = steps.find((step) => step.type === "start") ?? {};
  let watcher: EpisodeWatcher | undefined, heard = 0;
  replay(ground, record, path, (world) => {
    const isFirst = !watcher, isLast = world.now === lastMs;
    if (isFirst && !world.players.has(HERO_ID)) return;
    watcher ??= new EpisodeWatcher(scene, world, world.now, nameInSeat(record, follows));
    while (heard < steps.length && (isLast || steps[heard].t <= watcher.t)) watcher.hear(steps[heard++]);
    if (isFirst || isLast || world.now % everyMs === 0) watcher.look();
  });
  return scene;
}

/** An agent may have named its character otherwise than the task does. */
function nameInSeat({ entries }: EpisodeRecord, seat: number): string {
  const entrants = entries.values().flatMap((entry) => "inputs" in entry ? entry.inputs : [])
    .flatMap(({ kind, character }) => kind === "enter" ? [character as { id: number; name: string }] : []);
  return entrants.find(({ id }) => id === seat)?.name ?? "";
}

async function readSteps(path: string, task: string, seed: number): Promise<Step[]> {
  const refusal = (cause: string): UserError =>
    new UserError(`${path} ${cause}. Move it away to inspect the record alone.`);
  const lines = (await readTextFile(path, MAX_TRAJECTORY_BYTES)).trimEnd().split("\n");
  const steps = lines.flatMap((line, index) => {
    try {
      const { data } = SHOWN_STEP.safeParse(JSON.parse(line));
      return data ? [data as Step] : [];
    } catch {
      throw refusal(`is damaged at line ${index + 1}`);
    }
  });
  const start = steps.at(0);
  if (start?.type !== "start" || start.task !== task || start.seed !== seed) {
    throw refusal("is not this record's trajectory");
  }
  if (start.version > TRAJECTORY_VERSION) throw refusal("is from a newer Mangosaur");
  return steps;
}
