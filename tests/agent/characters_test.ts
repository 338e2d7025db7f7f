import assert from "node:assert/strict";
import { AuraType, SpellEffectType as E, SpellTarget } from "../../data/client/spell_codes.ts";
import { byId } from "../../data/client/tables_file.ts";
import { CREATURES, FACTIONS, MIDDLING_FACTION, QUESTS } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { sleep } from "../../lib/clock.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { addReputation } from "../../world/features/reputation/standings.ts";
import { learnSpell } from "../../world/features/spellbook/api.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { sendTo } from "../../world/rules/motion/transit.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { AT_SELF, aura, effect, spell } from "../support/arena.ts";
import {
  DUNGEON,
  dungeonRows,
  faction,
  IN_DUNGEON,
  portal,
  trigger,
  withSpells,
} from "../support/characters.ts";

const RAISE = 1, MINING = 2, RECALL = 3, SOULSTONE = 20707;

function content(starter) {
  const shoats = starter.factionTemplates.get(FACTIONS.neutral);
  return {
    ...dungeonRows(starter),
    areaTriggers: byId([trigger(1, PLACES.meadow)]),
    portals: new Map([[1, portal({ level: 2 })]]),
    factions: byId([faction(shoats.faction, 0, 1, { name: "Swine" })]),
    skillLines: new Map(starter.skillLines).set(186, { id: 186, category: 11, name: "Mining" }),
    skillRaceClasses: byId([...starter.skillRaceClasses.values(), {
      id: 186,
      skill: 186,
      flags: 0x20,
      tier: 1,
    }]),
    skillTiers: byId([{ id: 1, maxValues: [75] }]),
    spells: withSpells(
      starter,
      spell(RAISE, [effect(E.RESURRECT, 50)], { attributesEx2: 1 }),
      spell(MINING, [effect(E.SKILL, 1, { miscValue: 186 })]),
      spell(RECALL, [effect(E.TELEPORT_UNITS, 0, { ...AT_SELF, targetB: SpellTarget.HOME })]),
      spell(SOULSTONE, [aura(AuraType.DUMMY)]),
      spell(3026, [effect(E.SELF_RESURRECT, 50, AT_SELF)], { attributes: 0x80_0000 }),
    ),
  };
}
const mage = { class: "mage", content };

agentTest(
  "in the valley an agent earns the town's goodwill, lodges at the inn and hearths back",
  {},
  async ({ sdk, state, realm }) => {
    giveExperience(realm.world, realm.playerOf(state.self), 1500);
    sendTo(realm.world, realm.playerOf(state.self), { map: 0, ...PLACES.town, orientation: 0 });
    const reeve = await sdk.waitForNearby({ entry: CREATURES.reeve });
    expectStatus(await sdk.bindHome(reeve), "not_an_innkeeper");
    await sdk.acceptQuestFrom(reeve, QUESTS.residence);
    await sdk.moveTo(state.closest({ name: "Visitors' Ledger" }));
    await sdk.useObject("Visitors' Ledger");
    await sdk.moveTo(reeve);
    assert.ok((await sdk.turnInQuest(reeve, QUESTS.residence)).ok);
    assert.deepEqual((await sdk.reputationList()).factions, [
      { factionId: MIDDLING_FACTION, name: "Middling", value: 50, rank: "neutral", atWar: false },
    ]);
    expectStatus(await sdk.setAtWar("Middling", true), "not_allowed");

    const innkeeper = state.closest({ entry: CREATURES.innkeeper });
    await sdk.moveTo(innkeeper);
    const { home } = expectStatus(await sdk.bindHome(innkeeper), "bound");
    assert.match(summarise(state), /Resting[^]*Hearthstone/);
    await sdk.moveTo(reeve);
    assert.equal(state.self.resting, false);
    expectStatus(await sdk.useItem("Hearthstone"), "cast");
    await sleep(realm.clock, 1000);
    assert.deepEqual([flatDistance(state.self.position, home) < 0.1, state.self.resting], [true, true]);
    expectStatus(await sdk.useItem("Hearthstone"), "item_not_ready");
  },
);

agentTest(
  "an agent follows a portal to another map, and a spell back",
  mage,
  async ({ sdk, state, realm }) => {
    const player = realm.playerOf(state.self), { home } = state.self;
    const refusal = sdk.events.waitForOpcode("SMSG_AREA_TRIGGER_MESSAGE", { timeout: 60_000 });
    await sdk.moveTo(PLACES.meadow);
    assert.match((await refusal).data.text, /level 2/);
    await sdk.moveTo(home);
    giveExperience(realm.world, player, 400);
    learnSpell(realm.world, player, RECALL);
    await sdk.moveTo(PLACES.meadow);
    await sleep(realm.clock, 1000);
    assert.deepEqual([state.self.map, state.self.position.x, state.units()], [DUNGEON, IN_DUNGEON.x, []]);
    assert.ok(state.bag().items.length > 0);
    expectStatus(await sdk.castSpell(RECALL), "cast");
    assert.deepEqual([state.self.map, state.self.position.x, state.units().length > 0], [0, home.x, true]);
  },
);

agentTest("an agent sees whom its reputation lets it attack", mage, async ({ sdk, state, realm }) => {
  const stance = () => {
    const { reaction, attackable } = state.closest({ entry: CREATURES.shoat });
    return [reaction, attackable];
  };
  assert.deepEqual(stance(), ["neutral", false]);
  expectStatus(await sdk.setAtWar("Swine", true), "set");
  expectStatus(
    await sdk.killTarget(state.closest({ entry: CREATURES.shoat }), { timeout: 90_000 }),
    "killed",
  );
  await sleep(realm.clock, 1000);
  expectStatus(await sdk.setAtWar("Swine", false), "set");
  addReputation(realm.world, realm.playerOf(state.self), 7, -3001);
  const { data } = await sdk.events.waitForOpcode("SMSG_SET_FACTION_STANDING");
  assert.deepEqual([data.change, data.rank, data.atWar, stance()[0]], [-3001, "hostile", true, "hostile"]);
});

agentTest("an agent reads its skills, and gives up a trade", mage, async ({ sdk, state, realm }) => {
  learnSpell(realm.world, realm.playerOf(state.self), MINING);
  await sleep(realm.clock, 200);
  const { skills } = await sdk.skillList();
  assert.deepEqual(skills.at(-1), { skillId: 186, name: "Mining", value: 1, max: 75, bonus: 0 });
  expectStatus(await sdk.unlearnSkill("Staves"), "cannot_unlearn");
  expectStatus(await sdk.unlearnSkill("Mining"), "unlearned");
  expectStatus(await sdk.unlearnSkill("Mining"), "no_such_skill");
});

agentTest(
  "an agent is raised by another, and by its own soulstone",
  mage,
  async ({ sdk, state, realm, addAgent }) => {
    const healer = await addAgent({ name: "Una" }), player = realm.playerOf(state.self);
    async function die() {
      dealDamage(realm.world, { attacker: player, victim: player, amount: 1e6 });
      await sleep(realm.clock, 200);
    }
    learnSpell(realm.world, realm.playerOf(healer.state.self), RAISE);
    learnSpell(realm.world, player, SOULSTONE);
    await die();
    expectStatus(await sdk.resurrectResponse(true), "no_offer");
    expectStatus(await sdk.selfResurrect(), "cannot_self_resurrect");
    for (const [isAccepted, status] of [[false, "declined"], [true, "resurrected"]]) {
      expectStatus(await healer.sdk.castSpell(RAISE, "Tess"), "cast");
      assert.match(summarise(state), /resurrectResponse/);
      expectStatus(await sdk.resurrectResponse(isAccepted), status);
    }
    await sdk.castSpell(SOULSTONE);
    await die();
    expectStatus(await sdk.selfResurrect(), "resurrected");
  },
);
