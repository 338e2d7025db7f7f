import { setTimeout as delay } from "node:timers/promises";
import { Random } from "../../lib/random.ts";
import { Dealers, DEALING } from "../support/ledger/dealers.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { kill, needsProc, Site } from "../support/processes.ts";

const KILLS = 6;

Deno.test("trades and letters outlast kill -9 of the realm, on a Postgres server", {
  ignore: needsPostgres.ignore || needsProc.ignore,
}, async () => {
  await using server = await startPostgres();
  await using site = new Site({ ...DEALING, DATABASE_URL: server.url });
  await using dealers = new Dealers(site, () => server.url);
  const random = new Random(5);
  for (let kills = 0; kills < KILLS; kills++) {
    const realm = await site.serve();
    await (kills === 0 ? dealers.start() : dealers.dealAgain());
    await delay(random.int(0, 2000));
    await kill([realm.pid, ...Object.values(realm.pids)]);
    await dealers.assertNothingLostOrDoubled();
  }
});
