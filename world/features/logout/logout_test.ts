import assert from "node:assert/strict";
import { CREATURES } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { TICK_MS } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { CMSG_ATTACKSWING, SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";
import {
  MSG_MOVE_TELEPORT_ACK_SERVER,
  SMSG_FORCE_MOVE_ROOT,
  SMSG_FORCE_MOVE_UNROOT,
  SMSG_STANDSTATE_UPDATE,
} from "../../protocol/messages/movement.ts";
import {
  CMSG_LOGOUT_CANCEL,
  CMSG_LOGOUT_REQUEST,
  SMSG_LOGOUT_CANCEL_ACK,
  SMSG_LOGOUT_COMPLETE,
  SMSG_LOGOUT_RESPONSE,
} from "../../protocol/messages/session.ts";
import { addThreat } from "../../rules/combat/threat.ts";

Deno.test("a logout roots and seats the player for twenty seconds, and can be cancelled", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  assert.deepEqual(await client.ask(CMSG_LOGOUT_REQUEST, {}, SMSG_LOGOUT_RESPONSE), {
    result: 0,
    isInstant: false,
  });
  await client.expect(SMSG_FORCE_MOVE_ROOT);
  assert.equal((await client.expect(SMSG_STANDSTATE_UPDATE)).state, 1);
  client.report("HEARTBEAT", { ...START, x: START.x + 10 });
  await client.expect(MSG_MOVE_TELEPORT_ACK_SERVER);

  await client.ask(CMSG_LOGOUT_CANCEL, {}, SMSG_LOGOUT_CANCEL_ACK);
  await client.expect(SMSG_FORCE_MOVE_UNROOT);
  await realm.clock.advance(30_000);
  assert.deepEqual(client.takeAll(SMSG_LOGOUT_COMPLETE), []);

  const askedAt = realm.clock.now();
  await client.logOut();
  assert.equal(realm.clock.now() - askedAt, 20_000 + TICK_MS);
});

Deno.test("in a fight a logout is refused, and a lost connection leaves the player standing", async () => {
  await using realm = await startRealm();
  const [client, watcher] = [await realm.player(), await realm.player()];
  const prey = watcher.nearest(CREATURES.shoat);
  addThreat(realm.world, realm.world.entities.get(prey.guid), realm.playerOf(client), 1);
  assert.equal((await client.ask(CMSG_LOGOUT_REQUEST, {}, SMSG_LOGOUT_RESPONSE)).result, 1);
  client.link.close();
  await realm.clock.advance(19_000);
  assert.ok(watcher.objects.has(client.guid));
  await realm.clock.advance(2000);
  assert.ok(!watcher.objects.has(client.guid));
  assert.equal(prey.words[UnitField.FLAGS] & UnitFlag.IN_COMBAT, 0);
});

Deno.test("a player who is logging out lands no blow until it cancels", async () => {
  await using realm = await startRealm({
    content: ({ creatureSpawns }) => ({
      creatureSpawns: creatureSpawns.map((spawn) => ({ ...spawn, wanderDistance: 0 })),
    }),
  });
  const client = await realm.player(), prey = client.nearest(CREATURES.shoat);
  await client.runTo(prey.position, 2);
  await client.ask(CMSG_LOGOUT_REQUEST, {}, SMSG_LOGOUT_RESPONSE);
  client.send(CMSG_ATTACKSWING, { target: prey.guid });
  await realm.clock.advance(5000);
  assert.deepEqual(client.takeAll(SMSG_ATTACKERSTATEUPDATE), []);

  client.send(CMSG_LOGOUT_CANCEL, {});
  await client.expect(SMSG_ATTACKERSTATEUPDATE, ({ attacker }) => attacker === client.guid, 500);
});

Deno.test("a second login waits for a character that is in a fight", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), began = realm.clock.now();
  addThreat(
    realm.world,
    realm.world.entities.get(client.nearest(CREATURES.shoat).guid),
    realm.playerOf(client),
    1,
  );
  await realm.lobby(client.account);
  assert.ok(client.isClosed && realm.clock.now() - began >= 20_000);
});
