/** Where one evaluation keeps its results, so that it can be resumed. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { openLockFile, readRecord, writeRecord } from "../../realm/files.ts";
import type { Result } from "./episode.ts";

const VERSION = 1;
const RESULT = ".result.json";

interface Run {
  /** Of all that decides an episode, but for its seed. */
  readonly key: string;
  readonly isFinished: boolean;
}

export class RunFolder implements Disposable {
  private constructor(
    readonly path: string,
    private readonly key: string,
    private readonly lock: Deno.FsFile,
  ) {
    this.#save(false);
  }

  /** Goes on with the same run where the folder holds one, finished or not. */
  static at(path: string, key: string): RunFolder {
    const lock = openLockFile(join(path, "run.lock"));
    if (!lock.tryLockSync(true)) {
      throw new UserError(`Another evaluation is writing to ${path}. Give another --out.`);
    }
    // A run that was refused before its first verdict has no claim to the folder.
    const hasResults = readdirSync(path).some((name) => name.endsWith(RESULT));
    if (!hasResults || (runIn(path)?.key ?? key) === key) return new RunFolder(path, key, lock);
    lock.close();
    throw new UserError(
      `${path} holds results of another agent, task, clock or set of rules. Give another --out.`,
    );
  }

  /** The first of `stem-1`, `stem-2` and so on that is new, or holds this run unfinished. */
  static after(stem: string, key: string): RunFolder {
    for (let number = 1;; number++) {
      const path = `${stem}-${number}`, lock = openLockFile(join(path, "run.lock"));
      const run = lock.tryLockSync(true) ? runIn(path) ?? { key, isFinished: false } : undefined;
      if (run?.key === key && !run.isFinished) return new RunFolder(path, key, lock);
      lock.close();
    }
  }

  resultOf(name: string): Result | undefined {
    const kept = readRecord<{ result: Result }>(
      this.#fileOf(name),
      VERSION,
      ({ result }) => result?.record !== undefined,
    );
    if (!kept) return undefined;
    // The folder may have been moved.
    const [record, trajectory] = [kept.result.record, kept.result.trajectory].map((file) =>
      join(this.path, basename(file))
    );
    return existsSync(record) && existsSync(trajectory) ? { ...kept.result, record, trajectory } : undefined;
  }

  keep(name: string, result: Result): void {
    writeRecord(this.#fileOf(name), VERSION, { result });
  }

  finish(): void {
    this.#save(true);
  }

  [Symbol.dispose](): void {
    this.lock.close();
  }

  #fileOf(name: string): string {
    return join(this.path, name + RESULT);
  }

  #save(isFinished: boolean): void {
    writeRecord(join(this.path, "run.json"), VERSION, { key: this.key, isFinished });
  }
}

function runIn(path: string): Run | undefined {
  return readRecord<Run>(join(path, "run.json"), VERSION, ({ key }) => typeof key === "string");
}
