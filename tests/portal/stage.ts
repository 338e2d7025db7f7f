import type { PortalSettings } from "../../auth/portal/options.ts";
import { createPortal } from "../../auth/portal/portal.ts";
import { servicesOn } from "../../auth/portal/services.ts";
import type { Sql } from "../../data/db/connect.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { Visitor } from "../support/portal.ts";

const SETTINGS: PortalSettings = {
  title: "Test",
  registration: "open",
  registrationsPerHour: 10,
  trustedProxies: [],
  realmlist: "",
  authPort: 3724,
};

/** Each visitor has an address and a portal of its own, so all that they share is the database. */
export class Stage {
  readonly clock = new VirtualClock();
  readonly services;
  #visitors = 0;

  constructor(readonly sql: Sql) {
    this.services = servicesOn({ sql, clock: this.clock, settings: SETTINGS });
  }

  visitor(settings: Partial<PortalSettings> = {}, address = `192.0.2.${++this.#visitors}`) {
    const { sql, clock } = this;
    return new Visitor(createPortal({ sql, clock, settings: { ...SETTINGS, ...settings } }), address);
  }

  async member(name: string, level = 0) {
    const visitor = await this.visitor().register(name);
    await this.services.accounts.setLevel(await this.idOf(name), level);
    return visitor;
  }

  async idOf(name: string) {
    return (await this.services.accounts.lookUp(name, "")).account!.id;
  }

  /** All that a request could change, but for the counts of rate limits. */
  async contents() {
    const tables = ["accounts", "portal_logins", "tickets", "ticket_entries", "invitations", "audit"];
    const rows = await Promise.all(
      tables.map((name) => this.sql`select * from ${this.sql(`realm.${name}`)}`),
    );
    return JSON.stringify(rows);
  }
}
