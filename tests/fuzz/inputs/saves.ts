/** Starts a world on what some players left behind, with one saved part or record spoilt. */
import assert from "node:assert/strict";
import { Random } from "../../../lib/random.ts";
import { GAME } from "../../../world/game.ts";
import { UnreadableSave } from "../../../world/kernel/parts.ts";
import type { SavedCharacter, SavedPart, SavedRecord } from "../../../world/kernel/saved.ts";
import { type Input, Simulation } from "../../../world/kernel/simulation.ts";
import { REFUSED, type Trial } from "../trial.ts";
import { Company, NAMES } from "./company.ts";
import { spoiltJson } from "./json.ts";
import { spoiltText } from "./values.ts";

const TICKS = 25;
const OUTLET = { write: () => {}, holdUntilCommitted: () => {}, departed: () => {} };

const { realm, saved, characters } = await played();

async function played() {
  const random = new Random(1),
    company = await Company.gather(random, NAMES.length),
    { realm, clients } = company;
  for (let step = 0; step < 120; step++) {
    await company.meddle(random.pick(clients));
    for (const client of clients) {
      const { message, body } = company.anyRequest(client);
      client.send(message, body);
    }
    await company.pass(50);
  }
  void realm.server.command('send items Ann "Gift" "For you" 1', { name: "operator", level: 4 });
  await company.pass(500);
  await realm.stopWorld();
  const saved = await realm.store.realm();
  const characters = await Promise.all(
    saved.characters.map(({ accountId, id }) => realm.store.load(accountId, id)),
  );
  return { realm, saved, characters: characters as SavedCharacter[] };
}

function spoiltPart<T extends SavedPart>(random: Random, part: T): T {
  if (random.chance(5)) return { ...part, version: part.version + random.pick([-1, 1]) };
  const json = random.chance(5)
    ? spoiltText(random, part.json)
    : JSON.stringify(spoiltJson(random, JSON.parse(part.json)));
  return { ...part, json };
}

export async function spoiltSave(trial: Trial): Promise<void> {
  const { random } = trial, [first, ...others] = characters.toSorted(() => random.float(-1, 1));
  const kinds = Map.groupBy(saved.records, ({ kind }) => kind);
  const name = random.pick([...Object.keys(first.parts), ...kinds.keys()]);
  const record: SavedRecord | undefined = kinds.has(name) ? random.pick(kinds.get(name)!) : undefined;
  const spoilt = spoiltPart(random, record ?? first.parts[name]);
  const records = saved.records.map((each) => each === record ? spoilt as SavedRecord : each);
  const entering = [record ? first : { ...first, parts: { ...first.parts, [name]: spoilt } }, ...others];
  const { content, clientData: { geography }, world: { settings }, clock } = realm, faults: unknown[] = [];
  const start = { ...saved, records, content, geography, settings, seed: 1, unixMs: clock.unixMs() };
  await trial.feed([name, spoilt.version, spoilt.json], () => {
    const written: number[] = [];
    const simulation = new Simulation(start, GAME, {
      save: (batch) => written.push(...batch.characters.map(({ id }) => id)),
      fault: (error) => faults.push(error),
      stopwatch: () => 0,
    });
    simulation.tick(entering.map((character): Input => ({ kind: "enter", character, outlet: OUTLET })));
    for (let tick = 0; tick < TICKS; tick++) simulation.tick([]);
    simulation.tick(entering.map(({ id }): Input => ({ kind: "evict", characterId: id })));
    for (const fault of faults) if (!(fault instanceof UnreadableSave)) throw fault;
    if (faults.length === 0) return;
    assert.ok(!written.includes(first.id), "What could not be read was saved over");
    return REFUSED;
  }, UnreadableSave);
}
