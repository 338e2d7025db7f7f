/** Auth's control plane. The auth process serves it, and `admin` runs it by itself on this machine's database. */
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { AuditStore } from "../../auth/audit/store.ts";
import { accountRoutes } from "../../auth/control/accounts.ts";
import { auditRoutes } from "../../auth/control/audit.ts";
import { banRoutes } from "../../auth/control/bans.ts";
import { realmRoutes } from "../../auth/control/realms.ts";
import { portalRoutes } from "../../auth/portal/control.ts";
import { Admission } from "../../auth/portal/store/admission.ts";
import { WorldControls } from "../../auth/realms/controls.ts";
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { ticketRoutes } from "../../auth/tickets/control.ts";
import { Desk } from "../../auth/tickets/desk.ts";
import { PostgresTickets } from "../../auth/tickets/postgres.ts";
import type { Sql } from "../../data/db/connect.ts";
import type { Clock } from "../../lib/clock.ts";
import type { Handled } from "../../lib/control/route.ts";
import { DeletedCharacters } from "../../world/store/deleted.ts";
import { realmContents } from "../content/realms.ts";
import { deletedCharacterRoutes } from "./deleted_characters.ts";
import { tradeLogRoutes } from "./trade_log.ts";

export function authRoutes(sql: Sql, clock: Clock): Handled[] {
  const accounts = new PostgresAccounts(sql, clock);
  return [
    ...accountRoutes(accounts),
    ...banRoutes(accounts, clock),
    ...portalRoutes(new Admission(sql, clock)),
    ...ticketRoutes(new Desk(new PostgresTickets(sql), clock)),
    ...realmRoutes(new PostgresRealms(sql), new WorldControls(sql), () => realmContents(sql)),
    ...deletedCharacterRoutes(new DeletedCharacters(sql), accounts),
    ...auditRoutes(new AuditStore(sql)),
    ...tradeLogRoutes(sql),
  ];
}
