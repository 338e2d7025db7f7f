import { Component } from "./component.ts";
import type { Player } from "./entity.ts";
import type { SavedPart, SavedParts } from "./saved.ts";

/** How one feature's share of a character is stored. `T` must survive JSON. */
export interface PartFormat<T> {
  readonly name: string;
  /** Raise it whenever `T` changes, and give `upgrade`. */
  readonly version: number;
  upgrade?(saved: unknown, fromVersion: number): T;
}

export interface Part<T> extends PartFormat<T> {
  /** `saved` is undefined for a character that has never had this part. */
  load(player: Player, saved: T | undefined): void;
  /** Asked every few seconds. Only a result that differs from the last one is written. */
  save(player: Player, isLeaving: boolean): T;
}

/** What a format holds. */
export type Saved<Format> = Format extends PartFormat<infer T> ? T : never;

export function writeSaved<T>({ version }: PartFormat<T>, value: T): SavedPart {
  return { version, json: JSON.stringify(value) };
}

export function readPart<T>(format: PartFormat<T>, parts: SavedParts): T | undefined {
  const saved = parts[format.name];
  return saved && readSaved(format, saved);
}

export function readSaved<T>(format: PartFormat<T>, saved: SavedPart): T {
  const data = JSON.parse(saved.json);
  if (saved.version === format.version) return data;
  if (saved.version < format.version && format.upgrade) return format.upgrade(data, saved.version);
  throw new Error(
    `Its ${format.name} was saved in version ${saved.version}; this server reads version ${format.version}`,
  );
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
    this.#parts.push(part);
  }

  load(player: Player, saved: SavedParts): void {
    lastSaved.set(player, { ...saved });
    for (const part of this.#parts) part.load(player, readPart(part, saved));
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
