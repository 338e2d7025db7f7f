/** The lab as a library. `docs/lab.md` describes it. */
import { join } from "node:path";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import type { Wish } from "../agent/character.ts";
import { currentRules } from "./fingerprints.ts";
import { type Ground, openGround } from "./ground.ts";
import type { SeatChoice } from "./lineup.ts";
import { speedOf } from "./pace.ts";
import { PrivateWorld, type WorldSpec } from "./private_world.ts";
import { assignmentOf, checkTask, freePlay } from "./task_format.ts";
import { builtInTask } from "./tasks.ts";

export { serveWorld } from "./door.ts";
export { readRecord } from "./record.ts";
export { replay } from "./replay.ts";
export { TASKS } from "./tasks.ts";
export type { Episode, Outcome } from "./chronicle.ts";
export type { PrivateWorld } from "./private_world.ts";

export interface WorldWish {
  readonly seed?: number;
  /** The name of one of `TASKS`, or a task as a file would give it. With none, it is free play. */
  readonly task?: string | object;
  /** `stepped`, `real` or `xN`; stepped unless given. */
  readonly clock?: string;
  readonly character?: Wish;
  /** The seats that agents take; the first unless given. Bots play the rest. */
  readonly seats?: readonly SeatChoice[];
}

/** Opens the starter valley, whose land is made in `folder` at the first call. */
export async function openStarterGround(
  folder: string = join(".mangosaur", "data", "starter"),
): Promise<Ground> {
  await prepareStarterData(folder);
  return await openGround({ kind: "starter", folder, rules: await currentRules() });
}

export function createWorld(ground: Ground, wish: WorldWish = {}): Promise<PrivateWorld> {
  return PrivateWorld.create(ground, specOf(wish));
}

/** A task decides race and class. */
export function specOf(
  { seed = 1, task, seats, clock = "stepped", character: { name, ...kind } = {} }: WorldWish,
): WorldSpec {
  const chosen = typeof task === "string" ? builtInTask(task) : task && checkTask(task, "That");
  return {
    seed,
    name,
    seats,
    speed: speedOf(clock),
    assignment: chosen ? assignmentOf(chosen, seed) : freePlay(kind),
  };
}
