/** Starts a realm's processes, keeps them running, and stops them in order. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseFolder } from "../../data/db/embedded/folder.ts";
import { sleep, systemClock } from "../../lib/clock.ts";
import { randomSecret } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { logger, type LogLevel } from "../../lib/log.ts";
import { dialled } from "../addresses.ts";
import { Child } from "../process/child.ts";
import { whenAborted } from "../process/stop_request.ts";
import type { Setup } from "../settings/load.ts";
import { readTrimmed, writePrivateFile } from "./files.ts";
import { type Plan, planRealm, type ServiceRole, SERVICES } from "./plan.ts";
import { checkPorts } from "./ports.ts";
import { Service } from "./service.ts";
import { type Claim, POLL_MS } from "./state_folder.ts";

/** How long the children of a killed supervisor get to save and go. */
const ORPHAN_PATIENCE_MS = 5000;
/** Nobody is cut off from what it still needs. */
const STOP_ORDER: readonly (readonly ServiceRole[])[] = [["bridge"], ["auth", "world"], ["database"]];
const log = logger("supervisor");

export interface Running {
  readonly plan: Plan;
  readonly pids: Partial<Record<ServiceRole, number>>;
}

export interface SupervisorOptions {
  readonly only?: readonly ServiceRole[];
  readonly signal: AbortSignal;
  onUp(running: Running): void;
}

/** Runs until `signal` aborts. `chooseSetup` may be asked again, while ports are still being freed. */
export async function superviseRealm(
  claim: Claim,
  chooseSetup: () => Setup,
  { only = SERVICES, signal, onUp }: SupervisorOptions,
): Promise<void> {
  const plan = await vacantPlan(claim, () => planRealm(chooseSetup(), only, (name) => keep(claim, name)));
  const bridge = plan.bridge && { address: dialled(plan.bridge.address), secret: plan.bridge.operatorSecret };
  claim.publish({ bridge, databaseUrl: plan.prepare.databaseUrl || undefined });
  if (plan.database && !existsSync(join(plan.database.folder, "cluster"))) {
    log.info("Making the database. The first start takes some seconds.");
  }
  await using processes = new Processes(plan, chooseSetup().settings.log.level);
  const stopped = whenAborted(signal);
  await Promise.race([processes.start(), stopped]);
  if (signal.aborted) return;
  claim.publish({ isUp: true });
  onUp({ plan, pids: processes.pids });
  await stopped;
  claim.publish({ isUp: false });
}

function keep({ folder }: Claim, name: string): string {
  const path = join(folder, name);
  if (!readTrimmed(path)) writePrivateFile(path, randomSecret());
  return readTrimmed(path)!;
}

/** A plan whose ports and database folder are free. */
async function vacantPlan(claim: Claim, makePlan: () => Plan): Promise<Plan> {
  const deadline = performance.now() + (claim.followsCrash ? ORPHAN_PATIENCE_MS : 0);
  for (;; await sleep(systemClock, POLL_MS)) {
    try {
      const plan = makePlan();
      checkPorts(new Map(SERVICES.flatMap((role) => plan[role] ? [[role, plan[role].address]] : [])));
      if (plan.database) new DatabaseFolder(plan.database.folder).unlock();
      return plan;
    } catch (error) {
      if (performance.now() >= deadline) throw error;
    }
  }
}

class Processes implements AsyncDisposable {
  readonly #services = new Map<ServiceRole, Service>();
  readonly #prepare: Child;

  constructor(plan: Plan, logLevel: LogLevel) {
    for (const role of SERVICES) {
      const job = plan[role];
      if (job) this.#services.set(role, new Service(() => new Child(role, job, { logLevel })));
    }
    this.#prepare = new Child("prepare", plan.prepare, { logLevel });
  }

  get pids(): Running["pids"] {
    return Object.fromEntries([...this.#services].map(([role, { pid }]) => [role, pid]));
  }

  async start(): Promise<void> {
    const start = (role: ServiceRole): Promise<void> | undefined => this.#services.get(role)?.start();
    await start("database");
    await this.#prepare.go();
    await Promise.all([start("auth"), start("world"), start("bridge")]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#prepare.stop();
    let lostWork: string | undefined;
    for (const roles of STOP_ORDER) {
      const faults = await Promise.all(roles.map((role) => this.#services.get(role)?.stop()));
      lostWork ??= faults[roles.indexOf("world")];
    }
    if (lostWork) throw new UserError(`${lostWork} The last seconds of play may not be saved.`);
  }
}
