import assert from "node:assert/strict";
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import { startWithHost, withSpells } from "../../../tests/support/characters.ts";
import { ACTOR, ahead, HOST, spawn } from "../../../tests/support/stage.ts";
import { ObjectType, PlayerField } from "../../protocol/fields.ts";
import { joinGuid } from "../../protocol/guid.ts";
import * as m from "../../protocol/messages/mod.ts";

const EAGLE_EYE = 1, MIND_VISION = 2, SCRYING = 3;
const CHANNEL = { attributesEx: 0x4, channelInterruptFlags: 0x8, durationMs: 10_000, attributesEx2: 0x4 };

const rows = (starter) => ({
  creatureSpawns: [spawn(1, HOST, 3), spawn(2, ACTOR, 300)],
  spells: withSpells(
    starter,
    spell(EAGLE_EYE, [effect(SpellEffectType.ADD_FARSIGHT, 0, AT_SELF)], { ...CHANNEL, maxRange: 50_000 }),
    spell(MIND_VISION, [aura(AuraType.BIND_SIGHT)], { durationMs: 10_000 }),
    spell(SCRYING, [aura(AuraType.FAR_SIGHT)], { durationMs: 10_000 }),
  ),
});
const sighted = ({ seen }) => [1, 2].filter((id) => seen(id));
const viewpointOf = (client) =>
  joinGuid(client.field(PlayerField.VIEWPOINT), client.field(PlayerField.VIEWPOINT + 1));

Deno.test("far sight shows a distant spot until the caster turns away from it, moves, or runs out of time", async () => {
  await using stage = await startWithHost(rows);
  const { client, cast, wait } = stage, far = { flags: m.TargetFlag.DESTINATION, destination: ahead(290) };
  await cast(EAGLE_EYE, far);
  assert.deepEqual([sighted(stage), client.objects.get(viewpointOf(client)).type], [
    [2],
    ObjectType.DYNAMIC_OBJECT,
  ]);
  for (const [isOn, expected] of [[false, [1]], [true, [2]]]) {
    client.send(m.CMSG_FAR_SIGHT, { isOn });
    await wait(1);
    assert.deepEqual(sighted(stage), expected);
  }
  await client.runTo(ahead(2));
  client.send(m.CMSG_FAR_SIGHT, { isOn: true });
  await wait(1);
  assert.deepEqual([sighted(stage), viewpointOf(client)], [[1], 0n]);
  await cast(EAGLE_EYE, far);
  await wait(11);
  assert.deepEqual(sighted(stage), [1]);
});

Deno.test("borrowed eyes follow their owner, until the spell ends or the owner leaves", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, cast, wait } = stage, scout = await realm.player();
  for (const [id, finish] of [[MIND_VISION, () => wait(10)], [SCRYING, () => scout.link.close()]]) {
    await realm.teleport(scout, ahead(1));
    await cast(id, { flags: m.TargetFlag.UNIT, unit: scout.guid });
    await realm.teleport(scout, ahead(250));
    await wait(1);
    assert.deepEqual([sighted(stage), viewpointOf(client)], [[2], scout.guid]);
    await finish();
    await wait(2);
    assert.deepEqual([sighted(stage), viewpointOf(client)], [[1], 0n]);
  }
});
