import type { Pose } from "../../lib/geometry.ts";

/** Each is a table whose name begins with `dbscripts_on_`. */
export const SCRIPT_TABLES = [
  "creature_death",
  "creature_movement",
  "event",
  "go_template_use",
  "go_use",
  "gossip",
  "quest_end",
  "quest_start",
  "relay",
  "spell",
] as const;

export type ScriptTable = typeof SCRIPT_TABLES[number];

/** Each script's steps are in the order in which they run. */
export type DbScripts = Readonly<Partial<Record<ScriptTable, ReadonlyMap<number, readonly ScriptStep[]>>>>;

export const NO_DB_SCRIPTS: DbScripts = {};

export interface ScriptStep extends Pose {
  /** From the script's start. */
  readonly delayMs: number;
  /** Of steps with the same delay, the lowest runs first. */
  readonly priority?: number;
  readonly command: number;
  /** The three `datalong` and the four `dataint` columns, whose meaning depends on the command. */
  readonly values: readonly number[];
  readonly extras: readonly number[];
  /** The entry of a third party, and how far to look for it, or by `flags` its id. */
  readonly buddy: number;
  readonly search: number;
  readonly flags: number;
  readonly condition: number;
}

/** `dbscript_random_templates`. */
export interface RandomChoice {
  readonly id: number;
  /** In percent. Those with 0 share what the others leave. */
  readonly chance: number;
}

/** A broadcast text's id, or the words themselves. */
export type Words = number | string;
