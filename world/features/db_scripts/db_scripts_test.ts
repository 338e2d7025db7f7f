/** Steps are written with CMaNGOS's own numbers, as its doc/script_commands.txt gives them. */
import assert from "node:assert/strict";
import { pathKey } from "../../../data/content/behaviour.ts";
import { FACTIONS, ITEMS, QUESTS, SPELLS } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import {
  ACTOR,
  ahead,
  aiRow,
  EXTRA,
  EXTRA_DISPLAY,
  HOST,
  scriptStep as step,
  spawn,
  startStage,
} from "../../../tests/support/stage.ts";
import { GameObjectField, ObjectField, UnitField } from "../../protocol/fields.ts";
import { SMSG_EMOTE, SMSG_MESSAGECHAT } from "../../protocol/messages/chat.ts";
import { SMSG_ATTACKSTART } from "../../protocol/messages/combat.ts";
import { CMSG_GAMEOBJ_USE } from "../../protocol/messages/game_objects.ts";
import { SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import {
  CMSG_GOSSIP_HELLO,
  CMSG_GOSSIP_SELECT_OPTION,
  CMSG_QUESTGIVER_ACCEPT_QUEST,
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  SMSG_GOSSIP_MESSAGE,
  SMSG_QUESTGIVER_QUEST_COMPLETE,
  SMSG_QUESTUPDATE_ADD_KILL,
  SMSG_QUESTUPDATE_COMPLETE,
  SMSG_QUESTUPDATE_FAILED,
} from "../../protocol/messages/quests.ts";
import { SMSG_PLAY_OBJECT_SOUND } from "../../protocol/messages/sounds.ts";
import { SMSG_SPELL_FAILED_OTHER } from "../../protocol/messages/spells.ts";
import { unsupportedIn } from "../../unsupported.ts";
import { runDbScript } from "./running.ts";

const { rimeWard: WARD, cinderDart: BOLT } = SPELLS;
const say = (text, more = {}) => step(0, [], { extras: [text], ...more });
const later = (seconds, each) => ({ ...each, delayMs: 1000 * seconds });
const BUDDY = { buddy: EXTRA, search: 20 };
const DOOR = 50, CHEST = 51;
const object = (
  entry,
) => [entry, { entry, type: 0, name: "", displayId: 1, factionTemplate: 0, flags: 0, scale: 1, data: [0] }];
const PROPS = {
  creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, EXTRA, 12)],
  gameObjects: new Map([object(DOOR), object(CHEST)]),
  gameObjectSpawns: [
    spawn(1, DOOR, 5, { rotation: [] }),
    spawn(2, CHEST, 6, { rotation: [], respawnSeconds: [-1, -1] }),
  ],
  furtherPaths: new Map([[pathKey(ACTOR, 1), [{ ...ahead(8), waitMs: 0 }]]]),
  sharedPaths: new Map([[9, [{ ...ahead(30), waitMs: 0 }, { ...ahead(3), waitMs: 0 }]]]),
  variants: new Map([[1, { displayId: 66, relay: 2 }]]),
  conditions: new Map([[1, { type: 42, values: [70, 1, 3], isReversed: false }]]),
  aiEvents: new Map([[EXTRA, [aiRow(30, [5], [[1, 8]])]]]),
};

const fieldIs = (field, value, id = 1) => (s) => assert.equal(s.seen(id).words[field], value);
const byteIs = (field, value) => (s) => assert.equal(s.seen().words[field] & 0xff, value);
const doorHas = (field, value) => (s) => assert.equal(s.all(DOOR)[0].words[field], value);
const isSent = (message, part) => (s) => assert.partialDeepStrictEqual(s.client.takeAll(message), [part]);
const hears = (texts) => (s) => assert.equal(s.heard(), texts);
const isAt = (yards) => (s) => assert.equal(Math.round(s.seen().position.x - START.x), yards);
const speakers = (...names) => (s) =>
  assert.deepEqual(s.client.takeAll(SMSG_MESSAGECHAT).flatMap(({ monster }) => monster?.name ?? []), names);
const then = (first, seconds, second) => async (s) => {
  first(s);
  await s.wait(seconds);
  second(s);
};
const chests = (count) => (s) => assert.equal(s.all(CHEST).length, count);

/** Each runs from spawn 1 at the player, and is checked three seconds later. Relay script 2 says 2. */
const COMMANDS = [
  [
    "0 talk, in order of delay",
    [say(1), later(2, say(2)), later(4, say(3))],
    then(hears("12"), 2, hears("3")),
  ],
  ["0 talk, by a buddy", [
    say(1, BUDDY),
    say(1, { ...BUDDY, flags: 1 }),
    say(1, { flags: 0x10, search: 2 }),
    say(1, { buddy: HOST, search: 20 }),
  ], speakers("Creature 2", "Creature 1", "Creature 2")],
  ["1 emote", [step(1, [15])], isSent(SMSG_EMOTE, { emote: 15 })],
  ["3 move, then relay", [step(3, [2, 0, 2], ahead(15))], (s) => [isAt(15)(s), hears("2")(s)]],
  ["3 teleport", [step(3, [], { ...ahead(60), flags: 8 })], isAt(60)],
  ["9 respawn an object", [step(9, [2, 5])], then(chests(1), 3, chests(0))],
  ["9 respawn the nearest object", [step(9, [0, 5], { buddy: CHEST, search: 9 })], chests(1)],
  [
    "10 summon",
    [step(10, [HOST, 5000], { ...ahead(9), extras: [0, 0, 0, 1] })],
    then(
      (s) => {
        assert.deepEqual([s.all(HOST)[0].words[UnitField.DISPLAY_ID], s.heard()], [66, "2"]);
      },
      3,
      (s) => assert.deepEqual(s.all(HOST), []),
    ),
  ],
  [
    "11 open a door",
    [step(11, [1, 5])],
    then(doorHas(GameObjectField.STATE, 0), 3, doorHas(GameObjectField.STATE, 1)),
  ],
  [
    "12 close a door",
    [step(11, [1]), later(4, step(12, [], { buddy: DOOR, search: 9 }))],
    then(doorHas(GameObjectField.STATE, 0), 2, doorHas(GameObjectField.STATE, 1)),
  ],
  [
    "14 remove an aura, 15 cast",
    [step(15, [WARD], { flags: 4 }), later(4, step(14, [WARD]))],
    then(fieldIs(UnitField.AURAS, WARD), 2, fieldIs(UnitField.AURAS, 0)),
  ],
  ["16 sound", [step(16, [88, 3])], isSent(SMSG_PLAY_OBJECT_SOUND, { sound: 88 })],
  [
    "18 despawn, 41 respawn",
    [step(18, [], BUDDY), later(4, step(41, [], { ...BUDDY, flags: 0x40 }))],
    then((s) => assert.equal(s.seen(2), undefined), 2, fieldIs(UnitField.HEALTH, 100, 2)),
  ],
  ["20 another path", [step(20, [3, 1])], isAt(8)],
  ["20 wander", [step(20, [1, 9])], isSent(SMSG_MONSTER_MOVE, { type: 0 })],
  [
    "25 run, 32 pause",
    [step(25, [1]), step(20, [2, 9, 2]), later(2, step(32, [1])), later(4, step(32, [0]))],
    then((s) => assert.ok(Math.abs(s.seen().position.x - START.x - 18) < 2), 2, isAt(30)),
  ],
  ["22 faction", [step(22, [FACTIONS.neutral])], fieldIs(UnitField.FACTION_TEMPLATE, FACTIONS.neutral)],
  ["23 morph", [step(23, [EXTRA])], fieldIs(UnitField.DISPLAY_ID, EXTRA_DISPLAY)],
  ["24 mount", [step(24, [55], { flags: 8 })], fieldIs(UnitField.MOUNT_DISPLAY_ID, 55)],
  ["26 attack", [step(26)], isSent(SMSG_ATTACKSTART, {})],
  ["27 lock", [step(27, [5], { buddy: DOOR, search: 9 })], doorHas(GameObjectField.FLAGS, 0x12)],
  ["28 stand state", [step(28, [8])], byteIs(UnitField.BYTES_1, 8)],
  ["29 npc flags", [step(29, [7, 1]), step(29, [1, 0]), step(29, [2, 2])], fieldIs(UnitField.NPC_FLAGS, 4)],
  ["31 terminate", [step(31, [EXTRA, 20]), say(1), step(31, [EXTRA, 20], { flags: 8 }), say(2)], hears("1")],
  ["34 terminate if, 53 variable", [
    step(34, [1]),
    say(1, { condition: 1 }),
    step(53, [], { extras: [70, 3] }),
    say(2, { condition: 1 }),
    step(34, [1]),
    say(3),
  ], hears("2")],
  ["35 signal", [step(35, [5, 20])], hears("8")],
  [
    "36 face",
    [step(36)],
    (s) => assert.ok(Math.abs(s.client.takeAll(SMSG_MONSTER_MOVE)[0].facingAngle - Math.PI) < 0.01),
  ],
  ["37 move near", [step(37, [0, 0, 2], { ...BUDDY, flags: 1 })], isAt(10)],
  [
    "40 despawn an object",
    [step(40, [], { buddy: DOOR, search: 9, flags: 1 })],
    (s) => assert.deepEqual(s.all(DOOR), []),
  ],
  [
    "42 equip",
    [step(42, [], { extras: [0, ITEMS.shield] })],
    (s) =>
      assert.deepEqual([...s.seen().words.subarray(UnitField.HELD_DISPLAYS, UnitField.HELD_DISPLAYS + 2)], [
        0,
        s.realm.content.items.get(ITEMS.shield).displayId,
      ]),
  ],
  [
    "43 reset a door",
    [step(11, [1]), later(4, step(43, [], { buddy: DOOR, search: 9 }))],
    then(doorHas(GameObjectField.STATE, 0), 2, doorHas(GameObjectField.STATE, 1)),
  ],
  ["44 change template", [step(44, [HOST])], fieldIs(ObjectField.ENTRY, HOST)],
  ["45 relay", [step(45, [2])], hears("2")],
  ["47 interrupt", [step(15, [BOLT]), later(1, step(47))], isSent(SMSG_SPELL_FAILED_OTHER, { spell: BOLT })],
  ["48 unit flags", [step(48, [0x300, 1])], fieldIs(UnitField.FLAGS, 0x300)],
  ["54 sheath", [step(54, [2])], byteIs(UnitField.BYTES_2, 2)],
];

async function perform(steps, more = {}) {
  const stage = await startStage({
    ...PROPS,
    dbScripts: { relay: new Map([[1, steps], [2, [say(2)]]]) },
    ...more,
  });
  runDbScript(stage.world, "relay", 1, stage.unit(), stage.player);
  await stage.wait(3);
  return stage;
}

for (const [name, steps, check] of COMMANDS) {
  Deno.test(`script command ${name}`, async () => {
    await using stage = await perform(steps);
    await check(stage);
    assert.deepEqual(stage.reported(), []);
  });
}

Deno.test("script command 21 keeps a creature walking where nobody sees it", async () => {
  await using stage = await perform([step(21, [1]), later(4, step(20, [3, 1]))], {
    furtherPaths: new Map([[pathKey(ACTOR, 1), [8, 12].map((yards) => ({ ...ahead(yards), waitMs: 0 }))]]),
  });
  await stage.realm.teleport(stage.client, ahead(3, 130));
  await stage.wait(9);
  await stage.realm.teleport(stage.client, START);
  assert.deepEqual([stage.client.takeAll(SMSG_MONSTER_MOVE), isAt(12)(stage)], [[], undefined]);
});

Deno.test("scripts start at waypoints and at a death", async () => {
  await using stage = await startStage({
    creatureSpawns: [spawn(1, ACTOR, 3, { patrol: "round" })],
    spawnWaypoints: new Map([[1, [{ ...ahead(8), waitMs: 60_000, order: 4, script: 5 }, {
      ...ahead(3),
      waitMs: 0,
    }]]]),
    conditions: new Map([[1, { type: 33, values: [4, 0], isReversed: false }]]),
    dbScripts: {
      creature_movement: new Map([[5, [say(1, { condition: 1 })]]]),
      creature_death: new Map([[ACTOR, [later(1, say(2))]]]),
    },
  });
  await stage.wait(15);
  stage.hurt(1000);
  await stage.wait(2);
  assert.equal(stage.heard(), "12");
});

Deno.test("scripts start from gossip and quests, with commands 8 and 52, and EventAI action 33", async () => {
  await using stage = await startStage(({ quests }) => ({
    creatureSpawns: [spawn(1, HOST, 3), spawn(2, ACTOR, 9)],
    quests: new Map([[1, {
      ...quests.get(QUESTS.kill),
      id: 1,
      rewardChoices: [],
      requiredKills: [{ creature: 99, count: 2 }],
    }]]),
    questStarters: new Map([[HOST, [1]]]),
    questEnders: new Map([[HOST, [1]]]),
    questScripts: new Map([[1, { start: 1, end: 2 }]]),
    aiEvents: new Map([[ACTOR, [aiRow(4, [], [[33, 99, 6]])]]]),
    gossipMenus: new Map([[5, {
      texts: [{ textId: 1, condition: 0, script: 3 }],
      options: [{ icon: 0, text: "Go on.", service: 1, npcFlags: 1, nextMenu: 0, condition: 0, script: 4 }],
    }]]),
    dbScripts: {
      quest_start: new Map([[1, [say(1), step(52, [5])]]]),
      quest_end: new Map([[2, [say(2)]]]),
      gossip: new Map([[3, [say(3)]], [4, [say(4), step(8, [99])]]]),
    },
  }));
  const { client } = stage, npc = stage.unit().guid;
  client.send(CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest: 1 });
  await client.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE);
  await client.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, SMSG_QUESTUPDATE_ADD_KILL);
  stage.hurt(1, 2);
  await client.ask(
    CMSG_QUESTGIVER_CHOOSE_REWARD,
    { npc, quest: 1, choice: 0 },
    SMSG_QUESTGIVER_QUEST_COMPLETE,
  );
  assert.equal(stage.heard(), "1342");
});

Deno.test("using an object starts the scripts of its entry, its spawn and its event", async () => {
  await using stage = await startStage({
    ...PROPS,
    gameObjects: new Map([[DOOR, { ...object(DOOR)[1], type: 10, data: [0, 0, 77] }]]),
    dbScripts: {
      go_template_use: new Map([[DOOR, [say(1)]]]),
      go_use: new Map([[1, [say(2)]]]),
      event: new Map([[77, [say(3)]]]),
    },
  });
  stage.client.send(CMSG_GAMEOBJ_USE, { guid: stage.all(DOOR)[0].guid });
  await stage.wait(1);
  assert.equal(stage.heard(), "123");
});

for (
  const [name, steps, actions, answer] of [
    ["script command 7 completes", [step(7, [1, 9])], [], SMSG_QUESTUPDATE_COMPLETE],
    ["script command 7, too far off, fails", [step(7, [1, 2])], [], SMSG_QUESTUPDATE_FAILED],
    ["script command 34 fails", [step(34, [0, 1])], [], SMSG_QUESTUPDATE_FAILED],
    ["EventAI action 15 completes", [], [[15, 1, 6]], SMSG_QUESTUPDATE_COMPLETE],
    ["EventAI action 26 completes", [], [[26, 1, 1]], SMSG_QUESTUPDATE_COMPLETE],
  ]
) {
  Deno.test(`${name} a quest that waits for an event`, async () => {
    await using stage = await startStage(({ quests }) => ({
      creatureSpawns: [spawn(1, HOST, 3), spawn(2, ACTOR, 9)],
      quests: new Map([[1, { ...quests.get(QUESTS.kill), id: 1, requiredKills: [], specialFlags: 2 }]]),
      questStarters: new Map([[HOST, [1]]]),
      questScripts: new Map([[1, { start: 1, end: 0 }]]),
      dbScripts: { quest_start: new Map([[1, steps]]) },
      aiEvents: new Map([[ACTOR, [aiRow(4, [], actions)]]]),
    }));
    stage.client.send(CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: stage.unit().guid, quest: 1 });
    await stage.wait(1);
    stage.hurt(1, 2);
    assert.equal((await stage.client.expect(answer)).quest, 1);
  });
}

Deno.test("a script that loops or names what does not exist is cut off and reported", async () => {
  await using loop = await perform([step(45, [1]), step(45, [1]), later(1, step(45, [1]))]);
  assert.deepEqual(loop.reported(), ["relay script 1, which loops"]);
  await using stage = await perform([step(99), step(45, [404]), say(1), step(15, [404]), say(2)]);
  assert.deepEqual([stage.heard(), stage.reported()], ["1", [
    "script command 99",
    "relay script 404, which is missing",
    "relay script 1, which names the missing spell 404",
  ]]);
  assert.equal(unsupportedIn(stage.realm.content).get("script command 99"), 1);
});

Deno.test("a spawn group waits for its map's variable", async () => {
  await using stage = await perform([later(4, step(53, [], { extras: [70, 3] }))], {
    spawnPools: [{
      kind: "creature",
      limit: 1,
      members: [{ what: 2, chance: 0 }],
      entries: [],
      mayStayEmpty: true,
      condition: { id: 1, map: 0 },
    }],
  });
  await then((s) => assert.equal(s.seen(2), undefined), 2, fieldIs(UnitField.HEALTH, 100, 2))(stage);
});

for (
  const [name, type, values, isMet] of [
    ["36 dead or away", 36, [0, 2], true],
    ["36 dead or away", 36, [0, 9], false],
    ["37 creature in range", 37, [EXTRA, 15], true],
    ["37 creature in range", 37, [EXTRA, 9], false],
    ["39 spawn count", 39, [EXTRA, 1], true],
    ["39 spawn count", 39, [EXTRA, 2], false],
    ["43 in combat", 43, [1], true],
    ["43 in combat", 43, [0], false],
    ["23 item, in the bank or not", 23, [ITEMS.bread, 1], true],
    ["23 item, in the bank or not", 23, [ITEMS.hide, 1], false],
    ["13 area flag", 13, [0, 0x4000_0000], true],
    ["13 area flag", 13, [0x4000_0000, 0], false],
  ]
) {
  Deno.test(`condition ${name} ${isMet ? "holds" : "fails"}`, async () => {
    await using stage = await perform([say(1, { condition: 1 })], {
      conditions: new Map([[1, { type, values, isReversed: false }]]),
    });
    assert.equal(stage.heard(), isMet ? "1" : "");
  });
}
