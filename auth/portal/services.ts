import type { Sql } from "../../data/db/connect.ts";
import type { Clock } from "../../lib/clock.ts";
import { PostgresAccounts } from "../accounts/postgres.ts";
import type { AccountStore } from "../accounts/store.ts";
import { AuditStore } from "../audit/store.ts";
import { PostgresRealms } from "../realms/postgres.ts";
import type { RealmStore } from "../realms/store.ts";
import { Desk } from "../tickets/desk.ts";
import { PostgresTickets } from "../tickets/postgres.ts";
import type { PortalSettings } from "./options.ts";
import { Admission } from "./store/admission.ts";
import { Logins } from "./store/logins.ts";
import { Tallies } from "./store/tallies.ts";

export interface PortalOptions {
  readonly sql: Sql;
  readonly clock: Clock;
  readonly settings: PortalSettings;
}

export interface Services extends PortalOptions {
  readonly accounts: AccountStore;
  readonly audit: AuditStore;
  readonly realms: RealmStore;
  readonly desk: Desk;
  readonly admission: Admission;
  readonly logins: Logins;
  readonly tallies: Tallies;
}

export function servicesOn({ sql, clock, settings }: PortalOptions): Services {
  return {
    sql,
    clock,
    settings,
    accounts: new PostgresAccounts(sql, clock),
    audit: new AuditStore(sql),
    realms: new PostgresRealms(sql),
    desk: new Desk(new PostgresTickets(sql), clock),
    admission: new Admission(sql, clock),
    logins: new Logins(sql, clock),
    tallies: new Tallies(sql, clock),
  };
}
