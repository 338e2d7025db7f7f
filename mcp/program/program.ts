/** An agent's program: keeps its routines running as it asked, across saves, lost processes and restarts. */
import { join } from "node:path";
import { systemClock, type Timer } from "../../lib/clock.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { Turns } from "../../lib/turns.ts";
import type { Party } from "../party/party.ts";
import type { Player } from "../player.ts";
import { labelOf } from "../sandbox/child/messages.ts";
import { MAIN, type ProgramOrder, type RoutineEnd } from "../sandbox/child/program/messages.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { Backoff } from "./backoff.ts";
import { Loader } from "./loader.ts";
import { isWanted, Registry, type Routine } from "./registry.ts";
import { checkedPath, Workspace } from "./workspace.ts";

const OUTCOME_SHOWN_CHARS = 200;

export interface ProgramHost {
  readonly options: { readonly dir: string };
  /** The first character's. */
  readonly player: Player;
  readonly party: Party | undefined;
  readonly sandbox: Promise<Sandbox>;
}

export class Program {
  readonly workspace: Workspace;
  /** Whatever uses the files or the sandbox waits its turn. */
  readonly turns: Turns = new Turns();
  readonly #registry: Registry;
  readonly #loader: Loader;
  readonly #backoff = new Backoff();
  /** Who has entered the world in this run, the first character first. */
  readonly #entered = new Set<string>();
  #pause: Timer | undefined;
  #lastRun = 0;
  #isClosed = false;

  constructor(readonly host: ProgramHost, readonly notify: (notice: string) => void) {
    this.workspace = new Workspace(join(host.options.dir, "program"));
    this.#registry = new Registry(join(host.options.dir, "routines.json"));
    this.#loader = new Loader(this.workspace, host.sandbox);
  }

  /** Starts what waits for a character that has entered the world. The first brings back those it played with. */
  welcome(character: string): void {
    const isFirst = this.#entered.size === 0;
    this.#entered.add(character);
    this.#resume(isFirst);
  }

  /** Makes a change to one file, loads the program if that touches it, and says what came of it. */
  change(path: string, write: () => Promise<void>): Promise<string[]> {
    return this.turns.take(async () => {
      await write();
      try {
        await this.#refresh();
        const syntaxError = this.#loader.syntaxErrorIn(checkedPath(path));
        if (syntaxError) throw new UserError(`SyntaxError: ${syntaxError}`);
        const isNeedless = !this.#loader.hasMain && !this.#registry.all.some(isWanted);
        return this.#loader.isCurrent || isNeedless ? [] : await this.#load();
      } catch (error) {
        throw new UserError(
          `The change is saved, but not loaded: running routines keep their code.\n${messageOf(error)}`,
        );
      }
    });
  }

  start(name: string, character: string, args: unknown): Promise<void> {
    return this.turns.take(async () => {
      await this.#refresh();
      const routine: Routine = { name, character, args, state: "waiting" };
      const earlier = this.#registry.find(labelOf(routine));
      if (earlier?.state === "running") {
        throw new UserError(`${this.#label(routine)} is running already. Stop it first.`);
      }
      if (!this.#loader.isCurrent) await this.#load(earlier);
      this.#registry.add(routine);
      await this.#launch(routine).finally(() => this.#registry.save());
    });
  }

  /** `name` may be as the list shows it, with its character. */
  stop(name: string, character: string): Promise<void> {
    return this.turns.take(async () => {
      await this.#registry.open();
      const routine = this.#registry.find(name) ?? this.#registry.find(labelOf({ name, character }));
      if (!routine || !isWanted(routine)) throw new UserError(`${name} is not running.\n${this.#listing()}`);
      const wasRunning = routine.state === "running";
      routine.state = "stopped";
      await this.#registry.save();
      if (wasRunning) await this.#order({ verb: "stop", name: routine.name }, routine.character);
    });
  }

  /** Each routine and its state. */
  listing(): Promise<string> {
    return this.turns.take(() => this.#registry.open().then(() => this.#listing()));
  }

  hearEnd({ run, how, text }: RoutineEnd): void {
    const routine = this.#registry.all.find((each) => each.run === run && each.state === "running");
    if (routine) this.#end(routine, how, text);
  }

  /** The process of the routines is gone. */
  hearLoss(): void {
    const lost = this.#registry.all.filter(({ state }) => state === "running");
    this.#loader.forget();
    if (lost.length === 0) return;
    const pauseMs = this.#backoff.pauseAfterLossAt(systemClock.now());
    if (pauseMs === undefined) {
      return lost.forEach((routine) => this.#end(routine, "failed", "The snippet process keeps being lost."));
    }
    for (const routine of lost) routine.state = "waiting";
    this.notify(`Your program's routines start again in ${pauseMs / 1000} s: ${this.#labels(lost)}.`);
    this.#pause?.cancel();
    this.#pause = systemClock.after(pauseMs, () => this.#resume());
  }

  /** What was running stays on disk, for the next start. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#pause?.cancel();
    await this.turns.settled();
    await this.#registry.settled();
  }

  #resume(bringsCompanions: boolean = false): void {
    this.turns.take(async () => {
      await this.#refresh();
      if (bringsCompanions) this.#bringCompanions();
      if (this.#isClosed || this.#ready().length === 0) return;
      const report = this.#loader.isCurrent ? await this.#relaunch(this.#ready()) : await this.#load();
      this.notify(report.join(" "));
    }).catch((error) => this.notify(`Your program did not load, so its routines wait: ${messageOf(error)}`));
  }

  #bringCompanions(): void {
    const absent = this.#registry.all.filter((routine) => !this.#isPresent(routine));
    for (const name of new Set(absent.map(({ character }) => character))) {
      this.host.party?.logIn({ name })
        .catch((error) => this.notify(`The routines of ${name} wait for a login: ${messageOf(error)}`));
    }
  }

  async #refresh(): Promise<void> {
    await this.#registry.open();
    await this.#loader.refresh();
  }

  /** Starts all that should be running on the new code, but for one that the caller is about to replace. */
  async #load(replaced?: Routine): Promise<string[]> {
    const names = await this.#loader.load(() => this.#order({ verb: "load" }));
    const running = this.#registry.all.filter(({ state }) => state === "running");
    return [
      `Loaded ${MAIN}, whose routines are: ${names}.`,
      ...await this.#relaunch([...running, ...this.#ready().filter((routine) => routine !== replaced)]),
    ];
  }

  async #relaunch(routines: readonly Routine[]): Promise<string[]> {
    const started: Routine[] = [], refusals: string[] = [];
    for (const routine of routines) {
      // It may have ended meanwhile, or an earlier one may have taken the process down.
      if (!isWanted(routine) || !this.#loader.isCurrent) continue;
      await this.#launch(routine).then(
        () => started.push(routine),
        (error) => refusals.push(`${this.#label(routine)} could not start again: ${messageOf(error)}`),
      );
    }
    if (refusals.length > 0) await this.#registry.save();
    return started.length > 0
      ? [`Started again from the top: ${this.#labels(started)}.`, ...refusals]
      : refusals;
  }

  async #launch(routine: Routine): Promise<void> {
    const { name, args, character } = routine, run = routine.run = ++this.#lastRun;
    routine.state = "running";
    try {
      await this.#order({ verb: "start", name, args, run }, character);
    } catch (error) {
      // Where the process was lost, it is waiting again by now.
      if (routine.state === "running" && !this.#isClosed) this.#registry.remove(routine);
      throw error;
    }
  }

  async #order(order: ProgramOrder, character?: string): Promise<string> {
    const { player: { lease }, party, sandbox } = this.host;
    if (!lease || this.#entered.size === 0) throw new UserError("The character is not in the world yet.");
    const { text, isError } = await (await sandbox).order(lease, order, party && character);
    if (isError) throw new UserError(text);
    return text;
  }

  #end(routine: Routine, how: RoutineEnd["how"], outcome: string): void {
    const advice = how === "failed" ? "\nIt stays stopped until you start it again." : "";
    routine.state = how;
    routine.outcome = outcome.split("\n")[0].slice(0, OUTCOME_SHOWN_CHARS);
    this.notify(`Routine "${this.#label(routine)}" ${how}${outcome ? `: ${outcome}` : "."}${advice}`);
    this.#registry.save().catch((error) =>
      this.notify(`The list of routines was not saved: ${messageOf(error)}`)
    );
  }

  #ready(): Routine[] {
    return this.#registry.all.filter((routine) => routine.state === "waiting" && this.#isPresent(routine));
  }

  #isPresent({ character }: Routine): boolean {
    return this.#entered.has(character) && (this.host.party?.players.has(character) ?? true);
  }

  #listing(): string {
    const lines = this.#registry.all
      .map((routine) =>
        `- ${this.#label(routine)}: ${routine.state}${routine.outcome ? ` (${routine.outcome})` : ""}`
      );
    return lines.length > 0 ? ["Routines:", ...lines].join("\n") : "No routine has been started.";
  }

  #label(routine: Routine): string {
    return !this.host.party && this.#isPresent(routine) ? routine.name : labelOf(routine);
  }

  #labels(routines: readonly Routine[]): string {
    return routines.map((routine) => this.#label(routine)).join(", ");
  }
}
