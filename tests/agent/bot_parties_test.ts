import assert from "node:assert/strict";
import { CREATURES, ITEMS, SPELLS } from "../../data/starter/ids.ts";
import { onGround, PLACES } from "../../data/starter/places.ts";
import { sleep } from "../../lib/clock.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { learnSpell } from "../../world/features/spellbook/api.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { healthOf } from "../../world/rules/vitals.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { withItems } from "../support/belongings.ts";
import { watchBot } from "../support/bots.ts";

/** `play` gets Tess, and the bot Bram, who has accepted her invitation. */
function partyTest(name, { bot: calling, before, ...options }, play) {
  agentTest(name, options, async (tess) => {
    const agent = await tess.addAgent({ name: "Bram", class: calling }),
      bram = { ...agent, ...watchBot(agent) };
    await before?.(bram);
    let isOver = false;
    const playing = bram.playUntil(() => isOver, 30);
    await invite(tess, "Bram");
    await Promise.race([play(tess, bram), playing]).finally(() => isOver = true);
    await playing;
  });
}

async function invite(host, name) {
  expectStatus(await host.sdk.inviteToGroup(name), "invited");
  await soon(host, () => host.state.group?.members.some((member) => member.name === name), 2);
}

async function soon({ clock }, test, seconds = 30) {
  for (const end = clock.now() + seconds * 1000; !test(); await sleep(clock, 100)) {
    assert.ok(clock.now() < end, `Not within ${seconds} s: ${test}`);
  }
}

async function answerTo({ sdk }, speak) {
  const sinceSeq = sdk.events.seq;
  await speak();
  const isAnswer = ({ senderName, kind }) => senderName === "Bram" && kind !== "whisper_inform";
  const { kind, message } = await sdk.waitForChat(isAnswer, { sinceSeq });
  return `${kind}: ${message}`;
}

function hurt({ realm, state }, share) {
  const player = realm.playerOf(state.self);
  dealDamage(realm.world, { attacker: player, victim: player, amount: Math.ceil(share * healthOf(player)) });
}

const gap = (one, other) => flatDistance(one.state.self.position, other.state.self.position);
const shoatNear = ({ sdk }) => sdk.waitForNearby({ entry: CREATURES.shoat, alive: true });

partyTest(
  "a bot follows, obeys in each way of speaking, and quests again afterwards",
  { bot: "mage" },
  async (tess, bram) => {
    const { sdk, state, clock } = tess;
    await sdk.moveTo(PLACES.lookout);
    await soon(tess, () => gap(tess, bram) < 9, 5);

    assert.equal(await answerTo(tess, () => sdk.groupSay("STAY")), "party: Staying here.");
    await sdk.moveTo(PLACES.meadow);
    await sleep(clock, 400_000);
    assert.ok(flatDistance(bram.state.self.position, PLACES.lookout) < 9);
    assert.equal(bram.bot.record.timesStuck, 0);

    const stranger = await tess.addAgent({ name: "Cleo" });
    await stranger.sdk.whisper("Bram", "follow");
    await sdk.groupSay("do not follow");
    await sleep(clock, 5000);
    assert.equal(bram.bot.decisions.goal.what, "stay");

    assert.equal(await answerTo(tess, () => sdk.whisper("Bram", "Follow me!")), "whisper: Following.");
    await soon(tess, () => gap(tess, bram) < 9, 40);

    assert.equal(await answerTo(tess, () => sdk.say("attack")), "say: Select an enemy that I can see.");
    const shoat = await shoatNear(tess);
    await sdk.setTarget(shoat);
    assert.equal(await answerTo(tess, () => sdk.say("Attack")), "say: Attacking Bristly Shoat.");
    await soon(tess, () => !state.unit(shoat.guid).alive);
    await sleep(clock, 120_000);
    assert.equal(bram.bot.record.kills, 1);

    await sdk.leaveGroup();
    await soon(tess, () => bram.bot.record.questIds.length > 0, 400);
  },
);

partyTest("a healer heals the leader", { bot: "priest" }, async (tess, bram) => {
  hurt(tess, 0.7);
  await soon(tess, () => tess.state.self.health < 0.5 * tess.state.self.maxHealth, 1);
  await soon(tess, () => tess.state.self.health > 0.9 * tess.state.self.maxHealth, 4);
  assert.ok(bram.trace.some(({ what, why }) => what === "cast Comfort" && why === "Tess is hurt"));
});

async function trainAtLevel9({ realm, state, clock }) {
  const player = realm.playerOf(state.self), { world, content } = realm;
  giveExperience(world, player, content.experienceForLevel.slice(0, 8).reduce((sum, each) => sum + each));
  for (const id of [SPELLS.waryStance, SPELLS.rudeRemark]) learnSpell(world, player, id);
  await sleep(clock, 1000);
}

partyTest(
  "a tank taunts a foe off the leader",
  { bot: "warrior", before: trainAtLevel9 },
  async (tess, bram) => {
    await trainAtLevel9(tess);
    for (const { realm, state } of [tess, bram]) {
      teleport(realm.world, realm.playerOf(state.self), {
        ...onGround({ x: PLACES.den.x, y: PLACES.den.y - 45 }),
        orientation: 0,
      });
    }
    await sleep(tess.clock, 2000);
    await answerTo(tess, () => tess.sdk.groupSay("stay"));
    const bear = await tess.sdk.waitForNearby({ entry: CREATURES.bear });
    await tess.sdk.moveTo(bear);
    await tess.sdk.attackStart(bear);
    await soon(tess, () => tess.state.unit(bear.guid).targetGuid === tess.state.self.guid);
    await tess.sdk.groupSay("follow");
    await soon(tess, () => bram.trace.some(({ why }) => why === "the foe is upon a companion"), 20);
    await soon(tess, () => tess.state.unit(bear.guid).targetGuid === bram.state.self.guid, 2);
  },
);

const PRIZE = 90_001;
const withPrize = (changes) => ({ items, creatureLoot }) => ({
  items: withItems(items, { [PRIZE]: [ITEMS.robe, { quality: 2, ...changes }] }),
  creatureLoot: new Map(creatureLoot).set(CREATURES.shoat, [{
    item: PRIZE,
    chance: 100,
    isQuestOnly: false,
    count: [1, 1],
  }]),
});

for (const [vote, armor] of [["need", 500], ["greed", 0]]) {
  partyTest(`a bot joins the leader's fight, and rolls ${vote}`, {
    bot: "mage",
    content: withPrize({ armor }),
  }, async (tess, bram) => {
    const { sdk } = tess, votes = [];
    sdk.events.on("SMSG_LOOT_ROLL", ({ data }) => votes.push(`${data.playerName} ${data.vote}`));
    await sdk.moveTo(PLACES.meadow);
    const shoat = await shoatNear(tess);
    await sdk.killTarget(shoat, { timeout: 90_000 });
    assert.ok(bram.trace.some(({ why }) => why === "it is attacking the party"));
    await sdk.lootCorpse(shoat);
    await soon(tess, () => votes.length > 0, 5);
    assert.deepEqual(votes, [`Bram ${vote}`]);
  });
}

partyTest("a bot that dies comes back to the party", { bot: "rogue" }, async (tess, bram) => {
  await tess.sdk.moveTo(PLACES.lookout);
  hurt(bram, 1);
  await soon(tess, () => bram.state.self.ghost);
  await soon(tess, () => bram.state.self.alive && gap(tess, bram) < 9, 120);
});

partyTest("a bot that is made leader quests, and takes no orders", { bot: "warrior" }, async (tess, bram) => {
  await tess.sdk.setGroupLeader("Bram");
  assert.equal(await answerTo(tess, () => tess.sdk.groupSay("stay")), "party: I am leading.");
  await soon(tess, () => bram.bot.record.questIds.length > 0, 400);
});
