import assert from "node:assert/strict";
import { byId } from "../../../data/client/tables_file.ts";
import { comeBack, startWithHost, trigger } from "../../../tests/support/characters.ts";
import { ACTOR, ahead, spawn } from "../../../tests/support/stage.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

// CMaNGOS gives a level's experience over 1,152,000 for each second of rest, and holds three quarters of a level.
const HOUR_MS = 3_600_000;

const inn = (experience) => () => ({
  creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, ACTOR, 4)],
  experienceForLevel: [experience, experience],
  areaTriggers: byId([trigger(1, ahead(0))]),
  inns: new Map([[1, "The Inn"]]),
});
const isResting = (client) => (client.field(PlayerField.FLAGS) & PlayerFlag.RESTING) !== 0;
const bonusOf = (client) => client.field(PlayerField.RESTED_XP);
const barOf = (client) => client.field(PlayerField.BYTES_2) >>> 24;

Deno.test("rest builds up in an inn, doubles kills until it is spent, and stops at the door", async () => {
  await using stage = await startWithHost(inn(1_152_000));
  const { client, hurt, wait } = stage;
  client.send(m.CMSG_AREATRIGGER, { trigger: 1 });
  await wait(71);
  assert.deepEqual([isResting(client), bonusOf(client), barOf(client)], [true, 70, 1]);
  await client.runTo(ahead(10));
  await wait(30);
  assert.deepEqual([isResting(client), bonusOf(client)], [false, 70]);
  for (const [id, expected] of [[1, 100], [2, 70]]) {
    hurt(1000, id);
    const { amount, kill } = await client.expect(m.SMSG_LOG_XPGAIN);
    assert.deepEqual([amount, kill.withoutRest], [expected, 50]);
  }
  await client.settle();
  assert.deepEqual([client.field(PlayerField.XP), bonusOf(client), barOf(client)], [170, 0, 2]);
});

Deno.test("time away counts in full in an inn and a quarter elsewhere, up to a limit", async () => {
  await using stage = await startWithHost(inn(4000));
  const { realm } = stage;
  let client = await comeBack(realm, stage.client, 8 * HOUR_MS + 1000);
  assert.equal(bonusOf(client), 25);
  client.send(m.CMSG_AREATRIGGER, { trigger: 1 });
  client = await comeBack(realm, client, 8 * HOUR_MS);
  assert.deepEqual([bonusOf(client), isResting(client)], [125, true]);
  client = await comeBack(realm, client, 300 * HOUR_MS);
  assert.equal(bonusOf(client), 3000);
});

Deno.test("in a capital a player rests anywhere, and logs out at once", async () => {
  await using stage = await startWithHost(({ areas }) => ({
    areas: byId([...areas.values()].map((area) => ({ ...area, flags: 0x100 }))),
  }));
  const { client, realm } = stage, asked = realm.clock.now();
  assert.equal(isResting(client), true);
  assert.equal((await client.ask(m.CMSG_LOGOUT_REQUEST, {}, m.SMSG_LOGOUT_RESPONSE)).isInstant, true);
  await client.expect(m.SMSG_LOGOUT_COMPLETE);
  assert.ok(realm.clock.now() - asked < 2000);
});
