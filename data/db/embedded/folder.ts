/** The embedded database's folder: a lock, the cluster, and a marker while the cluster is being made. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, UserError } from "../../../lib/errors.ts";

/** The major version of the Postgres inside the pinned PGlite, whose files no other version reads. */
const CLUSTER_VERSION = "19";

export class DatabaseFolder {
  readonly cluster: string;
  readonly #unfinishedMarker: string;
  readonly #lock: Deno.FsFile;

  /** Takes the lock, which the system frees however this process ends. */
  constructor(readonly path: string) {
    this.cluster = resolve(path, "cluster");
    this.#unfinishedMarker = join(path, "unfinished");
    this.#lock = openLockFile(path);
    if (this.#lock.tryLockSync(true)) return;
    this.unlock();
    throw new UserError(
      `The database in ${resolve(path)} is in use by another process. Stop that one first.`,
    );
  }

  unlock(): void {
    this.#lock.close();
  }

  /** Calls `open` on the cluster. One whose making was cut short never held data, and is made anew. */
  async openCluster<T>(open: (cluster: string) => Promise<T>): Promise<T> {
    if (existsSync(this.cluster) && !existsSync(this.#unfinishedMarker)) {
      this.#checkVersion();
      return await open(this.cluster);
    }
    await Deno.writeTextFile(this.#unfinishedMarker, "");
    await sync(this.#unfinishedMarker);
    if (existsSync(this.cluster)) await Deno.remove(this.cluster, { recursive: true });
    const opened = await open(this.cluster);
    await syncTree(this.cluster);
    await Deno.remove(this.#unfinishedMarker);
    await syncFolder(this.path);
    return opened;
  }

  #checkVersion(): void {
    const file = join(this.cluster, "PG_VERSION");
    if (!existsSync(file)) {
      throw new UserError(`The database is damaged: ${file} is missing. Restore a backup.`);
    }
    const version = Deno.readTextFileSync(file).trim();
    if (version === CLUSTER_VERSION) return;
    throw new UserError(
      `The database in ${this.cluster} was made by Postgres ${version}, and this program holds ` +
        `Postgres ${CLUSTER_VERSION}. Use the release of Mangosaur that made it.`,
    );
  }
}

function openLockFile(folder: string): Deno.FsFile {
  try {
    Deno.mkdirSync(folder, { recursive: true });
    return Deno.openSync(join(folder, "lock"), { create: true, write: true });
  } catch (error) {
    throw new UserError(`Cannot keep the database in ${resolve(folder)}: ${messageOf(error)}`);
  }
}

async function sync(path: string, options: Deno.OpenOptions = { write: true }): Promise<void> {
  using file = await Deno.open(path, options);
  await file.sync();
}

async function syncFolder(path: string): Promise<void> {
  if (Deno.build.os !== "windows") await sync(path, { read: true });
}

/** PGlite unpacks a new cluster without syncing it. */
async function syncTree(folder: string): Promise<void> {
  const AT_ONCE = 32, entries = [...Deno.readDirSync(folder)];
  while (entries.length > 0) {
    await Promise.all(
      entries.splice(0, AT_ONCE).map(({ name, isDirectory }) =>
        (isDirectory ? syncTree : sync)(join(folder, name))
      ),
    );
  }
  await syncFolder(folder);
}
