/** Where groups meet dungeons, reputation and scripts. */
import assert from "node:assert/strict";
import { byId } from "../../../data/client/tables_file.ts";
import { ITEMS, MIDDLING_FACTION, QUESTS } from "../../../data/starter/ids.ts";
import { countOf, withItems } from "../../../tests/support/belongings.ts";
import { DUNGEON, dungeonRows, IN_DUNGEON, portal, trigger } from "../../../tests/support/characters.ts";
import { invite } from "../../../tests/support/groups.ts";
import { ACTOR, ahead, aiRow, HOST, spawn, startStage } from "../../../tests/support/stage.ts";
import * as m from "../../protocol/messages/mod.ts";
import { sendTo } from "../../rules/motion/transit.ts";

async function withMate({ realm, client }) {
  const mate = await realm.player();
  await invite(client, mate);
  return mate;
}

Deno.test("a raid's door lets in a raid, and no party", async () => {
  await using stage = await startStage((starter) => {
    const rows = dungeonRows(starter);
    const maps = new Map(rows.maps).set(DUNGEON, { ...rows.maps.get(DUNGEON), kind: 2 });
    return { ...rows, maps, areaTriggers: byId([trigger(1, ahead(0))]), portals: new Map([[1, portal()]]) };
  });
  const { client } = stage;
  await withMate(stage);
  assert.match(
    (await client.ask(m.CMSG_AREATRIGGER, { trigger: 1 }, m.SMSG_AREA_TRIGGER_MESSAGE)).text,
    /raid/,
  );
  client.send(m.CMSG_GROUP_RAID_CONVERT, {});
  assert.equal((await client.ask(m.CMSG_AREATRIGGER, { trigger: 1 }, m.SMSG_NEW_WORLD)).map, DUNGEON);
});

Deno.test("a winner who is between two maps finds the prize on arriving", async () => {
  const PRIZE = 90_001;
  await using stage = await startStage((starter) => ({
    ...dungeonRows(starter),
    items: withItems(starter.items, { [PRIZE]: [ITEMS.shirt, { quality: 2 }] }),
    creatureLoot: new Map([[1, [{ item: PRIZE, chance: 100, isQuestOnly: false, count: [1, 1] }]]]),
  }), { [ACTOR]: { lootId: 1 } });
  const { client, realm, world } = stage, mate = await withMate(stage), source = stage.unit().guid;
  stage.hurt(1000);
  await client.settle();
  client.send(m.CMSG_LOOT, { guid: source });
  await mate.expect(m.SMSG_LOOT_START_ROLL);
  await mate.ask(m.CMSG_LOOT_ROLL, { source, slot: 0, vote: m.Vote.NEED }, m.SMSG_LOOT_ROLL);
  mate.loadsAtOnce = false;
  sendTo(world, realm.playerOf(mate), IN_DUNGEON);
  await client.ask(m.CMSG_LOOT_ROLL, { source, slot: 0, vote: m.Vote.PASS }, m.SMSG_LOOT_REMOVED);
  mate.send(m.MSG_MOVE_WORLDPORT_ACK, {});
  await realm.clock.advance(2000);
  assert.equal(countOf(mate, PRIZE), 1);
});

Deno.test("a kill's reputation is divided, and a script's credit reaches the group", async () => {
  const CREDIT = 99;
  await using stage = await startStage(({ quests }) => ({
    creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, HOST, 2)],
    killReputation: new Map([[ACTOR, [{ faction: MIDDLING_FACTION, amount: 100, lastRank: 7, team: 0 }]]]),
    quests: byId([{ ...quests.get(QUESTS.kill), id: 1, requiredKills: [{ creature: CREDIT, count: 1 }] }]),
    questStarters: new Map([[HOST, [1]]]),
    aiEvents: new Map([[ACTOR, [aiRow(4, [], [[33, CREDIT, 6]])]]]),
  }));
  const mate = await withMate(stage);
  mate.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: stage.unit(2).guid, quest: 1 });
  await mate.settle();
  stage.hurt(1);
  assert.equal((await mate.expect(m.SMSG_QUESTUPDATE_ADD_KILL)).entry, CREDIT);
  stage.hurt(1000);
  assert.equal((await mate.expect(m.SMSG_SET_FACTION_STANDING)).standings[0].standing, 50);
});
