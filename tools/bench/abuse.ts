/** How long one honest player's move takes to reach another, in a crowd of which some misbehave. */
import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { LOOPBACK } from "../../app/addresses.ts";
import { Site, until } from "../../tests/support/processes.ts";
import { optionsOverTcp } from "../../tests/support/tcp_player.ts";
import { MOVE_RELAYS, MOVE_REPORTS } from "../../world/protocol/messages/movement.ts";
import { enter, type Entered, nameOf } from "./abusers/entering.ts";
import { ABUSES, ACCOUNTS } from "./abusers/kinds.ts";
import type { Order } from "./abusers/worker.ts";
import { type Benchmark, type Figure, figuresOf, percentile } from "./figures.ts";

const ABUSE_MS = 15_000;
/** It shares no factor with the tick, so moves fall on every part of one. */
const MOVE_EVERY_MS = 23;
const LIMIT_MS = 100;

/** It starts a realm of its own, on loopback, and takes about three minutes. */
export const abuse: Benchmark = async ({ folder }) => {
  await using site = new Site({
    MANGOSAUR_STATE_DIR: join(folder, "state"),
    MANGOSAUR_WORLD__CREATURES_ATTACK: "false",
    MANGOSAUR_WORLD__CHARTER_SIGNATURES: "0",
  });
  const names = Array.from({ length: ACCOUNTS }, (_, i) => nameOf(i));
  site.write("accounts.csv", ["name,password", ...names.map((name) => `${name},${name}`)].join("\n"));
  await site.serve();
  await site.admin("account", "import", "accounts.csv");
  const options = await optionsOverTcp({ host: LOOPBACK, port: site.ports.auth });
  const [mover, watcher] = [await enter(options, 0), await enter(options, 1)];
  const abusers = new Worker(new URL("./abusers/worker.ts", import.meta.url), { workerData: site.ports });
  site.cleanUp.defer(async () => {
    for (const { connection } of [mover, watcher]) connection.close();
    await abusers.terminate();
  });
  await once(abusers, "message");

  const figure = figuresOf("An honest player's p99 delay"), results: Figure[] = [];
  for (const name of Object.keys(ABUSES)) {
    abusers.postMessage({ name, ms: ABUSE_MS } satisfies Order);
    await once(abusers, "message");
    const delays = await relayDelays(mover, watcher, once(abusers, "message"));
    results.push(figure(name, percentile(delays, 0.99), "ms", LIMIT_MS));
  }
  return results;
};

/** Of each move that is sent until `ended` settles. It rejects unless every one arrives. */
async function relayDelays(mover: Entered, watcher: Entered, ended: Promise<unknown>): Promise<number[]> {
  const sentAt: number[] = [], delays: number[] = [];
  const stopListening = watcher.connection.on(MOVE_RELAYS.SET_FACING, ({ guid }) => {
    if (guid === mover.guid) delays.push(performance.now() - sentAt[delays.length]);
  });
  const moving = setInterval(() => {
    const info = { flags: 0, time: Math.round(performance.now()), pose: mover.pose, fallTime: 0 };
    sentAt.push(performance.now());
    mover.connection.send(MOVE_REPORTS.SET_FACING, { info });
  }, MOVE_EVERY_MS);
  await ended.finally(() => clearInterval(moving));
  await until("every move has arrived", () => delays.length === sentAt.length);
  stopListening();
  return delays;
}
