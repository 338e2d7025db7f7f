import assert from "node:assert/strict";
import { AuraType as A, Power, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { CREATURES, ITEMS, SPELLS as S } from "../../../data/starter/ids.ts";
import { distance } from "../../../lib/geometry.ts";
import { AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import { amended, countOf, purseOf, stackOf } from "../../../tests/support/belongings.ts";
import { startPaddock } from "../../../tests/support/pets.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { CMSG_CHAR_ENUM, SMSG_CHAR_ENUM } from "../../protocol/messages/characters.ts";
import {
  CMSG_BUY_STABLE_SLOT,
  CMSG_PET_ABANDON,
  CMSG_PET_RENAME,
  CMSG_PET_SPELL_AUTOCAST,
  CMSG_PET_UNLEARN,
  CMSG_STABLE_PET,
  CMSG_STABLE_REVIVE_PET,
  CMSG_STABLE_SWAP_PET,
  CMSG_UNSTABLE_PET,
  MSG_LIST_STABLED_PETS_CLIENT,
  MSG_LIST_STABLED_PETS_SERVER,
  PetButtonKind,
  PetCommand,
  PetStance,
  SMSG_PET_ACTION_FEEDBACK,
  SMSG_PET_BROKEN,
  SMSG_PET_NAME_INVALID,
  SMSG_PET_SPELLS,
  SMSG_PET_UNLEARN_CONFIRM,
  SMSG_STABLE_RESULT,
} from "../../protocol/messages/pets.ts";
import {
  CMSG_GOSSIP_HELLO,
  CMSG_GOSSIP_SELECT_OPTION,
  SMSG_GOSSIP_MESSAGE,
} from "../../protocol/messages/quests.ts";
import { CMSG_CANCEL_AURA, SMSG_LEARNED_SPELL } from "../../protocol/messages/spells.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { setHealth, setPower } from "../../rules/vitals.ts";
import { changeTemplate } from "../creatures/api.ts";
import { presentPetOf } from "./kennel.ts";
import { changeLoyalty } from "./loyalty.ts";

const HAPPINESS = UnitField.POWER + Power.HAPPINESS;
const loyaltyOf = ({ seen }) => seen.words[UnitField.BYTES_1] >> 8 & 0xff;
const pointsOf = ({ seen }) => ~seen.words[UnitField.TRAINING_POINTS];
const damageOf = ({ seen }) => new Float32Array(seen.words.buffer)[UnitField.MIN_DAMAGE];
const food = ({ client }, entry) => stackOf(client, entry);

Deno.test("a tamed beast takes the wild one's place, and only its owner is shown its sheet", async () => {
  await using p = await startPaddock();
  const other = await p.realm.player(), wild = p.wild();
  await p.tame();
  const { words, guid } = p.seen;
  assert(!p.client.objects.has(wild.guid));
  // Level 5 in the starter's table; a quarter of the 2,800 that a player needs.
  assert.deepEqual(
    [UnitField.LEVEL, UnitField.MAX_HEALTH, UnitField.RESISTANCES, HAPPINESS, UnitField.PET_NEXT_LEVEL_XP]
      .map((i) => words[i]),
    [5, 115, 125, 166_500, 700],
  );
  assert.deepEqual([await p.name(), loyaltyOf(p), pointsOf(p)], ["Boar", 1, 0]);
  const { words: shown } = other.objects.get(guid)!;
  assert.deepEqual([shown[UnitField.MAX_HEALTH], shown[UnitField.PET_NEXT_LEVEL_XP]], [100, 0]);
  const { bar } = await p.client.expect(SMSG_PET_SPELLS);
  assert.deepEqual(bar!.buttons.map(({ kind, action }) => [kind, action]), [
    [7, 2],
    [7, 1],
    [7, 0],
    [0xc1, S.nip],
    [0xc1, S.hackles],
    [0x81, 0],
    [0x81, 0],
    [6, 2],
    [6, 1],
    [6, 0],
  ]);
});

Deno.test("taming is refused for the wrong class, beast or level, and while there is another pet", async () => {
  await using p = await startPaddock();
  assert.equal(
    await p.cast(S.winOver, p.wild(), await p.realm.player({ class: ClassId.WARLOCK })),
    "CANNOT_TAME",
  );
  p.wild().fields.set(UnitField.LEVEL, 11);
  assert.equal(await p.cast(S.winOver, p.wild()), "TOO_HIGH_LEVEL");
  changeTemplate(p.realm.world, p.wild(), CREATURES.grubber);
  assert.equal(await p.cast(S.winOver, p.wild()), "NOT_TAMEABLE");
  await p.tame(2);
  assert.equal(await p.cast(S.winOver, p.wild(3)), "ANOTHER_SUMMON_ACTIVE");
  await p.wait(5);
  await p.cast(S.shoo);
  assert.equal(await p.cast(S.winOver, p.wild(3)), "TOO_MANY");
});

Deno.test("a beast is dismissed, called, mended, killed and revived", async () => {
  await using p = await startPaddock();
  assert.deepEqual(
    [await p.cast(S.whistle), await p.cast(S.shoo), await p.cast(S.upYouGet)],
    Array(3).fill("NO_PET"),
  );
  await p.tame();
  assert.equal(await p.cast(S.whistle), "ALREADY_HAVE_SUMMON");
  p.client.takeAll(SMSG_PET_SPELLS);
  await p.cast(S.shoo);
  assert.deepEqual([p.seen, p.client.takeAll(SMSG_PET_SPELLS).map(({ pet }) => pet)], [undefined, [0n]]);
  assert.equal(await p.cast(S.upYouGet), "PET_NOT_DEAD");
  await p.cast(S.whistle);
  setPower(p.pet, Power.HAPPINESS, 500_000);
  await p.kill(p.pet);
  assert.deepEqual([p.seen.words[UnitField.HEALTH], p.seen.words[HAPPINESS]], [0, 167_000]);
  await p.press(PetButtonKind.COMMAND, PetCommand.STAY);
  assert.equal((await p.client.expect(SMSG_PET_ACTION_FEEDBACK)).reason, 1);
  await p.client.relog();
  assert.equal(await p.cast(S.whistle), "PET_DEAD");
  await p.cast(S.upYouGet);
  assert.equal(p.seen.words[UnitField.HEALTH], 17);
  await p.cast(S.thereThere);
  assert.equal(p.seen.words[UnitField.HEALTH], 37);
});

Deno.test("food of its diet makes a beast happier and stronger, and happiness fades", async () => {
  await using p = await startPaddock(ClassId.HUNTER, [], ({ creatureFamilies, items }) => ({
    creatureFamilies: amended(creatureFamilies, 5, { foodMask: 1 }),
    items: amended(items, ITEMS.arrow, { foodType: 1, itemLevel: -10 }),
  }));
  assert.equal(await p.cast(S.titbit, food(p, ITEMS.offcuts)), "NO_PET");
  await p.tame();
  const unhappy = damageOf(p);
  assert.equal(await p.cast(S.titbit, food(p, ITEMS.windfalls)), "WRONG_PET_FOOD");
  assert.equal(await p.cast(S.titbit, food(p, ITEMS.arrow)), "FOOD_LOWLEVEL");
  assert.equal(await p.cast(S.titbit), "BAD_TARGETS");
  assert.equal(await p.cast(S.titbit, food(p, ITEMS.offcuts)), undefined);
  assert.deepEqual([countOf(p.client, ITEMS.offcuts), countOf(p.client, ITEMS.windfalls)], [4, 5]);
  await p.wait(20);
  // Ten bites of 35,000, and three fadings of 8,750.
  assert.equal(p.seen.words[HAPPINESS], 166_500 + 350_000 - 26_250);
  assert.equal((damageOf(p) / unhappy).toFixed(3), (1 / 0.75).toFixed(3));
});

Deno.test("a beast earns levels up to its owner's, and loyalty brings training points", async () => {
  await using p = await startPaddock();
  await p.tame();
  const { pet } = presentPetOf(p.player)!;
  pet.experience = 690;
  pet.loyalty.points = 5495;
  pet.loyalty.experienceToGo = 70;
  dealDamage(p.realm.world, { attacker: p.pet, victim: p.wild(2), amount: 1000 });
  await p.client.settle();
  // A kill of its own level 5 is worth 70.
  assert.deepEqual(
    [
      p.seen.words[UnitField.LEVEL],
      p.seen.words[UnitField.PET_XP],
      p.seen.words[UnitField.HEALTH],
      loyaltyOf(p),
      pointsOf(p),
    ],
    [6, 60, 132, 2, 6],
  );
  pet.experience = 1_000_000;
  dealDamage(p.realm.world, { attacker: p.player, victim: p.wild(3), amount: 1000 });
  await p.client.settle();
  assert.deepEqual([p.seen.words[UnitField.LEVEL], p.seen.words[UnitField.PET_XP], pointsOf(p)], [10, 0, 10]);
});

Deno.test("a beast that is never fed runs away in the end", async () => {
  await using p = await startPaddock();
  await p.tame();
  const present = presentPetOf(p.player)!;
  await p.wait(12);
  assert.equal(present.pet.loyalty.points, 980);
  for (let tries = 0; p.pet && tries < 50; tries++) changeLoyalty(p.realm.world, present, -1000);
  await p.client.expect(SMSG_PET_BROKEN);
  assert.equal(await p.cast(S.whistle), "NO_PET");
});

Deno.test("a lesson takes training points, and a pet trainer gives them back for a fee", async () => {
  await using p = await startPaddock();
  await p.tame();
  assert.equal(await p.cast(S.teachThickHide), "TRAINING_POINTS");
  const present = presentPetOf(p.player)!;
  present.pet.loyalty.experienceToGo = 0;
  changeLoyalty(p.realm.world, present, 5000);
  assert.equal(await p.cast(S.teachThickHide), undefined);
  assert.deepEqual([p.seen.words[UnitField.RESISTANCES], pointsOf(p)], [225, 0]);
  assert.equal(await p.cast(S.teachThickHide), "SPELL_LEARNED");

  const npc = p.wild(4).guid, pet = p.pet.guid;
  p.earn(1000);
  p.client.send(CMSG_PET_UNLEARN, { pet });
  const { options } = await p.client.ask(CMSG_GOSSIP_HELLO, { npc }, SMSG_GOSSIP_MESSAGE);
  assert.equal(pointsOf(p), 0);
  const option = options.find(({ text }) => text.includes("forget"))!.id;
  assert.equal(
    (await p.client.ask(CMSG_GOSSIP_SELECT_OPTION, { npc, option }, SMSG_PET_UNLEARN_CONFIRM)).cost,
    1000,
  );
  p.client.send(CMSG_PET_UNLEARN, { pet });
  await p.client.settle();
  assert.deepEqual([
    p.seen.words[UnitField.RESISTANCES],
    pointsOf(p),
    purseOf(p.client),
    (await p.bar()).spells,
  ], [125, 5, 0, []]);
});

Deno.test("a pet has four active spells, a higher rank takes a lower one's button, and its owner learns by watching", async () => {
  const lesson = (id, triggerSpell) => spell(id, [effect(E.LEARN_SPELL, 0, { targetA: 5, triggerSpell })]);
  const trick = (id, spellLevel = 1) =>
    spell(id, [effect(E.DUMMY, 0, AT_SELF)], { spellLevel, durationMs: 0 });
  const WATCHED = lesson(20, 1);
  await using p = await startPaddock(
    ClassId.HUNTER,
    [
      ...[1, 2, 3, 4, 5, 6].map((id) => trick(id)),
      trick(7, 6),
      ...[2, 3, 4, 5, 6, 7].map((id) => lesson(10 + id, id)),
    ],
    ({ spells, creatures }) => ({
      spells: new Map(spells).set(20, WATCHED),
      petFirstSpells: new Map(),
      creatures: amended(creatures, CREATURES.tusker, { petSpellData: 1 }),
      creatureSpells: new Map([[1, { id: 1, spells: [1] }]]),
      spellRanks: new Map([[6, { rank: 2, first: 2, previous: 2, required: 0 }]]),
    }),
  );
  await p.tame();
  const answers = [];
  for (const id of [17, 12, 13, 14, 15, 16, 12]) answers.push(await p.cast(id));
  assert.deepEqual(answers, [
    "LOWLEVEL",
    undefined,
    undefined,
    undefined,
    "TOO_MANY_SKILLS",
    undefined,
    "SPELL_LEARNED",
  ]);
  assert.deepEqual((await p.bar()).buttons.slice(3, 7).map(({ action }) => action), [1, 6, 3, 4]);
  for (let casts = 0; casts < 80; casts++) await p.press(PetButtonKind.AUTOCAST_ON, 1);
  assert.deepEqual(p.client.takeAll(SMSG_LEARNED_SPELL), [{ spell: 20 }]);
});

Deno.test("a beast is named once, with letters alone, and can be abandoned by its owner alone", async () => {
  await using p = await startPaddock();
  await p.tame();
  const pet = p.pet.guid, stranger = await p.realm.player();
  for (const name of ["", "A", "Abcdefghijklm", "Rex 2", "|cffff0000X", "x".repeat(5000)]) {
    await p.client.ask(CMSG_PET_RENAME, { pet, name }, SMSG_PET_NAME_INVALID);
  }
  stranger.send(CMSG_PET_RENAME, { pet, name: "Stolen" });
  stranger.send(CMSG_PET_ABANDON, { pet });
  await stranger.settle();
  for (const name of ["trUFFle", "Second"]) p.client.send(CMSG_PET_RENAME, { pet, name });
  assert.equal(await p.name(), "Truffle");
  p.client.send(CMSG_PET_ABANDON, { pet });
  assert.deepEqual([await p.cast(S.whistle), p.seen], ["NO_PET", undefined]);
});

Deno.test("a pet is whole after a restart, and is on the character list", async () => {
  await using p = await startPaddock(ClassId.HUNTER, [spell(1, [aura(A.MOD_STAT, 30, { miscValue: 2 })])]);
  await p.tame();
  await p.cast(1, p.pet);
  p.client.send(CMSG_PET_RENAME, { pet: p.pet.guid, name: "Truffle" });
  p.client.send(CMSG_PET_SPELL_AUTOCAST, { pet: p.pet.guid, spell: S.nip, isOn: false });
  await p.press(PetButtonKind.STANCE, PetStance.PASSIVE);
  setHealth(p.pet, 50);
  await p.client.settle();
  const sheet = async () => [
    await p.name(),
    await p.bar(),
    [
      UnitField.PET_NUMBER,
      UnitField.LEVEL,
      UnitField.HEALTH,
      UnitField.MAX_HEALTH,
      UnitField.AURAS,
      HAPPINESS,
    ].map((i) => p.seen.words[i]),
  ];
  const before = await sheet(), displayId = p.seen.words[UnitField.DISPLAY_ID];
  await p.restart();
  assert.deepEqual(await sheet(), before);
  await p.client.logOut();
  const { characters: [{ pet }] } = await p.client.ask(CMSG_CHAR_ENUM, {}, SMSG_CHAR_ENUM);
  assert.deepEqual(pet, { displayId, level: 5, family: 5 });
});

Deno.test("a pet follows through teleports and other maps, waits out a ride, and leaves a dead or distant owner", async () => {
  await using p = await startPaddock(ClassId.HUNTER, [
    spell(1, [aura(A.MOUNTED, 0, { ...AT_SELF, miscValue: CREATURES.wolf })]),
  ]);
  const isBeside = () => distance(p.seen.position, p.player) < 5;
  await p.tame();
  for (const place of [{ ...ahead(-200), map: 0 }, { ...ahead(0), map: 1 }, { ...ahead(0), map: 0 }]) {
    sendTo(p.realm.world, p.player, place);
    await p.wait(1);
    assert(isBeside());
  }
  await p.cast(1);
  assert.equal(p.seen, undefined);
  p.client.send(CMSG_CANCEL_AURA, { spell: 1 });
  await p.wait(1);
  assert(isBeside());
  await p.press(PetButtonKind.COMMAND, PetCommand.STAY);
  await p.client.runTo(ahead(-110));
  assert.equal(p.client.field(UnitField.PET), 0);
  await p.cast(S.whistle);
  assert(isBeside());
  await p.kill(p.player);
  assert.equal(p.seen, undefined);
});

Deno.test("a stable keeps as many beasts as it has bought slots, and swaps them", async () => {
  await using p = await startPaddock();
  const npc = p.wild(4).guid;
  const ask = async (message, more = {}) =>
    (await p.client.ask(message, { npc, ...more }, SMSG_STABLE_RESULT)).result;
  const listed = async () =>
    (await p.client.ask(MSG_LIST_STABLED_PETS_CLIENT, { npc }, MSG_LIST_STABLED_PETS_SERVER)).stable;
  const slots = async () => (await listed()).pets.map(({ petNumber, slot }) => [petNumber, slot]);
  await p.tame();
  assert.deepEqual([
    await ask(CMSG_STABLE_PET),
    await ask(CMSG_BUY_STABLE_SLOT),
    await ask(CMSG_STABLE_REVIVE_PET),
  ], [6, 1, 6]);
  p.earn(5000);
  for (const result of [10, 10, 6]) assert.equal(await ask(CMSG_BUY_STABLE_SLOT), result);
  assert.deepEqual([await ask(CMSG_STABLE_PET), purseOf(p.client), await p.cast(S.whistle)], [
    8,
    3900,
    "NO_PET",
  ]);
  await p.tame(2);
  assert.deepEqual(await slots(), [[2, 1], [1, 2]]);
  assert.deepEqual([
    await ask(CMSG_STABLE_SWAP_PET, { petNumber: 2 }),
    await ask(CMSG_STABLE_SWAP_PET, { petNumber: 1 }),
  ], [6, 9]);
  await p.restart();
  assert.deepEqual([await slots(), (await listed()).slotsBought, p.seen.words[UnitField.PET_NUMBER]], [
    [[1, 1], [2, 2]],
    2,
    1,
  ]);
  assert.deepEqual([await ask(CMSG_STABLE_PET), await ask(CMSG_UNSTABLE_PET, { petNumber: 2 })], [8, 9]);
  await p.kill(p.pet);
  assert.deepEqual([await ask(CMSG_STABLE_PET), await ask(CMSG_UNSTABLE_PET, { petNumber: 1 })], [6, 6]);
  await p.cast(S.upYouGet);
  await p.client.runTo(ahead(20));
  assert.equal(await ask(CMSG_STABLE_PET), 6);
});
