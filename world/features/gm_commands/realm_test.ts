import assert from "node:assert/strict";
import { gives, startStaff, told, typed } from "../../../tests/support/gm.ts";
import { heard, speak } from "../../../tests/support/social.ts";
import { SMSG_NOTIFICATION } from "../../protocol/messages/chat.ts";
import { SMSG_SERVER_MESSAGE } from "../../protocol/messages/session.ts";

Deno.test("a shutdown counts down as CMaNGOS's does, can be cancelled, and at zero ends the process", async () => {
  await using staff = await startStaff();
  const { ann, bob, realm, ends } = staff;
  const notices = () => bob.takeAll(SMSG_SERVER_MESSAGE).map(({ type, text }) => `${type} ${text}`);
  await gives(ann, ".server shutdown 1h", /shuts down in 1 hour/);
  await gives(bob, ".server info", /Players in the world: 2.\nUptime.*\nThe server shuts down in/);
  await typed(ann, ".server shutdown cancel");
  await gives(ann, ".server restart cancel", /No countdown/);
  assert.deepEqual(notices(), ["1 1 hour", "4 "]);
  await typed(ann, ".server restart 62");
  await realm.clock.advance(61_000);
  const last15 = Array.from({ length: 14 }, (_, i) => `2 ${15 - i} seconds`);
  assert.deepEqual(notices(), [
    "2 1 minute 2 seconds",
    "2 1 minute",
    "2 45 seconds",
    "2 30 seconds",
    ...last15,
    "2 1 second",
  ]);
  assert.deepEqual(ends, []);
  await realm.clock.advance(3000);
  assert.deepEqual(ends, [{ isRestart: true }]);

  await typed(ann, ".server idleshutdown 0");
  await bob.logOut();
  await realm.clock.advance(3000);
  assert.equal(ends.length, 1);
  await ann.logOut();
  await realm.clock.advance(2000);
  assert.deepEqual([ends[1], notices()], [{ isRestart: false }, []]);
});

Deno.test("announcements reach all, and a new message of the day outlasts a restart", async () => {
  await using staff = await startStaff();
  told(staff.bob);
  assert.deepEqual(await staff.operator("announce Tea at five"), {
    ok: true,
    text: "Announced to 2 players.",
  });
  assert.equal(told(staff.bob), "[System Message]: Tea at five");
  await typed(staff.ann, ".server set motd Mind the gap");
  const bob = await staff.restart(staff.bob);
  assert.equal(told(bob), "Mind the gap");
  await staff.operator("server set motd");
  await gives(bob, ".server motd", /^Welcome.$/);
});

Deno.test("a player is muted, kicked and banned, and let off again", async () => {
  await using staff = await startStaff();
  const { ann, bob, realm } = staff;
  await gives(ann, ".mute Bob 10 for spam", /Bob is muted for 10 minutes/);
  await speak(bob, "SAY", "One");
  assert.match((await bob.expect(SMSG_NOTIFICATION)).text, /muted for another (599|600) s/);
  await typed(ann, ".unmute Bob");
  await speak(bob, "SAY", "Two");
  assert.deepEqual(heard(ann), ["SAY Two"]);
  await gives(ann, ".kick", /cannot kick yourself/);
  await typed(ann, ".kick bob");
  assert.ok(bob.isClosed);

  const again = await realm.lobby(bob.account);
  await again.enter(bob.guid);
  await gives(ann, ".ban character Bob soon x", /TIME must be seconds, or a time such as/);
  await gives(ann, ".ban character Bob 2d12h Sold gold", /TEST2 is banned until .* by TEST1: Sold gold/);
  assert.ok(again.isClosed);
  const { bannedUntil } = (await realm.accounts.lookUp(bob.account, "")).account;
  assert.equal(Math.round((bannedUntil - realm.clock.unixMs()) / 3_600_000), 60);
  await assert.rejects(realm.logOn(bob.account));
  await gives(ann, ".banlist account", /^TEST2 is banned until/);
  await gives(ann, ".unban account test2", /banned no more/);
  await realm.logOn(bob.account);

  await gives(ann, ".ban ip 203.0.113.0/24 -1 x", /is not an IP address/);
  await gives(ann, ".ban ip 203.0.113.7 -1 Bots", /banned for good/);
  assert.equal((await realm.accounts.lookUp("", "203.0.113.7")).isAddressBanned, true);
  await gives(ann, ".unban ip 203.0.113.7", /no more/);
  await gives(ann, ".banlist ip", /No such ban/);
});
