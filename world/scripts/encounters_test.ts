import assert from "node:assert/strict";
import { QuestSpecialFlag } from "../../data/content/quests.ts";
import { QUESTS } from "../../data/starter/ids.ts";
import { trigger } from "../../tests/support/characters.ts";
import { objectGuid, objectsAtStart } from "../../tests/support/objects.ts";
import { ACTOR, ahead, EXTRA, HOST, spawn, startStage } from "../../tests/support/stage.ts";
import { respawnNow, withdraw } from "../features/spawns/api.ts";
import { GameObjectField, ObjectType, UnitField } from "../protocol/fields.ts";
import * as m from "../protocol/messages/mod.ts";
import { dealDamage } from "../rules/combat/damage.ts";
import {
  creatureScripts,
  escort,
  eventScripts,
  instanceScripts,
  objectScripts,
  stageOf,
  triggerScripts,
} from "./api.ts";

const [WAY_IN, WAY_ON] = [1, 2];

/** So that it has the script that was added after it first appeared. */
async function renew({ world, unit, wait }) {
  withdraw(world, unit());
  respawnNow(world, world.map(0), "creature", 1);
  await wait(0.2);
}

/** The way in is shut during the fight, and the way on opens after it. */
async function startBoss(script, entry = ACTOR) {
  const stage = await startStage(
    {
      creatureSpawns: [spawn(1, entry, 3)],
      instanceScripts: new Map([[0, "instance_valley"]]),
      ...objectsAtStart({ type: 0 }, { type: 0 }),
    },
    { [entry]: { scriptName: "boss_actor" } },
  );
  const { world, client } = stage;
  creatureScripts.of(world).set("boss_actor", (me) => (me.leads("actor"), script(me)));
  instanceScripts.of(world).set("instance_valley", (_world, _map, own) => {
    const fight = own.encounter("actor");
    own.door(WAY_IN, { shutsWhen: () => fight.isUnderWay });
    own.door(WAY_ON, { opensWhen: () => fight.isDone });
    return {};
  });
  await renew(stage);
  const doors = () =>
    [WAY_IN, WAY_ON].map((door) =>
      client.objects.get(objectGuid(door)).words[GameObjectField.STATE] ? "shut" : "open"
    );
  return {
    ...stage,
    doors,
    adds: () => stage.all(EXTRA).filter(({ type }) => type === ObjectType.CREATURE).length,
  };
}

Deno.test("a phase's timers end with it, a threshold is passed once, and a wipe starts all afresh", async () => {
  await using stage = await startBoss((me) => {
    const calm = (phase) => phase.every(1000, 1000, () => me.say(1));
    const angry = (phase) => {
      phase.scene(() => me.say(2), 500, () => me.say(3));
      phase.summon(EXTRA, ahead(4), { attacks: me.pick("anyone") });
    };
    me.belowHealth(50, () => me.enter(angry));
    return { onFight: () => me.enter(calm), onEvade: () => me.say(4) };
  });
  for (const _attempt of [1, 2]) {
    assert.deepEqual(stage.doors(), ["open", "shut"]);
    stage.hurt(499);
    await stage.wait(2.5);
    stage.hurt(2);
    await stage.wait(4);
    assert.deepEqual([stage.heard(), stage.adds(), stage.doors()], ["1123", 1, ["shut", "shut"]]);
    stage.makePeace();
    await stage.wait(3);
    assert.deepEqual([stage.heard(), stage.adds()], ["4", 0]);
  }
  stage.hurt(1000);
  await stage.wait(1);
  assert.deepEqual(stage.doors(), ["open", "open"]);
});

Deno.test("a door that is shut for a fight cannot be opened by hand", async () => {
  await using stage = await startBoss(() => ({}));
  stage.hurt();
  stage.client.send(m.CMSG_GAMEOBJ_USE, { guid: objectGuid(WAY_IN) });
  await stage.wait(1);
  assert.deepEqual(stage.doors(), ["shut", "shut"]);
});

Deno.test("a timer's range is rolled afresh, and an action that fails is tried again soon", async () => {
  const times = [], tries = [];
  await using stage = await startBoss((me) => {
    me.inFight(0, [1000, 3000], () => times.push(me.world.now));
    me.inFight(1000, 60_000, () => tries.push(me.world.now) === 3);
    return {};
  });
  stage.hurt();
  await stage.wait(30);
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  assert.ok(gaps.every((gap) => gap >= 1000 && gap <= 3050) && new Set(gaps).size > 5, `${gaps}`);
  assert.deepEqual(tries.map((time) => time - tries[0]), [0, 200, 400]);
});

Deno.test("each way of choosing finds its enemy", async () => {
  let boss;
  await using stage = await startBoss((me) => (boss = me, {}));
  const { realm, world, player: tank } = stage, others = [];
  for (const yards of [4, 20]) others.push(realm.playerOf(await realm.player({ at: ahead(yards) })));
  const [near, far] = others;
  for (const [attacker, amount] of [[tank, 100], [far, 50], [near, 1]]) {
    dealDamage(world, { attacker, victim: stage.unit(), amount });
  }
  near.fields.set(UnitField.HEALTH, 1);
  const picks = (choice) => new Set(Array.from({ length: 40 }, () => boss.pick(choice).guid));
  for (
    const [choice, ...due] of [
      ["most hated", tank],
      ["second most hated", far],
      ["nearest", near],
      ["furthest", far],
      ["weakest", near],
      ["anyone", tank, near, far],
      ["anyone but the tank", near, far],
    ]
  ) assert.deepEqual(picks(choice), new Set(due.map(({ guid }) => guid)), choice);
});

const fail = () => {
  throw new Error("Oops");
};
const THROWERS = {
  "a hook": () => ({ onHurt: fail }),
  "a timer": (me) => (me.inFight(500, 500, fail), {}),
  "a threshold": (me) => (me.belowHealth(100, fail), {}),
  "a scene": (me) => ({ onFight: () => me.scene(300, fail, () => me.say(1)) }),
  "an arrival": (me) => ({ onFight: () => me.moveTo(ahead(6), { onArrival: fail }) }),
};
for (const [where, thrower] of Object.entries(THROWERS)) {
  Deno.test(`a throw in ${where} is logged by name and resets the encounter, and the player stays`, async () => {
    await using stage = await startBoss((me) => {
      me.on({ onFight: () => (me.summon(EXTRA, ahead(9)), me.holdBack(true)) });
      return thrower(me);
    });
    stage.client.face(stage.seen().position);
    stage.client.send(m.CMSG_ATTACKSWING, { target: stage.unit().guid });
    await stage.realm.clock.until(() => stage.realm.faults.length > 0, 10_000);
    stage.client.send(m.CMSG_ATTACKSTOP, {});
    await stage.wait(3);
    assert.deepEqual(stage.realm.faults.splice(0).map(String), [
      "Error: Script boss_actor failed: Error: Oops",
    ]);
    assert.deepEqual(
      [
        stage.client.isClosed,
        stage.doors(),
        stage.adds(),
        stage.seen().words[UnitField.HEALTH],
        stage.heard(),
      ],
      [false, ["open", "shut"], 0, 100, ""],
    );
  });
}

Deno.test("a throw in a gossip option, or in every hook, costs no connection and does not repeat", async () => {
  await using stage = await startBoss(
    () => ({ onGossip: ({ offer }) => offer("Go", fail), onFault: fail, onEvade: fail }),
    HOST,
  );
  const npc = stage.unit().guid;
  await stage.client.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE);
  await stage.client.ask(m.CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, m.SMSG_GOSSIP_COMPLETE);
  await stage.wait(5);
  assert.deepEqual([stage.realm.faults.splice(0).length, stage.client.isClosed], [2, false]);
});

Deno.test("a throw on an escort's way fails its quest, and the creature is back for another try", async () => {
  const [quest] = Object.values(QUESTS);
  await using stage = await startStage(
    ({ quests }) => ({
      creatureSpawns: [spawn(1, HOST, 3)],
      sharedPaths: new Map([[1, [1, 2].map((order) => ({ ...ahead(3 * order), order, waitMs: 0 }))]]),
      quests: new Map([[quest, { ...quests.get(quest), specialFlags: QuestSpecialFlag.NEEDS_EVENT }]]),
      questStarters: new Map([[HOST, [quest]]]),
    }),
    { [HOST]: { scriptName: "npc_host" } },
  );
  creatureScripts.of(stage.world).set("npc_host", (me) => {
    escort(me, { quest, path: 1, returnsAtOnce: true, at: { 2: fail } });
    return {};
  });
  await renew(stage);
  stage.client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: stage.unit().guid, quest });
  await stage.client.expect(m.SMSG_QUESTUPDATE_FAILED);
  await stage.wait(1);
  assert.deepEqual(stage.realm.faults.splice(0).map(String), ["Error: Script npc_host failed: Error: Oops"]);
  assert.ok(stage.seen().words[UnitField.NPC_FLAGS]);
});

Deno.test("a throw in the script of a map, an object, a trigger or an event resets what is under way there", async () => {
  const { gameObjects, gameObjectSpawns } = objectsAtStart({ type: 10, scriptName: "go_lever" }, {
    type: 10,
    data: { 2: 7 },
  });
  await using stage = await startStage({
    gameObjects,
    gameObjectSpawns,
    areaTriggers: new Map([1, 2].map((id) => [id, trigger(id, ahead(0))])),
    triggerScripts: new Map([[1, "at_door"]]),
    eventScripts: new Map([[7, "event_gong"]]),
    instanceScripts: new Map([[0, "instance_valley"]]),
  });
  const { world, client, realm } = stage, siege = stageOf(world, world.map(0)).encounter("siege");
  objectScripts.of(world).set("go_lever", fail);
  triggerScripts.of(world).set("at_door", fail);
  eventScripts.of(world).set("event_gong", fail);
  instanceScripts.of(world).set("instance_valley", () => ({ onTrigger: (id) => id === 2 && fail() }));
  for (
    const [name, message, body] of [
      ["go_lever", m.CMSG_GAMEOBJ_USE, { guid: objectGuid(1) }],
      ["event_gong", m.CMSG_GAMEOBJ_USE, { guid: objectGuid(2) }],
      ["at_door", m.CMSG_AREATRIGGER, { trigger: 1 }],
      ["instance_valley", m.CMSG_AREATRIGGER, { trigger: 2 }],
    ]
  ) {
    siege.begin().summon(HOST, ahead(5));
    await stage.wait(1);
    assert.equal(stage.all(HOST).length, 1);
    client.send(message, body);
    await stage.wait(1);
    assert.deepEqual(realm.faults.splice(0).map(String), [`Error: Script ${name} failed: Error: Oops`]);
    assert.deepEqual([siege.state, stage.all(HOST), client.isClosed], ["waiting", [], false]);
  }
});
