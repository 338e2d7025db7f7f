import { messageOf, UserError } from "../../lib/errors.ts";
import { Component } from "./component.ts";
import type { Player } from "./entity.ts";
import type { SavedPart, SavedParts } from "./saved.ts";
import { misfitIn, type Shape } from "./shapes.ts";

/** How one feature's share of a character is stored. `T` must survive JSON. */
export interface PartFormat<T> {
  readonly name: string;
  /** Raise it whenever `T` changes, and give `upgrade`. */
  readonly version: number;
  /** What is read must fit it. */
  readonly shape?: Shape<T>;
  upgrade?(saved: unknown, fromVersion: number): T;
}

export interface Part<T> extends PartFormat<T> {
  /** `saved` is undefined for a character that has never had this part. */
  load(player: Player, saved: T | undefined): void;
  /** Asked every few seconds. Only a result that differs from the last one is written. */
  save(player: Player, isLeaving: boolean): T;
}

/** A part or a record that is damaged, or from a newer server. It stays in the store as it is. */
export class UnreadableSave extends UserError {}

/** Only its own feature knows the shape of what is saved, so whatever that throws as it reads tells of damage. */
export function reading<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof UnreadableSave) throw cause;
    const fault = new UnreadableSave(
      `${what} cannot be read, and is left as it is: ${messageOf(cause)}. Mend it, or restore a backup.`,
      { cause },
    );
    // The log shows only this, and the fault may be the reader's.
    fault.stack += `\n${Object(cause).stack}`;
    throw fault;
  }
}

/** What a format holds. */
export type Saved<Format> = Format extends PartFormat<infer T> ? T : never;

export function writeSaved<T>({ version }: PartFormat<T>, value: T): SavedPart {
  return { version, json: JSON.stringify(value) };
}

export function readPart<T>(format: PartFormat<T>, parts: SavedParts): T | undefined {
  const saved = parts[format.name];
  return saved && reading(`Its ${format.name}`, () => readSaved(format, saved));
}

export function readSaved<T>(format: PartFormat<T>, saved: SavedPart): T {
  if (saved.version === format.version) return fitting(format, JSON.parse(saved.json));
  if (saved.version < format.version && format.upgrade) {
    return format.upgrade(JSON.parse(saved.json), saved.version);
  }
  throw new UnreadableSave(
    `Its ${format.name} was saved in version ${saved.version}; this server reads version ${format.version}`,
  );
}

function fitting<T>({ shape }: PartFormat<T>, value: T): T {
  const path = shape && misfitIn(shape, value);
  if (path === undefined) return value;
  throw new Error(`${path.slice(1) || "all of it"} is missing, or of the wrong kind`);
}

const lastSaved = new Component<Record<string, SavedPart>>();

/** Finds what changed by comparing, so that no feature can forget to mark a change. */
export class Parts {
  readonly #parts: Part<unknown>[] = [];

  /** Parts load in the order in which they were added. */
  add<T>(part: Part<T>): void {
    if (this.#parts.some(({ name }) => name === part.name)) {
      throw new Error(`Two parts are named ${part.name}`);
    }
    this.#parts.push(part as Part<unknown>);
  }

  load(player: Player, saved: SavedParts): void {
    lastSaved.set(player, { ...saved });
    for (const part of this.#parts) {
      reading(`Its ${part.name}`, () => part.load(player, readPart(part, saved)));
    }
  }

  /** All that changed since it was last asked, or undefined where nothing did. */
  takeChanges(player: Player, isLeaving: boolean): SavedParts | undefined {
    const last = lastSaved.of(player);
    let changed: Record<string, SavedPart> | undefined;
    for (const part of this.#parts) {
      const { name, version } = part, json = JSON.stringify(part.save(player, isLeaving));
      if (json !== last[name]?.json || version !== last[name].version) {
        (changed ??= {})[name] = { version, json };
      }
    }
    Object.assign(last, changed);
    return changed;
  }

  describe(player: Player): string {
    return JSON.stringify(this.#parts.map((part) => part.save(player, true)));
  }
}
