/**
 * The module `mangosaur`, as a plugin imports it. It runs within the sandbox, and is trusted with nothing: the
 * world checks every request. `docs/plugins.md` describes it.
 */
import type { CreatureKind, Events, Menu, Player, Storage, Unit, Ware, World } from "./types.ts";

export type * from "./types.ts";

/** Runs `handler` for each such event. At the top level only. */
export function on<Name extends keyof Events>(name: Name, handler: (event: Events[Name]) => void): void {
  request("on", name, new Error().stack);
  (handlers[name] ??= []).push(needFunction(handler));
}

export interface CommandOptions {
  readonly help: string;
  /** The least level of account that may give it: 0, the default, to 3. */
  readonly level?: number;
}

/** Adds `.name`, at the top level only. `text` is all that was typed after it, and what `run` returns is the answer. */
export function command(
  name: string,
  options: CommandOptions,
  run: (given: { readonly player: Player; readonly text: string }) => string | void,
): void {
  needFunction(run);
  request("command", name, options, new Error().stack);
  callbacks.set(`.${name}`, (player: Handle, text: string) => run({ player: dress(player) as Player, text }));
}

/** Runs `run` over and over, in game time. At the top level only. */
export function every(seconds: number, run: () => void): void {
  const key = `every ${++lastRound}`;
  callbacks.set(key, needFunction(run));
  request("every", key, seconds, new Error().stack);
}

/** Runs `run` once, in game time. It is forgotten at a restart or a reload. */
export function after(seconds: number, run: () => void): void {
  request("after", rememberOnce(run), seconds);
}

/** Adds a kind of creature, and spawns it. At the top level only. */
export function defineCreature(kind: CreatureKind): void {
  request("defineCreature", kind);
}

/** Adds to what the vendors of this entry sell. At the top level only. */
export function addWares(vendor: number, wares: readonly Ware[]): void {
  request("addWares", vendor, wares);
}

/** Runs one query that only reads, off the tick. `$1`, `$2` and so on stand for `values`, as text. */
export function sql<Row = Record<string, unknown>>(
  query: string,
  values: readonly (string | number | boolean | null)[],
  then: (rows: Row[], error?: string) => void,
): void {
  request("sql", rememberOnce(then), query, values);
}

export function isPlayer(unit: Unit | undefined): unit is Player {
  return unit instanceof PlayerProxy;
}

type Handle = number | string;
type Callback = (...values: never[]) => unknown;
/** How what the world sends is to be dressed. */
type Dress = "unit" | "units" | null;

interface Table {
  readonly members: Record<keyof typeof owners, [name: string, isMethod: boolean, Dress][]>;
  readonly events: [name: string, fields: [name: string, Dress][]][];
}

/** The first character of an answer that is an error, and the first number of two kinds of message. */
const REFUSAL = "!", CALLBACK = -1, GOSSIP = -2;

const scope = globalThis as unknown as { send(request: string): string; receive(message: string): string };
const { send } = scope, { parse, stringify } = JSON;
const handlers: Record<string, Callback[] | undefined> = {};
const callbacks = new Map<string, Callback>();
/** Within one call, the same unit is the same object. */
const known = new Map<Handle, unknown>();
let lastRound = 0, lastCallback = 0;

function ask<Answer>(name: string, self: Handle, values?: readonly unknown[]): Answer {
  const who = typeof self === "number" ? self : `"${self}"`;
  const reply = send(values ? `["${name}",${who},${stringify(values)}]` : `["${name}",${who}]`);
  if (reply[0] === REFUSAL) throw new Error(reply.slice(1));
  return reply === "" ? undefined as Answer : parse(reply);
}

function request<Answer>(name: string, ...values: unknown[]): Answer {
  return ask(name, 0, values);
}

function needFunction<F>(given: F): F & Callback {
  if (typeof given !== "function") throw new TypeError("A function is needed here");
  return given as F & Callback;
}

function rememberOnce(run: Callback): string {
  const key = `once ${++lastCallback}`;
  needFunction(run);
  callbacks.set(key, (...values) => callbacks.delete(key) && run(...values));
  return key;
}

function finished<T>(result: T): T {
  if (result instanceof Promise) throw new TypeError("A handler cannot be async. Use after() or sql()");
  return result;
}

class StorageProxy implements Storage {
  readonly owner: Handle;

  constructor(owner: Handle) {
    this.owner = owner;
  }

  get<T>(key: string): T | undefined {
    return ask("storage.get", this.owner, [key]);
  }

  set(key: string, value: unknown): void {
    ask("storage.set", this.owner, [key, stringify(value)]);
  }

  delete(key: string): void {
    ask("storage.set", this.owner, [key]);
  }

  keys(prefix?: string): string[] {
    return ask("storage.keys", this.owner, [prefix]);
  }
}

class UnitProxy {
  readonly id: Handle;

  constructor(id: Handle) {
    this.id = id;
  }

  get isPresent(): boolean {
    return request("isPresent", this.id);
  }

  toJSON(): Handle {
    return this.id;
  }
}

class PlayerProxy extends UnitProxy {
  get storage(): Storage {
    return new StorageProxy(this.id);
  }
}

class CreatureProxy extends UnitProxy {}

function dress(id: Handle | null | undefined): Unit | undefined {
  if (id === null || id === undefined) return undefined;
  if (!known.has(id)) known.set(id, typeof id === "number" ? new PlayerProxy(id) : new CreatureProxy(id));
  return known.get(id) as Unit;
}

export const world = { storage: new StorageProxy(0) } as unknown as World;

const table = request<Table>("table");
const owners = {
  unit: UnitProxy.prototype,
  player: PlayerProxy.prototype,
  creature: CreatureProxy.prototype,
  world,
};
for (const [owner, target] of Object.entries(owners)) {
  for (const [name, isMethod, how] of table.members[owner as keyof typeof owners]) {
    const op = `${owner}.${name}`;
    const run = (self: UnitProxy | undefined, values?: unknown[]): unknown => {
      const answer = ask<Handle & Handle[]>(op, target === world ? 0 : self!.id, values);
      return how === "units" ? answer.map(dress) : how ? dress(answer) : answer;
    };
    Object.defineProperty(
      target,
      name,
      isMethod
        ? {
          value(this: UnitProxy, ...values: unknown[]): unknown {
            return run(this, values);
          },
        }
        : {
          get(this: UnitProxy): unknown {
            return run(this);
          },
        },
    );
  }
}

/** Fields are dressed as they are read, since most handlers read few. */
const eventKinds = table.events.map(([name, fields]) => {
  const prototype = { veto: (reason?: string): void => request("veto", reason) };
  fields.forEach(([field, how], i) =>
    Object.defineProperty(prototype, field, {
      get(this: { values: unknown[] }): unknown {
        return how ? dress(this.values[i + 1] as Handle) : this.values[i + 1];
      },
      set(this: { values: unknown[] }, value: unknown): void {
        ask("change", i, [value]);
        this.values[i + 1] = value;
      },
    })
  );
  return { name, prototype };
});

class MenuBuilder implements Menu {
  text: string | undefined;
  readonly entries: { label: string; isMenu: boolean; run: (menu: Menu) => void }[] = [];

  option(label: string, run: () => void): void {
    this.entries.push({ label, isMenu: false, run: needFunction(run) });
  }

  submenu(label: string, build: (menu: Menu) => void): void {
    this.entries.push({ label, isMenu: true, run: needFunction(build) });
  }
}

/** Menus are built afresh along the path of what was chosen, so that a choice meets what holds now. */
function gossip(player: Handle, creature: Handle, path: readonly string[]): void {
  let menu = new MenuBuilder();
  const event = { player: dress(player), creature: dress(creature), menu };
  for (const handler of handlers.gossip ?? []) finished(handler(event as never));
  for (const label of path) {
    const entry = menu.entries.find((each) => each.label === label);
    if (!entry) return;
    if (!entry.isMenu) request("choose");
    finished(entry.run(menu = new MenuBuilder()));
    if (!entry.isMenu) return;
  }
  if (menu.text || menu.entries.length > 0) {
    request(
      "menu",
      menu.text,
      menu.entries.map(({ label }) => label),
    );
  }
}

scope.receive = (message) => {
  const values = parse(message), kind = values[0];
  known.clear();
  if (kind === CALLBACK) {
    const answer = finished(callbacks.get(values[1])?.(...values.slice(2) as never[]));
    return typeof answer === "string" ? answer : "";
  }
  if (kind === GOSSIP) gossip(values[1], values[2], values[3]);
  else {
    const { name, prototype } = eventKinds[kind],
      event = Object.create(prototype),
      all = handlers[name] ?? [];
    event.values = values;
    for (let i = 0; i < all.length; i++) finished(all[i](event as never));
  }
  return "";
};

function log(...values: unknown[]): void {
  request("log", values.map((value) => typeof value === "string" ? value : stringify(value)).join(" "));
}

Math.random = () => request("random");
Object.assign(globalThis, { console: { log, info: log, warn: log, error: log } });
// How deep the parser can go depends on the machine, so no code is compiled after loading.
const functionKinds = [
  () => {},
  function* (): Generator {},
  async () => {},
  async function* (): AsyncGenerator {},
];
for (const each of functionKinds) Reflect.deleteProperty(Object.getPrototypeOf(each), "constructor");
for (const name of ["send", "eval", "Function"]) Reflect.deleteProperty(globalThis, name);
