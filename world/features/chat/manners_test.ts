import assert from "node:assert/strict";
import { act, heard, speak, startCompany } from "../../../tests/support/social.ts";
import { RaceId } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { mute } from "./api.ts";

const ADDON = { language: 0xffff_ffff };
const refusals = (client) => client.takeAll(m.SMSG_NOTIFICATION).map(({ text }) => text).join();

Deno.test("one who is away or busy is marked, and answers whispers by itself", async () => {
  await using company = await startCompany(2);
  const [ann, bob] = company.clients, marks = () => bob.objects.get(ann.guid).words[PlayerField.FLAGS] & 6;
  await speak(ann, "AFK", "Tea");
  await speak(bob, "WHISPER", "there?", { to: "Ann" });
  assert.deepEqual([marks(), heard(bob)], [2, ["WHISPER_INFORM there?", "AFK Tea"]]);
  await speak(ann, "DND", "");
  await speak(ann, "SAY", "shh");
  assert.deepEqual([marks(), (await bob.expect(m.SMSG_MESSAGECHAT)).tag], [4, 2]);
  await speak(ann, "AFK", "|Hbroken");
  assert.equal(marks(), 4);
  await speak(ann, "DND", "");
  await speak(bob, "WHISPER", "now?", { to: "Ann" });
  assert.deepEqual([marks(), heard(bob)], [0, ["WHISPER_INFORM now?"]]);
});

Deno.test("add-ons send any bytes, unechoed and at a rate of their own, but never aloud", async () => {
  await using company = await startCompany(2);
  const [ann, bob] = company.clients, text = "meter\t|x\xff\x01";
  for (let i = 0; i < 40; i++) ann.send(m.CMSG_MESSAGECHAT, { type: 6, to: "Bob", text, ...ADDON });
  await speak(ann, "SAY", text, ADDON);
  assert.deepEqual([heard(ann), heard(bob)], [[], Array(40).fill(`WHISPER ${text}`)]);
  assert.match(refusals(ann), /only to a group/);
  await speak(ann, "WHISPER", "x".repeat(256), { to: "Bob", ...ADDON });
  assert.match(refusals(ann), /255 bytes/);
});

Deno.test("a flood mutes for ten seconds, and a mute outlasts a restart", async () => {
  await using company = await startCompany(1);
  const { realm, clients } = company;
  for (let i = 0; i < 21; i++) await speak(clients[0], "SAY", "spam");
  await realm.clock.advance(9000);
  await act(clients[0], m.CMSG_TEXT_EMOTE, { textEmote: 101, variant: 0, target: 0n });
  assert.match(refusals(clients[0]), /too fast.*muted for another 1 s/);
  await realm.clock.advance(1000);
  await speak(clients[0], "SAY", "sorry");
  assert.deepEqual(heard(clients[0]).slice(19), ["SAY spam", "SAY sorry"]);

  mute(realm.world, realm.playerOf(clients[0]).session.character.accountId, 60_000);
  await company.restart();
  await speak(clients[0], "SAY", "hello");
  assert.deepEqual(heard(clients[0]), []);
});

Deno.test("the other side hears one's language aloud, and no whisper", async () => {
  await using company = await startCompany(1);
  const [ann] = company.clients,
    orc = await company.realm.player({ name: "Grok", race: RaceId.ORC, at: ann.me.position });
  await speak(orc, "SAY", "zug", { language: 1 });
  assert.equal((await ann.expect(m.SMSG_MESSAGECHAT, ({ text }) => text === "zug")).language, 1);
  await speak(ann, "WHISPER", "hi", { to: "Grok" });
  await ann.expect(m.SMSG_CHAT_WRONG_FACTION);
  assert.deepEqual(heard(orc), ["SAY zug"]);
});
