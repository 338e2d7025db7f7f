import assert from "node:assert/strict";
import { startRealm } from "../../../tests/support/realm.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_PLAYED_TIME,
  CMSG_SET_ACTION_BUTTON,
  CMSG_TUTORIAL_CLEAR,
  CMSG_TUTORIAL_FLAG,
  SMSG_ACTION_BUTTONS,
  SMSG_LOGIN_SETTIMESPEED,
  SMSG_PLAYED_TIME,
  SMSG_TUTORIAL_FLAGS,
} from "../../protocol/messages/entering.ts";
import { setHealth } from "../../rules/vitals.ts";

Deno.test("entering the world sends its messages in the order that CMaNGOS does", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  const names = client.inbox.map(({ message }) => message.name.replace(/^SMSG_(COMPRESSED_)?/, ""));
  assert.deepEqual(names.slice(0, names.indexOf("SPELL_GO") + 1), [
    "ADDON_INFO",
    "SET_PROFICIENCY",
    "SET_PROFICIENCY",
    "LOGIN_VERIFY_WORLD",
    "ACCOUNT_DATA_TIMES",
    "EXPECTED_SPAM_RECORDS",
    "MESSAGECHAT",
    "SET_REST_START",
    "BINDPOINTUPDATE",
    "TUTORIAL_FLAGS",
    "INITIAL_SPELLS",
    "ACTION_BUTTONS",
    "INITIALIZE_FACTIONS",
    "LOGIN_SETTIMESPEED",
    "UPDATE_OBJECT",
    "UPDATE_OBJECT",
    "FRIEND_LIST",
    "IGNORE_LIST",
    "INIT_WORLD_STATES",
    "WEATHER",
    "SPELL_GO",
  ]);
  // Noon on Tuesday, 26 September 2006.
  assert.equal(
    (await client.expect(SMSG_LOGIN_SETTIMESPEED)).packedDate,
    6 << 24 | 8 << 20 | 25 << 14 | 2 << 11 | 12 << 6,
  );
  assert.equal(client.field(PlayerField.BYTES_2) >>> 24, 2, "rest state");
});

Deno.test("a new warrior and a new mage have vanilla's level 1 figures", async () => {
  await using realm = await startRealm();
  const warrior = await realm.player(), mage = await realm.player({ class: ClassId.MAGE });
  const figures = (client) =>
    [
      UnitField.HEALTH,
      UnitField.MAX_HEALTH,
      UnitField.POWER,
      UnitField.ATTACK_POWER,
      PlayerField.NEXT_LEVEL_XP,
    ].map((index) => client.field(index));
  assert.deepEqual(figures(warrior), [60, 60, 0, 29, 400]);
  assert.deepEqual(figures(mage).slice(2), [165, 10, 400]);
});

Deno.test("strangers see health as a percentage, and no private field", async () => {
  await using realm = await startRealm();
  const one = await realm.player(), two = await realm.player();
  setHealth(realm.playerOf(one), 15);
  await two.settle();
  const { words } = two.objects.get(one.guid);
  assert.deepEqual([words[UnitField.HEALTH], words[UnitField.MAX_HEALTH]], [25, 100]);
  assert.equal(one.field(UnitField.HEALTH), 15);
  assert.deepEqual([words[UnitField.STATS], words[UnitField.MIN_DAMAGE]], [0, 0]);
  assert.ok(words.subarray(PlayerField.INVENTORY).every((word) => word === 0));
});

Deno.test("action bars, tips and played time outlast a logout", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  client.send(CMSG_SET_ACTION_BUTTON, { button: 119, action: 0x8000_1234 });
  client.send(CMSG_SET_ACTION_BUTTON, { button: 120, action: 1 });
  client.send(CMSG_TUTORIAL_FLAG, { tip: 63 });
  client.send(CMSG_TUTORIAL_FLAG, { tip: 0xffff_ffff });
  await realm.clock.advance(70_000);
  await client.relog();
  assert.equal((await client.expect(SMSG_ACTION_BUTTONS)).buttons[119], 0x8000_1234);
  assert.deepEqual((await client.expect(SMSG_TUTORIAL_FLAGS)).seen, [0, 0x8000_0000, 0, 0, 0, 0, 0, 0]);
  assert.equal((await client.ask(CMSG_PLAYED_TIME, {}, SMSG_PLAYED_TIME)).totalSeconds, 90);
});

Deno.test("tutorials that were turned off stay off", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  await client.expect(SMSG_TUTORIAL_FLAGS);
  client.send(CMSG_TUTORIAL_CLEAR, {});
  await client.relog();
  assert.deepEqual((await client.expect(SMSG_TUTORIAL_FLAGS)).seen, Array(8).fill(0xffff_ffff));
});
