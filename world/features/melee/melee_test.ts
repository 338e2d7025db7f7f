import assert from "node:assert/strict";
import { Power } from "../../../data/client/spell_codes.ts";
import { CREATURES } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { bearing, stepFrom } from "../../../lib/geometry.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { UnitField } from "../../protocol/fields.ts";
import {
  CMSG_ATTACKSTOP,
  CMSG_ATTACKSWING,
  CMSG_SETSHEATHED,
  SMSG_ATTACKERSTATEUPDATE,
  SMSG_ATTACKSTART,
  SMSG_ATTACKSTOP,
  SMSG_ATTACKSWING_BADFACING,
  SMSG_ATTACKSWING_CANT_ATTACK,
  SMSG_ATTACKSWING_DEADTARGET,
  SMSG_ATTACKSWING_NOTINRANGE,
} from "../../protocol/messages/combat.ts";

const standing = ({ creatureSpawns }) => ({
  creatureSpawns: creatureSpawns.map((spawn) => ({ ...spawn, wanderDistance: 0 })),
});

Deno.test("a swing needs reach and facing, and the player is told of each once", async () => {
  await using realm = await startRealm({ content: standing });
  const client = await realm.player(), prey = client.nearest(CREATURES.shoat);
  await client.runTo(prey.position, 6);
  await client.ask(CMSG_ATTACKSWING, { target: prey.guid }, SMSG_ATTACKSTART);
  await realm.clock.advance(3000);
  assert.equal(client.takeAll(SMSG_ATTACKSWING_NOTINRANGE).length, 1);

  client.face(START);
  client.report("STOP", { ...prey.position, ...stepFrom(prey.position, bearing(prey.position, START), 3) });
  await realm.clock.advance(3000);
  assert.equal(client.takeAll(SMSG_ATTACKSWING_BADFACING).length, 1);
  assert.deepEqual(client.takeAll(SMSG_ATTACKERSTATEUPDATE), []);

  client.face(prey.position);
  await client.expect(SMSG_ATTACKERSTATEUPDATE, ({ attacker }) => attacker === client.guid, 200);
});

Deno.test("asking again does not hasten a swing, and a swing gives rage", async () => {
  await using realm = await startRealm({ content: standing });
  const client = await realm.player(), prey = client.nearest(CREATURES.shoat);
  await client.runTo(prey.position, 2);
  for (let i = 0; i < 10; i++) {
    client.send(CMSG_ATTACKSTOP, {});
    client.send(CMSG_ATTACKSWING, { target: prey.guid });
    await client.settle();
  }
  assert.equal(
    client.takeAll(SMSG_ATTACKERSTATEUPDATE).filter(({ attacker }) => attacker === client.guid).length,
    1,
  );
  await client.kill(prey);
  assert.ok(client.field(UnitField.POWER + Power.RAGE) > 200);
  await client.expect(SMSG_ATTACKSTOP, ({ attacker }) => attacker === client.guid);
  await client.ask(CMSG_ATTACKSWING, { target: prey.guid }, SMSG_ATTACKSWING_DEADTARGET);
});

Deno.test("friends, oneself and what is out of sight cannot be attacked", async () => {
  await using realm = await startRealm();
  const [client, other] = [await realm.player(), await realm.player()];
  const bear = [...realm.world.entities.values()].find(({ entry }) => entry === CREATURES.bear);
  for (const target of [client.nearest(CREATURES.warden).guid, other.guid, client.guid, bear.guid, 0n]) {
    await client.ask(CMSG_ATTACKSWING, { target }, SMSG_ATTACKSWING_CANT_ATTACK);
  }
  assert.deepEqual(client.takeAll(SMSG_ATTACKSTART), []);
});

Deno.test("a player chooses which weapon is drawn, and there is no fourth state", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  for (const state of [2, 3]) client.send(CMSG_SETSHEATHED, { state });
  await client.settle();
  assert.equal(client.field(UnitField.BYTES_2) & 0xff, 2);
});
