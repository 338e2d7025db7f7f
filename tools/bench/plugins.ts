/** What an event costs the world, by who listens. Each figure is the median of several rounds, after one to warm up. */
import { pluginFile, withPlugins } from "../../tests/support/plugins.ts";
import { type RealmOptions, startRealm } from "../../tests/support/realm.ts";
import { experienceDue } from "../../world/features/progress/api.ts";
import { type Benchmark, figuresOf, median } from "./figures.ts";

const ROUNDS = 9, TICKS_PER_ROUND = 100, EVENTS_PER_TICK = 100;

const HANDLERS: Readonly<Record<string, string>> = {
  "A plugin that listens to another event": 'on("login", () => {});',
  "An empty handler": 'on("experience", () => {});',
  "One that changes the amount": 'on("experience", (event) => event.amount *= 2);',
  "One that reads a stored value": 'on("experience", ({ player }) => player.storage.get("ruleset"));',
  "One that reads, stores and tells": `on("experience", ({ player }) => {
    player.storage.set("gains", (player.storage.get("gains") ?? 0) + 1);
    player.tell("Well done, " + player.name);
  });`,
};

export const plugins: Benchmark = async () => {
  const figure = figuresOf("An event, by who listens"), log: string[] = [];
  const figures = [figure("Plugins off", await microseconds({}), "µs")];
  for (const [name, body] of Object.entries(HANDLERS)) {
    figures.push(figure(name, await microseconds(withPlugins({}, log), body), "µs"));
  }
  if (log.length > 0) throw new Error(`A call was lost, so the figures are wrong: ${log[0]}`);
  return figures;
};

async function microseconds(options: RealmOptions, body?: string): Promise<number> {
  await using realm = await startRealm(options);
  if (body) await realm.clock.run(realm.server.plugins!.install(pluginFile(body)));
  const client = await realm.player(), player = realm.playerOf(client), rounds: number[] = [];
  while (rounds.length <= ROUNDS) {
    let ms = 0;
    for (let tick = 0; tick < TICKS_PER_ROUND; tick++) {
      const began = performance.now();
      for (let i = 0; i < EVENTS_PER_TICK; i++) {
        realm.world.emit(experienceDue, { player, amount: 50, source: "kill" });
      }
      ms += performance.now() - began;
      await realm.clock.advance(50);
      client.inbox.length = 0;
    }
    rounds.push(1000 * ms / (TICKS_PER_ROUND * EVENTS_PER_TICK));
  }
  return median(rounds.slice(1));
}
