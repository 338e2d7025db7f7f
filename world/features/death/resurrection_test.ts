import assert from "node:assert/strict";
import { AuraType, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { ITEMS } from "../../../data/starter/ids.ts";
import { AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import { countOf, grant } from "../../../tests/support/belongings.ts";
import { PASSIVE, startWithHost, withSpells } from "../../../tests/support/characters.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { ObjectType, PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { giveExperience } from "../progress/api.ts";
import { learnSpell } from "../spellbook/api.ts";

const RAISE = 1,
  REBIRTH = 2,
  SOULSTONE = 20707,
  USE_SOULSTONE = 3026,
  REINCARNATION = 20608,
  REINCARNATE = 21169;
const WHILE_DEAD = { attributes: 0x80_0000 };
const AT_CORPSE = { targets: m.TargetFlag.CORPSE };

/** A mage has 1,000 health and 1,000 mana, and no spirit to regain any. */
const rows = (starter) => ({
  playerStarts: starter.playerStarts.map((start) => ({
    ...start,
    items: [],
    levels: [{ stats: [0, 0, 0, 0, 0], baseHealth: 1000, baseMana: 1000 }],
  })),
  spells: withSpells(
    starter,
    spell(RAISE, [effect(E.RESURRECT, 35, { targetA: 0 })], AT_CORPSE),
    spell(REBIRTH, [effect(E.RESURRECT_NEW, 400, { targetA: 0, miscValue: 700 })], {
      ...AT_CORPSE,
      attributesEx3: 0x10,
    }),
    spell(SOULSTONE, [aura(AuraType.DUMMY)]),
    spell(USE_SOULSTONE, [effect(E.SELF_RESURRECT, -300, { ...AT_SELF, miscValue: 600 })], WHILE_DEAD),
    spell(REINCARNATION, [], PASSIVE),
    spell(REINCARNATE, [effect(E.SELF_RESURRECT, 20, AT_SELF)], {
      ...WHILE_DEAD,
      cooldownMs: 3_600_000,
      reagents: [{ item: ITEMS.hide, count: 1 }],
    }),
    spell(15007, [aura(AuraType.MOD_STAT, 0)]),
  ),
});

/** To the nearest fifty, since a pulse of regeneration may have come. */
const vigourOf = (client) =>
  [UnitField.HEALTH, UnitField.POWER].map((field) => 50 * Math.round(client.field(field) / 50));

Deno.test("a resurrection waits for the dead player's answer, and brings it to the caster", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, cast, die } = stage, priest = await realm.player({ at: ahead(8) });
  const body = { flags: m.TargetFlag.UNIT, unit: client.guid };
  async function answer(caster, isAccepted) {
    client.send(m.CMSG_RESURRECT_RESPONSE, { caster, isAccepted });
    await client.settle();
    return vigourOf(client);
  }
  assert.equal(await cast(RAISE, body, priest), "TARGET_NOT_DEAD");
  await die();
  assert.deepEqual(await answer(priest.guid, true), [0, 0]);
  await cast(RAISE, body, priest);
  await cast(REBIRTH, body, priest);
  assert.deepEqual(client.takeAll(m.SMSG_RESURRECT_REQUEST), [{
    caster: priest.guid,
    name: "",
    bringsSickness: false,
    waitsForDelay: true,
  }]);
  assert.deepEqual([
    await answer(client.guid, true),
    await answer(priest.guid, false),
    await answer(priest.guid, true),
  ], [[0, 0], [0, 0], [0, 0]]);

  await cast(RAISE, body, priest);
  client.takeAll(m.SMSG_FORCE_MOVE_UNROOT);
  assert.deepEqual([await answer(priest.guid, true), client.me.position], [[350, 350], priest.me.position]);
  assert.equal(client.takeAll(m.SMSG_FORCE_MOVE_UNROOT).length, 1);
  await stage.wait(400);
  assert.equal(client.field(PlayerField.FLAGS) & PlayerFlag.GHOST, 0);
});

Deno.test("a ghost is raised through its corpse", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, cast, die } = stage, druid = await realm.player({ at: ahead(8) });
  await die();
  await client.ask(m.CMSG_REPOP_REQUEST, {}, m.SMSG_CORPSE_RECLAIM_DELAY);
  await client.settle();
  const corpse = druid.objects.values().find(({ type }) => type === ObjectType.CORPSE).guid;
  await cast(REBIRTH, { flags: m.TargetFlag.CORPSE, corpse }, druid);
  const { caster, waitsForDelay } = await client.expect(m.SMSG_RESURRECT_REQUEST);
  client.send(m.CMSG_RESURRECT_RESPONSE, { caster, isAccepted: true });
  await client.settle();
  assert.deepEqual([waitsForDelay, vigourOf(client)], [false, [400, 700]]);
  assert.deepEqual([druid.objects.has(corpse), druid.objects.has(client.guid)], [false, true]);
});

Deno.test("a soulstone is used before Reincarnation, which takes a reagent and an hour", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, world, me, cast, die } = stage;
  async function dieAndRise() {
    await die();
    const way = client.field(PlayerField.SELF_RESURRECTION);
    client.send(m.CMSG_SELF_RES, {});
    await client.settle();
    return [way, vigourOf(client), countOf(client, ITEMS.hide)];
  }
  learnSpell(world, me(), REINCARNATION);
  await grant(realm, client, ITEMS.hide, 2);
  await cast(SOULSTONE);
  assert.deepEqual(await dieAndRise(), [USE_SOULSTONE, [300, 600], 2]);
  assert.deepEqual(await dieAndRise(), [REINCARNATE, [200, 200], 1]);
  assert.deepEqual(await dieAndRise(), [0, [0, 0], 1]);
});

Deno.test("a spirit healer's sickness lasts a minute for each level past the tenth, up to ten", async () => {
  await using stage = await startWithHost(
    (starter) => ({ ...rows(starter), graveyards: [] }),
    NpcFlag.SPIRIT_HEALER,
  );
  const { client, world, me, die } = stage;
  for (const [levels, minutes] of [[9, undefined], [1, 1], [4, 5], [20, 10]]) {
    giveExperience(world, me(), 1000 * levels);
    await die();
    await client.ask(m.CMSG_REPOP_REQUEST, {}, m.SMSG_CORPSE_RECLAIM_DELAY);
    await client.settle();
    client.takeAll(m.SMSG_UPDATE_AURA_DURATION);
    client.send(m.CMSG_SPIRIT_HEALER_ACTIVATE, { guid: stage.seen().guid });
    await client.settle();
    assert.equal(
      client.takeAll(m.SMSG_UPDATE_AURA_DURATION).at(-1)?.remainingMs,
      minutes && 60_000 * minutes,
    );
  }
});
