/** Which content a realm runs, and the folder of client data that goes with it. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { TABLES_FILE } from "../../data/client/tables_file.ts";
import { UserError } from "../../lib/errors.ts";
import type { Setup } from "../settings/load.ts";
import type { Settings } from "../settings/schema.ts";

export type WantedContent = Settings["realm"]["content"];
export type ContentKind = Exclude<WantedContent, "auto">;

export interface ContentChoice {
  readonly kind: ContentKind;
  /** For `openClientData`. */
  readonly folder: string;
}

export interface ContentOptions {
  readonly wanted: WantedContent;
  readonly clientDir: string;
  readonly starterDir: string;
  /** Takes the starter valley where `data_dir` is read-only. */
  readonly spareStarterDir: string;
}

export const SETUP_COMMAND = "deno task setup --client DIR --classic-db PATH";
export const EXTRACT_COMMAND = "deno task extract --client DIR";
export const IMPORT_COMMAND = "deno task import --classic-db PATH";
export const STARTER_FLAG = "--set realm.content=starter";

export function contentOptions({ stateDir, settings }: Setup): ContentOptions {
  return {
    wanted: settings.realm.content,
    clientDir: join(settings.data_dir, "client"),
    starterDir: join(settings.data_dir, "starter"),
    spareStarterDir: join(stateDir, "data", "starter"),
  };
}

export function clientTablesFile({ clientDir }: ContentOptions): string {
  return join(clientDir, TABLES_FILE);
}

export function hasClientTables(options: ContentOptions): boolean {
  return existsSync(clientTablesFile(options));
}

/** As far as one can tell without the database. A bridge that runs alone never learns more. */
export function likelyContent(options: ContentOptions): ContentChoice {
  const { wanted, clientDir, starterDir } = options;
  const isImported = wanted === "auto" ? hasClientTables(options) : wanted === "imported";
  return isImported ? { kind: "imported", folder: clientDir } : { kind: "starter", folder: starterDir };
}

/** Throws where the imported content is due, and half of it is missing. */
export function chooseContent(options: ContentOptions, hasImport: boolean): ContentKind {
  const { wanted } = options;
  if (wanted === "starter" || (wanted === "auto" && !hasImport)) return "starter";
  const hasTables = hasClientTables(options);
  if (hasImport && hasTables) return "imported";
  const fault = hasTables
    ? `realm.content is "imported", but nothing has been imported. Run \`${IMPORT_COMMAND}\``
    : `The imported content needs a client's DBC tables, and ${options.clientDir} has none. ` +
      `Make them with \`${hasImport ? EXTRACT_COMMAND : SETUP_COMMAND}\``;
  throw new UserError(`${fault}, or run the starter valley with \`${STARTER_FLAG}\`.`);
}
