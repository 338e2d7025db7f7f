import assert from "node:assert/strict";
import { byId } from "../../../data/client/tables_file.ts";
import { startWithHost } from "../../../tests/support/characters.ts";
import { ACTOR, ahead, HOST, spawn } from "../../../tests/support/stage.ts";
import * as m from "../../protocol/messages/mod.ts";

/** The camera starts 900 yards out, on a tile that nobody has visited, and flies 50 yards a second. */
const intro = ({ races }) => ({
  creatureSpawns: [spawn(1, HOST, 3), spawn(2, ACTOR, 900), spawn(3, ACTOR, 450)],
  races: byId([...races.values()].map((race) => ({ ...race, cinematic: 81 }))),
  cinematics: byId([{ id: 81, cameras: [5] }]),
  cameraPaths: byId([{ id: 5, points: [{ ...ahead(900), timeMs: 0 }, { ...ahead(200), timeMs: 14_000 }] }]),
});
const sighted = ({ seen }) => [1, 2, 3].filter((id) => seen(id));

Deno.test("sight follows the intro's camera, once, and others still see the player", async () => {
  await using stage = await startWithHost(intro);
  const { realm, client, wait } = stage;
  assert.equal((await client.expect(m.SMSG_TRIGGER_CINEMATIC)).cinematic, 81);
  client.send(m.CMSG_NEXT_CINEMATIC_CAMERA, {});
  await wait(1);
  assert.deepEqual(sighted(stage), [2]);
  await wait(8);
  const passer = await realm.player();
  assert.deepEqual([passer.objects.has(client.guid), client.objects.has(passer.guid)], [true, false]);
  await realm.teleport(passer, ahead(440));
  assert.deepEqual([sighted(stage), client.objects.has(passer.guid)], [[3], true]);

  client.send(m.CMSG_COMPLETE_CINEMATIC, {});
  client.send(m.CMSG_NEXT_CINEMATIC_CAMERA, {});
  await wait(1);
  assert.deepEqual([sighted(stage), client.objects.has(passer.guid)], [[1], false]);
});

Deno.test("a client that never ends the intro has its sight back ten seconds after the flight", async () => {
  await using stage = await startWithHost(intro);
  stage.client.send(m.CMSG_NEXT_CINEMATIC_CAMERA, {});
  await stage.wait(23);
  assert.deepEqual(sighted(stage), []);
  await stage.wait(2);
  assert.deepEqual(sighted(stage), [1]);
});
