import assert from "node:assert/strict";
import { act, startCompany } from "../../../tests/support/social.ts";
import { ClassId, RaceId } from "../../protocol/codes/units.ts";
import * as m from "../../protocol/messages/mod.ts";

const ANYONE = {
  minLevel: 0,
  maxLevel: 100,
  name: "",
  guild: "",
  raceMask: -1,
  classMask: -1,
  zones: [],
  words: [],
};

Deno.test("a search finds one's own side by level, name, guild, race, class, zone and words", async () => {
  await using company = await startCompany(2, { charterSignatures: 0 });
  const { realm, clients: [ann, bob] } = company;
  await realm.player({ name: "Grok", race: RaceId.ORC });
  await realm.player({ name: "Annette", class: ClassId.MAGE });
  await act(bob, m.CMSG_GUILD_CREATE, { name: "Night Owls" });
  const [{ zone }] = (await ann.ask(m.CMSG_WHO, ANYONE, m.SMSG_WHO)).players;
  for (
    const [search, expected] of [
      [{ zones: [zone] }, "Ann Bob Annette"],
      [{ zones: [zone + 1] }, ""],
      [{ name: "aNN" }, "Ann Annette"],
      [{ guild: "owl" }, "Bob"],
      [{ minLevel: 2 }, ""],
      [{ classMask: 256 }, "Annette"],
      [{ raceMask: 4 }, ""],
      [{ words: ["night", "ette"] }, "Bob Annette"],
      [{ words: [realm.content.areas.get(zone).name] }, "Ann Bob Annette"],
    ]
  ) {
    const { players } = await ann.ask(m.CMSG_WHO, { ...ANYONE, ...search }, m.SMSG_WHO);
    assert.equal(players.map(({ name }) => name).join(" "), expected, JSON.stringify(search));
  }
  assert.match((await ann.ask(m.CMSG_WHO, ANYONE, m.SMSG_NOTIFICATION)).text, /too fast/);
  assert.match(
    (await bob.ask(m.CMSG_WHO, { ...ANYONE, words: [..."abcde"] }, m.SMSG_NOTIFICATION)).text,
    /4 words/,
  );
});
