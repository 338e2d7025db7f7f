import type { MigrationSource } from "../../data/db/migrate.ts";

export const TICKET_MIGRATIONS: MigrationSource = {
  owner: "tickets",
  folder: new URL("./migrations/", import.meta.url),
};
