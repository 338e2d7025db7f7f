import assert from "node:assert/strict";
import { BattleSpell, BUNTING_GREEN } from "../../../data/client/battlegrounds.ts";
import { DEMON_SUMMONING } from "../../../data/starter/classes/pet_spells.ts";
import { BATTLEMASTER_SITES } from "../../../data/starter/hubs/bunting_green.ts";
import { GREEN_IDS } from "../../../data/starter/ids/battlegrounds.ts";
import { onGreen } from "../../../data/starter/land/green.ts";
import { onGround } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import {
  accept,
  bears,
  GREEN,
  heralds,
  isDeserter,
  mapOf,
  objectIn,
  queue,
  reach,
  recruit,
  scoreboardOf,
  slay,
  slotOf,
  startMatch,
} from "../../../tests/support/battles.ts";
import { countOf, purseOf } from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ClassId, PlayerFlag } from "../../protocol/codes/units.ts";
import { GameObjectField, ObjectType, PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { giveExperience } from "../progress/api.ts";

const MINUTE = 60_000;
const QUICK_LOGOUT = { settings: { logoutSeconds: 0 } };
const MIDDLE = onGround(onGreen("alliance", 0, 0));
const isGhost = (client) => (client.field(PlayerField.FLAGS) & PlayerFlag.GHOST) !== 0;
const isWhole = (client) =>
  !isGhost(client) && client.field(UnitField.HEALTH) === client.field(UnitField.MAX_HEALTH);
const isAt = (client, site) => flatDistance(client.me.position, { ...site, z: 0 }) < 0.01;
const isBack = (client, side) => mapOf(client) === 0 && isAt(client, BATTLEMASTER_SITES[side]);

async function release(client) {
  client.send(m.CMSG_REPOP_REQUEST, {});
  await client.clock.advance(300);
}

Deno.test("players are kept at their start until the gates open", async () => {
  await using realm = await startRealm();
  const { alliance: [client] } = await startMatch(realm, { isPreparing: true });
  const start = onGreen("alliance", 97, 0),
    gateState = () => objectIn(client, GREEN_IDS.gate).words[GameObjectField.STATE];
  assert.deepEqual([isAt(client, start), gateState(), objectIn(client, BUNTING_GREEN.bases.alliance.stand)], [
    true,
    1,
    undefined,
  ]);
  await realm.teleport(client, MIDDLE);
  await realm.clock.advance(1100);
  assert.ok(isAt(client, start));

  await realm.clock.advance(MINUTE);
  assert.deepEqual(heralds(client), [
    "The gates open in 30 seconds.",
    "The battle for Bunting Green has begun!",
  ]);
  assert.deepEqual([gateState(), client.takeAll(m.SMSG_PLAY_SOUND)], [0, [{ sound: 3439 }]]);
  await realm.teleport(client, MIDDLE);
  await realm.clock.advance(2000);
  assert.ok(isAt(client, MIDDLE));
});

Deno.test("a kill is scored, costs no durability, and the dead who wait rise with the next wave", async () => {
  await using realm = await startRealm();
  const { alliance: [victim, idler], horde: [killer, near] } = await startMatch(realm);
  for (const client of [victim, near]) await realm.teleport(client, MIDDLE);
  await slay(realm, victim, killer);
  await slay(realm, idler);
  const { scores } = await scoreboardOf(killer);
  assert.deepEqual(
    scores.map(({ killingBlows, honorableKills, deaths }) => [killingBlows, honorableKills, deaths]),
    [
      [0, 0, 1],
      [0, 0, 1],
      [1, 1, 0],
      [0, 1, 0],
    ],
  );
  assert.deepEqual(idler.takeAll(m.SMSG_DURABILITY_DAMAGE_DEATH), []);

  for (const client of [victim, idler]) await release(client);
  assert.ok(isAt(victim, onGreen("alliance", 55, -55)));
  const { guid } = victim.nearest(GREEN_IDS.guides.alliance);
  victim.send(m.CMSG_AREA_SPIRIT_HEALER_QUEUE, { guid });
  const { remainingMs } = await victim.ask(
    m.CMSG_AREA_SPIRIT_HEALER_QUERY,
    { guid },
    m.SMSG_AREA_SPIRIT_HEALER_TIME,
  );
  assert.ok(remainingMs > 27_000 && remainingMs < 30_000);
  await realm.clock.advance(remainingMs - 200);
  assert.ok(isGhost(victim) && bears(victim, BattleSpell.AWAITING_WAVE));
  await realm.clock.advance(400);
  assert.deepEqual([isWhole(victim), bears(victim, BattleSpell.AWAITING_WAVE), isGhost(idler)], [
    true,
    false,
    true,
  ]);

  // The guide's spell, too, raises only one who has asked.
  const heal = async () => {
    triggerSpell(realm.world, BattleSpell.SPIRIT_HEAL, {
      caster: realm.playerOf(victim),
      target: realm.playerOf(idler),
    });
    await idler.settle();
    return isWhole(idler);
  };
  assert.equal(await heal(), false);
  await idler.ask(m.CMSG_GOSSIP_HELLO, { npc: guid }, m.SMSG_GOSSIP_MESSAGE);
  assert.equal(await heal(), true);
});

Deno.test("a wave brings a warlock's demon back with it", async () => {
  await using realm = await startRealm();
  await startMatch(realm);
  const warlock = await recruit(realm, "alliance", { class: ClassId.WARLOCK }),
    player = realm.playerOf(warlock);
  triggerSpell(realm.world, DEMON_SUMMONING[0].id, { caster: player, target: player });
  await queue([warlock]);
  await accept([warlock]);
  const hasPet = () => warlock.field(UnitField.PET) !== 0;
  assert.ok(hasPet());
  await slay(realm, warlock);
  await release(warlock);
  assert.ok(!hasPet());
  warlock.send(m.CMSG_AREA_SPIRIT_HEALER_QUEUE, { guid: warlock.nearest(GREEN_IDS.guides.alliance).guid });
  await realm.clock.advance(30_000);
  assert.ok(isWhole(warlock) && hasPet());
});

Deno.test("an enemy takes an insignia once, and the body is then lost", async () => {
  await using realm = await startRealm(QUICK_LOGOUT);
  const { alliance: [victim, mate], horde: [looter] } = await startMatch(realm);
  giveExperience(realm.world, realm.playerOf(victim), 27_600);
  for (const client of [victim, mate, looter]) await realm.teleport(client, MIDDLE);
  await slay(realm, victim, looter);
  const take = async (client, targets) => {
    const cast = { spell: BattleSpell.REMOVE_INSIGNIA, targets };
    return (await client.ask(m.CMSG_CAST_SPELL, cast, m.SMSG_CAST_RESULT)).failure === undefined;
  };
  const atVictim = { flags: m.TargetFlag.UNIT, unit: victim.guid };
  assert.deepEqual([await take(mate, atVictim), await take(looter, atVictim)], [false, true]);

  // At level 10, 50 to 150 times 0.016 times (10 / 5.76) to the power of 2.5.
  const { guid, loot: { money } } = await looter.expect(m.SMSG_LOOT_RESPONSE);
  assert.ok(money >= 3 && money <= 9);
  await looter.ask(m.CMSG_LOOT_RELEASE, { guid }, m.SMSG_LOOT_RELEASE_RESPONSE);
  assert.equal((await mate.ask(m.CMSG_LOOT, { guid }, m.SMSG_LOOT_RESPONSE)).loot, undefined);
  await looter.ask(m.CMSG_LOOT, { guid }, m.SMSG_LOOT_RESPONSE);
  await looter.ask(m.CMSG_LOOT_MONEY, {}, m.SMSG_LOOT_CLEAR_MONEY);
  await looter.settle();
  assert.deepEqual([purseOf(looter), await victim.expect(m.SMSG_PLAYER_SKINNED)], [money, {
    wasReleased: true,
  }]);

  await victim.relog();
  await realm.teleport(victim, MIDDLE);
  await realm.clock.advance(MINUTE);
  victim.send(m.CMSG_RECLAIM_CORPSE, { guid });
  await victim.settle();
  const corpses = looter.objects.values().filter(({ type }) => type === ObjectType.CORPSE).toArray();
  assert.deepEqual([isGhost(victim), corpses.map((each) => each.guid)], [true, [guid]]);
});

Deno.test("a boon goes to the first who walks into it, and is back after three minutes", async () => {
  await using realm = await startRealm();
  const { alliance: [first, second] } = await startMatch(realm), site = onGround(onGreen("alliance", 60, 45));
  for (const client of [first, second]) {
    await realm.teleport(client, site);
    await realm.clock.advance(500);
  }
  assert.deepEqual([bears(first, GREEN_IDS.sprint), bears(second, GREEN_IDS.sprint)], [true, false]);
  await realm.teleport(first, MIDDLE);
  await realm.clock.advance(3 * MINUTE);
  assert.ok(bears(second, GREEN_IDS.sprint));
});

Deno.test("whoever leaves early, by any way, is back alive where it queued and a deserter for 15 minutes", async () => {
  await using realm = await startRealm();
  const { alliance: [asker, walker, absent], horde: [intruder] } = await startMatch(realm, { each: 3 });
  const [exit] = BUNTING_GREEN.bases.alliance.exits;
  await slay(realm, asker);
  asker.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  absent.send(m.CMSG_MESSAGECHAT, { type: m.ChatType.AFK, language: 7, text: "" });
  for (const client of [walker, intruder]) await reach(realm, client, exit);
  for (const client of [asker, walker, absent]) {
    assert.deepEqual([isBack(client, "alliance"), isDeserter(client), isWhole(client), slotOf(client)], [
      true,
      true,
      true,
      undefined,
    ]);
  }
  assert.equal(mapOf(intruder), GREEN);

  await queue([asker]);
  assert.deepEqual(await asker.expect(m.SMSG_GROUP_JOINED_BATTLEGROUND), { map: -2 });
  await realm.clock.advance(15 * MINUTE);
  await queue([asker]);
  assert.equal(slotOf(asker).status, m.BattleStatus.QUEUED);
});

Deno.test("a seat is kept for five minutes after a logout, and a restart sends all back with no blame", async () => {
  await using realm = await startRealm(QUICK_LOGOUT);
  const { alliance: [quick, slow, ghost], horde } = await startMatch(realm, { each: 3 });
  await slay(realm, quick, horde[0]);
  await slow.logOut();
  await quick.relog();
  assert.deepEqual([mapOf(quick), quick.objects.has(ghost.guid), slotOf(quick).status], [
    GREEN,
    true,
    m.BattleStatus.PLAYING,
  ]);
  assert.equal((await scoreboardOf(quick)).scores[0].deaths, 1);
  assert.equal((await quick.expect(m.SMSG_GROUP_LIST)).members.length, 2);

  await realm.clock.advance(5 * MINUTE);
  await slow.enter(slow.guid);
  await slow.settle();
  assert.deepEqual([isBack(slow, "alliance"), isDeserter(slow)], [true, true]);

  await slay(realm, ghost);
  await release(ghost);
  await realm.stopWorld();
  await realm.startWorld();
  const again = await realm.lobby(ghost.account);
  await again.enter(ghost.guid);
  await again.settle();
  assert.deepEqual([isBack(again, "alliance"), isDeserter(again), isWhole(again)], [true, false, true]);
  assert.deepEqual(again.takeAll(m.SMSG_GROUP_LIST), []);
});

Deno.test("a side that stays short for five minutes ends the match, unless it is filled in time", async () => {
  await using realm = await startRealm();
  const { alliance: [leaver, stayer], horde: [winner] } = await startMatch(realm);
  leaver.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  await realm.clock.advance(4 * MINUTE);
  const relief = await recruit(realm, "alliance");
  await queue([relief]);
  await accept([relief]);
  await realm.clock.advance(2 * MINUTE);
  assert.equal((await scoreboardOf(stayer)).isOver, false);

  heralds(stayer);
  relief.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  await realm.clock.advance(5 * MINUTE + 200);
  assert.deepEqual(heralds(stayer).map((line) => line.replace(/.* in /, "")), [
    ...[
      "5 minutes.",
      "4 minutes.",
      "3 minutes.",
      "2 minutes.",
      "1 minute.",
      "45 seconds.",
      "30 seconds.",
      "15 seconds.",
    ],
    "The Horde wins!",
  ]);
  assert.deepEqual([winner, stayer, relief].map((client) => countOf(client, GREEN_IDS.mark)), [3, 1, 0]);
});
