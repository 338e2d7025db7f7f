/** Starts a realm's processes, keeps them running, and stops them in order. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { DatabaseFolder } from "../../data/db/embedded/folder.ts";
import { sleep, systemClock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { logger, type LogLevel } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import { ownUsage } from "../../lib/usage.ts";
import { dialled } from "../addresses.ts";
import type { Prepared } from "../jobs.ts";
import type { ToParent } from "../process/channel.ts";
import { Child } from "../process/child.ts";
import { whenAborted } from "../process/stop_request.ts";
import type { Setup } from "../settings/load.ts";
import { keptSecret } from "./files.ts";
import {
  addressesOf,
  LASTING_ROLES,
  type LastingRole,
  type Plan,
  planRealm,
  type ServiceRole,
  SERVICES,
  settlePlan,
} from "./plan.ts";
import { checkPorts } from "./ports.ts";
import { Service } from "./service.ts";
import { type Claim, type Holder, POLL_MS } from "./state_folder.ts";
import type { Supervised } from "./supervised.ts";

/** How long the children of a killed supervisor get to save and go. */
const ORPHAN_PATIENCE_MS = 5000;
/** Nobody is cut off from what it still needs. */
const STOP_ORDER: readonly (readonly LastingRole[])[] = [["bots"], ["bridge", "portal"], ["auth", "world"], [
  "database",
]];
const log = logger("supervisor");

export interface Running {
  readonly plan: Plan;
  readonly pids: Partial<Record<LastingRole, number>>;
  readonly controls: NonNullable<Holder["controls"]>;
}

export interface SupervisorOptions {
  readonly only?: readonly ServiceRole[];
  /** False leaves the database as it is found. */
  readonly migrates?: boolean;
  readonly signal: AbortSignal;
  onUp(running: Running): void;
}

/** Runs until `signal` aborts or the world is shut down. `chooseSetup` may be asked again, while ports are still being freed. */
export async function superviseRealm(
  claim: Claim,
  chooseSetup: () => Setup,
  { only = SERVICES, migrates = true, signal, onUp }: SupervisorOptions,
): Promise<void> {
  const plan = await vacantPlan(
    claim,
    () => planRealm(chooseSetup(), only, (name) => keptSecret(join(claim.folder, name))),
  );
  const bridge = plan.bridge && { address: dialled(plan.bridge.address), secret: plan.bridge.operatorSecret };
  claim.publish({
    bridge,
    addresses: Object.fromEntries(addressesOf(plan)),
    databaseUrl: plan.prepare.databaseUrl || undefined,
    controlSecret: (plan.world ?? plan.auth)?.control.secret,
  });
  if (plan.database && !existsSync(join(plan.database.folder, "cluster"))) {
    log.info("Making the database. The first start takes some seconds.");
  }
  await using processes = new Processes(
    migrates ? plan : { ...plan, prepare: {} },
    chooseSetup().settings.log.level,
    (controls) => claim.publishWhenAble({ controls }),
  );
  const stopped = Promise.race([whenAborted(signal), processes.shutDown.promise]);
  await Promise.race([processes.start(), stopped]);
  if (signal.aborted) return;
  claim.publish({
    isUp: true,
    content: processes.plan.bridge?.content.kind,
    realmId: processes.plan.world?.realmId,
  });
  onUp({
    plan: { ...processes.plan, prepare: plan.prepare },
    pids: processes.pids,
    controls: processes.controls,
  });
  await stopped;
  claim.publishWhenAble({ isUp: false });
}

/** A plan whose ports and database folder are free. */
async function vacantPlan(claim: Claim, makePlan: () => Plan): Promise<Plan> {
  const deadline = performance.now() + (claim.followsCrash ? ORPHAN_PATIENCE_MS : 0);
  for (;; await sleep(systemClock, POLL_MS)) {
    try {
      const plan = makePlan();
      const addresses = new Map<string, Address>(addressesOf(plan));
      if (plan.bridge?.inspector) addresses.set("inspector", plan.bridge.inspector.address);
      checkPorts(addresses);
      if (plan.database) new DatabaseFolder(plan.database.folder).unlock();
      return plan;
    } catch (error) {
      if (performance.now() >= deadline) throw error;
    }
  }
}

class Processes implements AsyncDisposable {
  /** Resolves once the world asks for all to stop. */
  readonly shutDown = Promise.withResolvers<void>();
  controls: Running["controls"] = {};
  readonly #services = new Map<LastingRole, Service>();
  readonly #prepare: Child;
  #isStopping = false;

  constructor(
    public plan: Plan,
    private readonly logLevel: LogLevel,
    private readonly onControls: (controls: Running["controls"]) => void,
  ) {
    for (const role of LASTING_ROLES) this.#spawn(role);
    this.#prepare = new Child("prepare", plan.prepare, { logLevel });
  }

  get pids(): Running["pids"] {
    return Object.fromEntries([...this.#services].map(([role, { pid }]) => [role, pid]));
  }

  async start(): Promise<void> {
    const start = (role: LastingRole): Promise<void> | undefined => this.#services.get(role)?.start();
    await start("database");
    await this.#settle(await this.#prepare.go() as Prepared);
    await Promise.all([start("auth"), start("world"), start("bridge"), start("portal")]);
    await start("bots");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isStopping = true;
    await this.#prepare.stop();
    let lostWork: string | undefined;
    for (const roles of STOP_ORDER) {
      const faults = await Promise.all(roles.map((role) => this.#services.get(role)?.stop()));
      lostWork ??= faults[roles.indexOf("world")];
    }
    if (lostWork) throw new UserError(`${lostWork} The last seconds of play may not be saved.`);
  }

  #spawn(role: LastingRole): void {
    const job = this.plan[role], { logLevel } = this;
    if (!job) return;
    const spawn = (): Child => {
      const child = new Child(role, job, { logLevel, onMessage: (message) => this.#hear(role, message) });
      child.questions.answerers
        .set("supervised", () => this.#look())
        .set("brains", async () => await this.#services.get("bots")?.ask("brains") ?? {});
      return child;
    };
    this.#services.set(role, new Service(spawn));
  }

  #hear(role: LastingRole, message: ToParent): void {
    if (message.type === "control") {
      this.onControls(this.controls = { ...this.controls, [role]: message.address });
    }
    if (message.type !== "end" || role !== "world") return;
    log.info(message.isRestart ? "Restarting the world, as commanded" : "Stopping, as commanded");
    if (message.isRestart) this.#services.get(role)?.restart();
    else this.shutDown.resolve();
  }

  async #look(): Promise<Record<string, Supervised>> {
    const all = await Promise.all([...this.#services].map(async ([role, each]) => [role, await each.look()]));
    return { supervisor: { isUp: true, crashes: 0, usage: ownUsage() }, ...Object.fromEntries(all) };
  }

  /** Processes load while the database starts, on a guess. One whose job turns out otherwise is replaced. */
  async #settle(prepared: Prepared): Promise<void> {
    const guess = this.plan;
    this.plan = settlePlan(guess, prepared);
    for (const role of SERVICES.filter((role) => !isDeepStrictEqual(guess[role], this.plan[role]))) {
      await this.#services.get(role)?.stop();
      if (!this.#isStopping) this.#spawn(role);
    }
  }
}
