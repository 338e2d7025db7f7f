import assert from "node:assert/strict";
import { NpcFlag } from "../../data/content/creatures.ts";
import { CREATURES, SPELLS } from "../../data/starter/ids.ts";
import { ClassId } from "../../world/protocol/codes/units.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, expectStatus } from "../support/agent.ts";

/** The trader also teaches warriors, behind a second menu. */
function school({ creatures }) {
  const trader = creatures.get(CREATURES.trader), npcFlags = trader.npcFlags | NpcFlag.TRAINER;
  const lessons = [[SPELLS.rimeWard, 10, 1], [SPELLS.sparkSnap, 10, 2], [SPELLS.knitFlesh, 99, 1]].map(
    ([spell, cost, level]) => ({
      spell,
      cost,
      level,
      skill: 0,
      skillValue: 0,
      requiredSpells: [],
      condition: 0,
    }),
  );
  const menu = (text, service, nextMenu) => ({
    texts: [],
    options: [{ icon: 0, text, service, npcFlags: NpcFlag.GOSSIP, nextMenu, condition: 0 }],
  });
  return {
    creatures: new Map([...creatures, [trader.entry, { ...trader, npcFlags, gossipMenu: 1 }]]),
    trainers: new Map([[trader.entry, { type: 0, class: ClassId.WARRIOR, greeting: "Hello.", lessons }]]),
    gossipMenus: new Map([[1, menu("What else do you do?", 1, 2)], [2, menu("Train me.", 5, 0)]]),
  };
}

const latest = ({ events }, name) => events.since(0).findLast(({ opcode }) => opcode === name)?.data;

agentTest(
  "a trainer teaches a spell, and says why not another",
  { content: school },
  async ({ sdk, state, realm, addAgent }) => {
    transfer(realm.world, realm.playerOf(state.self), (plan) => plan.earn(25));
    await sdk.moveTo("Osric");
    expectStatus(await sdk.trainerList("Osric"), "not_a_trainer");
    await sdk.moveTo(state.closest({ role: "trainer" }));
    const { spells } = expectStatus(await sdk.trainerList("Bram"), "listed");
    assert.deepEqual(spells.map(({ name, learnable, affordable }) => [name, learnable, affordable]), [
      ["Rime Ward", true, true],
      ["Spark Snap", false, true],
      ["Knit Flesh", true, false],
    ]);

    assert.equal(expectStatus(await sdk.buySpell("Bram", "rime"), "learned").spellId, SPELLS.rimeWard);
    assert.deepEqual([state.money, state.spell(SPELLS.rimeWard).name], [15, "Rime Ward"]);
    assert.equal(latest(sdk, "SMSG_LEARNED_SPELL").name, "Rime Ward");
    for (
      const [spell, code, why] of [[SPELLS.rimeWard, 0, /know it already/], [
        "Spark Snap",
        0,
        /needs level 2/,
      ], ["Knit Flesh", 1, /costs 99, and you have 15/]]
    ) {
      const { reason, hint } = expectStatus(await sdk.buySpell("Bram", spell), "buy_failed");
      assert.equal(reason, code);
      assert.match(hint, why);
    }
    expectStatus(await sdk.buySpell("Bram", "Flight"), "not_taught_here");

    const mage = await addAgent({ name: "Bran", class: "mage" });
    await mage.sdk.moveTo("Bram");
    expectStatus(await mage.sdk.trainerList("Bram"), "wrong_trainer");
  },
);

agentTest(
  "a gossip option leads to a submenu, and that to a service",
  { content: school },
  async ({ sdk }) => {
    await sdk.moveTo("Bram");
    await sdk.gossipHello("Bram");
    const { menu } = expectStatus(await sdk.gossipSelect("Bram", "what else"), "selected");
    assert.deepEqual(menu.options.map(({ text }) => text), ["Train me."]);
    assert.equal(expectStatus(await sdk.gossipSelect("Bram", "Train"), "selected").menu, undefined);
    assert.equal(latest(sdk, "SMSG_TRAINER_LIST").greeting, "Hello.");
  },
);
