/** Where dungeons, battlegrounds, groups, death and plugins meet. */
import assert from "node:assert/strict";
import { BATTLEMASTER_SITES } from "../../data/starter/hubs/bunting_green.ts";
import { MALTINGS_MAP } from "../../data/starter/ids/maltings.ts";
import { SITES } from "../../data/starter/land/sites.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { resurrectionConsidered } from "../../world/features/death/afterlife.ts";
import { tellSystem } from "../../world/features/chat/api.ts";
import { type Agent, agentTest, expectStatus } from "../support/agent.ts";
import { GREEN } from "../support/battles.ts";
import { amended } from "../support/belongings.ts";
import { BOSSES_ALONE, bringToPorch, hurt, pause, put } from "../support/maltings.ts";

const content = (starter) => ({
  ...BOSSES_ALONE.content(starter),
  battlegrounds: amended(starter.battlegrounds, GREEN, { minPlayers: 1 }),
});

async function enlist(agent: Agent, side: "alliance" | "horde") {
  await bringToPorch(agent);
  await put(agent, BATTLEMASTER_SITES[side]);
  expectStatus(await agent.sdk.queueForBattle(agent.state.closest({ role: "battlemaster" })), "queued");
}

async function delve(agent: Agent) {
  await put(agent, SITES.maltings);
  expectStatus(await agent.sdk.enterPortal(), "transferred");
}

const die = (agent: Agent) => hurt(agent, agent.state.self, 0);

agentTest(
  "one who is called to battle from its party's dungeon finds both as it left them",
  { content },
  async (agent) => {
    const { sdk, state } = agent, mate = await agent.addAgent({ name: "Mate" });
    await enlist(agent, "alliance");
    await bringToPorch(mate);
    await sdk.inviteToGroup("Mate");
    await mate.sdk.acceptGroupInvite();
    for (const each of [agent, mate]) await delve(each);
    await die(agent);
    await enlist(await agent.addAgent({ name: "Gorm", race: "orc" }), "horde");
    expectStatus(await sdk.enterBattle(), "entered");
    await pause(agent, 62_000);
    assert.deepEqual([state.self.alive, mate.state.self.map, mate.state.self.sentHomeAt], [
      true,
      MALTINGS_MAP,
      undefined,
    ]);

    // Every hint on death names the way that works here.
    await die(agent);
    for (const hint of [(await sdk.touchFlag()).hint, (await sdk.repop()).hint, summarise(state)]) {
      assert.match(hint, /sdk.awaitWave\(\)/);
      assert.doesNotMatch(hint, /spiritHealerActivate/);
    }
    expectStatus(await sdk.leaveBattle(), "left");
    await pause(agent, 600);
    assert.ok(state.self.alive && flatDistance(state.self.position, BATTLEMASTER_SITES.alliance) < 1);
    await delve(agent);
    assert.ok(state.unit(mate.state.self.guid));
    await die(agent);
    assert.ok(state.self.auras.some(({ name }) => name === "Deserter"));
    await sdk.repop();
    assert.match((await sdk.killTarget(state.self)).hint, /sdk.enterPortal/);
  },
);

agentTest(
  "one who must stay dead can leave a battle, and is told why a door does not raise it",
  { content },
  async (agent) => {
    const { sdk, state, realm: { world } } = agent, foe = await agent.addAgent({ name: "Gorm", race: "orc" });
    world.on(resurrectionConsidered, (asked) => {
      asked.isRefused = true;
      tellSystem(world, asked.player, "You had one life.");
    });
    await enlist(agent, "alliance");
    await enlist(foe, "horde");
    await delve(agent);
    await die(agent);
    await sdk.repop();
    assert.equal(
      expectStatus(await sdk.enterBattle(), "refused").hint,
      "You cannot enter the battle just now.",
    );
    await put(agent, SITES.maltings);
    assert.equal(expectStatus(await sdk.enterPortal(), "refused").hint, "You had one life.");
    assert.ok(state.self.ghost);

    expectStatus(await foe.sdk.enterBattle(), "entered");
    await die(foe);
    await foe.sdk.repop();
    expectStatus(await foe.sdk.leaveBattle(), "left");
    await pause(foe, 600);
    assert.deepEqual([foe.state.self.ghost, foe.state.self.map, world.copies.size], [true, 0, 2]);
    await pause(foe, 81_000);
    assert.equal(world.copies.size, 1);
  },
);
