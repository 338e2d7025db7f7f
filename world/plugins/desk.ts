/** The plugins as an operator meets them. It does what takes time, and hands the rest to the simulation as orders. */
import { UserError } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import { Turns } from "../../lib/turns.ts";
import type { Input } from "../kernel/simulation.ts";
import type { Feature, World } from "../kernel/world.ts";
import { type Doer, doer } from "../net/errand_runner.ts";
import { BUNDLED } from "./bundled.ts";
import { MAX_PLUGINS } from "./contract/limits.ts";
import { CAPABILITIES, type Capability, GRANTED_BY_NAME, type Manifest } from "./contract/manifest.ts";
import { pluginHost, recordOf } from "./host/host.ts";
import {
  EMPTY_LEDGER,
  type Ledger,
  LOG_FOR_PLUGIN,
  type Order,
  type PluginLogLine,
  PLUGINS,
  type Query,
  REPORT_ON_ORDER,
  RUN_QUERY,
} from "./host/orders.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { readSource, type Source, withoutTypes } from "./source.ts";

export interface PluginOptions {
  /** A call that takes longer than this in real time disables its plugin. */
  readonly overrunMs: number;
  /** Without it, no plugin can have `raw-sql`. Each throws a `UserError` that says why it cannot. */
  readonly database?: { prepare(): Promise<void>; query(query: Query): Promise<string> };
  /** In place of the process's log. */
  onLog?(line: PluginLogLine): void;
  /** In place of `performance.now`. */
  stopwatch?(): number;
}

export interface DeskPorts {
  submit(input: Input): void;
  committed(): Promise<void>;
}

export interface PluginInfo extends Manifest {
  /** The file that it was installed from. Absent for a bundled one. */
  readonly path?: string;
  readonly isEnabled: boolean;
  /** Why the world has disabled it. */
  readonly cause?: string;
  /** What it has in the world now. */
  readonly owns: Ledger;
}

export interface PluginFile {
  readonly path: string;
  /** Its text, with the types stripped. */
  readonly code: string;
}

type Loading = Omit<Order & { verb: "load" }, "verb">;

const log = logger("plugin");

export class PluginDesk {
  readonly feature: Feature;
  readonly doers: readonly Doer[];
  readonly #sandboxes: Sandbox[] = [];
  readonly #spares: Sandbox[] = [];
  readonly #waiting = new Map<number, (refusal: string | undefined) => void>();
  #world!: World;
  #lastId = 0;
  readonly #turns = new Turns();

  constructor(private readonly options: PluginOptions, private readonly ports: DeskPorts) {
    const { overrunMs, onLog = writeToLog, stopwatch = () => performance.now() } = options;
    const host = pluginHost({
      takeSandbox: () => this.#sandboxes.pop()!,
      stopwatch,
      onCallTimed: (name, ms) =>
        ms > overrunMs &&
        this.#order({ verb: "disable", name, cause: `A call held the world up for ${Math.round(ms)} ms.` }),
    });
    this.feature = (world) => host(this.#world = world);
    this.doers = [
      doer(LOG_FOR_PLUGIN, onLog),
      doer(RUN_QUERY, (query) => this.#database.query(query)),
      doer(REPORT_ON_ORDER, ({ id, refusal }) => {
        this.#waiting.get(id)?.(refusal);
        this.#waiting.delete(id);
      }),
    ];
  }

  /** Those that were enabled load in the next tick, so call it before any player can come. */
  async start(): Promise<void> {
    for (const { name, isEnabled } of [...this.#world.records.of(PLUGINS).values()]) {
      if (!isEnabled) continue;
      const giveUp = (refusal: string | undefined): unknown =>
        refusal && this.#order({ verb: "disable", name, cause: `It did not load. ${refusal}` });
      const current = this.#find(name);
      if (!current) giveUp("The server no longer has it.");
      else void (await this.#orderToLoad(current)).refusal.then(giveUp);
    }
  }

  /** Makes the next load take no real time, during which a virtual clock would run on. */
  async warmUp(): Promise<void> {
    this.#spares.push(await Sandbox.create());
  }

  list(): PluginInfo[] {
    const names = new Set([
      ...BUNDLED.keys(),
      ...this.#world.records.of(PLUGINS).values().map(({ name }) => name),
    ]);
    return [...names].sort().flatMap((name) => this.#find(name) ? this.#infoOf(name) : []);
  }

  /** It takes the place of any plugin of its name, and keeps that one's stored values. */
  install(file: PluginFile, grants: readonly Capability[] = []): Promise<PluginInfo> {
    return this.#turns.take(() => {
      const { path } = file, source = sourceOf(file), old = this.#find(source.manifest.name);
      if (!old && this.list().length >= MAX_PLUGINS) {
        throw new UserError(`A realm can have ${MAX_PLUGINS} plugins.`);
      }
      return this.#load({ source, path, isEnabled: true, grants: [...old?.grants ?? [], ...grants] });
    });
  }

  /** From a newer file, or else afresh from the source that it has. One that an operator has disabled stays so. */
  reload(name: string, file?: PluginFile, grants: readonly Capability[] = []): Promise<PluginInfo> {
    return this.#turns.take(() => {
      const old = this.#require(name), source = file ? sourceOf(file) : old.source;
      if (source.manifest.name !== name) {
        throw new UserError(
          `${source.file} now names itself ${source.manifest.name}. Install that as a plugin of its own.`,
        );
      }
      const isEnabled = old.isEnabled || recordOf(this.#world, name)?.cause !== undefined;
      return this.#load({
        source,
        isEnabled,
        path: file?.path ?? old.path,
        grants: [...old.grants, ...grants],
      });
    });
  }

  enable(name: string): Promise<PluginInfo> {
    return this.#turns.take(() => {
      const old = this.#require(name);
      return old.isEnabled ? this.#infoOf(name) : this.#load({ ...old, isEnabled: true });
    });
  }

  disable(name: string): Promise<PluginInfo> {
    return this.#turns.take(async () => {
      this.#require(name);
      await this.#confirmed(this.#order({ verb: "disable", name }));
      return this.#infoOf(name);
    });
  }

  /** Gives it as it was. `purge` drops its stored values too, also where it was uninstalled before. */
  uninstall(name: string, purge: boolean = false): Promise<PluginInfo> {
    return this.#turns.take(async () => {
      const left = purge && !this.#find(name) && recordOf(this.#world, name);
      const before = left ? { ...left.manifest, isEnabled: false, owns: EMPTY_LEDGER } : this.#infoOf(name);
      await this.#confirmed(this.#order({ verb: "uninstall", name, purge }));
      return before;
    });
  }

  close(): void {
    for (const answer of this.#waiting.values()) answer("The world is stopping.");
  }

  get #database(): NonNullable<PluginOptions["database"]> {
    if (this.options.database) return this.options.database;
    throw new UserError("This world has no database for raw-sql.");
  }

  async #load(loading: Loading): Promise<PluginInfo> {
    const { name, capabilities } = loading.source.manifest;
    const grants = capabilities.filter((each) => GRANTED_BY_NAME.includes(each));
    const lacking = grants.find((each) => !loading.grants.includes(each));
    if (lacking) {
      throw new UserError(
        `${name} asks for ${lacking}: ${CAPABILITIES[lacking]}. If you trust it, add --grant ${lacking}.`,
      );
    }
    if (grants.includes("raw-sql")) await this.options.database?.prepare();
    await this.#confirmed((await this.#orderToLoad({ ...loading, grants })).refusal);
    return this.#infoOf(name);
  }

  async #orderToLoad(loading: Loading): Promise<{ refusal: Promise<string | undefined> }> {
    this.#sandboxes.push(this.#spares.pop() ?? await Sandbox.create());
    return { refusal: this.#order({ ...loading, verb: "load" }) };
  }

  /** Resolves with the cause of a refusal. */
  #order(order: Order): Promise<string | undefined> {
    const id = ++this.#lastId;
    this.ports.submit({ kind: "plugin", order: { ...order, id } });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async #confirmed(answer: Promise<string | undefined>): Promise<void> {
    const refusal = await answer;
    if (refusal) throw new UserError(refusal);
    await this.ports.committed();
  }

  #find(name: string): Loading | undefined {
    const { installed, grants = [], isEnabled = false } = recordOf(this.#world, name) ?? {};
    if (!installed) return BUNDLED.has(name) ? { source: bundledSource(name), grants, isEnabled } : undefined;
    const { path, ...source } = installed;
    return { source, path, grants, isEnabled };
  }

  #require(name: string): Loading {
    const found = this.#find(name);
    if (found) return found;
    throw new UserError(
      `There is no plugin ${JSON.stringify(name)}. There are: ${
        this.list().map(({ name }) => name).join(", ")
      }.`,
    );
  }

  #infoOf(name: string): PluginInfo {
    const { source, path, isEnabled } = this.#require(name), record = recordOf(this.#world, name);
    return {
      ...source.manifest,
      path,
      isEnabled,
      cause: record?.cause,
      owns: isEnabled ? record!.ledger : EMPTY_LEDGER,
    };
  }
}

function sourceOf({ path, code }: PluginFile): Source {
  return readSource(path.split(/[\\/]/).at(-1)!, code);
}

const bundledSources = new Map<string, Source>();

function bundledSource(name: string): Source {
  const file = `${name}.ts`;
  return bundledSources.getOrInsertComputed(
    name,
    () => readSource(file, withoutTypes(file, BUNDLED.get(name)!)),
  );
}

function writeToLog({ plugin, level, text }: PluginLogLine): void {
  log[level]("{plugin}: {text}", { plugin, text });
}
