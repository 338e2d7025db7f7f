import assert from "node:assert/strict";
import {
  countOf,
  fillBags,
  grantMoney,
  itemField,
  purseOf,
  stackOf,
} from "../../../tests/support/belongings.ts";
import { deleteCharacter } from "../../../tests/support/market.ts";
import { act, REGISTRAR, startCompany } from "../../../tests/support/social.ts";
import { RaceId } from "../../protocol/codes/units.ts";
import { ItemField, PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const CHARTER = 5863;
const buy = (client, name, npc = REGISTRAR) => act(client, m.CMSG_PETITION_BUY, { npc, name });
const results = (client) => client.takeAll(m.SMSG_GUILD_COMMAND_RESULT).map(({ result }) => result);
const turnIn = async (client, charter) =>
  (await client.ask(m.CMSG_TURN_IN_PETITION, { charter }, m.SMSG_TURN_IN_PETITION_RESULTS)).result;
const signersOf = async (client, charter) =>
  (await client.ask(m.CMSG_PETITION_SHOW_SIGNATURES, { charter }, m.SMSG_PETITION_SHOW_SIGNATURES)).signatures
    .map(({ signer }) => signer);

async function chartered(realm, client, name) {
  await grantMoney(realm, client, 1000);
  await buy(client, name);
  return stackOf(client, CHARTER).guid;
}

async function sign(owner, charter, signer) {
  await act(owner, m.CMSG_OFFER_PETITION, { charter, to: signer.guid });
  return (await signer.ask(m.CMSG_PETITION_SIGN, { charter }, m.SMSG_PETITION_SIGN_RESULTS)).result;
}

Deno.test("nine signatures, kept over a restart, found a guild with those who are away too", async () => {
  await using company = await startCompany(10);
  const { realm, clients } = company, charter = await chartered(realm, clients[0], "Night Owls");
  for (const signer of clients.slice(1, 9)) assert.equal(await sign(clients[0], charter, signer), 0);
  assert.equal(await sign(clients[0], charter, clients[1]), 1);
  assert.equal(await turnIn(clients[0], charter), 4);

  await company.restart();
  const [ann, bob, cat] = clients, id = itemField(ann, CHARTER, ItemField.ENCHANTMENTS);
  await ann.ask(m.MSG_PETITION_RENAME_CLIENT, { charter, name: "Larks" }, m.MSG_PETITION_RENAME_SERVER);
  assert.deepEqual(await bob.ask(m.CMSG_PETITION_QUERY, { id, charter }, m.SMSG_PETITION_QUERY_RESPONSE), {
    id,
    owner: ann.guid,
    name: "Larks",
    minSignatures: 9,
    maxSignatures: 9,
  });
  await sign(ann, charter, clients[9]);
  await cat.logOut();
  assert.equal(await turnIn(ann, charter), 0);
  assert.deepEqual(await bob.expect(m.SMSG_GUILD_COMMAND_RESULT), { command: 14, name: "Larks", result: 0 });
  const { members } = await ann.ask(m.CMSG_GUILD_ROSTER, {}, m.SMSG_GUILD_ROSTER);
  assert.deepEqual(members.map(({ rank }) => rank), [0, ...Array(9).fill(4)]);
  assert.deepEqual([countOf(ann, CHARTER), purseOf(ann), await turnIn(ann, charter)], [0, 0, 2]);
});

Deno.test("a charter takes a guild master, a sound name, ten silver and room", async () => {
  await using company = await startCompany(1);
  const { realm, clients: [ann] } = company;
  const { offers } = await ann.ask(m.CMSG_PETITION_SHOWLIST, { npc: REGISTRAR }, m.SMSG_PETITION_SHOWLIST);
  assert.deepEqual([offers[0].entry, offers[0].price], [CHARTER, 1000]);
  await buy(ann, "Owls");
  assert.equal((await ann.expect(m.SMSG_BUY_FAILED)).result, 2);
  await grantMoney(realm, ann, 1000);
  for (const name of ["", "A", " Owls", "Two  Gaps", "a|b", "<b>", "x".repeat(25)]) await buy(ann, name);
  await act(ann, m.CMSG_GUILD_CREATE, { name: "Free" });
  assert.deepEqual(results(ann), [...Array(7).fill(6), 8]);
  await buy(ann, "Owls", ann.guid);
  await fillBags(realm, ann);
  await buy(ann, "Owls");
  await ann.expect(m.SMSG_INVENTORY_CHANGE_FAILURE);
  assert.deepEqual([countOf(ann, CHARTER), purseOf(ann), ann.field(PlayerField.GUILD_ID)], [0, 1000, 0]);
});

Deno.test("only those asked can sign, only the owner acts, and a name or a signer goes to the first guild", async () => {
  await using company = await startCompany(4, { charterSignatures: 1 });
  const { realm, clients: [ann, bob, cat, dan] } = company;
  const orc = await realm.player({ race: RaceId.ORC, at: ann.me.position });
  const charter = await chartered(realm, ann, "Owls"), rival = await chartered(realm, bob, "OWLS");
  await act(ann, m.CMSG_OFFER_PETITION, { charter, to: orc.guid });
  assert.deepEqual(results(ann), [12]);
  await act(ann, m.CMSG_OFFER_PETITION, { charter, to: dan.guid });
  await act(dan, m.MSG_PETITION_DECLINE_CLIENT, { charter });
  assert.equal((await ann.expect(m.MSG_PETITION_DECLINE_SERVER)).player, dan.guid);
  for (const client of [orc, dan]) await act(client, m.CMSG_PETITION_SIGN, { charter });
  assert.deepEqual([await sign(ann, charter, ann), await signersOf(ann, charter)], [3, []]);

  await sign(ann, charter, cat);
  await sign(bob, rival, cat);
  await sign(bob, rival, dan);
  await act(bob, m.CMSG_TURN_IN_PETITION, { charter });
  await act(bob, m.MSG_PETITION_RENAME_CLIENT, { charter, name: "Mine" });
  assert.equal(bob.takeAll(m.SMSG_NOTIFICATION).length, 2);
  assert.equal(await turnIn(ann, charter), 0);
  await act(bob, m.CMSG_TURN_IN_PETITION, { charter: rival });
  assert.deepEqual([results(bob), countOf(bob, CHARTER), await signersOf(bob, rival)], [[7], 1, [dan.guid]]);
});

Deno.test("a deleted character's signature is void, and so is its charter", async () => {
  await using company = await startCompany(3);
  const [ann, bob, cat] = company.clients, charter = await chartered(company.realm, ann, "Night Owls");
  for (const signer of [bob, cat]) await sign(ann, charter, signer);
  await deleteCharacter(bob);
  await ann.settle();
  assert.deepEqual(await signersOf(ann, charter), [cat.guid]);
  await deleteCharacter(ann);
  await act(cat, m.CMSG_PETITION_QUERY, { id: 0, charter });
  assert.deepEqual(cat.takeAll(m.SMSG_PETITION_QUERY_RESPONSE), []);
});
