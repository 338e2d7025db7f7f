import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { publishPresence } from "../../auth/portal/store/presence.ts";
import { Desk } from "../../auth/tickets/desk.ts";
import { PostgresTickets } from "../../auth/tickets/postgres.ts";
import type { ClientTables } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import { connectDatabase, type Sql } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import { tcp as network } from "../../lib/net/tcp.ts";
import { startWorldServer, type WorldServer } from "../../world/server.ts";
import { DeletedCharacters } from "../../world/store/deleted.ts";
import { RealmLease } from "../../world/store/lease.ts";
import { PostgresStore } from "../../world/store/postgres.ts";
import { openInTurn } from "../content/client_data.ts";
import { presenceOf } from "../portal/presence.ts";
import { ticketDoers } from "../portal/ticket_errands.ts";
import { WorldControl } from "../control/world_control.ts";
import { reloader } from "../content/reloader.ts";
import { PluginQueries } from "../plugins/queries.ts";
import { runService } from "../process/role.ts";
import { accountErrands } from "../realm/account_errands.ts";

const log = logger("content");

await runService(
  "world",
  async (job, parent) => {
    const { databaseUrl, content: choice, realmId, holderId, address, settings } = job;
    const { geography, tables } = await openInTurn(choice, parent.turn),
      sql = await connectDatabase(databaseUrl);
    const content = choice.kind === "starter" ? await starter() : await imported(sql, tables);
    const onLost = (): void =>
      void parent.fail(new UserError(`Another world process has taken realm ${realmId} over.`));
    let onlineCount = (): number => 0;
    const lease = await RealmLease.take({
      sql,
      clock,
      realmId,
      holderId,
      onLost,
      onlineCount: () => onlineCount(),
    });
    const control = new WorldControl(job, parent, sql, clock);
    const server: WorldServer = await startWorldServer({
      network,
      clock,
      address,
      geography,
      settings,
      content,
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
      accounts: new PostgresAccounts(sql),
      store: new PostgresStore(sql, lease),
      errands: [
        ...control.doers,
        ...ticketDoers(new Desk(new PostgresTickets(sql), clock), realmId),
        ...accountErrands(new PostgresAccounts(sql)),
        reloader(choice.kind === "starter" ? undefined : sql, content),
      ],
      plugins: job.plugins && { ...job.plugins, database: new PluginQueries(sql) },
      onLeaseLost: onLost,
    });
    onlineCount = () => server.simulation.world.players.size;
    const presence = await publishPresence({ sql, clock, lease, ...presenceOf(server.simulation.world) });
    const closeControl = await control.open(server);
    const purging = new DeletedCharacters(sql).keepPurging(realmId, job.keepDeletedDays, clock);
    return async () => {
      presence.cancel();
      purging?.cancel();
      await server.stop();
      await closeControl();
      // Everything is saved, and a lease that cannot be released runs out.
      await lease.release().catch(() => {});
      await sql.end({ timeout: 1 });
    };
  },
);

async function starter(): Promise<Content> {
  return (await import("../../data/starter/content.ts")).starterContent();
}

async function imported(sql: Sql, tables: ClientTables): Promise<Content> {
  const { content, leftOut } = await (await import("../content/imported.ts")).loadImported(sql, tables);
  log.info("Loaded {spawns} spawns, {items} items, {quests} quests and {spells} spells", {
    spawns: content.creatureSpawns.length,
    items: content.items.size,
    quests: content.quests.size,
    spells: content.spells.size,
  });
  for (const [what, count] of leftOut) log.warn("Left out {count}: {what}", { what, count });
  return content;
}
