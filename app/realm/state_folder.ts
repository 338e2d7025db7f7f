/** Who holds a state folder, and how to reach what they run. All of it rests on file locks, not on pids. */
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import type { ContentKind } from "../content/choice.ts";
import type { ControlRole } from "../control/access.ts";
import { openLockFile, readRecord, writeRecord } from "./files.ts";

const HOLDER_FILE = "holder.json";
const HOLDER_VERSION = 1;
const RETRY_MS = 1000;
const log = logger("supervisor");

/** How often to look again while another process gets on with it. */
export const POLL_MS = 40;

/** After this many, a wait is worth a line in the log. An admin command is done sooner, and an import is not. */
export const SILENT_POLLS = 15_000 / POLL_MS;

export interface Holder {
  readonly command: "serve" | "mcp" | "admin";
  readonly pid: number;
  /** Whether all of its processes accept connections. */
  readonly isUp: boolean;
  readonly databaseUrl?: string;
  readonly bridge?: { readonly address: Address; readonly secret: string };
  /** Where each of its services listens. */
  readonly addresses?: Readonly<Record<string, Address>>;
  readonly content?: ContentKind;
  readonly realmId?: number;
  /** Where each control plane is dialled, and the operator's secret for them. */
  readonly controls?: Readonly<Partial<Record<ControlRole, Address>>>;
  readonly controlSecret?: string;
}

export class StateFolder {
  /** Kept, since the garbage collector would close it. */
  #shutter: Deno.FsFile | undefined;

  constructor(readonly path: string) {}

  /** Takes the folder, or says who has it. */
  claim(command: Holder["command"]): Claim | Holder {
    using _gate = enterGate(this.path);
    const lock = openLockFile(join(this.path, "holder.lock"));
    if (lock.tryLockSync(true)) return new Claim(this.path, lock, command);
    lock.close();
    return this.#readHolder();
  }

  holder(): Holder | undefined {
    using _gate = enterGate(this.path);
    using lock = openLockFile(join(this.path, "holder.lock"));
    return lock.tryLockSync(true) ? undefined : this.#readHolder();
  }

  /** Keeps a realm that agents started running, until disposed of. Waits for one that is stopping. */
  async use(): Promise<Disposable> {
    const lock = this.#usersLock();
    await lock.lock(false);
    return lock;
  }

  hasUsers(): boolean {
    using lock = this.#usersLock();
    return !lock.tryLockSync(true) && lock.tryLockSync(false);
  }

  /** Resolves once nobody uses the realm. From then until this process ends, {@link use} waits. */
  shutUsersOutOnceGone(): Promise<void> {
    this.#shutter = this.#usersLock();
    return this.#shutter.lock(true);
  }

  #usersLock(): Deno.FsFile {
    return openLockFile(join(this.path, "users.lock"));
  }

  #readHolder(): Holder {
    const holder = readRecord<Holder>(join(this.path, HOLDER_FILE), HOLDER_VERSION, ({ pid }) => pid > 0);
    return holder ?? { command: "serve", pid: 0, isUp: false };
  }
}

export class Claim implements Disposable {
  /** Whether the last holder was killed. Its children may still be saving. */
  readonly followsCrash: boolean;
  readonly #file: string;
  #holder: Holder;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Made within the gate. */
  constructor(readonly folder: string, private readonly lock: Deno.FsFile, command: Holder["command"]) {
    this.#file = join(folder, HOLDER_FILE);
    this.followsCrash = existsSync(this.#file);
    this.#holder = { command, pid: Deno.pid, isUp: false };
    writeRecord(this.#file, HOLDER_VERSION, this.#holder);
  }

  publish(news: Partial<Holder>): void {
    using _gate = enterGate(this.folder);
    this.#holder = { ...this.#holder, ...news };
    writeRecord(this.#file, HOLDER_VERSION, this.#holder);
  }

  /** For a realm that is running, which a full disk must not end. */
  publishWhenAble(news: Partial<Holder>): void {
    clearTimeout(this.#retry);
    try {
      this.publish(news);
    } catch (error) {
      if (this.#retry === undefined) log.warn("{cause} It will be tried again.", { cause: messageOf(error) });
      this.#retry = setTimeout(() => this.publishWhenAble({}), RETRY_MS);
      return;
    }
    this.#retry = undefined;
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#retry);
    using _gate = enterGate(this.folder);
    rmSync(this.#file, { force: true });
    this.lock.close();
  }
}

/** Held for an instant, so that the lock and the record of its holder change as one. */
function enterGate(folder: string): Disposable {
  const gate = openLockFile(join(folder, "gate.lock"));
  gate.lockSync(true);
  return gate;
}
