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
import { anyRequest } from "./requests.ts";
import { setScene } from "./scenes.ts";
import { oddNumber, spoiltText } from "./values.ts";

const TICKS = 25;
const OUTLET = { write: () => {}, holdUntilCommitted: () => {}, departed: () => {} };

const { realm, saved, characters } = await played();

async function played() {
  const random = new Random(1),
    company = await Company.gather(random, NAMES.length),
    { realm } = company;
  for (let scene = 0; scene < 25; scene++) {
    const topic = await setScene(company);
    for (let count = 0; count < 30; count++) {
      const { client, message, body } = anyRequest(company, topic);
      client.send(message, body);
    }
    await company.pass(50);
  }
  const [ware] = realm.content.items.keys();
  company.order(`send items Ann "Gift" "For you" ${ware}`);
  company.order("guild create Bob Others");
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
  if (random.chance(5)) return { ...part, json: spoiltText(random, part.json) };
  const numbers = [...part.json.matchAll(/(?<=^|[:,[])-?\d[\d.e+-]*/g)];
  if (numbers.length === 0 || random.chance(30)) {
    return { ...part, json: JSON.stringify(spoiltJson(random, JSON.parse(part.json))) };
  }
  // This keeps its shape, and so gets as far as the feature.
  const { 0: old, index } = random.pick(numbers);
  return {
    ...part,
    json: part.json.slice(0, index) + oddNumber(random) + part.json.slice(index + old.length),
  };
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
