import assert from "node:assert/strict";
import { AuraType, SpellAttributeEx, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { START } from "../../../data/starter/places.ts";
import { distance } from "../../../lib/geometry.ts";
import { AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import { newParty } from "../../../tests/support/groups.ts";
import { castOn, knowing, objectsAtStart } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ObjectType, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const [RITUAL, SUMMONS, WELL, BLESSING] = [1, 2, 3, 4];
const FAR = { ...START, y: START.y - 200 };

const content = (starter) => ({
  ...knowing(
    starter,
    ...[
      spell(RITUAL, [effect(E.TRANS_DOOR, 0, { ...AT_SELF, miscValue: 1 })], {
        attributesEx: SpellAttributeEx.CHANNELLED,
      }),
      spell(SUMMONS, [effect(E.SUMMON_PLAYER)]),
      spell(WELL, [effect(E.TRANS_DOOR, 0, { ...AT_SELF, miscValue: 2 })]),
      spell(BLESSING, [aura(AuraType.DUMMY, 0, AT_SELF)]),
    ].map((each) => [each.id, each]),
  ),
  gameObjects: objectsAtStart(
    { type: 18, data: { 0: 3, 1: SUMMONS, 6: 1 } },
    { type: 22, data: { 0: BLESSING, 1: 2, 2: 1 } },
  ).gameObjects,
  gameObjectSpawns: [],
});
const objectOf = (client) => [...client.objects.values()].find(({ type }) => type === ObjectType.GAME_OBJECT);
const isBlessed = ({ me }) => me.words.slice(UnitField.AURAS, UnitField.AURAS + 32).includes(BLESSING);

async function use(...clients) {
  for (const client of clients) {
    client.send(m.CMSG_GAMEOBJ_USE, { guid: objectOf(client).guid });
    await client.settle();
  }
}

async function beginRitual(realm) {
  const party = await newParty(realm, 4), [warlock, , , absent] = party;
  await realm.teleport(absent, FAR);
  assert.equal(await castOn(warlock, RITUAL), CastFailure.BAD_TARGETS);
  warlock.send(m.CMSG_SET_SELECTION, { target: absent.guid });
  assert.equal(await castOn(warlock, RITUAL), undefined);
  return party;
}

async function answer(client, { guid }) {
  client.send(m.CMSG_SUMMON_RESPONSE, { summoner: guid });
  await client.settle();
  return distance(client.me.position, START) < 1;
}

Deno.test("three of a group summon a fourth, who comes once, and only to the summoner", async () => {
  await using realm = await startRealm({ content });
  const [warlock, bob, cat, absent] = await beginRitual(realm), stranger = await realm.player();
  await use(bob, bob, stranger, warlock);
  assert.equal(bob.field(UnitField.CHANNEL_SPELL), RITUAL);
  assert.equal(await answer(absent, warlock), false);
  await use(cat);
  const { summoner, lastsMs } = await absent.expect(m.SMSG_SUMMON_REQUEST);
  assert.deepEqual([summoner, lastsMs, objectOf(bob)], [warlock.guid, 120_000, undefined]);
  assert.deepEqual([warlock, bob, cat].map((client) => client.field(UnitField.CHANNEL_SPELL)), [0, 0, 0]);
  assert.deepEqual([await answer(absent, bob), await answer(absent, warlock)], [false, true]);
  await realm.teleport(absent, FAR);
  assert.equal(await answer(absent, warlock), false);
});

Deno.test("a helper who stops counts no more, and the portal closes with its caster's channel", async () => {
  await using realm = await startRealm({ content });
  const [warlock, bob, cat, absent] = await beginRitual(realm);
  await use(bob);
  bob.send(m.CMSG_CANCEL_CHANNELLING, { spell: RITUAL });
  await bob.settle();
  await use(cat);
  warlock.send(m.CMSG_CANCEL_CHANNELLING, { spell: RITUAL });
  await bob.settle();
  assert.deepEqual([objectOf(bob), cat.field(UnitField.CHANNEL_SPELL)], [undefined, 0]);
  assert.deepEqual(absent.takeAll(m.SMSG_SUMMON_REQUEST), []);
});

Deno.test("a summons runs out after two minutes", async () => {
  await using realm = await startRealm({ content, settings: { creaturesAttack: false } });
  const [warlock, bob, cat, absent] = await beginRitual(realm);
  await use(bob, cat);
  await realm.clock.advance(121_000);
  assert.equal(await answer(absent, warlock), false);
});

Deno.test("an object casts for its owner's group alone, until it is used up", async () => {
  await using realm = await startRealm({ content });
  const [ann, bob] = await newParty(realm, 2), stranger = await realm.player();
  await castOn(ann, WELL);
  await use(stranger, bob, ann);
  assert.deepEqual([[ann, bob, stranger].map(isBlessed), objectOf(ann)], [[true, true, false], undefined]);
});

Deno.test("an altar casts its spell for the first of enough who channel, and stays", async () => {
  await using realm = await startRealm({
    content: (starter) => ({
      ...knowing(
        starter,
        [
          RITUAL,
          spell(RITUAL, [aura(AuraType.DUMMY, 0, AT_SELF)], { attributesEx: SpellAttributeEx.CHANNELLED }),
        ],
        [BLESSING, spell(BLESSING, [aura(AuraType.DUMMY, 0, AT_SELF)])],
      ),
      ...objectsAtStart({ type: 18, data: { 0: 2, 1: BLESSING, 2: RITUAL, 3: 1 } }),
    }),
  });
  const ann = await realm.player(), bob = await realm.player();
  await use(ann, bob);
  assert.deepEqual([isBlessed(ann), isBlessed(bob), ann.field(UnitField.CHANNEL_SPELL)], [true, false, 0]);
  await use(bob, ann);
  assert.ok(isBlessed(bob));
});
