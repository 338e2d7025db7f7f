/** Runs a record again, with no agent and no client. */
import { UserError } from "../../lib/errors.ts";
import { GAME } from "../../world/game.ts";
import type { Ports } from "../../world/kernel/ports.ts";
import { Simulation } from "../../world/kernel/simulation.ts";
import { World } from "../../world/kernel/world.ts";
import { Customs, faultOfHeader, isBuiltIn } from "./forgery.ts";
import type { Fingerprint, Ground } from "./ground.ts";
import { lineupOf } from "./lineup.ts";
import type { EpisodeRecord } from "./record.ts";
import { DIGITS_PER_TICK, Recorder, restored } from "./recorder.ts";
import { Referee, type Verdict } from "./referee.ts";
import type { SeatTally } from "./tally.ts";
import { assignmentSchema } from "./task_format.ts";
import { vary } from "./variation.ts";

export interface Replayed extends Verdict {
  readonly task: string;
  /** False where the task is a user's own or has other companions, whatever its name. */
  readonly isBuiltIn: boolean;
  readonly seed: number;
  readonly ticks: number;
  readonly gameSeconds: number;
  readonly stateHash: string;
  readonly seats: readonly SeatTally[];
}

const NO_PORTS: Omit<Ports, "save"> = { fault: () => {}, stopwatch: () => 0 };

/** Throws a `UserError` unless every hash and the verdict are as recorded. `onTick` may look at each tick's state. */
export function replay(
  ground: Ground,
  record: EpisodeRecord,
  name: string,
  onTick?: (world: World) => void,
): Replayed {
  const { header: { seed, assignment }, footer, isIntact } = record;
  const refuse = (fault: string): UserError =>
    new UserError(`${name} ${isIntact ? "does not replay" : "was altered"}: ${fault}.`);
  checkOrigin(ground.fingerprint, record.header, name, isIntact);
  const fault = faultOfHeader(record.header);
  if (fault) throw refuse(fault);
  try {
    const { referee, recorder, verdict } = rerun(ground, record, onTick), stateHash = recorder.checkpoint();
    if (stateHash !== footer.stateHash) {
      throw new Difference(`the state differs at its last tick, ${footer.ticks}`);
    }
    if ((verdict?.success ?? false) !== footer.success) {
      throw new Difference(
        `it claims ${footer.success ? "success" : "failure"}, and the verdict is the other`,
      );
    }
    if (verdict && verdict.reason !== footer.reason) {
      throw new Difference(`its verdict should read "${verdict.reason}"`);
    }
    if (!isIntact) throw new Difference("its checksum does not fit its lines");
    const { success, reason, ticks } = footer;
    return {
      task: assignment.name,
      isBuiltIn: isBuiltIn(record.header),
      seed,
      success,
      reason,
      ticks,
      gameSeconds: referee.elapsedMs / 1000,
      stateHash,
      seats: referee.tallies,
    };
  } catch (error) {
    if (error instanceof Difference) throw refuse(error.message);
    throw isIntact ? error : refuse("it cannot be run, and its checksum does not fit its lines");
  }
}

class Difference extends Error {}

function rerun(
  ground: Ground,
  { header, entries, footer }: EpisodeRecord,
  onTick?: (world: World) => void,
): { referee: Referee; recorder: Recorder; verdict?: Verdict } {
  // This gives what a record leaves out its default.
  const assignment = assignmentSchema.parse(header.assignment);
  const { seed, settings, unixMs } = header, referee = new Referee(assignment);
  const start = {
    content: vary(ground, assignment, seed),
    geography: ground.clientData.geography,
    settings,
    seed,
    unixMs,
    counters: {},
  };
  const customs = new Customs(lineupOf(ground.content, assignment));
  const simulation = new Simulation(start, [...GAME, referee.feature], { ...NO_PORTS, save: customs.save }),
    recorder = new Recorder(simulation.world);
  const inputsAt = new Map(entries.flatMap((entry) => "inputs" in entry ? [[entry.tick, entry.inputs]] : []));
  const checkpoints = entries.filter((entry) => "rolling" in entry),
    rolling = checkpoints.map((each) => each.rolling).join("");
  const hashAt = new Map(checkpoints.map(({ tick, stateHash }) => [tick, stateHash]));

  let verdict: Verdict | undefined;
  for (let tick = 1; tick <= footer.ticks; tick++) {
    if (verdict) throw new Difference(`it goes on after its verdict, at tick ${tick}`);
    const inputs = (inputsAt.get(tick) ?? []).map(restored);
    const fault = inputs.map((input) => customs.faultOf(input)).find(Boolean);
    if (fault) throw new Difference(`the first tick that differs is ${tick}, where ${fault}`);
    simulation.tick(inputs);
    recorder.note(inputs);
    const isSame = rolling.startsWith(recorder.latest, (tick - 1) * DIGITS_PER_TICK) &&
      (!hashAt.has(tick) || hashAt.get(tick) === recorder.checkpoint());
    if (!isSame) throw new Difference(`the first tick that differs is ${tick}`);
    onTick?.(simulation.world);
    verdict = referee.judge();
  }
  return { referee, recorder, verdict };
}

function checkOrigin(ours: Fingerprint, theirs: Fingerprint, name: string, isIntact: boolean): void {
  const hashes = ["rulesHash", "contentHash", "navmeshHash"] as const;
  if (!isIntact && hashes.some((hash) => theirs[hash] !== ours[hash])) {
    throw new UserError(
      `${name} was altered: its checksum does not fit its lines, and it names other rules, content or land.`,
    );
  }
  const remedy = theirs.commit ? `Check out commit ${theirs.commit} to replay it` : "It names no commit";
  if (theirs.rulesHash !== ours.rulesHash) {
    const changed = theirs.commit === ours.commit
      ? ", without the changes that are not committed here or were not there"
      : "";
    throw new UserError(`${name} was made under other rules. ${remedy}${changed}.`);
  }
  const other = theirs.contentHash !== ours.contentHash
    ? "content"
    : theirs.navmeshHash !== ours.navmeshHash && "land or navigation meshes";
  if (other) {
    throw new UserError(
      `${name} was made with other ${other}. ${
        ours.content === "starter" ? remedy : "Import and extract what it was made with"
      }.`,
    );
  }
}
