import type { MigrationSource } from "../../data/db/migrate.ts";

export const CHARACTER_MIGRATIONS: MigrationSource = {
  owner: "characters",
  folder: new URL("./migrations/", import.meta.url),
};
