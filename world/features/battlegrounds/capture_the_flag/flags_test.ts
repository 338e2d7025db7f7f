import assert from "node:assert/strict";
import { BUNTING_GREEN } from "../../../../data/client/battlegrounds.ts";
import { AuraType, SpellEffectType, SpellTarget } from "../../../../data/client/spell_codes.ts";
import { ALL_SCHOOLS, aura, effect, lasting, SELF, spell } from "../../../../data/starter/builders/spells.ts";
import { GREEN_IDS } from "../../../../data/starter/ids/battlegrounds.ts";
import { onGreen } from "../../../../data/starter/land/green.ts";
import { onGround } from "../../../../data/starter/places.ts";
import {
  bears,
  GREEN,
  heralds,
  isDeserter,
  mapOf,
  objectIn,
  reach,
  scoreboardOf,
  slay,
  slotOf,
  startMatch,
  use,
  worldStatesOf,
} from "../../../../tests/support/battles.ts";
import { countOf, fillBags } from "../../../../tests/support/belongings.ts";
import { startRealm } from "../../../../tests/support/realm.ts";
import { isUnit } from "../../../kernel/entity.ts";
import * as m from "../../../protocol/messages/mod.ts";
import { addAura } from "../../../rules/auras/auras.ts";
import { beginCast } from "../../../rules/spells/cast.ts";
import { lettersTo } from "../../mail/api.ts";

const { alliance: TANSY, horde: ASHFOOT } = BUNTING_GREEN.bases;
const MIDDLE = onGround(onGreen("alliance", 0, 0));
const ALLIANCE_FLAG = 1545, HORDE_FLAG = 1546, ALLIANCE_CAPTURES = 1581, HORDE_CAPTURES = 1582;

async function steal(realm, client, base) {
  await reach(realm, client, base.goal);
  await use(client, base.stand);
}

Deno.test("three captures win, and bring honor, reputation, marks and the way home", async () => {
  await using realm = await startRealm();
  const { alliance: [runner, packrat], horde: [loser], all } = await startMatch(realm);
  await fillBags(realm, packrat);
  assert.deepEqual(worldStatesOf(runner), { 1545: 0, 1546: 0, 1581: 0, 1582: 0, 1601: 3, 2338: 1, 2339: 1 });
  await steal(realm, runner, TANSY);
  assert.equal(worldStatesOf(runner)[ALLIANCE_FLAG], 0);

  for (let captures = 1; captures <= 3; captures++) {
    await steal(realm, runner, ASHFOOT);
    assert.deepEqual([bears(runner, ASHFOOT.carried), objectIn(loser, ASHFOOT.stand)], [true, undefined]);
    assert.deepEqual([worldStatesOf(loser)[HORDE_FLAG], worldStatesOf(loser)[2339]], [1, 2]);
    await reach(realm, runner, TANSY.goal);
    await reach(realm, runner, TANSY.goal);
    assert.deepEqual([worldStatesOf(loser)[ALLIANCE_CAPTURES], bears(runner, ASHFOOT.carried)], [
      captures,
      false,
    ]);
    await realm.clock.advance(22_000);
    assert.equal(objectIn(runner, TANSY.stand), undefined);
    await realm.clock.advance(1000);
  }

  // At level 10, CMaNGOS's curve gives 1.616 for a kill: 4 for a capture's two, and 2 for the win's one.
  const { isOver, winner, scores } = await loser.expect(m.MSG_PVP_LOG_DATA_SERVER);
  assert.deepEqual([isOver, winner], [true, 1]);
  assert.deepEqual(scores.map(({ bonusHonor, objectives }) => [bonusHonor, ...objectives]), [
    [14, 3, 0],
    [14, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ]);
  assert.equal(packrat.takeAll(m.SMSG_SET_FACTION_STANDING).at(-1).standings[0].standing, 3 * 35);
  assert.deepEqual([runner, packrat, loser].map((client) => countOf(client, GREEN_IDS.mark)), [3, 0, 1]);
  const letters = lettersTo(realm.world, Number(packrat.guid));
  assert.deepEqual(letters.map(({ item }) => [item.entry, item.count]), [[GREEN_IDS.mark, 3]]);
  assert.equal(slotOf(loser).playing.closesInMs, 120_000);
  assert.equal((await loser.expect(m.SMSG_CLIENT_CONTROL_UPDATE)).mayMove, false);

  runner.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  await realm.clock.advance(100_000);
  assert.deepEqual(all.map((client) => [mapOf(client), isDeserter(client)]), Array(4).fill([0, false]));
  assert.deepEqual([realm.world.copies.size, (await loser.expect(m.SMSG_CLIENT_CONTROL_UPDATE)).mayMove], [
    0,
    true,
  ]);
});

Deno.test("no flag is captured while one's own is away, and a carrier who waits scores as it is returned", async () => {
  await using realm = await startRealm();
  const { alliance: [runner, hunter], horde: [thief, friend] } = await startMatch(realm);
  await steal(realm, runner, ASHFOOT);
  await steal(realm, thief, TANSY);
  for (const client of [thief, hunter, friend]) await realm.teleport(client, MIDDLE);
  await reach(realm, runner, TANSY.goal);
  const { mates, carriers } = await runner.ask(
    m.MSG_BATTLEGROUND_PLAYER_POSITIONS_CLIENT,
    {},
    m.MSG_BATTLEGROUND_PLAYER_POSITIONS_SERVER,
  );
  assert.deepEqual([mates.length, carriers], [2, [{ guid: thief.guid, x: MIDDLE.x, y: MIDDLE.y }]]);

  await slay(realm, thief, hunter);
  assert.equal(worldStatesOf(runner)[ALLIANCE_FLAG], -1);
  await use(friend, TANSY.dropped);
  await slay(realm, friend, hunter);
  assert.equal(worldStatesOf(runner)[ALLIANCE_CAPTURES], 0);
  await use(hunter, TANSY.dropped);
  assert.deepEqual([ALLIANCE_CAPTURES, HORDE_CAPTURES].map((id) => worldStatesOf(runner)[id]), [1, 0]);
  assert.deepEqual((await scoreboardOf(runner)).scores.slice(0, 2).map(({ objectives }) => objectives), [[
    1,
    0,
  ], [0, 1]]);
  assert.deepEqual(heralds(runner).slice(-3), [
    `The Alliance's flag was dropped by ${friend.name}!`,
    `The Alliance's flag was returned by ${hunter.name}!`,
    `The Horde's flag was captured by ${runner.name}!`,
  ]);
});

Deno.test("a carrier who lets go, hides, rides, is made safe, is summoned or logs out drops the flag, for ten seconds", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const { alliance: [runner], horde: [watcher] } = await startMatch(realm);
  const gain = (type, miscValue = 0) => () => {
    const player = realm.playerOf(runner), does = [aura(type, SELF, 0, miscValue)];
    addAura(realm.world, player, {
      spell: spell(1, "Trick", { says: "", is: [lasting(5)], does }),
      caster: player,
    });
  };
  const ways = [
    () => runner.send(m.CMSG_CANCEL_AURA, { spell: ASHFOOT.carried }),
    gain(AuraType.MOD_STEALTH),
    gain(AuraType.MOUNTED, GREEN_IDS.guides.horde),
    gain(AuraType.SCHOOL_IMMUNITY, ALL_SCHOOLS),
    () => {
      const caster = realm.playerOf(runner).map.others.all().find(isUnit), target = realm.playerOf(runner);
      const does = [effect(SpellEffectType.SUMMON_PLAYER, SpellTarget.ANY_UNIT)];
      beginCast(realm.world, {
        spell: spell(2, "Call", { says: "", does }),
        caster,
        target,
        isTriggered: true,
      });
      runner.send(m.CMSG_SUMMON_RESPONSE, { summoner: caster.guid });
    },
    () => runner.relog(),
  ];
  const flags = () => [ASHFOOT.stand, ASHFOOT.dropped].map((entry) => objectIn(watcher, entry) !== undefined);
  for (const way of ways) {
    await steal(realm, runner, ASHFOOT);
    assert.deepEqual(flags(), [false, false]);
    await way();
    await realm.clock.advance(9000);
    assert.deepEqual([...flags(), bears(runner, ASHFOOT.carried)], [false, true, false]);
    await realm.clock.advance(1200);
    assert.deepEqual(flags(), [true, false]);
  }

  gain(AuraType.SCHOOL_IMMUNITY, ALL_SCHOOLS)();
  await steal(realm, runner, ASHFOOT);
  assert.deepEqual(flags(), [true, false]);
});
