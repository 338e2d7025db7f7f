import assert from "node:assert/strict";
import { CREATURES } from "../../../data/starter/ids/creatures.ts";
import { distance, stepFrom } from "../../../lib/geometry.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { act } from "../../../tests/support/social.ts";
import { answerTo, startDeskRealm, told } from "../../../tests/support/tickets.ts";
import * as m from "../../protocol/messages/mod.ts";
import { checkCharacterName } from "../../rules/names.ts";
import { journalOf, undertake } from "../quests/journal.ts";

const NEWS_MS = 3500;

async function create(client, text, category = 1) {
  const body = {
    category,
    map: 9,
    position: { x: 1, y: 2, z: 3 },
    text,
    reserved: "",
    chatLog: new Uint8Array(category === 2 ? 20 : 0),
  };
  return (await client.ask(m.CMSG_GMTICKET_CREATE, body, m.SMSG_GMTICKET_CREATE)).result;
}
const shown = (client) => client.ask(m.CMSG_GMTICKET_GETTICKET, {}, m.SMSG_GMTICKET_GETTICKET);
const update = async (client, text) =>
  (await client.ask(m.CMSG_GMTICKET_UPDATETEXT, { category: 4, text }, m.SMSG_GMTICKET_UPDATETEXT)).result;
const withdraw = async (client) =>
  (await client.ask(m.CMSG_GMTICKET_DELETETICKET, {}, m.SMSG_GMTICKET_DELETETICKET)).result;

async function staffMember(realm, name, level) {
  const client = await realm.player({ name });
  await client.logOut();
  await realm.accounts.setLevel((await realm.accounts.lookUp(client.account, "")).account.id, level);
  return await enterAgain(realm, client);
}

async function enterAgain(realm, { account, guid }) {
  const client = await realm.lobby(account);
  await client.enter(guid);
  return client;
}

Deno.test("the help window files, shows, changes and withdraws a ticket, with CMaNGOS's codes", async () => {
  await using realm = await startDeskRealm();
  const ann = await realm.player(), bob = await realm.player();
  assert.deepEqual([(await shown(ann)).status, await update(ann, "x"), await withdraw(ann)], [10, 5, 0]);
  assert.deepEqual([await create(ann, " "), await create(ann, "é".repeat(1000))], [3, 3]);
  assert.match(told(ann), /is empty\.\n.*1999 bytes/);
  assert.deepEqual([await create(ann, "In a || wall\nHelp", 2), await create(ann, "Again")], [2, 1]);
  await realm.clock.advance(86_400);
  const { status, ticket } = await shown(ann);
  assert.deepEqual([status, ticket.text, ticket.category, ticket.isRead], [
    6,
    "In a || wall\nHelp",
    2,
    false,
  ]);
  assert.equal(ticket.ageDays.toFixed(4), "0.0010");
  assert.deepEqual([(await shown(bob)).status, await withdraw(bob)], [10, 0]);
  assert.equal(await update(ann, "Lost |cffffffff|Hitem:1:0:0:0|h[Sword]|h|r"), 4);
  const { text, category, context } = await realm.desk.find(1);
  assert.deepEqual([text, category], ["Lost [Sword]", 4]);
  assert.ok(distance(context.place, ann.me.position) < 0.01, "the server's word for the place counts");
  assert.deepEqual([await withdraw(ann), (await shown(ann)).status, await create(ann, "Anew")], [9, 10, 2]);
});

Deno.test("a world with no desk shows no ticket, and says that it can file none", async () => {
  await using realm = await startRealm();
  const ann = await realm.player();
  assert.deepEqual([(await shown(ann)).status, await create(ann, "Help")], [10, 3]);
  assert.match(told(ann), /no means to file a ticket/);
});

Deno.test("a game master hears of a ticket, goes there and answers it, and its author hears once", async () => {
  await using realm = await startDeskRealm();
  const gm = await staffMember(realm, "Gem", 2), moderator = await staffMember(realm, "Mod", 1);
  let ann = await realm.player({ name: "Ann", at: stepFrom(gm.me.position, 0, 40) });
  await create(ann, "Stuck |Hplayer:x|h");
  await realm.clock.advance(2 * NEWS_MS);
  assert.equal(told(gm).match(/Ticket #.*/g).join(), "Ticket #1 help, unread, Ann: Stuck ||Hplayer:x||h");
  assert.doesNotMatch(told(moderator) + told(ann), /Ticket #/);
  assert.match(await answerTo(moderator, ".ticket 1"), /too low/);
  assert.match(await answerTo(gm, ".tickets online"), /\(online\) #1 help/);
  assert.match(await answerTo(gm, ".tickets 4 10"), /No such ticket is open/);
  assert.match(await answerTo(gm, ".ticket T#1"), /> Stuck.*Category: Stuck.*Ann, level 1 human warrior/s);
  assert.match(await answerTo(gm, ".ticket 2"), /There is no ticket 2/);
  assert.match(await answerTo(gm, ".ticket sort 1 11"), /The categories are 1 Stuck/);
  await answerTo(gm, ".ticket go 1");
  assert.ok(distance(realm.playerOf(gm), realm.playerOf(ann)) < 0.01);
  await realm.teleport(ann, stepFrom(realm.playerOf(ann), 1, 30));
  await answerTo(gm, ".ticket goname 1");
  assert.ok(distance(realm.playerOf(gm), realm.playerOf(ann)) < 0.01);

  await answerTo(gm, ".ticket note 1 Third time today");
  await answerTo(gm, ".ticket whisper 1 Hold still");
  await realm.clock.advance(2 * NEWS_MS);
  assert.equal(told(ann), "Your ticket #1: A game master replied.\n  > Hold still");
  assert.deepEqual(ann.takeAll(m.SMSG_GM_TICKET_STATUS_UPDATE), [{ change: 1 }]);
  assert.partialDeepStrictEqual((await shown(ann)).ticket, { escalation: 1, isRead: true });
  await answerTo(gm, ".ticket escalate 1");
  assert.equal((await shown(ann)).ticket.escalation, 2);

  await ann.logOut();
  assert.match(await answerTo(gm, ".ticket goname 1"), /not in the world/);
  assert.match(await answerTo(gm, ".ticket resolve 1 Freed you"), /#1 is resolved/);
  await realm.clock.advance(NEWS_MS);
  ann = await enterAgain(realm, ann);
  assert.equal((await ann.expect(m.SMSG_GM_TICKET_STATUS_UPDATE)).change, 3);
  assert.match(told(ann), /resolved it\.\n {2}> Freed you/);

  await answerTo(gm, ".tickets off");
  await create(ann, "Once more");
  await realm.clock.advance(NEWS_MS);
  assert.equal(told(gm), "");
});

Deno.test("an administrator closes the queue, which leaves bug reports open", async () => {
  await using realm = await startDeskRealm();
  const admin = await staffMember(realm, "Ada", 3);
  const isOpen = async () =>
    (await admin.ask(m.CMSG_GMTICKET_SYSTEMSTATUS, {}, m.SMSG_GMTICKET_SYSTEMSTATUS)).isOpen;
  assert.equal(await isOpen(), true);
  await answerTo(admin, ".tickets queue off");
  assert.deepEqual([await isOpen(), await create(admin, "Help")], [false, 3]);
  await act(admin, m.CMSG_BUG, { isSuggestion: true, text: "More boars", topic: "Creatures" });
  assert.partialDeepStrictEqual(await realm.desk.find(1), { kind: "suggestion", text: "More boars" });
});

Deno.test("a whisper to the sentinel is filed with character, place, target, quests and revision", async () => {
  await using realm = await startDeskRealm();
  const ann = await realm.player({ name: "Ann" }), shoat = ann.nearest(CREATURES.shoat);
  const [quest] = realm.content.quests.values();
  journalOf.of(realm.playerOf(ann)).log[0] = undertake(quest, { hasFailed: true });
  await act(ann, m.CMSG_SET_SELECTION, { target: shoat.guid });
  assert.equal(typeof checkCharacterName("BugReport1"), "number");
  assert.match(await answerTo(ann, "It floats", "bugREPORT1"), /filed as ticket #1/);
  const { kind, text, context } = await realm.desk.find(1), facts = Object.fromEntries(context.facts);
  assert.deepEqual([kind, text, facts.Character], ["bug", "It floats", "Ann, level 1 human warrior"]);
  assert.match(facts.Place, RegExp(`^\\w.*\\nmap \\d+ at ${ann.me.position.x.toFixed(1)} `));
  assert.match(
    facts.Target,
    RegExp(`^${realm.content.creatures.get(CREATURES.shoat).name} \\(creature ${CREATURES.shoat},`),
  );
  assert.equal(facts.Quests, `${quest.title} (${quest.id}, failed)`);
  assert.match(facts["Server revision"], /^\w+$/);
  assert.deepEqual(ann.takeAll(m.SMSG_CHAT_PLAYER_NOT_FOUND), []);
});

Deno.test("reports that are broken, too long or too many are refused with the cause", async () => {
  await using realm = await startDeskRealm();
  const ann = await realm.player(), whisper = (text) => answerTo(ann, text, "BugReport1");
  for (const text of ["2/2:late:", "1/31:many:", "1/0:none:"]) {
    assert.match(await whisper(text), /do not fit/);
  }
  assert.match(await whisper("x".repeat(256)), /255 bytes/);
  assert.deepEqual([await whisper("1/2:lost;;:"), await whisper("1/2:;;a%3:")], ["", ""]);
  assert.match(await whisper("2/2:Bb: ...hic!"), /#1/);
  assert.equal((await realm.desk.find(1)).text, "a;b");
  for (let count = 1; count < 20; count++) assert.match(await whisper("Again"), /filed/);
  await realm.clock.advance(5000);
  assert.match(await whisper("Again"), /20 tickets and reports an hour/);
  for (let count = 0; count < 20; count++) {
    ann.send(m.CMSG_BUG, { isSuggestion: false, text: "x", topic: "" });
  }
  assert.match(await whisper("Again"), /too fast/);
});

Deno.test("the author of an escalated request is surveyed once, and the answers become a note", async () => {
  await using realm = await startDeskRealm();
  const ann = await realm.player(), { desk } = realm;
  const submit = async (rating) => {
    const answers = [{ question: 28, rating, remark: "" }, { question: 29, rating: 2, remark: "" }];
    ann.send(m.CMSG_GMSURVEY_SUBMIT, { survey: 4, answers, comment: "Kind, but slow" });
    await realm.clock.advance(500);
  };
  const notes = async (id) =>
    (await desk.store.entriesOf(id)).filter(({ deed }) => deed === "note").map(({ text }) => text);
  for (const [id, deeds, change] of [[1, ["resolved"], 2], [2, ["escalated", "resolved"], 3]]) {
    await create(ann, "Help");
    for (const deed of deeds) await desk.actAsStaff(id, "Gem", deed);
    assert.equal((await ann.expect(m.SMSG_GM_TICKET_STATUS_UPDATE)).change, change);
    for (const rating of [6, 5, 1]) await submit(rating);
  }
  assert.deepEqual([await notes(1), await notes(2)], [[], [
    "The author's survey\nQuestion 28: 5 of 5\nQuestion 29: 2 of 5\nKind, but slow",
  ]]);
});
