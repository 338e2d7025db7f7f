import { logger } from "../../lib/log.ts";
import { FolderFiles } from "./files.ts";
import type { ClientData } from "./tables.ts";
import { readTables } from "./tables_file.ts";
import { openGeography } from "./tiled_geography.ts";

const log = logger("geography");

/** Reads the tables now, and tiles as they are needed. It needs permission to read `folder`, and no other. */
export async function openClientData(folder: string): Promise<ClientData> {
  const files = new FolderFiles(folder);
  return {
    tables: readTables(files),
    geography: await openGeography(files, (fault) => log.error("{fault}", { fault })),
  };
}
