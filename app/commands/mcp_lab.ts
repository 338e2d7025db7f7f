/** `mcp --lab`: one agent in a private world. */
import { join, resolve } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { toStderr } from "../../lib/progress.ts";
import type { Isolation } from "../../mcp/host.ts";
import { readWish } from "../agent/character.ts";
import { linkTo } from "../inspector/access.ts";
import { labContent, LabProcess, withGround } from "../lab/launch.ts";
import { speedOf } from "../lab/pace.ts";
import { type SeatOptions, serveSeat } from "../lab/seat.ts";
import type { Filed, WorldInfo } from "../lab/server.ts";
import { findTask } from "../lab/tasks.ts";
import { type Setup, typedIn } from "../settings/load.ts";
import { MAX_SEED, wholeNumber } from "./flags.ts";
import { labInspector } from "./inspect.ts";

export interface LabPlayFlags {
  readonly dir?: string;
  readonly character?: string;
  readonly race?: string;
  readonly class?: string;
  readonly isolation: Isolation;
  readonly program?: boolean;
  readonly seed?: string;
  readonly clock?: string;
  readonly task?: string;
  /** A port, or true for any. */
  readonly inspect?: string | true;
}

export async function playInLab(
  setup: Setup,
  flags: LabPlayFlags,
  options: Omit<SeatOptions, "job">,
): Promise<void> {
  const { clock = "stepped", isolation, program } = flags, { name, ...kind } = readWish(flags);
  const seed = wholeNumber("--seed", flags.seed ?? "1", 0, MAX_SEED);
  const task = flags.task === undefined ? undefined : await findTask(flags.task, typedIn());
  speedOf(clock);
  if (task && (kind.race ?? kind.class)) {
    throw new UserError("A task decides race and class. Leave those flags out.");
  }

  const folder = join(setup.stateDir, "lab", "episodes"), { logLevel } = options;
  const inspector = flags.inspect === undefined ? undefined : labInspector(setup, "--inspect", flags.inspect);
  await using lab = await withGround(
    setup,
    labContent(setup),
    (source) => LabProcess.start(source, { folder, logLevel, inspector }),
  );
  const world = await lab.ask<WorldInfo>("/worlds", {
    seed,
    task,
    clock,
    character: { character: name, ...kind },
  });
  if (inspector) toStderr(`The inspector is at ${linkTo(inspector)}`);
  // Unless asked for, no notes are carried from one episode to the next.
  const dir = flags.dir ? resolve(typedIn(), flags.dir) : join(folder, `${world.id}.agent`);
  const fault = await serveSeat(lab, world, { ...options, job: { dir, isolation, program } });
  const { success, reason, record } = await lab.ask<Filed>(`/worlds/${world.id}/close`, {});
  toStderr(
    `${task ? `${task.name}: ${success ? reason : `failed (${reason})`}. ` : ""}The record is ${record}`,
  );
  if (fault) throw new UserError(fault);
}
