import type { MigrationSource } from "../data/db/migrate.ts";

export const AUTH_MIGRATIONS: MigrationSource = {
  owner: "auth",
  folder: new URL("./migrations/", import.meta.url),
};
