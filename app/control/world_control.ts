/** All that lets a world be run from outside: its control plane, its metrics, and its watch on accounts. */
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { AuditStore } from "../../auth/audit/store.ts";
import { AuditWriter } from "../../auth/audit/writer.ts";
import { WorldControls } from "../../auth/realms/controls.ts";
import type { Sql } from "../../data/db/connect.ts";
import type { Clock } from "../../lib/clock.ts";
import { randomSecret } from "../../lib/crypto.ts";
import { figuresOf } from "../../world/control/figures.ts";
import { worldRoutes } from "../../world/control/handlers.ts";
import type { Brains } from "../../world/control/routes.ts";
import { type Orphan, watchStandings } from "../../world/control/standings.ts";
import { AUDIT, END_PROCESS } from "../../world/features/gm/api.ts";
import { type Doer, doer } from "../../world/net/errand_runner.ts";
import type { WorldServer } from "../../world/server.ts";
import { trueSighting } from "../inspector/true_sighting.ts";
import type { Jobs } from "../jobs.ts";
import { WORLD_METRICS } from "../monitoring/catalogue.ts";
import { Monitor } from "../monitoring/monitor.ts";
import type { Parent, Stop } from "../process/role.ts";
import { listenForControl } from "./listen.ts";
import { planeOver } from "./plane.ts";

export class WorldControl {
  readonly #audit: AuditWriter;

  constructor(
    private readonly job: Pick<Jobs["world"], "realmId" | "control">,
    private readonly parent: Parent<"world">,
    private readonly sql: Sql,
    private readonly clock: Clock,
  ) {
    this.#audit = new AuditWriter(new AuditStore(sql), clock);
  }

  get doers(): Doer[] {
    const { realmId } = this.job;
    return [
      doer(END_PROCESS, ({ isRestart }) => this.parent.send({ type: "end", isRestart })),
      doer(AUDIT, ({ character, command, line, ...entry }) => {
        const via = character === undefined ? "admin" : `chat as ${character}`;
        return this.#audit.write({ ...entry, via, realmId, action: command, detail: line });
      }),
    ];
  }

  /** Stop it after the server, whose last commands are still to be answered and audited. */
  async open(server: WorldServer): Promise<Stop> {
    const { sql, clock, parent, job: { realmId, control } } = this;
    const { world } = server.simulation, key = randomSecret(), controls = new WorldControls(sql);
    const monitor = new Monitor({ role: "world", realm: String(realmId) }, [
      control.metricsSecret,
      control.secret,
    ]);
    monitor.watchDatabase(sql).checks.set("saving", () => world.saving.isWorking);
    monitor.metrics.add(WORLD_METRICS, () => figuresOf(server));
    if (control.speaksForSupervisor) monitor.speakFor(parent.questions);

    const routes = worldRoutes(server, realmId, {
      brains: () => parent.questions.ask<Brains>("brains"),
      belongingsOf(player): object {
        const { inView: _, ...belongings } = trueSighting(world, player, {}).details;
        return belongings;
      },
    });
    const plane = planeOver(sql, clock, { routes, realmId, secrets: [control.secret, key] });
    const listener = await listenForControl(parent, control, monitor.before(plane));
    await controls.put(realmId, { ...listener.address, key });
    const watch = watchStandings(server, clock, {
      standings: (ids, hosts) => new PostgresAccounts(sql, clock).standings(ids, hosts),
      orphans: () => orphansOf(sql, realmId),
    });
    return async () => {
      watch.cancel();
      await listener.close();
      this.#audit.giveUp();
    };
  }
}

async function orphansOf(sql: Sql, realmId: number): Promise<Orphan[]> {
  const rows = await sql<Orphan[]>`
    select orphan.id, account_id as "accountId"
    from realm.deleted_accounts gone join characters.characters orphan on account_id = gone.id
    where realm_id = ${realmId} and orphan.deleted_at is null
      and not exists (select from realm.accounts where id = gone.id)`;
  return [...rows];
}
