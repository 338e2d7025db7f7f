import type { MigrationSource } from "../../data/db/migrate.ts";

export const PORTAL_MIGRATIONS: MigrationSource = {
  owner: "portal",
  folder: new URL("./migrations/", import.meta.url),
};
