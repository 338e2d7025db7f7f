import assert from "node:assert/strict";
import { GossipService } from "../../data/content/gossip.ts";
import { QUESTS } from "../../data/starter/ids.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { objectsAtStart } from "../support/objects.ts";

const QUEST_GIVER = 2, GOOBER = 10, LOCKED = 0x2;

function content({ gossipMenus, npcTexts }) {
  const more = {
    icon: 0,
    text: "Read on",
    service: GossipService.TALK,
    npcFlags: 1,
    nextMenu: 2,
    condition: 0,
  };
  const menu = (textId, options) => ({ texts: [{ textId, condition: 0 }], options });
  return {
    ...objectsAtStart(
      { name: "Tablet", type: QUEST_GIVER, data: { 3: 1 } },
      { name: "Orb", type: GOOBER, data: { 19: 2 } },
      { name: "Casket", type: QUEST_GIVER, flags: LOCKED, data: { 3: 1 } },
    ),
    gossipMenus: new Map(gossipMenus).set(1, menu(1, [more])).set(2, menu(2, [])),
    npcTexts: new Map(npcTexts).set(1, { id: 1, text: "Runes." }).set(2, { id: 2, text: "More runes." }),
    objectQuestStarters: new Map([[1, [Object.values(QUESTS)[0]]]]),
  };
}

agentTest("an object has a gossip menu, unless it is locked", { content }, async ({ sdk, state }) => {
  const { text, options, quests } = expectStatus(await sdk.gossipHello("Tablet"), "opened");
  assert.deepEqual([text, options.map(({ text }) => text), quests.length], ["Runes.", ["Read on"], 1]);
  assert.deepEqual((await sdk.gossipSelect("Tablet", "Read on")).menu, {
    text: "More runes.",
    options: [],
    quests: [],
  });
  expectStatus(await sdk.acceptQuestFrom("Tablet"), "accepted");
  assert.equal((await sdk.useObject("Orb")).text, "More runes.");

  const { guid } = state.closest({ name: "Casket" }), { seq } = await sdk.action("gossip_hello", { guid });
  await sdk.action("gossip_select", { guid, optionId: 0 });
  expectStatus(await sdk.gossipHello("Casket"), "no_menu");
  assert.ok(sdk.events.since(seq).every(({ opcode }) => opcode !== "SMSG_GOSSIP_MESSAGE"));
});
