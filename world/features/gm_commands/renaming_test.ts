import assert from "node:assert/strict";
import { Level } from "../../../lib/access.ts";
import { gives, startStaff, told } from "../../../tests/support/gm.ts";
import * as m from "../../protocol/messages/mod.ts";

const listed = async (client) =>
  (await client.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM)).characters.map((
    { name, flags },
  ) => [name, flags]);
const rename = (client, guid, name) => client.ask(m.CMSG_CHAR_RENAME, { guid, name }, m.SMSG_CHAR_RENAME);

Deno.test("a character is renamed once, by its own account, and only after a game master's word", async () => {
  await using staff = await startStaff();
  const { realm, bob } = staff, { CREATE_ERROR, NAME_ONLY_LETTERS } = m.CharacterResult;
  await gives(staff.ann, ".character rename Bob", /Bob must choose another name/);
  assert.match(told(bob), /You must choose another name/);
  const ann = await staff.restart(staff.ann), screen = await realm.lobby(bob.account);
  assert.deepEqual(await listed(screen), [["Bob", m.CharacterFlag.RENAME]]);

  const cal = await realm.player({ name: "Cal" });
  await cal.logOut();
  for (
    const [client, guid, name, result] of [
      [cal, cal.guid, "Carl", CREATE_ERROR],
      [cal, bob.guid, "Carl", CREATE_ERROR],
      [screen, 2n ** 63n, "Rob", CREATE_ERROR],
      [screen, bob.guid, "BOB", CREATE_ERROR],
      [screen, bob.guid, "ann", CREATE_ERROR],
      [screen, bob.guid, "R0b", NAME_ONLY_LETTERS],
    ]
  ) assert.equal((await rename(client, guid, name)).result, result, name);

  assert.deepEqual(await rename(screen, bob.guid, "rOB"), {
    result: 0,
    renamed: { guid: bob.guid, name: "Rob" },
  });
  assert.equal((await rename(screen, bob.guid, "Robin")).result, CREATE_ERROR);
  assert.deepEqual(await listed(screen), [["Rob", 0]]);
  assert.deepEqual(await ann.expect(m.SMSG_INVALIDATE_PLAYER), { guid: bob.guid });
  await gives(ann, ".pinfo Rob", /Account TEST2/);
  await gives(ann, ".pinfo Bob", /no character named/);

  const master = await realm.player({ name: "Gem", access: Level.GAME_MASTER });
  await gives(master, ".character rename Ann", /higher level/);
});
