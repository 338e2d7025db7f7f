/** `mcp --lab`: one agent in a private world. */
import { join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { toStderr } from "../../lib/progress.ts";
import type { Isolation } from "../../mcp/host.ts";
import { formatAddress, LOOPBACK } from "../addresses.ts";
import { readWish } from "../agent/character.ts";
import { linkTo } from "../inspector/access.ts";
import { LabClient, labContent, LabProcess, withGround } from "../lab/launch.ts";
import { chooseSeat } from "../lab/lineup.ts";
import { speedOf } from "../lab/pace.ts";
import { type SeatOptions, serveSeat, takenSeatsOf } from "../lab/seat.ts";
import type { Filed, WorldInfo } from "../lab/server.ts";
import { findTask } from "../lab/tasks.ts";
import { keptSecret } from "../realm/files.ts";
import { type Setup, typedIn, typedPath } from "../settings/load.ts";
import { MAX_SEED, wholeNumber } from "./flags.ts";
import { episodesFolder, labInspector, labSecretFile } from "./lab_access.ts";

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
  readonly seat?: string;
  /** Together, a world of a lab that is running. */
  readonly url?: string;
  readonly world?: string;
  /** A port, or true for any. */
  readonly inspect?: string | true;
}

export async function playInLab(
  setup: Setup,
  flags: LabPlayFlags,
  options: Omit<SeatOptions, "job">,
): Promise<void> {
  if (flags.world !== undefined) return await joinWorld(setup, flags.world, flags, options);
  const { clock = "stepped", isolation, program } = flags, { name, ...kind } = readWish(flags);
  const seed = wholeNumber("--seed", flags.seed ?? "1", 0, MAX_SEED);
  const task = flags.task === undefined ? undefined : await findTask(flags.task, typedIn());
  speedOf(clock);
  if (task && (kind.race ?? kind.class)) {
    throw new UserError("A task decides race and class. Leave those flags out.");
  }

  const folder = episodesFolder(setup), { logLevel } = options;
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
    seats: flags.seat === undefined ? undefined : [flags.seat],
  });
  const taken = takenSeatsOf(world);
  const seat = taken.length === 1 ? taken[0] : chooseSeat(world.seats, flags.seat ?? 1);
  if (inspector) toStderr(`The inspector is at ${linkTo(inspector)}`);
  // Unless asked for, no notes are carried from one episode to the next.
  const dir = flags.dir ? typedPath(flags.dir) : join(folder, `${world.id}.agent`);
  const fault = await serveSeat(lab, world, seat, { ...options, job: { dir, isolation, program } });
  const { success, reason, record } = await lab.ask<Filed>(`/worlds/${world.id}/close`, {});
  toStderr(
    `${task ? `${task.name}: ${success ? reason : `failed (${reason})`}. ` : ""}The record is ${record}`,
  );
  if (fault) throw new UserError(fault);
}

/** Whoever made the world closes it. Where it is shared, a bot takes the seat over when this agent leaves. */
async function joinWorld(
  setup: Setup,
  id: string,
  flags: LabPlayFlags,
  options: Omit<SeatOptions, "job">,
): Promise<void> {
  const { isolation, program } = flags, port = Number(URL.parse(flags.url ?? "")?.port);
  const stray = (["seed", "clock", "task", "character", "race", "class", "inspect"] as const)
    .find((name) => flags[name] !== undefined);
  if (stray) throw new UserError(`--world joins a world that is made already, so --${stray} has no say.`);
  const address = { host: LOOPBACK, port };
  if (URL.parse(flags.url ?? "")?.host !== formatAddress(address)) {
    throw new UserError(`--world needs --url http://${LOOPBACK}:PORT, as \`deno task lab\` printed it.`);
  }
  const lab = new LabClient(address, keptSecret(labSecretFile(setup)));
  const path = `/worlds/${encodeURIComponent(id)}`;
  const world = await lab.ask<WorldInfo>(path).catch((error) => {
    throw error instanceof UserError ? error : new UserError(`No lab answers at ${lab.url}.`);
  });
  const seat = chooseSeat(world.seats, flags.seat ?? takenSeatsOf(world)[0]?.number ?? 1);
  if (!seat.connection) throw new UserError(`A bot plays seat ${seat.number}, ${seat.name}.`);
  const dir = flags.dir
    ? typedPath(flags.dir)
    : join(episodesFolder(setup), `${world.id}.${seat.name}.agent`);
  const fault = await serveSeat(lab, world, seat, { ...options, job: { dir, isolation, program } });
  // The world may have been closed meanwhile.
  if (seat.connection.lab?.isShared) await lab.ask(`${path}/leave`, { seat: seat.number }).catch(() => {});
  if (fault) throw new UserError(fault);
}
