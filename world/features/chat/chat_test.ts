import assert from "node:assert/strict";
import { ITEMS, QUESTS } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import {
  ChatType,
  CMSG_MESSAGECHAT,
  CMSG_TEXT_EMOTE,
  Language,
  SMSG_CHAT_PLAYER_NOT_FOUND,
  SMSG_EMOTE,
  SMSG_MESSAGECHAT,
  SMSG_NOTIFICATION,
  SMSG_TEXT_EMOTE,
} from "../../protocol/messages/chat.ts";

const speak = (client, text, more = {}) =>
  client.send(CMSG_MESSAGECHAT, { type: ChatType.SAY, language: Language.COMMON, text, ...more });
const heard = (client) =>
  client.takeAll(SMSG_MESSAGECHAT).filter(({ type }) => type !== ChatType.SYSTEM).map(({ text }) => text);

Deno.test("saying and emoting carry 25 yards, and yelling 300", async () => {
  await using realm = await startRealm({ settings: { creaturesAttack: false } });
  const clients = [];
  for (const yards of [0, 24, 26, 299, 301]) {
    clients.push(await realm.player({ at: { ...START, y: START.y - yards } }));
  }
  speak(clients[0], "say");
  speak(clients[0], "emote", { type: ChatType.EMOTE });
  speak(clients[0], "yell", { type: ChatType.YELL });
  await clients[0].settle();
  assert.deepEqual(clients.map(heard), [["say", "emote", "yell"], ["say", "emote", "yell"], ["yell"], [
    "yell",
  ], []]);
});

Deno.test("a whisper finds its hearer in any letter case, and is confirmed", async () => {
  await using realm = await startRealm();
  const [one, two, three] = [
    await realm.player(),
    await realm.player({ name: "Éowyn" }),
    await realm.player(),
  ];
  speak(one, "psst", { type: ChatType.WHISPER, to: "éOWYN" });
  const whisper = await two.expect(SMSG_MESSAGECHAT, ({ type }) => type === 6);
  assert.deepEqual([whisper.sender, whisper.language, whisper.text], [one.guid, 0, "psst"]);
  assert.equal((await one.expect(SMSG_MESSAGECHAT, ({ type }) => type === 7)).sender, two.guid);
  assert.deepEqual(heard(three), []);
  speak(one, "psst", { type: ChatType.WHISPER, to: "Nobody" });
  assert.equal((await one.expect(SMSG_CHAT_PLAYER_NOT_FOUND)).name, "Nobody");
});

Deno.test("only whole links to things that exist get through", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), item = ITEMS.sword;
  const good = [
    `Buy |cffffffff|Hitem:${item}:0:0:0|h[Sword]|h|r!`,
    `|cffffff00|Hquest:${QUESTS.kill}:1|h[Go]|h|r`,
    "a || b",
    "<b>Grüße</b>",
  ];
  const bad = [
    `|cffffffff|Hitem:${item}:0:0|h[Sword]|h|r`,
    `|cffffffff|Hitem:${item}:0:0:0|h[Sword]|h`,
    `|Hitem:${item}:0:0:0|h[Sword]|h|r`,
    `|cffffffff|Hitem:${item}:0:0:0|h[]|h|r`,
    "|cffffffff|Hitem:1:0:0:0|h[Nothing]|h|r",
    "|cffffff00|Hquest:|h[Go]|h|r",
    `||cffffffff|Hitem:${item}:0:0:0|h[Sword]|h|r`,
    "a | b",
    "two\nlines",
    "é".repeat(128),
  ];
  for (const text of [...good, ...bad]) speak(client, text);
  await client.settle();
  assert.deepEqual(heard(client), good);
  assert.equal(client.takeAll(SMSG_NOTIFICATION).length, bad.length);
});

Deno.test("an unknown language and a flood are refused with the cause", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  for (const language of [Language.ORCISH, Language.UNIVERSAL]) {
    speak(client, "zug", { language });
    assert.match((await client.expect(SMSG_NOTIFICATION)).text, /language/);
  }
  await realm.clock.advance(5000);
  for (let i = 0; i < 30; i++) speak(client, "spam");
  assert.match((await client.expect(SMSG_NOTIFICATION)).text, /too fast/);
  assert.equal(heard(client).length, 20);
});

Deno.test("a text emote is acted out and names its target", async () => {
  await using realm = await startRealm();
  const [one, two] = [await realm.player(), await realm.player({ name: "Friend" })];
  one.send(CMSG_TEXT_EMOTE, { textEmote: 101, variant: 0, target: two.guid });
  assert.deepEqual(await two.expect(SMSG_TEXT_EMOTE), {
    guid: one.guid,
    textEmote: 101,
    variant: 0,
    targetName: "Friend",
  });
  assert.deepEqual(await two.expect(SMSG_EMOTE), { emote: 3, guid: one.guid });
});
