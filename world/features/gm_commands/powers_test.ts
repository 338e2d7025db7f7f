import assert from "node:assert/strict";
import { CREATURES, ITEMS, MIDDLING_FACTION, QUESTS, SPELLS } from "../../../data/starter/ids.ts";
import { countOf, purseOf } from "../../../tests/support/belongings.ts";
import { gives, select, startStaff, typed } from "../../../tests/support/gm.ts";
import { handleLetter, lettersOf, marketContent, WARES } from "../../../tests/support/market.ts";
import { heard, speak } from "../../../tests/support/social.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { SMSG_CHAT_PLAYER_NOT_FOUND, SMSG_MESSAGECHAT } from "../../protocol/messages/chat.ts";
import { SMSG_LEVELUP_INFO } from "../../protocol/messages/combat.ts";
import { CMSG_MAIL_RETURN_TO_SENDER, CMSG_MAIL_TAKE_ITEM } from "../../protocol/messages/mail.ts";
import { SMSG_FORCE_RUN_SPEED_CHANGE } from "../../protocol/messages/movement.ts";
import { CMSG_WHO, SMSG_WHO } from "../../protocol/messages/social.ts";
import { SMSG_LEARNED_SPELL, SMSG_REMOVED_SPELL } from "../../protocol/messages/spells.ts";

Deno.test("GM mode keeps creatures off, hides its bearer, lasts through a login and ends with the level", async () => {
  await using staff = await startStaff();
  const { ann, bob, realm } = staff, isFlagged = () => (ann.field(PlayerField.FLAGS) & 0x8) !== 0;
  await gives(ann, ".gm visible off", /Visibility is off/);
  await ann.relog();
  await ann.settle();
  assert.deepEqual([isFlagged(), bob.objects.has(ann.guid)], [true, false]);
  await speak(bob, "WHISPER", "Hello?", { to: "Ann" });
  await bob.expect(SMSG_CHAT_PLAYER_NOT_FOUND);
  const anyone = {
    minLevel: 0,
    maxLevel: 100,
    name: "",
    guild: "",
    raceMask: ~0 >>> 0,
    classMask: ~0 >>> 0,
    zones: [],
    words: [],
  };
  assert.deepEqual((await bob.ask(CMSG_WHO, anyone, SMSG_WHO)).players.map(({ name }) => name), ["Bob"]);
  await gives(ann, ".gm visible on", /is on/);
  await typed(ann, ".gm chat on");
  await speak(ann, "SAY", "Hello");
  assert.equal((await bob.expect(SMSG_MESSAGECHAT, ({ text }) => text === "Hello")).tag, 3);
  assert.ok(bob.objects.has(ann.guid));
  await typed(ann, ".tele Den");
  await realm.clock.advance(15_000);
  assert.equal(ann.field(UnitField.HEALTH), ann.field(UnitField.MAX_HEALTH));
  await staff.operator(`account set gmlevel ${ann.account} 0`);
  assert.equal(isFlagged(), false);
  await gives(ann, ".gm on", /too low/);
  await realm.clock.until(() => ann.field(UnitField.HEALTH) < ann.field(UnitField.MAX_HEALTH), 30_000);
});

Deno.test("items and money come and go, all or none", async () => {
  await using staff = await startStaff();
  const { ann, bob } = staff;
  await select(ann, bob);
  await gives(ann, `.additem ${ITEMS.hide} 45`, /Bob gets 45/);
  await gives(ann, `.additem ${ITEMS.hide} -5`, /Bob loses 5/);
  await gives(ann, `.additem ${ITEMS.hide} -41`, /carries only 40/);
  await gives(ann, `.additem ${ITEMS.hide} 100000`, /no room/);
  assert.deepEqual([countOf(bob, ITEMS.hide), countOf(ann, ITEMS.hide)], [40, 0]);
  await typed(ann, ".modify money -1g");
  await gives(ann, ".modify money 1g50s3", /money is 1g 50s 3c, and was 0c/);
  assert.equal(purseOf(bob), 15_003);
});

Deno.test("figures, levels, spells and auras change as the client sees them", async () => {
  await using staff = await startStaff();
  const { ann, realm } = staff, highest = realm.content.experienceForLevel.length + 1;
  await typed(ann, ".modify speed 3");
  assert.equal((await ann.expect(SMSG_FORCE_RUN_SPEED_CHANGE)).speed, 21);
  await typed(ann, ".modify hp 500 900");
  await gives(ann, `.aura ${SPELLS.eat}`, /Ann now has/);
  await gives(ann, ".list auras", new RegExp(`${SPELLS.eat} - .* by Ann, for another`));
  assert.deepEqual([ann.field(UnitField.MAX_HEALTH), ann.field(UnitField.AURAS)], [900, SPELLS.eat]);
  await gives(ann, ".unaura all", /loses 1 aura/);
  await gives(ann, ".damage 100000", /has 0 health left/);
  await gives(ann, ".revive", /lives again/);
  assert.equal(ann.field(UnitField.HEALTH), 450);
  await gives(ann, `.cast ${SPELLS.potion} triggered`, /Ann casts/);
  assert.ok(ann.field(UnitField.HEALTH) > 460);
  await gives(ann, ".modify mana 5", /has no mana/);
  await gives(ann, ".modify morph 65000", /no display/);
  await gives(ann, `.learn ${SPELLS.potion}`, /learns 1 spell/);
  await ann.expect(SMSG_LEARNED_SPELL, ({ spell }) => spell === SPELLS.potion);
  await gives(ann, `.unlearn ${SPELLS.potion}`, /forgets 1 spell/);
  await ann.expect(SMSG_REMOVED_SPELL);
  await typed(ann, ".levelup 200");
  assert.deepEqual([ann.field(UnitField.LEVEL), ann.takeAll(SMSG_LEVELUP_INFO).length], [
    highest,
    highest - 1,
  ]);
  await gives(ann, ".learn all_myspells", /learns [1-9]\d* spells/);
  await typed(ann, ".character level 2");
  assert.deepEqual([ann.field(UnitField.LEVEL), ann.field(PlayerField.TALENT_POINTS)], [2, 0]);
  await gives(ann, `.modify rep ${MIDDLING_FACTION} hon 5`, /honored \(9005\)/);
});

Deno.test("a creature speaks, dies and comes back at a word", async () => {
  await using staff = await startStaff();
  const { ann, bob } = staff;
  await gives(ann, ".die", /Select whom to kill/);
  await gives(ann, ".npc say Oink", /Select a creature/);
  await select(ann, ann.nearest(CREATURES.warden));
  await typed(ann, ".npc say Good day");
  assert.deepEqual(heard(bob), ["MONSTER_SAY Good day"]);
  const { guid } = ann.nearest(CREATURES.shoat), health = () => bob.objects.get(guid).words[UnitField.HEALTH];
  await select(ann, { guid });
  await gives(ann, ".npc info", /entry 50010, level 1/);
  await typed(ann, ".die");
  assert.equal(health(), 0);
  await gives(ann, ".respawn", /Brought back 1 spawn/);
  assert.ok(health() > 0);
});

Deno.test("a quest that is added and completed can be handed in, and taken again once removed", async () => {
  await using staff = await startStaff();
  const { ann, realm } = staff,
    quest = QUESTS.collect,
    { requiredItems: [wanted] } = realm.content.quests.get(quest);
  const stateInLog = () => [ann.field(PlayerField.QUEST_LOG), ann.field(PlayerField.QUEST_LOG + 1) >>> 24];
  await gives(ann, `.quest complete ${quest}`, /is not on/);
  for (const id of [quest, QUESTS.kill]) {
    await gives(ann, `.quest add ${id}`, /now has/);
    assert.deepEqual(stateInLog(), [id, 0]);
    await gives(ann, `.quest complete ${id}`, /can hand in/);
    assert.deepEqual(stateInLog(), [id, 1]);
    await gives(ann, `.quest remove ${id}`, /is rid of/);
    assert.deepEqual(stateInLog(), [0, 0]);
  }
  assert.equal(countOf(ann, wanted.item), wanted.count);
});

Deno.test("staff's letters arrive at once, a stack in each, and cannot be sent back", async () => {
  await using staff = await startStaff({ content: marketContent });
  const { ann, bob, realm } = staff;
  await gives(ann, `.send items Bob "For you" "Sorry" ${WARES.gem}:25 [Blade]`, /Sent 3 letters to Bob/);
  assert.equal((await staff.operator('send money bob "Refund" "" 2s')).ok, true);
  await gives(ann, `.send items Bob a b ${WARES.gem}:999`, /more than 12 stacks/);
  const letters = (await lettersOf(bob)).reverse();
  assert.deepEqual(
    letters.map(({ subject, entry, count, money, stationery }) => [subject, entry, count, money, stationery]),
    [
      ["For you", WARES.gem, 20, 0, 61],
      ["For you", WARES.gem, 5, 0, 61],
      ["For you", WARES.blade, 1, 0, 61],
      ["Refund", 0, 0, 200, 61],
    ],
  );
  assert.equal(await handleLetter(bob, CMSG_MAIL_RETURN_TO_SENDER, letters[0].id), "INTERNAL_ERROR");
  for (const { id } of letters.slice(0, 2)) await handleLetter(bob, CMSG_MAIL_TAKE_ITEM, id);
  await bob.settle();
  assert.equal(countOf(bob, WARES.gem), 25);
  assert.deepEqual([...realm.store.moves.values()].map(({ kind, from }) => `${kind} ${from.name}`.trim()), [
    ...Array(3).fill("gm_mail Ann"),
    "gm_mail",
  ]);
});

Deno.test("a guild is founded, joined, handed over and disbanded", async () => {
  await using staff = await startStaff();
  const { ann, bob } = staff,
    standing = (client) => [client.field(PlayerField.GUILD_ID), client.field(PlayerField.GUILD_RANK)];
  await gives(ann, '.guild create "Night Watch"', /is founded/);
  await bob.logOut();
  await gives(ann, '.guild invite Bob "night watch"', /Bob is in Night Watch/);
  await gives(ann, ".guild rank Bob 0", /Bob is Guild Master/);
  await bob.enter(bob.guid);
  assert.deepEqual([standing(ann), standing(bob)], [[1, 1], [1, 0]]);
  await gives(ann, ".guild uninvite Bob", /is out of/);
  assert.deepEqual([standing(ann), standing(bob)], [[1, 0], [0, 0]]);
  await gives(ann, '.guild delete "Night Watch"', /disbanded/);
  assert.deepEqual(standing(ann), [0, 0]);
});
