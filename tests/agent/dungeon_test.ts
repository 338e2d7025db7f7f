/** The starter dungeon, played through the SDK. */
import assert from "node:assert/strict";
import { SPELLS } from "../../data/starter/ids.ts";
import { MALTINGS_CREATURES as C, MALTINGS_MAP } from "../../data/starter/ids/maltings.ts";
import { SITES } from "../../data/starter/land/sites.ts";
import { onGround } from "../../data/starter/places.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { summonCreature } from "../../world/features/creatures/api.ts";
import { learnSpell } from "../../world/features/spellbook/api.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { BOSSES_ALONE, bringToPorch, cellar, hurt, pause, playerOf, put } from "../support/maltings.ts";

const living = ({ state }, entry) => state.units({ entry, alive: true });
const emotes = ({ state }) =>
  state.chat.filter(({ kind }) => kind === "raid_boss_emote").map(({ message }) => message);
const share = ({ health, maxHealth }) => health / maxHealth;

async function goIn(agent) {
  await bringToPorch(agent);
  expectStatus(await agent.sdk.enterPortal(), "transferred");
}

async function engage(agent, mark, entry) {
  await put(agent, cellar(mark, 0, 4));
  await agent.sdk.events.until(() => living(agent, entry)[0]?.targetGuid);
  return living(agent, entry)[0];
}

/** Dies, runs back, and finds the boss as it was before the fight. */
async function wipe(agent, mark, entry, addEntry) {
  const { sdk, state } = agent;
  await hurt(agent, state.self, 0);
  expectStatus(await sdk.repop(), "released");
  expectStatus(await sdk.enterPortal(state.self.corpse), "transferred");
  await put(agent, cellar(mark, mark === "L" ? 30 : -8, mark === "L" ? 0 : mark === "C" ? 30 : -30));
  const [boss] = living(agent, entry);
  assert.deepEqual([share(boss), boss.inCombat, boss.attackable, boss.auras], [1, false, true, []]);
  assert.deepEqual(living(agent, addEntry), []);
}

agentTest(
  "the portal turns a novice away, and leads in and out, and a ghost back to life",
  BOSSES_ALONE,
  async (agent) => {
    const { sdk, state } = agent;
    expectStatus(await sdk.enterPortal(), "no_portal");
    await put(agent, SITES.maltings);
    for (const _ of [1, 2]) {
      assert.match(
        expectStatus(await sdk.enterPortal("Portal to"), "refused").hint,
        /level 8/,
      );
    }
    await bringToPorch(agent);
    assert.equal(expectStatus(await sdk.enterPortal(), "transferred").map, MALTINGS_MAP);
    assert.equal(state.self.dungeon.name, "The Maltings");

    await hurt(agent, state.self, 0);
    assert.match((await sdk.repop()).hint, /enterPortal/);
    assert.deepEqual([state.self.map, state.self.corpse.dungeon.id], [0, MALTINGS_MAP]);
    assert.ok(state.closest({ role: "spiritHealer" }).distance < 10);
    assert.match(summarise(state), /A GHOST: sdk.enterPortal/);
    assert.match((await sdk.reclaimCorpse()).hint, /Your body is in The Maltings/);
    expectStatus(await sdk.enterPortal(state.self.corpse), "transferred");
    assert.deepEqual([state.self.map, state.self.alive], [MALTINGS_MAP, true]);

    assert.equal(expectStatus(await sdk.enterPortal("Portal to Harrowdell"), "transferred").map, 0);
    assert.equal(state.self.dungeon, undefined);
  },
);

agentTest(
  "two groups are in it at once, and neither sees the other or its deeds",
  BOSSES_ALONE,
  async (tess) => {
    const others = [];
    for (const name of ["Ann", "Bert", "Cleo"]) others.push(await tess.addAgent({ name }));
    const [ann, bert, cleo] = others, all = [tess, ann, bert, cleo];
    for (const [leader, member] of [[tess, ann], [bert, cleo]]) {
      await leader.sdk.inviteToGroup(member.state.self.name);
      await member.sdk.acceptGroupInvite();
    }
    await goIn(tess);
    await pause(ann, 2000);
    assert.equal(ann.state.group.members[0].away.map, MALTINGS_MAP);
    for (const agent of others) await goIn(agent);
    await tess.sdk.say("Anybody there?");
    await pause(tess, 600);
    assert.deepEqual(
      all.map(({ state }) => state.units({ type: "player" }).map(({ name }) => name)),
      [["Ann"], ["Tess"], ["Cleo"], ["Bert"]],
    );
    assert.deepEqual(all.map(({ state }) => state.chat.some(({ kind }) => kind === "say")), [
      true,
      true,
      false,
      false,
    ]);
    await hurt(tess, await engage(tess, "C", C.cooper), 0);
    await put(bert, cellar("1", 8));
    assert.deepEqual([tess, bert].map(({ state }) => state.closest({ name: "Cooperage Door" }).open), [
      true,
      false,
    ]);
    assert.equal(living(bert, C.cooper).length, 1);
  },
);

agentTest(
  "a closed door holds a walk, a spell and a creature's notice",
  { ...BOSSES_ALONE, class: "mage" },
  async (agent) => {
    const { sdk, state, realm } = agent, door = cellar("1"), beyond = cellar("1", -5);
    await goIn(agent);
    await put(agent, cellar("1", 7));
    const pose = { ...onGround(beyond), orientation: 0 };
    summonCreature(realm.world, { entry: C.maltman, map: playerOf(agent).map, pose });
    for (const _ of [1, 2]) {
      const walk = expectStatus(await sdk.moveTo(cellar("1", -15)), "door_closed");
      assert.equal(walk.door.name, "Cooperage Door");
      assert.ok(walk.position.x > door.x + 1 && walk.position.x < door.x + 3, JSON.stringify(walk));
      expectStatus(await sdk.useObject(walk.door), "no_effect");
    }
    assert.match(summarise(state), /Cooperage Door: door, closed/);
    expectStatus(await sdk.castSpell("Cinder Dart", "Sodden Maltman"), "line_of_sight");
    await pause(agent, 8000);
    assert.equal(state.self.inCombat, false);

    await hurt(agent, living(agent, C.cooper)[0], 0);
    await sdk.events.until(() => living(agent, C.maltman)[0].inCombat);
    assert.equal(living(agent, C.maltman)[0].targetGuid, state.self.guid);
    expectStatus(await sdk.moveTo(cellar("1", -15)), "arrived");
  },
);

agentTest("the packs fight as one, and the patrol walks its beat", {}, async (agent) => {
  const { sdk } = agent;
  await goIn(agent);
  const [before] = living(agent, C.watchman);
  await pause(agent, 8000);
  assert.ok(Math.abs(agent.state.unit(before.guid).y - before.y) > 5);
  await hurt(agent, living(agent, C.maltman)[0], 0.99);
  assert.ok(
    await sdk.events.until(() => living(agent, C.maltman).filter(({ inCombat }) => inCombat).length === 2),
  );
});

agentTest(
  "the cooper hammers, calls apprentices, resets at a wipe, and drops a prize",
  BOSSES_ALONE,
  async (agent) => {
    const { sdk, state } = agent;
    await goIn(agent);
    const boss = await engage(agent, "C", C.cooper);
    assert.match(summarise(state), /Cooper Hogshead: level 10 elite, attacking you/);
    await sdk.events.waitFor((event) => JSON.stringify(event.data).includes("Bung Mallet"));
    assert.equal(living(agent, C.apprentice).length, 0);
    await hurt(agent, boss, 0.59);
    assert.deepEqual(emotes(agent), ["Cooper Hogshead whistles for his apprentices."]);
    assert.deepEqual(living(agent, C.apprentice).map(({ targetGuid }) => targetGuid), [
      state.self.guid,
      state.self.guid,
    ]);

    await wipe(agent, "C", C.cooper, C.apprentice);
    assert.equal(state.closest({ name: "Cooperage Door" }).open, false);
    await hurt(agent, await engage(agent, "C", C.cooper), 0);
    assert.equal(state.closest({ name: "Cooperage Door" }).open, true);
    await sdk.moveTo(boss.guid);
    expectStatus(await sdk.lootCorpse(boss.guid), "looted");
    assert.equal(state.bag().items.filter(({ quality }) => quality === 3).length, 1);
  },
);

agentTest("the mother spills, hides behind her dregs, and resets at a wipe", BOSSES_ALONE, async (agent) => {
  const { sdk, state } = agent, isSoured = () => state.self.auras.some(({ name }) => name === "Sour Puddle");
  await goIn(agent);
  const boss = await engage(agent, "M", C.mother);
  await sdk.events.until(isSoured);
  const [puddle] = state.hazards();
  assert.deepEqual([puddle.kind, puddle.name, puddle.radius, puddle.inside], [
    "ground",
    "Sour Puddle",
    5,
    true,
  ]);
  assert.match(summarise(state), /YOU STAND IN Sour Puddle/);
  await sdk.moveTo({ x: puddle.x + 7, y: puddle.y });
  await pause(agent, 500);
  assert.deepEqual([state.hazards()[0].inside, isSoured()], [false, false]);
  const remark = await sdk.events.until(() => state.unit(boss.guid).casting);
  assert.deepEqual([remark.name, remark.targetGuid], ["Tart Remark", state.self.guid]);

  const steep = async () => {
    await hurt(agent, living(agent, C.mother)[0], 0.49);
    assert.deepEqual([living(agent, C.mother)[0].attackable, living(agent, C.dreg).length], [false, 4]);
  };
  await steep();
  await wipe(agent, "M", C.mother, C.dreg);
  await engage(agent, "M", C.mother);
  await steep();
  for (const dreg of living(agent, C.dreg)) await hurt(agent, dreg, 0);
  assert.deepEqual([state.unit(boss.guid).attackable, share(state.unit(boss.guid))], [true, 0.49]);
  assert.equal(state.closest({ name: "Taproom Door" }).open, false);
  await hurt(agent, boss, 0);
  assert.equal(state.closest({ name: "Taproom Door" }).open, true);
});

agentTest(
  "the landlord bellows, calls regulars, rages, resets, and ends the quest",
  BOSSES_ALONE,
  async (agent) => {
    const { sdk, state } = agent;
    const bellows = () =>
      sdk.events.since(0).filter(({ opcode, data }) =>
        opcode === "SMSG_SPELLNONMELEEDAMAGELOG" && data.name === "Last Orders"
      );
    const nextBellow = () => sdk.events.until(() => state.hazards()[0], { timeout: 30_000 });
    await goIn(agent);
    await sdk.moveTo("Wilf Demurrage");
    const { quest } = expectStatus(await sdk.acceptQuestFrom("Wilf Demurrage"), "accepted");
    const boss = await engage(agent, "L", C.landlord);
    const blast = await nextBellow();
    assert.deepEqual([blast.kind, blast.name, blast.radius, blast.inside], ["cast", "Last Orders", 10, true]);
    await sdk.moveTo({ x: blast.x + 12, y: blast.y });
    await pause(agent, 3000);
    assert.deepEqual([bellows().length, state.hazards(), emotes(agent).length], [0, [], 1]);
    await nextBellow();
    await pause(agent, 4000);
    assert.equal(bellows().length, 1);

    await hurt(agent, boss, 0.64);
    assert.equal(living(agent, C.regular).length, 2);
    await hurt(agent, boss, 0.24);
    assert.deepEqual(state.aurasOf(boss.guid).map(({ name }) => name), ["Chucking-Out Time"]);
    await wipe(agent, "L", C.landlord, C.regular);

    await hurt(agent, await engage(agent, "L", C.landlord), 0);
    await sdk.moveTo(boss.guid);
    expectStatus(await sdk.lootCorpse(boss.guid), "looted");
    await put(agent, cellar("q", 0, -2));
    expectStatus(await sdk.turnInQuest("Wilf Demurrage", quest.questId, 0), "complete");
  },
);

agentTest(
  "a friend's hail is no hazard, and shows as a channel",
  { ...BOSSES_ALONE, name: "Ann" },
  async (ann) => {
    const mage = await ann.addAgent({ class: "mage" });
    await bringToPorch(mage);
    await put(mage, SITES.start);
    learnSpell(ann.realm.world, playerOf(mage), SPELLS.hailstorm);
    const prey = mage.state.closest({ name: "Bristly Shoat" });
    await mage.sdk.moveTo(prey, { within: 20 });
    await pause(mage, 200);
    const cast = mage.sdk.castSpell("Hailstorm", prey);
    const hail = await ann.sdk.waitForNearby({ type: "spellArea" });
    await pause(ann, 200);
    assert.deepEqual([hail.harmful, ann.state.hazards()], [false, []]);
    assert.equal(ann.state.unit(mage.state.self.guid).casting.channelled, true);
    expectStatus(await cast, "cast");
    await pause(ann, 7000);
    assert.equal(ann.state.unit(mage.state.self.guid).casting, undefined);
  },
);

agentTest(
  "a door shuts for the next fight, a death heals the landlord, and he is not lured away",
  BOSSES_ALONE,
  async (tess) => {
    const { sdk, state } = tess, ann = await tess.addAgent({ name: "Ann" });
    const isDoorOpen = () => state.closest({ name: "Taproom Door" }).open;
    await sdk.inviteToGroup("Ann");
    await ann.sdk.acceptGroupInvite();
    for (const agent of [tess, ann]) await goIn(agent);
    await hurt(tess, await engage(tess, "M", C.mother), 0);
    assert.equal(isDoorOpen(), true);
    const boss = await engage(tess, "L", C.landlord), victim = playerOf(ann);
    await put(ann, cellar("L", 4));
    await hurt(tess, boss, 0.7);
    assert.equal(isDoorOpen(), false);
    const { world } = tess.realm;
    dealDamage(world, { attacker: world.entities.get(BigInt(boss.guid)), victim, amount: 1e6 });
    await pause(tess, 600);
    assert.equal(state.unit(boss.guid).health, 79, "300 of 3,400 more");
    await sdk.moveTo(cellar("2", -3));
    assert.ok(await sdk.events.until(isDoorOpen, { timeout: 20_000 }));
    assert.equal(state.unit(boss.guid).inCombat, false);
  },
);
