/** What is recorded of a plugin, what an operator can order, and what the host asks of the world outside. */
import type { Place } from "../../../data/content/players.ts";
import { Errand } from "../../kernel/errands.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { PLACE_SHAPE } from "../../kernel/shapes.ts";
import type { Capability, Manifest } from "../contract/manifest.ts";
import type { Source } from "../source.ts";

/** All that a plugin has added to the world. */
export interface Ledger {
  readonly creatures: readonly {
    readonly key: string;
    readonly name: string;
    readonly title: string;
    readonly entry: number;
    readonly spawns: readonly Place[];
  }[];
  readonly wares: readonly { readonly vendor: number; readonly items: readonly number[] }[];
}

export const EMPTY_LEDGER: Ledger = { creatures: [], wares: [] };

/** It outlasts an uninstall, so that the plugin finds its stored values if it comes back. */
export interface PluginRecord {
  readonly id: number;
  readonly name: string;
  /** Absent for a bundled plugin, whose source is the server's, and after an uninstall. */
  readonly installed?: Source & { readonly path: string };
  readonly manifest: Manifest;
  readonly isEnabled: boolean;
  /** Why the world has disabled it. */
  readonly cause?: string;
  readonly grants: readonly Capability[];
  readonly storageId: number;
  readonly ledger: Ledger;
}

export const PLUGINS: PartFormat<PluginRecord> = {
  name: "plugin",
  version: 1,
  shape: {
    id: Number,
    name: String,
    "installed?": { manifest: Object, file: String, code: String, path: String },
    manifest: Object,
    isEnabled: Boolean,
    "cause?": String,
    grants: [String],
    storageId: Number,
    ledger: {
      creatures: [{ key: String, name: String, title: String, entry: Number, spawns: [PLACE_SHAPE] }],
      wares: [{ vendor: Number, items: [Number] }],
    },
  },
};

export type Order =
  /** Runs this source in place of whatever has its name. With no `path` it is bundled. */
  | {
    readonly verb: "load";
    readonly source: Source;
    readonly path?: string;
    readonly grants: readonly Capability[];
    readonly isEnabled: boolean;
  }
  | { readonly verb: "disable"; readonly name: string; readonly cause?: string }
  | { readonly verb: "uninstall"; readonly name: string; readonly purge: boolean };

/** It enters as an input, so a replay has it too. */
export type NumberedOrder = Order & { readonly id: number };

export const REPORT_ON_ORDER = new Errand<{ readonly id: number; readonly refusal?: string }>(
  "report on a plugin",
);

export interface PluginLogLine {
  readonly plugin: string;
  readonly level: "info" | "warn" | "error";
  readonly text: string;
}

export const LOG_FOR_PLUGIN = new Errand<PluginLogLine>("log for a plugin");

export interface Query {
  readonly text: string;
  readonly values: readonly (string | null)[];
}

/** The answer is the rows, as JSON. */
export const RUN_QUERY = new Errand<Query, string>("run a plugin's query");
