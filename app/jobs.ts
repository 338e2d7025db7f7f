/** What each role is told. It learns nothing else, and its permissions follow from this. */
import type { PortalSettings } from "../auth/portal/options.ts";
import type { ImportRequest } from "../data/import/request.ts";
import type { ExtractJob } from "../data/extract/job.ts";
import type { ControlRequest } from "../lib/control/client.ts";
import type { Address } from "../lib/net/network.ts";
import type { Isolation } from "../mcp/server.ts";
import type { WorldSettings } from "../world/kernel/ports.ts";
import type { RestoreOptions } from "./backup/restore.ts";
import type { ContentChoice, ContentOptions } from "./content/choice.ts";
import type { Listing } from "./content/register.ts";
import type { ControlAccess } from "./control/access.ts";
import type { InspectorAccess } from "./inspector/access.ts";
import type { GroundSource } from "./lab/ground.ts";
import type { LabOptions } from "./lab/server.ts";
import type { MoveRequest } from "./moving/mod.ts";
import type { Setup } from "./settings/load.ts";

/** What `prepare` has settled, as far as it was asked to. */
export interface Prepared {
  readonly content?: ContentChoice;
  readonly realmId?: number;
}

/** The bots' accounts and passwords follow from the secret. */
export interface Roster {
  readonly count: number;
  /** How many of them queue for battlegrounds. */
  readonly battling: number;
  readonly secret: string;
}

export interface Jobs {
  /** Of a realm that agents started. That of `serve` runs in the launcher. */
  readonly supervisor: Setup;
  readonly database: { readonly folder: string; readonly address: Address; readonly password: string };
  /** Does whichever parts it is given. */
  readonly prepare: {
    readonly content?: ContentOptions;
    readonly databaseUrl?: string;
    readonly realm?: Listing;
    readonly bots?: Roster;
  };
  readonly admin: { readonly databaseUrl: string; readonly request?: ControlRequest };
  readonly import: {
    readonly databaseUrl: string;
    readonly request: ImportRequest;
    readonly force: boolean;
    /** With this, the files are the dumps of a CMaNGOS realm. */
    readonly players?: Omit<MoveRequest, "files">;
  };
  /** It writes the file, unless it is `restoring` from it. */
  readonly backup: {
    readonly databaseUrl: string;
    readonly file: string;
    readonly restoring?: RestoreOptions;
  };
  readonly doctor: {
    /** Absent where there is no database yet, or it is out of reach. */
    readonly databaseUrl?: string;
    readonly isReachable: boolean;
    readonly content: ContentOptions;
  };
  readonly extract: ExtractJob;
  readonly portal: {
    readonly databaseUrl: string;
    readonly address: Address;
    readonly settings: PortalSettings;
    readonly metricsSecret: string;
  };
  readonly auth: { readonly databaseUrl: string; readonly address: Address; readonly control: ControlAccess };
  readonly world: {
    readonly databaseUrl: string;
    readonly address: Address;
    readonly content: ContentChoice;
    readonly realmId: number;
    readonly holderId: string;
    /** 0 keeps them for good. */
    readonly keepDeletedDays: number;
    readonly settings: WorldSettings;
    /** Absent where they are turned off. */
    readonly plugins?: { readonly overrunMs: number };
    readonly control: ControlAccess;
  };
  readonly bridge: {
    readonly address: Address;
    readonly content: ContentChoice;
    readonly auth: Address;
    /** Dialled in place of what the realm list says, which may be an address for outsiders. */
    readonly world?: Address;
    readonly realm?: string;
    readonly realmId?: number;
    readonly metricsSecret: string;
    readonly accounts: readonly string[];
    readonly operatorSecret: string;
    readonly auditDir: string;
    readonly inspector?: InspectorAccess;
  };
  readonly bots: Roster & {
    readonly bridge: Address;
    readonly operatorSecret: string;
    readonly inspector?: InspectorAccess;
  };
  readonly mcp: {
    readonly dir: string;
    readonly isolation: Isolation;
    /** 1 unless given. */
    readonly maxCharacters?: number;
    readonly program?: boolean;
    /** Where the bridge may turn out to be. */
    readonly bridges: readonly Address[];
    /** Takes its requests from `mcp_http`, in place of the launcher's stdio. */
    readonly isOverHttp?: boolean;
    readonly briefing?: string;
    readonly timeLimitMs?: number;
    /** Whether the parent is told of each tool call. */
    readonly reportsCalls?: boolean;
    /** And of each line that a snippet prints. */
    readonly reportsPrints?: boolean;
  };
  /** Serves HTTP for an MCP server. */
  readonly mcp_http: { readonly address: Address; readonly secret: string };
  readonly lab: Omit<LabOptions, "ground" | "onWorld"> & {
    readonly source: GroundSource;
    readonly inspector?: InspectorAccess;
  };
  /** The operator's MCP server. */
  readonly inspection: Record<never, never>;
  readonly replay: { readonly source: GroundSource; readonly record: string };
  /** Of a record. A live world's runs in the process that has the world. */
  readonly inspector: InspectorAccess & Jobs["replay"] & { readonly trajectory?: string };
}

export type Role = keyof Jobs;
