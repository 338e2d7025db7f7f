import assert from "node:assert/strict";
import { AREAS } from "../../../data/starter/ids.ts";
import { Random } from "../../../lib/random.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { CMSG_PING, SMSG_WEATHER } from "../../protocol/messages/mod.ts";
import { FINE, nextWeather, seasonAt } from "./forecast.ts";

const DRY = { rain: 0, snow: 0, storm: 0 };

Deno.test("only the weather that has a chance comes, in every grade, and it clears again", () => {
  const random = new Random(1), seen = new Set();
  for (let i = 0, now = FINE; i < 2000; i++) {
    now = nextWeather(random, now, { ...DRY, storm: 25 });
    assert.ok(now.grade >= 0 && now.grade < 1);
    seen.add(`${now.type} ${Math.floor(3 * now.grade)}`);
  }
  assert.deepEqual([...seen].sort(), ["0 0", "3 0", "3 1", "3 2"]);
});

Deno.test("January is in winter, April in spring, July in summer and October in autumn", () => {
  assert.deepEqual([0, 3, 6, 9].map((month) => seasonAt(Date.UTC(2030, month, 15))), [3, 0, 1, 2]);
});

Deno.test("a zone's weather changes, and a newcomer is told the same", async () => {
  await using realm = await startRealm({
    content: () => ({
      creatureSpawns: [],
      weather: new Map([[AREAS.valley, Array(4).fill({ ...DRY, snow: 100 })]]),
    }),
  });
  const first = await realm.player();
  assert.deepEqual(first.takeAll(SMSG_WEATHER).map(({ type }) => type), [0]);
  let told = [];
  for (let minutes = 0; minutes < 60 && told.length === 0; minutes += 2) {
    first.send(CMSG_PING, { sequence: minutes, latencyMs: 0 });
    await realm.clock.advance(120_000);
    told = first.takeAll(SMSG_WEATHER);
  }
  assert.equal(told[0].type, 2);
  assert.ok([8536, 8537, 8538].includes(told[0].sound));
  assert.deepEqual((await realm.player()).takeAll(SMSG_WEATHER), told);
});
