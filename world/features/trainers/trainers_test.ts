import assert from "node:assert/strict";
import { ConditionType } from "../../../data/content/conditions.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { CREATURES, SPELLS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  CMSG_GOSSIP_HELLO,
  CMSG_GOSSIP_SELECT_OPTION,
  SMSG_GOSSIP_COMPLETE,
  SMSG_GOSSIP_MESSAGE,
} from "../../protocol/messages/quests.ts";
import { SMSG_LEARNED_SPELL } from "../../protocol/messages/spells.ts";
import {
  CMSG_TRAINER_BUY_SPELL,
  CMSG_TRAINER_LIST,
  SMSG_TRAINER_BUY_FAILED,
  SMSG_TRAINER_BUY_SUCCEEDED,
  SMSG_TRAINER_LIST,
} from "../../protocol/messages/trainers.ts";
import { SMSG_LIST_INVENTORY } from "../../protocol/messages/vendors.ts";
import { transfer } from "../../rules/inventory/transfer.ts";

const TEACHING = 41_000;
const lesson = (spell, more = {}) => ({
  spell,
  cost: 10,
  level: 1,
  skill: 0,
  skillValue: 0,
  requiredSpells: [],
  condition: 0,
  ...more,
});
const option = (text, service, more = {}) => ({
  icon: 0,
  text,
  service,
  npcFlags: NpcFlag.GOSSIP,
  nextMenu: 0,
  condition: 0,
  ...more,
});

/** The trader also teaches warriors, and has a menu that leads to another. */
function school({ creatures, spells }) {
  const ward = spells.get(SPELLS.rimeWard), trader = creatures.get(CREATURES.trader);
  const teaching = {
    ...ward,
    id: TEACHING,
    effects: [{ ...ward.effects[0], type: 36, triggerSpell: SPELLS.rimeWard }],
  };
  const lessons = [
    lesson(TEACHING),
    lesson(SPELLS.cinderDart),
    lesson(SPELLS.sparkSnap, { level: 2 }),
    lesson(SPELLS.knitFlesh, { cost: 99 }),
    lesson(SPELLS.musterCry),
  ];
  return {
    creatures: new Map([...creatures, [trader.entry, {
      ...trader,
      npcFlags: trader.npcFlags | NpcFlag.TRAINER,
      gossipMenu: 1,
    }]]),
    spells: new Map([...spells, [TEACHING, teaching]]),
    spellRanks: new Map([[SPELLS.cinderDart, {
      rank: 2,
      first: SPELLS.rimeWard,
      previous: SPELLS.rimeWard,
      required: 0,
    }]]),
    trainers: new Map([[trader.entry, { type: 0, class: ClassId.WARRIOR, greeting: "Hello.", lessons }]]),
    conditions: new Map([[5, { type: ConditionType.RACE_CLASS, values: [0, 128, 0, 0], isReversed: false }]]),
    gossipMenus: new Map([
      [1, {
        texts: [{ textId: 10, condition: 0 }, { textId: 11, condition: 5 }],
        options: [
          option("Train", 5),
          option("Bank", 9),
          option("News?", 1, { nextMenu: 2 }),
          option("Magic?", 1, { condition: 5 }),
        ],
      }],
      [2, { texts: [{ textId: 20, condition: 0 }], options: [option("Wares", 3)] }],
    ]),
  };
}

Deno.test("a trainer teaches what the player is ready for and can pay, once and for good", async () => {
  await using realm = await startRealm({ content: school });
  const client = await realm.player(), { guid: trainer, position } = client.nearest(CREATURES.trader);
  transfer(realm.world, realm.playerOf(client), (plan) => plan.earn(25));
  const refusal = async (spell) =>
    (await client.ask(CMSG_TRAINER_BUY_SPELL, { trainer, spell }, SMSG_TRAINER_BUY_FAILED)).reason;
  const states = async () =>
    (await client.ask(CMSG_TRAINER_LIST, { trainer }, SMSG_TRAINER_LIST)).lessons.map(({ state }) => state);
  assert.equal(await refusal(TEACHING), 0);
  await client.runTo(position, 2);
  assert.deepEqual(await states(), [0, 1, 1, 0, 2]);
  for (const spell of [SPELLS.cinderDart, SPELLS.sparkSnap, SPELLS.musterCry, 1]) {
    assert.equal(await refusal(spell), 0);
  }
  assert.equal(await refusal(SPELLS.knitFlesh), 1);

  await client.ask(CMSG_TRAINER_BUY_SPELL, { trainer, spell: TEACHING }, SMSG_TRAINER_BUY_SUCCEEDED);
  assert.deepEqual(client.takeAll(SMSG_LEARNED_SPELL), [{ spell: SPELLS.rimeWard }]);
  assert.equal(await refusal(TEACHING), 0);
  await client.relog();
  assert.deepEqual([await states(), client.field(PlayerField.MONEY)], [[2, 0, 1, 0, 2], 15]);
});

Deno.test("a gossip menu shows what applies to the player, and leads on to menus and services", async () => {
  await using realm = await startRealm({ content: school });
  const [warrior, mage] = [
    await realm.player({ at: PLACES.trader }),
    await realm.player({ at: PLACES.trader, class: ClassId.MAGE }),
  ];
  const npc = warrior.nearest(CREATURES.trader).guid,
    shown = ({ textId, options }) => [textId, ...options.map(({ text }) => text)];
  assert.deepEqual(shown(await mage.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE)), [
    11,
    "News?",
    "Magic?",
  ]);
  await mage.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 1 }, SMSG_GOSSIP_COMPLETE);
  assert.deepEqual(shown(await warrior.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE)), [
    10,
    "Train",
    "News?",
  ]);
  assert.deepEqual(
    shown(await warrior.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 1 }, SMSG_GOSSIP_MESSAGE)),
    [20, "Wares"],
  );
  await warrior.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, SMSG_LIST_INVENTORY);
  await warrior.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE);
  assert.equal(
    (await warrior.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, SMSG_TRAINER_LIST)).greeting,
    "Hello.",
  );
});
