/** What each role is told. It learns nothing else, and its permissions follow from this. */
import type { RealmOptions } from "../auth/realms/store.ts";
import type { Address } from "../lib/net/network.ts";
import type { Isolation } from "../mcp/server.ts";
import type { WorldSettings } from "../world/kernel/ports.ts";
import type { Setup } from "./settings/load.ts";

export type AdminRequest =
  | { readonly verb: "createAccount"; readonly name: string; readonly password: string }
  | { readonly verb: "importAccounts"; readonly file: string }
  | { readonly verb: "listRealms" };

export interface Jobs {
  /** Of a realm that agents started. That of `serve` runs in the launcher. */
  readonly supervisor: Setup;
  readonly database: { readonly folder: string; readonly address: Address; readonly password: string };
  /** Does whichever parts it is given. */
  readonly prepare: {
    readonly starterDir?: string;
    readonly databaseUrl?: string;
    readonly realm?: RealmOptions & { readonly holderId: string };
  };
  readonly admin: { readonly databaseUrl: string; readonly request: AdminRequest };
  readonly auth: { readonly databaseUrl: string; readonly address: Address };
  readonly world: {
    readonly databaseUrl: string;
    readonly address: Address;
    readonly starterDir: string;
    readonly realmId: number;
    readonly holderId: string;
    readonly settings: WorldSettings;
  };
  readonly bridge: {
    readonly address: Address;
    readonly starterDir: string;
    readonly auth: Address;
    /** Dialled in place of what the realm list says, which may be an address for outsiders. */
    readonly world?: Address;
    readonly realm?: string;
    readonly accounts: readonly string[];
    readonly operatorSecret: string;
    readonly auditDir: string;
  };
  readonly mcp: {
    readonly dir: string;
    readonly isolation: Isolation;
    /** Where the bridge may turn out to be. */
    readonly bridges: readonly Address[];
  };
}

export type Role = keyof Jobs;
