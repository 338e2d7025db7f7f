import type { ClientTables } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import { loadContent, type LoadedContent } from "../../data/content/load/load.ts";
import { reloadTables } from "../../data/content/load/reloadable.ts";
import type { ReloadGroup } from "../../data/content/reloadable.ts";
import type { Sql } from "../../data/db/connect.ts";
import { ContentReplaced, openImported } from "../../data/import/imported.ts";
import { UserError } from "../../lib/errors.ts";
import { IMPORT_COMMAND } from "./choice.ts";

/** Begins again where an import finishes meanwhile. */
export async function loadImported(sql: Sql, tables: ClientTables): Promise<LoadedContent> {
  const imported = await openImported(sql);
  if (!imported) throw new UserError(`The database has no imported content. Run \`${IMPORT_COMMAND}\`.`);
  return await loadContent(imported, tables).catch((error: unknown) => {
    if (error instanceof ContentReplaced) return loadImported(sql, tables);
    throw error;
  });
}

/** For `.reload`. */
export async function reloadImported(
  sql: Sql,
  running: Content,
  group: ReloadGroup,
): Promise<Record<string, unknown[]>> {
  const imported = await openImported(sql);
  if (!imported) throw new UserError("The database has no imported content any more.");
  return await reloadTables(imported, running, group).catch((error: unknown) => {
    if (error instanceof ContentReplaced) return reloadImported(sql, running, group);
    throw error;
  });
}
