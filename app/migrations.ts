import { AUTH_MIGRATIONS } from "../auth/migrations.ts";
import { PORTAL_MIGRATIONS } from "../auth/portal/migrations.ts";
import { TICKET_MIGRATIONS } from "../auth/tickets/migrations.ts";
import type { MigrationSource } from "../data/db/migrate.ts";
import { CHARACTER_MIGRATIONS } from "../world/store/migrations.ts";

const CONTENT_MIGRATIONS: MigrationSource = {
  owner: "contents",
  folder: new URL("./content/migrations/", import.meta.url),
};

const MOVE_MIGRATIONS: MigrationSource = {
  owner: "moves",
  folder: new URL("./moving/migrations/", import.meta.url),
};

/** Each after those that it depends on. */
export const MIGRATIONS: readonly MigrationSource[] = [
  AUTH_MIGRATIONS,
  CHARACTER_MIGRATIONS,
  CONTENT_MIGRATIONS,
  TICKET_MIGRATIONS,
  PORTAL_MIGRATIONS,
  MOVE_MIGRATIONS,
];
