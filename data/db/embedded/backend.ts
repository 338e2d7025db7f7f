/** PGlite, made to keep what it commits, and lent to one user at a time. */
import fs from "node:fs";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { ByteWriter } from "../../../lib/bytes.ts";
import { UserError } from "../../../lib/errors.ts";
import { fatalErrorIn } from "./wire.ts";

/** `-F` turns fsync off, and the default `fdatasync` does nothing under Emscripten. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "wal_sync_method=fsync", "-c", "shared_buffers=32MB"],
];
const REPORTED_SETTINGS = [
  "server_version",
  "server_encoding",
  "client_encoding",
  "DateStyle",
  "TimeZone",
  "integer_datetimes",
  "standard_conforming_strings",
];

/** It must end the process. */
export type GivenUp = (cause: string) => never;

interface Setting {
  readonly name: string;
  readonly value: string;
}

interface NodeFsInternals {
  readonly NODEFS: { readonly stream_ops: { fsync?: (stream: { nfd: number }) => number } };
}

/** Emscripten's file system has no fsync. This reaches into it, so a test checks it against the pinned version. */
const realFsync: Extension = {
  name: "real fsync",
  setup(_pglite: unknown, options: { preRun: unknown[] }): Promise<{ emscriptenOpts: unknown }> {
    const install = (module: NodeFsInternals): void => {
      module.NODEFS.stream_ops.fsync = ({ nfd }) => fsync(nfd);
    };
    return Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, install] } });
  },
};

/**
 * Where Postgres gives up, as when its journal cannot be written, PGlite swallows that and runs the next statement
 * on memory that no longer agrees with the disk. Only a new process, which recovers from the journal, is safe.
 */
function whenAborted(onAbort: (what: unknown) => never): Extension {
  return {
    name: "when aborted",
    setup: (_pglite: unknown, options: object) =>
      Promise.resolve({ emscriptenOpts: { ...options, onAbort } }),
  };
}

/** Returns an errno, for Postgres to act on. */
function fsync(descriptor: number): number {
  const EMSCRIPTEN_EIO = 29;
  try {
    fs.fsyncSync(descriptor);
    return 0;
  } catch {
    // Windows cannot sync a folder, and Postgres does without that there too.
    return fs.fstatSync(descriptor).isDirectory() ? 0 : EMSCRIPTEN_EIO;
  }
}

export class Backend {
  readonly #pglite: PGlite;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #wasUsed = false;

  /** @param reportedSettings What a server tells each client that it admits. */
  private constructor(
    pglite: PGlite,
    readonly reportedSettings: readonly Setting[],
    private readonly onGivenUp: GivenUp,
  ) {
    this.#pglite = pglite;
  }

  /** Creates the cluster if the folder holds none. */
  static async open(dataDir: string, onGivenUp: GivenUp): Promise<Backend> {
    let cause: string | undefined;
    const pglite = await PGlite.create({
      dataDir,
      startParams: START_PARAMS,
      extensions: { realFsync, aborted: whenAborted((what) => onGivenUp(cause ?? String(what))) },
      onStderr(line: string): boolean {
        cause = line.match(/ (?:PANIC|FATAL): +(.*)/)?.[1] ?? cause;
        return false;
      },
    }).catch((error: unknown) => {
      throw cause ? new UserError(`The database in ${dataDir} cannot start: ${cause}.`) : error;
    });
    const { rows } = await pglite.query<Setting>(
      "select name, current_setting(name) as value from unnest($1::text[]) as name",
      [REPORTED_SETTINGS],
    );
    return new Backend(pglite, rows, onGivenUp);
  }

  /** Runs `work` once all who asked earlier are done. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /** Whole protocol messages in, and the backend's answer out. Call it within {@link exclusively}. */
  async exchange(request: Uint8Array): Promise<Uint8Array> {
    const reply = new ByteWriter(1024);
    this.#wasUsed = true;
    await this.#pglite.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => reply.bytes(bytes),
    });
    const fatal = fatalErrorIn(reply.written());
    return fatal === undefined ? reply.written() : this.onGivenUp(fatal);
  }

  /** Does the work of autovacuum and the checkpointer, without which tables and the log would grow for ever. */
  tidy(): Promise<void> {
    return this.exclusively(async () => {
      if (!this.#wasUsed) return;
      this.#wasUsed = false;
      await this.#pglite.exec("select pg_stat_force_next_flush()");
      const { rows } = await this.#pglite.query<{ name: string }>(`
        select relid::regclass::text as name from pg_stat_user_tables
        where greatest(n_dead_tup, n_mod_since_analyze) > 500 + n_live_tup / 5`);
      for (const { name } of rows) await this.#pglite.exec(`vacuum analyze ${name}`);
      await this.#pglite.exec("checkpoint");
    });
  }

  close(): Promise<void> {
    return this.exclusively(() => this.#pglite.close());
  }
}
