import assert from "node:assert/strict";
import { AuraType, SpellEffectType as E, SpellTarget } from "../../../data/client/spell_codes.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { ConditionType } from "../../../data/content/conditions.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { ITEMS } from "../../../data/starter/ids.ts";
import { flatDistance, pointOf } from "../../../lib/geometry.ts";
import { AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import { countOf, grant, stacksOf } from "../../../tests/support/belongings.ts";
import {
  DUNGEON,
  dungeonRows,
  IN_DUNGEON,
  portal,
  startWithHost,
  trigger,
  withSpells,
} from "../../../tests/support/characters.ts";
import { ACTOR, ahead, HOST, spawn } from "../../../tests/support/stage.ts";
import { PlayerFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { sendTo } from "../../rules/motion/transit.ts";

const STONE = 1, KEY = 2;
const HEARTH = 1, STUCK = 2, ROOT = 3, GATE = 4, BIND = 3286;
const Door = { OPEN: 1, HIGH: 2, LOCKED: 3, QUESTED: 4, GUARDED: 5, OUT: 6, FAR: 7 };

function rows(starter) {
  const plain = { ...starter.items.get(ITEMS.hide), stackSize: 1, maxCount: 1 };
  const use = {
    spell: HEARTH,
    trigger: 0,
    charges: 0,
    cooldownMs: 3_600_000,
    category: 0,
    categoryCooldownMs: -1,
  };
  const here = Object.values(Door).map((id) => trigger(id, ahead(0)));
  return {
    ...dungeonRows(starter),
    creatureSpawns: [spawn(1, HOST, 3), spawn(2, ACTOR, 5), { ...spawn(3, ACTOR, 0), ...IN_DUNGEON }],
    playerStarts: starter.playerStarts.map((start) => ({
      ...start,
      items: [{ item: ITEMS.hide, count: 1 }],
    })),
    items: new Map(starter.items).set(STONE, { ...plain, entry: STONE, spells: [use] }).set(KEY, {
      ...plain,
      entry: KEY,
      name: "Rusty Key",
    }),
    spells: withSpells(
      starter,
      spell(HEARTH, [effect(E.TELEPORT_UNITS, 0, { ...AT_SELF, targetB: SpellTarget.HOME })]),
      spell(STUCK, [effect(E.STUCK, 0, AT_SELF)], { attributes: 0x80_0000 }),
      spell(ROOT, [aura(AuraType.MOD_ROOT, 0, AT_SELF)]),
      spell(GATE, [effect(E.TELEPORT_UNITS, 0, { ...AT_SELF, targetB: SpellTarget.STORED_PLACE })]),
      spell(BIND, [effect(E.BIND), effect(E.CREATE_ITEM, 1, { itemType: STONE })]),
    ),
    spellRules: new Map([[GATE, { destination: IN_DUNGEON }]]),
    conditions: new Map([[1, { type: ConditionType.LEVEL, values: [5, 1], isReversed: false }]]),
    areaTriggers: byId([...here, trigger(Door.OUT, IN_DUNGEON), trigger(Door.FAR, ahead(50))]),
    portals: new Map([
      [Door.OPEN, portal()],
      [Door.HIGH, portal({ level: 10, refusal: "Come back at %u." })],
      [Door.LOCKED, portal({ keys: [KEY] })],
      [Door.QUESTED, portal({ quest: 9 })],
      [Door.GUARDED, portal({ condition: 1, refusal: "Halt." })],
      [Door.OUT, portal({ destination: { map: 0, ...ahead(0) } })],
      [Door.FAR, portal()],
    ]),
  };
}

async function enter(client, door) {
  const { map } = await client.ask(m.CMSG_AREATRIGGER, { trigger: door }, m.SMSG_NEW_WORLD);
  await client.settle();
  return map;
}

Deno.test("on another map a player is out of the fight, and is told of itself anew", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, cast, hurt, seen } = stage, onlooker = await realm.player();
  await cast(ROOT);
  hurt(1, 2);
  client.inbox.length = 0;
  assert.equal(await cast(GATE), undefined);
  const names = client.inbox.map(({ message }) => message.name);
  const order = [
    "TRANSFER_PENDING",
    "NEW_WORLD",
    "BINDPOINTUPDATE",
    "INITIAL_SPELLS",
    "INITIALIZE_FACTIONS",
    "INIT_WORLD_STATES",
    "UPDATE_AURA_DURATION",
  ].map((name) => `SMSG_${name}`);
  assert.deepEqual(names.filter((name) => order.includes(name)), order);
  assert.deepEqual(
    [client.takeAll(m.SMSG_FORCE_MOVE_ROOT).length, client.takeAll(m.SMSG_TRIGGER_CINEMATIC)],
    [1, []],
  );
  assert.deepEqual([client.me.position, stacksOf(client).length], [pointOf(IN_DUNGEON), 1]);
  assert.deepEqual([!!seen(2), stage.all(ACTOR).length === 1, onlooker.objects.has(client.guid)], [
    false,
    true,
    false,
  ]);
  assert.equal(client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT, 0);
  await client.relog();
  assert.equal((await client.expect(m.SMSG_LOGIN_VERIFY_WORLD)).map, DUNGEON);
});

Deno.test("while it loads a map a player is on none, and a second journey waits for the first", async () => {
  await using stage = await startWithHost(rows);
  const { client, world, me, cast, unit, wait } = stage;
  client.loadsAtOnce = false;
  await enter(client, Door.OPEN);
  client.send(m.MOVE_REPORTS.HEARTBEAT, {
    info: { flags: 0, time: 0, pose: { ...IN_DUNGEON, x: 12 }, fallTime: 0 },
  });
  client.send(m.CMSG_AREATRIGGER, { trigger: Door.OUT });
  assert.equal(await cast(ROOT), "NOT_HERE");
  sendTo(world, me(), { map: 0, ...ahead(20) });
  await wait(5);
  assert.deepEqual([client.objects.size, me().x, unit(1).viewers], [0, IN_DUNGEON.x, []]);

  client.loadsAtOnce = true;
  client.send(m.MSG_MOVE_WORLDPORT_ACK, {});
  await wait(1);
  client.send(m.MSG_MOVE_WORLDPORT_ACK, {});
  await wait(1);
  assert.deepEqual([me().map.id, client.me.position.x, unit(1).viewers.length], [
    0,
    Math.fround(ahead(20).x),
    1,
  ]);
});

Deno.test("a player whose connection is lost between maps comes back on the new one", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, wait } = stage;
  client.loadsAtOnce = false;
  await enter(client, Door.OPEN);
  client.link.close();
  await wait(1);
  const back = await realm.lobby(client.account);
  await back.enter(client.guid);
  assert.deepEqual([(await back.expect(m.SMSG_LOGIN_VERIFY_WORLD)).map, back.me.position], [
    DUNGEON,
    pointOf(IN_DUNGEON),
  ]);
});

Deno.test("a portal says why it turns a player away", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, me } = stage;
  const refusal = async (trigger) =>
    (await client.ask(m.CMSG_AREATRIGGER, { trigger }, m.SMSG_AREA_TRIGGER_MESSAGE)).text;
  client.send(m.CMSG_AREATRIGGER, { trigger: Door.FAR });
  assert.equal(await refusal(Door.HIGH), "Come back at 10.");
  assert.equal(await refusal(Door.LOCKED), "You need Rusty Key to enter.");
  assert.equal(await refusal(Door.QUESTED), "You may not enter yet.");
  assert.deepEqual([await refusal(Door.GUARDED), me().map.id], ["Halt.", 0]);
  await grant(realm, client, KEY);
  assert.equal(await enter(client, Door.LOCKED), DUNGEON);
});

Deno.test("one who dies in a dungeon wakes outside, and lives again by going back in", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, die, wait } = stage,
    isGhost = () => (client.field(PlayerField.FLAGS) & PlayerFlag.GHOST) !== 0;
  await enter(client, Door.OPEN);
  await die();
  await wait(400);
  assert.equal(isGhost(), false);
  assert.equal((await client.ask(m.CMSG_REPOP_REQUEST, {}, m.SMSG_NEW_WORLD)).map, 0);
  const { corpse } = await client.ask(m.MSG_CORPSE_QUERY_CLIENT, {}, m.MSG_CORPSE_QUERY_SERVER);
  assert.deepEqual([corpse.map, corpse.position.x, corpse.position.y, corpse.corpseMap, isGhost()], [
    0,
    1,
    2,
    DUNGEON,
    true,
  ]);
  await realm.teleport(client, ahead(0));
  assert.deepEqual([await enter(client, Door.OPEN), isGhost()], [DUNGEON, false]);

  await enter(client, Door.OUT);
  await die();
  client.send(m.CMSG_REPOP_REQUEST, {});
  await client.settle();
  await realm.teleport(client, ahead(0));
  assert.match(
    (await client.ask(m.CMSG_AREATRIGGER, { trigger: Door.OPEN }, m.SMSG_AREA_TRIGGER_MESSAGE)).text,
    /ghost/,
  );
});

Deno.test("an innkeeper makes the inn a home and gives a hearthstone, which leads back from any map", async () => {
  await using stage = await startWithHost(rows, NpcFlag.INNKEEPER);
  const { realm, client, cast, me } = stage, npc = stage.seen().guid;
  await realm.teleport(client, ahead(30));
  client.send(m.CMSG_BINDER_ACTIVATE, { innkeeper: npc });
  await client.settle();
  assert.equal(countOf(client, STONE), 0);

  await realm.teleport(client, ahead(4));
  await client.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE);
  const asked = await client.ask(m.CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, m.SMSG_BINDER_CONFIRM);
  for (let times = 0; times < 2; times++) await client.ask(m.CMSG_BINDER_ACTIVATE, asked, m.SMSG_PLAYERBOUND);
  assert.deepEqual(client.takeAll(m.SMSG_INVENTORY_CHANGE_FAILURE), []);
  await client.relog();
  assert.equal((await client.expect(m.SMSG_BINDPOINTUPDATE)).position.x, Math.fround(ahead(4).x));
  await cast(GATE);
  await cast(HEARTH);
  assert.deepEqual([me().map.id, client.me.position.x, countOf(client, STONE)], [
    0,
    Math.fround(ahead(4).x),
    1,
  ]);
});

Deno.test("a stuck player is hearthed if it can be, or else moved ten yards, or to its dungeon's door", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, cast, die } = stage,
    yardsOut = () => Math.round(flatDistance(client.me.position, ahead(0)));
  await grant(realm, client, STONE);
  await realm.teleport(client, ahead(15));
  await cast(STUCK);
  assert.equal(yardsOut(), 0);
  await cast(STUCK);
  assert.equal(yardsOut(), 10);
  await cast(GATE);
  await realm.teleport(client, { ...IN_DUNGEON, x: 500 });
  await cast(STUCK);
  assert.deepEqual(client.me.position, pointOf(IN_DUNGEON));

  await die();
  await client.ask(m.CMSG_REPOP_REQUEST, {}, m.SMSG_NEW_WORLD);
  await client.settle();
  const graveyard = client.me.position;
  await realm.teleport(client, { ...graveyard, x: graveyard.x + 3 });
  await cast(STUCK);
  assert.deepEqual(client.me.position, graveyard);
});
