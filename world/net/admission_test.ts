import assert from "node:assert/strict";
import { gives, startStaff, typed } from "../../tests/support/gm.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { CMSG_CHAR_ENUM, SMSG_CHAR_ENUM } from "../protocol/messages/characters.ts";
import { AuthResult, SMSG_AUTH_RESPONSE } from "../protocol/messages/session.ts";

/** Returns the client, and its first answer. */
async function knock(realm, account) {
  account ??= (await realm.addAccount()).account;
  const key = await realm.logOn(account), client = await realm.dial(account), answers = [];
  const expect = client.expect.bind(client);
  client.expect = async (...args) => answers[answers.push(await expect(...args)) - 1];
  await client.handshake(key);
  return Object.assign(client, { first: bytesOf(answers.at(-1)) });
}

const bytesOf = ({ result, details }) => [result, ...details];
const answers = (client) => client.takeAll(SMSG_AUTH_RESPONSE).map(bytesOf);
/** As CMaNGOS's `SendAuthQueued` writes it. */
const queuedAt = (place) => [27, ...Array(9).fill(0), place, 0, 0, 0];

Deno.test("past the cap players queue in order, staff do not, and a second login keeps its place", async () => {
  await using realm = await startRealm({ settings: { playerLimit: 1 } });
  const inside = await realm.player(),
    one = await knock(realm),
    two = await knock(realm),
    three = await knock(realm);
  assert.deepEqual([one.first, two.first, three.first], [1, 2, 3].map(queuedAt));
  one.send(CMSG_CHAR_ENUM, {});
  await realm.clock.advance(6 * 60_000);
  assert.deepEqual([one.takeAll(SMSG_CHAR_ENUM), one.isClosed], [[], false]);

  const twoAgain = await knock(realm, two.account), insideAgain = await realm.lobby(inside.account);
  assert.deepEqual(twoAgain.first, queuedAt(2));
  const moderator = await realm.player({ access: 1 });
  insideAgain.link.close();
  await realm.clock.advance(2000);
  assert.deepEqual(answers(one), []);
  moderator.link.close();
  await realm.clock.advance(2000);
  assert.deepEqual([one, twoAgain, three].map(answers), [[[12]], [[27, 1, 0, 0, 0]], [[27, 2, 0, 0, 0]]]);
  await one.ask(CMSG_CHAR_ENUM, {}, SMSG_CHAR_ENUM);
  twoAgain.link.close();
  await realm.clock.advance(2000);
  assert.deepEqual(answers(three), [[27, 1, 0, 0, 0]]);
});

Deno.test("server plimit lifts the cap, or closes the realm to players", async () => {
  await using staff = await startStaff({ settings: { playerLimit: 2 } });
  const { realm, ann, bob } = staff, waiting = await knock(realm);
  await gives(bob, ".server info", /Limit: 2. In the queue: 1./);
  await gives(ann, ".server plimit 0", /Limit: none.*Connected: 3/);
  assert.deepEqual(answers(waiting), [[12]]);
  await typed(ann, ".server plimit moderator");
  assert.deepEqual([ann, bob, waiting].map(({ isClosed }) => isClosed), [false, true, true]);
  assert.deepEqual((await knock(realm)).first, [AuthResult.UNAVAILABLE]);
  await gives(ann, ".server plimit reset", /Limit: 2. Least level: player/);
  await realm.lobby();
});
