/** A call, with all that the host itself wants back from it. */
import type { CreatureTemplate, VendorRow } from "../../../data/content/creatures.ts";
import type { Place } from "../../../data/content/players.ts";
import type { Player } from "../../kernel/entity.ts";
import { Call } from "../contract/call.ts";
import type { CreatureKind } from "../contract/creations.ts";
import type { PluginEvent } from "../contract/events.ts";
import type { Query } from "./orders.ts";

export interface DeclaredKind extends Omit<CreatureKind, "like" | "sells" | "at"> {
  readonly like: CreatureTemplate;
  readonly sells: readonly VendorRow[];
  readonly at: readonly Place[];
}

/** What a top level has declared. Each `trace` says where, for a fault that has none of its own. */
export class Declarations {
  readonly traceOfEvent = new Map<string, string>();
  readonly commands = new Map<
    string,
    { readonly help: string; readonly level: number; readonly trace: string }
  >();
  readonly rounds: { readonly key: string; readonly ms: number; readonly trace: string }[] = [];
  readonly kinds = new Map<string, DeclaredKind>();
  readonly wares = new Map<number, readonly VendorRow[]>();
}

export interface Hearing {
  readonly event: PluginEvent;
  /** `player` is the first. */
  readonly names: readonly string[];
  changes?: Record<string, unknown>;
  isVetoed?: boolean;
}

export interface Talk {
  readonly isChoosing: boolean;
  shown?: { readonly text?: string; readonly labels: readonly string[] };
}

/** What a run leaves for later. */
export type Sequel = { readonly key: string } & ({ readonly afterMs: number } | { readonly query: Query });

export class Run extends Call {
  declarations?: Declarations;
  hearing?: Hearing;
  talk?: Talk;
  /** How many of each the plugin has waiting, this run's among them. */
  waiting = { timers: 0, queries: 0 };
  readonly sequels: Sequel[] = [];
  /** They are logged even where the run fails, which is when they are wanted most. */
  readonly logLines: string[] = [];
  /** What it has stored so far, by character, or under undefined for the realm. */
  stored?: Map<Player | undefined, { readonly values: Map<string, string | undefined>; added: number }>;
}
