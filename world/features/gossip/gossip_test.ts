import assert from "node:assert/strict";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { CREATURES, QUESTS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { amended } from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { CMSG_REPOP_REQUEST, SMSG_SPIRIT_HEALER_CONFIRM } from "../../protocol/messages/combat.ts";
import {
  CMSG_GOSSIP_HELLO,
  CMSG_GOSSIP_SELECT_OPTION,
  CMSG_NPC_TEXT_QUERY,
  SMSG_GOSSIP_COMPLETE,
  SMSG_GOSSIP_MESSAGE,
  SMSG_NPC_TEXT_UPDATE,
  SMSG_QUESTGIVER_QUEST_DETAILS,
  SMSG_QUESTGIVER_QUEST_LIST,
} from "../../protocol/messages/quests.ts";
import { SMSG_LIST_INVENTORY } from "../../protocol/messages/vendors.ts";
import { dealDamage } from "../../rules/combat/damage.ts";

Deno.test("a trader greets, and its option opens its wares only from close by", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: PLACES.trader }), npc = client.nearest(CREATURES.trader).guid;
  const { textId, options } = await client.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE);
  assert.deepEqual(options.map(({ id, icon }) => [id, icon]), [[0, 1]]);
  const { variants } = await client.ask(CMSG_NPC_TEXT_QUERY, { textId, npc }, SMSG_NPC_TEXT_UPDATE);
  assert.match(variants[0].maleText, /^Bread, water/);
  await client.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, SMSG_LIST_INVENTORY);
  await client.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0xffff_ffff }, SMSG_GOSSIP_COMPLETE);
  await realm.teleport(client, PLACES.meadow);
  await client.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, SMSG_GOSSIP_COMPLETE);
  assert.deepEqual(client.takeAll(SMSG_LIST_INVENTORY), []);
});

Deno.test("a creature without gossip goes straight to its wares, its one quest or its list of quests", async () => {
  await using realm = await startRealm({
    content: ({ creatures, quests }) => ({
      creatures: amended(
        amended(creatures, CREATURES.trader, { npcFlags: NpcFlag.VENDOR }),
        CREATURES.warden,
        { npcFlags: NpcFlag.QUEST_GIVER },
      ),
      quests: amended(quests, QUESTS.talk, { previousQuest: 0, requiredClasses: 0x80 }),
    }),
  });
  const greet = (client, entry, answer) =>
    client.ask(CMSG_GOSSIP_HELLO, { npc: client.nearest(entry).guid }, answer);
  const warrior = await realm.player({ at: PLACES.warden }),
    mage = await realm.player({ class: ClassId.MAGE, at: PLACES.warden });
  assert.equal((await greet(warrior, CREATURES.warden, SMSG_QUESTGIVER_QUEST_DETAILS)).quest, QUESTS.kill);
  assert.equal((await greet(mage, CREATURES.warden, SMSG_QUESTGIVER_QUEST_LIST)).quests.length, 2);
  await realm.teleport(mage, PLACES.trader);
  assert.equal((await greet(mage, CREATURES.trader, SMSG_LIST_INVENTORY)).items.length, 6);
});

Deno.test("a spirit healer asks a ghost whether it is sure", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), player = realm.playerOf(client);
  dealDamage(realm.world, { attacker: player, victim: player, amount: 999 });
  await client.settle();
  client.send(CMSG_REPOP_REQUEST, {});
  await realm.clock.advance(1000);
  const npc = client.nearest(CREATURES.spiritHealer).guid;
  assert.equal((await client.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE)).options[0].icon, 4);
  assert.equal(
    (await client.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, SMSG_SPIRIT_HEALER_CONFIRM)).guid,
    npc,
  );
});
