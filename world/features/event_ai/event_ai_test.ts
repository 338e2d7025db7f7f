/** Rows are written with CMaNGOS's own numbers, as its doc/EventAI.txt gives them. */
import assert from "node:assert/strict";
import { Power } from "../../../data/client/spell_codes.ts";
import { FACTIONS, SPELLS } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import {
  ACTOR,
  ahead,
  aiRow as row,
  EXTRA,
  EXTRA_DISPLAY,
  HOST,
  scriptStep as step,
  spawn,
  startStage,
} from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectField, UnitField } from "../../protocol/fields.ts";
import { CMSG_TEXT_EMOTE, SMSG_EMOTE } from "../../protocol/messages/chat.ts";
import { SMSG_ATTACKERSTATEUPDATE, SMSG_ATTACKSTART } from "../../protocol/messages/combat.ts";
import { MonsterMoveType, SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { SMSG_PLAY_SOUND } from "../../protocol/messages/sounds.ts";
import { SMSG_SPELL_GO } from "../../protocol/messages/spells.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { addThreat } from "../../rules/combat/threat.ts";
import { beginCast } from "../../rules/spells/cast.ts";
import { setHealth, setPower } from "../../rules/vitals.ts";
import { unsupportedIn } from "../../unsupported.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { castSpell, despawn, signalAround, slay, summonCreature } from "../creatures/api.ts";

const { cinderDart: BOLT, rimeWard: WARD, sparkSnap: SNAP, knitFlesh: HEAL } = SPELLS;
const say = (text) => [1, text];
const REPEATS = { flags: 1 };
const onAggro = (...actions) => row(4, [], actions);
const onSpawn = (...actions) => row(11, [], actions);
const withRows = (rows, { extra = [], ...more } = {}, templates = {}) =>
  startStage({ aiEvents: new Map([[ACTOR, rows], [EXTRA, extra]]), ...more }, templates);
const PAIR = { creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, EXTRA, 12)] };
const casts = ({ client }) => client.takeAll(SMSG_SPELL_GO).map(({ spell }) => spell);
const bless = ({ world }, unit, id) =>
  addAura(world, unit, { spell: world.content.spells.get(id), caster: unit });
const fighting = (then) => async (stage) => {
  stage.hurt();
  await stage.wait(1);
  assert.equal(stage.heard(), "");
  await then(stage);
};

/** Each event stays silent until what it waits for is done. */
const EVENTS = [
  ["0 timer in combat", [0, 500, 500], (s) => s.hurt()],
  ["1 timer at peace", [1, 3000, 3000], (s) => s.wait(1)],
  ["2 health", [2, 50, 0], fighting((s) => s.hurt(500))],
  ["3 mana", [3, 15, 0], fighting((s) => setPower(s.unit(), Power.MANA, 10))],
  ["4 aggro", [4], (s) => s.hurt()],
  [
    "5 kill",
    [5, 0, 0, 1],
    fighting((s) => dealDamage(s.world, { attacker: s.unit(), victim: s.player, amount: 999 })),
  ],
  ["6 death", [6], fighting((s) => s.hurt(999))],
  ["7 evade", [7], fighting((s) => s.makePeace())],
  ["9 range", [9, 8, 30], fighting((s) => s.realm.teleport(s.client, ahead(25)))],
  ["10 sight", [10, 0, 2, 0, 0, 1], (s) => s.realm.teleport(s.client, ahead(2))],
  ["12 target's health", [12, 50, 0], fighting((s) => setHealth(s.player, 15))],
  [
    "13 target casting",
    [13],
    fighting((s) =>
      beginCast(s.world, { spell: s.world.content.spells.get(HEAL), caster: s.player, target: s.player })
    ),
  ],
  ["14 friend hurt", [14, 300, 20], fighting((s) => s.hurt(301, 2))],
  [
    "15 friend held",
    [15, 0, 20],
    fighting((s) =>
      addAura(s.world, s.unit(), {
        spell: { ...s.world.content.spells.get(WARD), dispel: 1 },
        caster: s.player,
      })
    ),
  ],
  ["16 friend lacks a buff", [16, WARD, 20], (s) => s.hurt()],
  ["17 summoned", [17, EXTRA], (s) => summon(s)],
  ["18 target's mana", [18, 10, 0], fighting((s) => setPower(s.player, Power.MANA, 0))],
  ["21 reached home", [21], fighting((s) => s.makePeace())],
  [
    "22 emote",
    [22, 101],
    (s) => s.client.send(CMSG_TEXT_EMOTE, { textEmote: 101, variant: 0, target: s.unit().guid }),
  ],
  ["23 aura", [23, WARD, 1], (s) => bless(s, s.unit(), WARD)],
  ["24 target's aura", [24, WARD, 1], fighting((s) => bless(s, s.player, WARD))],
  ["25 summon died", [25, EXTRA], (s) => slay(s.world, summon(s))],
  ["26 summon left", [26, EXTRA], (s) => despawn(s.world, summon(s))],
  ["28 target lacks an aura", [28, WARD, 1], (s) => s.hurt()],
  ["29 timer", [29, 3000, 3000], (s) => s.wait(1)],
  ["30 signal", [30, 5, EXTRA], (s) => signalAround(s.world, s.unit(2), 5, 20)],
  ["32 enemy in range", [32, 8, 30], fighting((s) => s.realm.teleport(s.client, ahead(25)))],
  ["33 behind its target", [33, 0], fighting((s) => s.client.face(ahead(-10)))],
  ["36 target unreachable", [36], fighting((s) => s.unit().map.geography = { ...NO_WAY })],
  ["37 cast", [37, WARD], (s) => castSpell(s.world, s.unit(), { spell: s.world.content.spells.get(WARD) })],
];
const NO_WAY = {
  groundHeight: () => undefined,
  areaAt: () => 0,
  liquidAt: () => undefined,
  isIndoors: () => false,
  isInSight: () => true,
  findRoute: () => ({ status: "target_off_mesh" }),
};
const summon = ({ world, unit }) =>
  summonCreature(world, { entry: EXTRA, map: unit().map, pose: ahead(5), summoner: unit() });

for (const [name, [type, ...values], cause] of EVENTS) {
  Deno.test(`EventAI event ${name}`, async () => {
    await using stage = await withRows([row(type, values, [say(1)])], PAIR);
    await stage.wait(1);
    assert.equal(stage.heard(), "");
    await cause(stage);
    if (type === 36) await stage.realm.teleport(stage.client, ahead(25));
    await stage.wait(2);
    assert.equal(stage.heard(), "1");
  });
}

const fieldIs = (field, value) => (s) => assert.equal(s.seen().words[field], value);
const byteIs = (field, value) => (s) => assert.equal(s.seen().words[field] & 0xff, value);
const isSent = (message, part) => (s) => assert.partialDeepStrictEqual(s.client.takeAll(message), [part]);
const hears = (texts) => (s) => assert.equal(s.heard(), texts);
const isFighting = (s, id) => (s.seen(id).words[UnitField.FLAGS] & UnitFlag.IN_COMBAT) !== 0;
const swings = (s) =>
  s.client.takeAll(SMSG_ATTACKERSTATEUPDATE).filter(({ attacker }) => attacker === s.unit().guid).length;
const staysPut = async (s) => {
  await s.realm.teleport(s.client, ahead(25));
  await s.wait(3);
  assert.ok(flatDistance(s.seen().position, ahead(3)) < 1);
};
const inPhase = (phase) => row(0, [], [say(phase)], { skippedPhases: ~(1 << phase) });
const POINT = { ...ahead(9), idleMs: 5000 };

/** Each runs as the fight begins, and is checked three seconds later. */
const ACTIONS = [
  ["1 text", [[1, 2]], hears("2")],
  ["2 faction", [[2, FACTIONS.neutral]], fieldIs(UnitField.FACTION_TEMPLATE, FACTIONS.neutral)],
  ["3 morph", [[3, EXTRA]], fieldIs(UnitField.DISPLAY_ID, EXTRA_DISPLAY)],
  ["4 sound", [[4, 88]], isSent(SMSG_PLAY_SOUND, { sound: 88 })],
  ["5 emote", [[5, 15]], isSent(SMSG_EMOTE, { emote: 15 })],
  ["9 random sound", [[9, 88, 88, 88]], isSent(SMSG_PLAY_SOUND, { sound: 88 })],
  ["10 random emote", [[10, 15, 15, 15]], isSent(SMSG_EMOTE, { emote: 15 })],
  [
    "11 cast",
    [[11, BOLT, 1]],
    (s) =>
      assert.deepEqual(s.client.takeAll(SMSG_SPELL_GO).map(({ hits, misses }) => hits[0] ?? misses[0].guid), [
        s.client.guid,
      ]),
  ],
  ["12 summon", [[12, HOST, 0, 9000]], (s) => assert.equal(s.all(HOST).length, 1)],
  ["17 set field", [[17, UnitField.NPC_FLAGS, 4]], fieldIs(UnitField.NPC_FLAGS, 4)],
  ["18, 19 unit flags", [[18, 0x3000], [19, 0x1000]], fieldIs(UnitField.FLAGS, UnitFlag.IN_COMBAT | 0x2000)],
  ["20 no swings", [[20, 0]], (s) => assert.equal(swings(s), 0)],
  ["21 no chase", [[21, 0]], staysPut],
  ["22 set phase", [[22, 2]], hears("2")],
  ["23 step phase", [[22, 1], [23, 2]], hears("3")],
  ["24 evade", [[24]], fieldIs(UnitField.FLAGS, 0)],
  ["25 flee", [[25]], async (s) => {
    assert.ok(flatDistance(s.seen().position, START) > 12 && swings(s) === 0);
    await s.wait(14);
    assert.ok(swings(s) > 0);
  }],
  [
    "28 remove aura",
    [[11, WARD, 0], [28, 0, WARD]],
    (s) => assert.deepEqual([casts(s), s.seen().words[UnitField.AURAS]], [[WARD], 0]),
  ],
  ["30 random phase", [[30, 2, 2, 2]], hears("2")],
  ["31 phase in a range", [[31, 2, 3]], (s) => assert.match(s.heard(), /^[23]$/)],
  ["32 summon at a point", [[32, HOST, 0, 4]], async (s) => {
    assert.ok(flatDistance(s.all(HOST)[0].position, POINT) < 0.1);
    await s.wait(3);
    assert.deepEqual(s.all(HOST), []);
  }],
  ["36 change template", [[36, EXTRA]], fieldIs(ObjectField.ENTRY, EXTRA)],
  ["37 die", [[37]], fieldIs(UnitField.HEALTH, 0)],
  ["39 call for help", [[39, 15]], (s) => assert.ok(isFighting(s, 2))],
  ["40 sheath", [[40, 2]], byteIs(UnitField.BYTES_2, 2)],
  ["41 despawn", [[41, 2000]], (s) => assert.equal(s.seen(), undefined)],
  ["42 prevent death, event 35", [[42, 1]], async (s) => {
    s.hurt(5000);
    await s.client.settle();
    assert.deepEqual([s.seen().words[UnitField.HEALTH], s.heard()], [1, "9"]);
  }],
  ["43 mount", [[43, 0, 55]], fieldIs(UnitField.MOUNT_DISPLAY_ID, 55)],
  ["45 signal", [[45, 5, 20, 6]], hears("8")],
  ["47 stand state", [[20, 0], [47, 8]], byteIs(UnitField.BYTES_1, 8)],
  ["50 passive", [[50, 0]], (s) => assert.equal(swings(s), 0)],
  ["52 interrupt", [[11, BOLT, 1], [52]], (s) => assert.deepEqual(casts(s), [])],
  ["53 relay", [[53, 6, 0], [53, -1, 0]], hears("66")],
  ["54 text", [[54, 4, 1], [54, 0, 1, 1]], hears("45")],
  ["58 walking chase", [[58, 3]], async (s) => {
    await s.realm.teleport(s.client, ahead(28));
    await s.wait(1);
    assert.ok(s.client.takeAll(SMSG_MONSTER_MOVE).at(-1).path.durationMs > 8000);
  }],
  ["59 face", [[59, 1]], isSent(SMSG_MONSTER_MOVE, { type: MonsterMoveType.FACING_ANGLE })],
  ["60 spell list", [[60, 1]], (s) => assert.deepEqual(casts(s), [SNAP])],
  ["61 rooted", [[61, 1]], staysPut],
  ["65 retreat", [[65]], (s) => assert.ok(isFighting(s, 2))],
];

for (const [name, actions, check] of ACTIONS) {
  Deno.test(`EventAI action ${name}`, async () => {
    const listed = {
      spell: SNAP,
      flags: 0,
      target: { id: 1, type: 0 },
      relay: 0,
      availability: 100,
      weight: 1,
      firstMs: [0, 0],
      repeatMs: [9000, 9000],
    };
    await using stage = await withRows([onAggro(...actions), inPhase(2), inPhase(3), row(35, [], [say(9)])], {
      ...PAIR,
      extra: [row(30, [5], [say(8)])],
      aiSummons: new Map([[4, POINT]]),
      dbScripts: { relay: new Map([[6, [step(0, [], { extras: [6] })]]]) },
      randomRelays: new Map([[1, [{ id: 6, chance: 0 }]]]),
      randomTexts: new Map([[1, [{ id: 5, chance: 100 }]]]),
      spellLists: new Map([[1, { supportChance: 0, rangedChance: 0, spells: [listed] }]]),
    });
    stage.hurt(0);
    await stage.wait(3);
    await check(stage);
    assert.deepEqual(stage.reported(), []);
  });
}

Deno.test("EventAI events 11 and 27, by entry and by spawn: a creature keeps a buff up", async () => {
  await using stage = await startStage({
    aiEvents: new Map([
      [ACTOR, [row(27, [WARD, 1, 1000, 1000], [[11, WARD, 0, 32]], REPEATS), row(11, [1, 1], [say(2)])]],
      [-1, [row(11, [1, 0], [say(1)])]],
    ]),
  });
  await stage.wait(5);
  assert.deepEqual([stage.heard(), casts(stage)], ["1", [WARD]]);
  removeAuras(stage.world, stage.unit(), () => true);
  await stage.wait(5);
  assert.deepEqual(casts(stage), [WARD]);
});

Deno.test("rows repeat by their timers, or once in a fight, and by their chance", async () => {
  await using stage = await withRows([
    row(0, [1000, 1000, 4000, 4000], [say(1)], REPEATS),
    row(0, [2000, 2000], [say(2)]),
    row(0, [0, 0, 1000, 1000], [say(3)], { ...REPEATS, chance: 0 }),
    row(4, [], [say(4), say(4)], { flags: 0x20 }),
  ]);
  for (let fight = 0; fight < 2; fight++) {
    stage.hurt();
    await stage.wait(10);
    stage.makePeace();
    await stage.wait(5);
    assert.equal(stage.heard(), "41211");
  }
});

Deno.test("EventAI action 57: a caster keeps its distance until its mana is gone", async () => {
  await using stage = await withRows(
    [onSpawn([57, 2, 25]), row(0, [0, 0, 3000, 3000], [[11, BOLT, 1, 0x100]], { flags: 0x401 })],
    { creatureSpawns: [spawn(1, ACTOR, 40)] },
    { [ACTOR]: { mana: [45, 45] } },
  );
  stage.hurt();
  await stage.wait(5);
  assert.ok(Math.abs(flatDistance(stage.seen().position, START) - 24) < 2);
  await stage.wait(9);
  assert.deepEqual(casts(stage), [BOLT, BOLT]);
  assert.ok(swings(stage) > 0);
});

Deno.test("EventAI actions 13 and 14 turn it on another, whom targets 2 and 3 name", async () => {
  await using stage = await withRows([
    row(2, [90, 0], [[14, -100], [13, 50, 2, 1]]),
    row(2, [50, 0], [[13, -100, 1], [13, 9, 3, 1]]),
  ]);
  const other = await stage.realm.player(),
    victim = async () => {
      await stage.wait(1);
      return stage.client.takeAll(SMSG_ATTACKSTART).at(-1).victim;
    };
  stage.hurt(50);
  addThreat(stage.world, stage.unit(), stage.realm.playerOf(other), 1);
  assert.equal(await victim(), stage.client.guid);
  stage.hurt(100);
  assert.equal(await victim(), other.guid);
});

Deno.test("EventAI actions 48, 51 and 55 at peace", async () => {
  const emote = (id, action) => row(22, [id], [action]),
    path = [ahead(40), ahead(3)].map((point) => ({ ...point, waitMs: 0 }));
  await using stage = await withRows([
    onSpawn([48, 2, 0]),
    emote(101, [51, 1]),
    row(10, [0, 2], [[55, 6]]),
  ], {
    templateWaypoints: new Map([[ACTOR, path]]),
  });
  await stage.wait(2);
  stage.client.send(CMSG_TEXT_EMOTE, { textEmote: 101, variant: 0, target: stage.unit().guid });
  await stage.wait(9);
  assert.ok(Math.abs(flatDistance(stage.seen().position, START) - 8) < 1);
  await stage.realm.teleport(stage.client, stage.seen().position);
  await stage.wait(1);
  assert.ok(isFighting(stage, 1));
});

Deno.test("EventAI actions 56 and 64: guardians follow, unless told not to, and go when dismissed", async () => {
  await using stage = await withRows([row(7, [], [[56, 0]])], { extra: [onSpawn([64, 0])] });
  const { world, unit } = stage;
  for (const entry of [EXTRA, HOST]) {
    summonCreature(world, { entry, map: unit().map, pose: ahead(20), summoner: unit(), role: "guardian" });
  }
  await stage.wait(2);
  assert.deepEqual(
    [EXTRA, HOST].map((entry) => Math.round(flatDistance(stage.all(entry)[0].position, unit()))),
    [17, 2],
  );
  stage.hurt();
  await stage.wait(1);
  assert.ok(stage.all(EXTRA)[0].words[UnitField.FLAGS] & UnitFlag.IN_COMBAT);
  stage.makePeace();
  await stage.wait(1);
  assert.deepEqual([...stage.all(EXTRA), ...stage.all(HOST)], []);
});

Deno.test("EventAI action 38 draws in everyone in a dungeon", async () => {
  await using stage = await withRows([onAggro([38])], { maps: new Map([[0, { id: 0, kind: 1 }]]) });
  const other = await stage.realm.player(), stranger = await stage.realm.player();
  sendTo(stage.world, stage.realm.playerOf(other), { map: 0, ...ahead(80) }, stage.player.map);
  await stage.wait(1);
  stage.hurt();
  await stage.wait(1);
  const isFighting = (client) => (client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT) !== 0;
  assert.deepEqual([other, stranger].map(isFighting), [true, false]);
});

Deno.test("rows that loop or name what does not exist are cut off and reported", async () => {
  const twice = (action) => [action, action];
  await using stage = await withRows([
    row(0, [], [[11, 404, 1], say(1)], { ...REPEATS, id: 1 }),
    row(4, [], [say(404), [99]], { id: 2 }),
    row(4, [], [[99], [45, 5, 20], [12, EXTRA, 0, 9000]]),
  ], {
    creatureSpawns: [spawn(1, ACTOR, 3), ...[2, 3, 4, 5, 6, 7, 8].map((id) => spawn(id, EXTRA, 10 + id))],
    extra: [
      row(30, [5], twice([45, 5, 20]), { ...REPEATS, id: 3 }),
      row(11, [], twice([12, EXTRA, 0, 9000]), { chance: 0 }),
    ],
  });
  stage.hurt();
  await stage.wait(2);
  assert.deepEqual([stage.heard(), stage.reported().sort()], ["", [
    "EventAI action 99",
    "EventAI row 1, which names the missing spell 404",
    "EventAI row 2, which names the missing text 404",
    "EventAI row 3, which loops",
  ]]);
  assert.equal(unsupportedIn(stage.realm.content).get("EventAI action 99"), 2);
});

Deno.test("a creature that summons its own kind without end is stopped at 200", async () => {
  await using stage = await withRows([onSpawn([12, ACTOR, 0, 9000], [12, ACTOR, 0, 9000])]);
  await stage.wait(2);
  assert.deepEqual([stage.all(ACTOR).length, stage.reported()], [201, [
    "summoning of creature 1, which loops",
  ]]);
});
