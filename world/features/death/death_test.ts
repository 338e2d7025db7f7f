import assert from "node:assert/strict";
import { CREATURES } from "../../../data/starter/ids.ts";
import { PLACES, START } from "../../../data/starter/places.ts";
import { distance } from "../../../lib/geometry.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectType, PlayerField, UnitField } from "../../protocol/fields.ts";
import { CMSG_CHAR_ENUM, SMSG_CHAR_ENUM } from "../../protocol/messages/characters.ts";
import {
  CMSG_RECLAIM_CORPSE,
  CMSG_REPOP_REQUEST,
  CMSG_SPIRIT_HEALER_ACTIVATE,
  MSG_CORPSE_QUERY_CLIENT,
  MSG_CORPSE_QUERY_SERVER,
  SMSG_CORPSE_RECLAIM_DELAY,
} from "../../protocol/messages/combat.ts";
import { SMSG_FORCE_MOVE_ROOT, SMSG_FORCE_RUN_SPEED_CHANGE } from "../../protocol/messages/movement.ts";
import { SMSG_UPDATE_AURA_DURATION } from "../../protocol/messages/spells.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { setLevel } from "../progress/levels.ts";

const isGhostly = (client) => (client.field(PlayerField.FLAGS) & PlayerFlag.GHOST) !== 0;

async function slay(realm, client) {
  const player = realm.playerOf(client);
  dealDamage(realm.world, { attacker: player, victim: player, amount: 9999 });
  await client.settle();
}

async function reclaim(client) {
  client.send(CMSG_RECLAIM_CORPSE, { guid: client.guid });
  await client.settle();
  return !isGhostly(client);
}

Deno.test("a player dies, releases, runs back as a ghost, and rises with half its health", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: PLACES.den }), watcher = await realm.player();
  await realm.clock.until(() => client.field(UnitField.HEALTH) === 0);
  await client.expect(SMSG_FORCE_MOVE_ROOT);
  assert.equal(client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT, 0);

  assert.equal((await client.ask(CMSG_REPOP_REQUEST, {}, SMSG_CORPSE_RECLAIM_DELAY)).delayMs, 30_000);
  assert.ok(isGhostly(client) && distance(client.me.position, PLACES.graveyard) < 0.01);
  assert.equal((await client.expect(SMSG_FORCE_RUN_SPEED_CHANGE)).speed, 8.75);
  assert.ok(client.nearest(CREATURES.spiritHealer) && !watcher.objects.has(client.guid));
  assert.throws(() => watcher.nearest(CREATURES.spiritHealer));

  const { corpse } = await client.ask(MSG_CORPSE_QUERY_CLIENT, {}, MSG_CORPSE_QUERY_SERVER);
  assert.ok(distance(corpse.position, PLACES.den) < 0.01);
  await client.runTo(corpse.position, 40);
  await realm.clock.advance(30_000);
  assert.ok(!await reclaim(client), "reclaimed from too far");
  await client.runTo(corpse.position, 38);
  const hasCorpse = () => [...client.objects.values()].some(({ type }) => type === ObjectType.CORPSE);
  assert.ok(hasCorpse() && await reclaim(client) && !hasCorpse());
  assert.ok(client.field(UnitField.HEALTH) >= 30 && client.field(UnitField.HEALTH) <= 35);
  assert.equal((await client.expect(SMSG_FORCE_RUN_SPEED_CHANGE)).speed, 7);
});

Deno.test("the wait for a corpse holds, and grows with deaths in a row", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: PLACES.graveyard });
  for (const delayMs of [30_000, 60_000, 120_000, 120_000]) {
    await slay(realm, client);
    assert.deepEqual(await client.ask(CMSG_REPOP_REQUEST, {}, SMSG_CORPSE_RECLAIM_DELAY), { delayMs });
    await realm.clock.advance(delayMs - 500);
    assert.ok(!await reclaim(client));
    await realm.clock.advance(500);
    assert.ok(await reclaim(client));
  }
});

Deno.test("a relog cures neither death nor being a ghost", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const client = await realm.player();
  await slay(realm, client);
  for (let i = 0; i < 2; i++) {
    await client.relog();
    await realm.clock.advance(10_000);
    assert.deepEqual([isGhostly(client), client.field(UnitField.HEALTH)], [true, 1]);
    const { corpse } = await client.ask(MSG_CORPSE_QUERY_CLIENT, {}, MSG_CORPSE_QUERY_SERVER);
    assert.ok(
      distance(corpse.position, START) < 0.01 && distance(client.me.position, PLACES.graveyard) < 0.01,
    );
  }
  await client.logOut();
  assert.equal((await client.ask(CMSG_CHAR_ENUM, {}, SMSG_CHAR_ENUM)).characters[0].flags, 0x2000);
});

Deno.test("a body is released by itself after six minutes, and a spirit healer in reach revives it", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  await slay(realm, client);
  await realm.clock.advance(359_000);
  assert.ok(!isGhostly(client));
  await realm.clock.advance(1000);
  const healer = client.nearest(CREATURES.spiritHealer);
  for (const [yards, isStillGhost] of [[20, true], [2, false]]) {
    await realm.teleport(client, { ...healer.position, x: healer.position.x + yards });
    client.send(CMSG_SPIRIT_HEALER_ACTIVATE, { guid: healer.guid });
    await client.settle();
    assert.equal(isGhostly(client), isStillGhost);
  }
  assert.ok(!client.me.words.includes(15007), "sickness below level 11");
});

Deno.test("from level 11 a spirit healer brings a minute of sickness for each level", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  setLevel(realm.world, realm.playerOf(client), 13);
  await slay(realm, client);
  await client.ask(CMSG_REPOP_REQUEST, {}, SMSG_CORPSE_RECLAIM_DELAY);
  const healer = client.nearest(CREATURES.spiritHealer), strength = client.field(UnitField.STATS);
  await client.runTo(healer.position, 2);
  assert.deepEqual(await client.ask(CMSG_SPIRIT_HEALER_ACTIVATE, healer, SMSG_UPDATE_AURA_DURATION), {
    slot: 32,
    remainingMs: 180_000,
  });
  assert.equal(client.field(UnitField.STATS), Math.floor(strength / 4));
});

Deno.test("a calendar that is put back keeps no ghost from its body", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: PLACES.graveyard });
  await slay(realm, client);
  await client.ask(CMSG_REPOP_REQUEST, {}, SMSG_CORPSE_RECLAIM_DELAY);
  realm.clock.setCalendar(Date.UTC(2005, 0, 1));
  await realm.clock.advance(30_000);
  assert.ok(await reclaim(client));
});
