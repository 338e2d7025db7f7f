import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "node:zlib";
import { startStaff } from "../../../tests/support/gm.ts";
import * as m from "../../protocol/messages/mod.ts";

/** Of "abc", from RFC 1321. */
const ABC_MD5 = "900150983cd24fb0d6963f7d28e17f72";
const MACROS = 4, OWN_MACROS = 5;

const upload = (client, type, text, size = text.length) =>
  client.send(m.CMSG_UPDATE_ACCOUNT_DATA, { type, size, stream: deflateSync(text) });
async function download(client, type) {
  const { size, stream } = await client.ask(
    m.CMSG_REQUEST_ACCOUNT_DATA,
    { type },
    m.SMSG_UPDATE_ACCOUNT_DATA,
  );
  return size > 0 ? inflateSync(stream).toString() : "";
}

Deno.test("a client's macros are kept for its account or its character, even when sent after logout", async () => {
  await using staff = await startStaff();
  upload(staff.ann, OWN_MACROS, "mine");
  upload(staff.ann, OWN_MACROS, "broken", 3);
  upload(staff.ann, 8, "no such type");
  await staff.ann.logOut();
  upload(staff.ann, MACROS, "abc");
  await staff.ann.settle();
  assert.equal(await download(staff.bob, MACROS), "");
  const ann = await staff.restart(staff.ann);
  const digests = new Uint8Array(
    Uint32Array.from((await ann.expect(m.SMSG_ACCOUNT_DATA_TIMES)).times).buffer,
  );
  assert.equal(digests.subarray(48, 80).toHex(), "0".repeat(32) + ABC_MD5);
  assert.deepEqual([await download(ann, MACROS), await download(ann, OWN_MACROS)], ["abc", "mine"]);
  upload(ann, OWN_MACROS, "");
  assert.equal(await download(ann, OWN_MACROS), "");

  upload(ann, OWN_MACROS, "mine");
  await ann.logOut();
  const appearance = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
  await ann.ask(
    m.CMSG_CHAR_CREATE,
    { name: "Twin", race: 1, class: 1, gender: 0, appearance },
    m.SMSG_CHAR_CREATE,
  );
  const { characters } = await ann.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM);
  await ann.enter(characters.find(({ name }) => name === "Twin").guid);
  assert.deepEqual([await download(ann, MACROS), await download(ann, OWN_MACROS)], ["abc", ""]);
});
