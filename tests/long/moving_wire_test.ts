/** What players find after a move, as their clients are told it. */
import assert from "node:assert/strict";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { PostgresTickets } from "../../auth/tickets/postgres.ts";
import { CREATURES, ITEMS, QUESTS, SPELLS } from "../../data/starter/ids.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { ItemField, ObjectField, PlayerField, SKILL_SLOTS, UnitField } from "../../world/protocol/fields.ts";
import { joinGuid } from "../../world/protocol/guid.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { itemField, own, purseOf, stackAt, stackOf, stacksOf, withItems } from "../support/belongings.ts";
import { readSql } from "../support/corpus.ts";
import { needsMariadb, startMariadb } from "../support/mariadb.ts";
import { EVERY_LOT, handleLetter, lettersOf, marketContent, WARES } from "../support/market.ts";
import { CORPUS_REALM, move, newDatabase, realmFrom } from "../support/moving/database.ts";
import { CHARTER, DAY, dumpMadeRealm, LATER, PARCEL, PLAIN_LETTER } from "../support/moving/made_realm.ts";
import { needsShared } from "../support/needs.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { Site } from "../support/processes.ts";
import { speak } from "../support/social.ts";

const needs = { ignore: needsShared.ignore || needsPostgres.ignore || needsMariadb.ignore };
const listOf = async (client) => (await client.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM)).characters;
const textOf = async (client, textId) =>
  (await client.ask(m.CMSG_ITEM_TEXT_QUERY, { textId }, m.SMSG_ITEM_TEXT_QUERY_RESPONSE)).text;

async function enter(realm, account, name) {
  const client = await realm.lobby(account);
  await client.enter((await listOf(client)).find((each) => each.name === name).guid);
  await realm.clock.advance(1000);
  return client;
}

function skillOf(client, id) {
  const at = Array.from({ length: SKILL_SLOTS }, (_, slot) => PlayerField.SKILLS + 3 * slot)
    .find((index) => (client.field(index) & 0xffff) === id);
  return {
    step: client.field(at) >>> 16,
    value: client.field(at + 1) & 0xffff,
    max: client.field(at + 1) >>> 16,
  };
}

function contentOf(starter) {
  const market = marketContent(starter), plain = [ITEMS.hide, { stackSize: 1 }];
  return { ...market, items: withItems(market.items, { [PARCEL]: plain, [CHARTER]: plain }) };
}

Deno.test("a realm that MariaDB dumped comes over", needs, async (t) => {
  await using site = new Site();
  await using server = await startPostgres();
  await using database = await newDatabase(server);
  const clock = new VirtualClock(), now = Math.floor(clock.unixMs() / 1000);
  {
    await using mariadb = await startMariadb();
    for (const [name, bytes] of Object.entries(dumpMadeRealm(mariadb, now))) site.write(`${name}.sql`, bytes);
  }
  const files = ["characters", "realmd"].map((name) => `${site.folder}/${name}.sql`);

  for (
    const [realmId, title] of [[1, "onto a fresh realm"], [2, "past the ids that a realm has given out"]]
  ) {
    // Ids in the second realm are 20 higher, and those of its items 500.
    const shift = realmId === 1 ? 0 : 20, guid = (id) => BigInt(id + shift);
    if (realmId === 2) {
      await database.sql`insert into characters.leases values (2, '', 0, '-infinity', 0, 20)`;
      await database
        .sql`insert into characters.counters select 2, unnest(array['item', 'pet', 'letter', 'lot', 'guild', 'group']), 500`;
    }
    const report = await move(database.sql, files, { realmId, merges: realmId === 2 }, clock);
    await using realm = await realmFrom(database.sql, realmId, { content: contentOf });

    if (realmId === 1) {
      await t.step("the report counts what came, and names what did not", () => {
        const { leftBehind, notes, unknownToContent, ...counts } = report;
        assert.deepEqual(counts, {
          ...{ outcome: "imported", realm: 1, content: "starter", awaitsContent: true, accounts: 7, bans: 3 },
          ...{ characters: 6, items: 20, spells: 3, skills: 3, quests: 3, reputations: 2, pets: 3 },
          ...{ letters: 7, auctions: 3, guilds: 1, tickets: 1 },
        });
        const named = (findings, pattern) =>
          findings.filter(({ what }) => pattern.test(what)).flatMap(({ names }) => names);
        for (
          const [findings, pattern, names] of [
            [leftBehind, /E-mail/, ["ANNA"]],
            [leftBehind, /PINs/, ["BERT"]],
            [leftBehind, /account is not in the dump/, ["Stray"]],
            [leftBehind, /item is not in the dump/, ["777 of Bert", "888 of auction 4"]],
            [leftBehind, /no character, letter or auction holds/, ["31"]],
            [leftBehind, /Letters to a character that is gone/, ["6"]],
            [leftBehind, /no member left/, ["Deserted"]],
            [notes, /no password/, ["BROKEN"]],
            [notes, /password is their name/, ["ANNA"]],
            [notes, /Deleted/, ["Gone"]],
            [notes, /wake/, ["Flier", "Fighter"]],
            [unknownToContent, /Spells|Quests|pet/, [LATER.spell, LATER.quest, LATER.pet].map(String)],
          ]
        ) assert.deepEqual(named(findings, pattern), names);
        const tables = leftBehind.flatMap(({ what }) => /\((\w+)\)$/.exec(what)?.[1] ?? []);
        assert.deepEqual(tables.sort(), ["account_data", "guild_eventlog"]);
      });

      await t.step("levels and bans in force are kept", async () => {
        const accounts = new PostgresAccounts(database.sql, clock);
        const found = async (name) => (await accounts.lookUp(name, "")).account;
        assert.deepEqual([(await found("ANNA")).gmLevel, (await found("BERT")).gmLevel], [3, 0]);
        assert.equal((await found("FOREVER")).bannedUntil, Infinity);
        assert.equal((await found("AWEEK")).bannedUntil, 1000 * (now + 7 * DAY));
        assert.equal((await found("PARDONED")).bannedUntil, undefined);
        assert.equal((await accounts.lookUp("", "203.0.113.9")).isAddressBanned, true);
        assert.equal((await accounts.lookUp("", "203.0.113.10")).isAddressBanned, false);
        assert.deepEqual([...await database.sql`select distinct reason from realm.account_bans`], [{
          reason: "It's a 'bot'",
        }]);
        await assert.rejects(realm.logOn("BROKEN"));
      });
    }

    await t.step(`${title}: the open ticket`, async () => {
      const found = await new PostgresTickets(database.sql).list({ realmId, limit: 9 });
      assert.deepEqual(
        found.map(({ text, state, accountName, character }) => [text, state, accountName, character]),
        [
          ["I am stuck", "open", "ANNA", { realmId, id: 1 + shift, name: "Ælfrun" }],
        ],
      );
    });

    await t.step(`${title}: honor`, async () => {
      const actor = { name: "operator", level: 4 };
      const { lines } = await realm.clock.run(realm.server.command("honor show Ælfrun", actor));
      assert.match(lines.join("\n"), /rank 3 with 5500 rank points, and at best rank 4[^]*321 honorable/);
    });

    await t.step(`${title}: the character list`, async () => {
      const [first, second] = await listOf(await realm.lobby("ANNA"));
      assert.deepEqual([first.guid, first.name, first.gender, first.level, first.isFirstLogin], [
        guid(1),
        "Ælfrun",
        1,
        8,
        false,
      ]);
      assert.deepEqual(first.appearance, { skin: 1, face: 2, hairStyle: 3, hairColour: 4, facialHair: 5 });
      assert.equal(first.flags, m.CharacterFlag.HIDE_HELM);
      assert.equal(first.gear[15].displayId, realm.content.items.get(ITEMS.sword).displayId);
      assert.deepEqual([second.name, second.level, second.map], ["Raider", 60, LATER.map]);
      assert.deepEqual((await listOf(await realm.lobby("BERT"))).map(({ name }) => name), [
        "Bert",
        "Flier",
        "Fighter",
      ]);
    });

    const anna = await enter(realm, "ANNA", "Ælfrun");
    await t.step(`${title}: items`, async () => {
      const places = stacksOf(anna).map(({ bag, slot, entry, count }) => [bag, slot, entry, count]);
      assert.deepEqual(places, [
        [255, 15, ITEMS.sword, 1],
        [255, 19, ITEMS.pouch, 1],
        [19, 2, WARES.gem, 17],
        [255, 23, PARCEL, 1],
        [255, 24, PLAIN_LETTER, 1],
        [255, 25, ITEMS.bread, 1],
        [255, 39, ITEMS.hide, 1],
        [255, 63, ITEMS.satchel, 1],
        [63, 1, ITEMS.meat, 1],
      ]);
      const sword = (index) => itemField(anna, ITEMS.sword, index);
      assert.deepEqual([ItemField.DURABILITY, ItemField.FLAGS, ItemField.CREATOR].map(sword), [
        3,
        1,
        2 + shift,
      ]);
      assert.deepEqual([0, 3].map((slot) => sword(ItemField.ENCHANTMENTS + slot)), [15, 40]);
      assert.equal(purseOf(anna), 123_456);
      assert.equal(await textOf(anna, itemField(anna, PLAIN_LETTER, ItemField.TEXT_ID)), "Kept for good.");
      assert.equal(itemField(anna, PARCEL, ItemField.GIVER), 2 + shift);
      anna.send(m.CMSG_OPEN_ITEM, { from: own(23) });
      await anna.settle();
      assert.equal(stackAt(anna, own(23)).entry, ITEMS.dagger);
      assert.equal(itemField(anna, ITEMS.dagger, ItemField.DURABILITY), 1);
    });

    await t.step(`${title}: spells, skills, quests and reputation`, async () => {
      const { spells, cooldowns } = await anna.expect(m.SMSG_INITIAL_SPELLS);
      assert.deepEqual([SPELLS.groundShaker, SPELLS.rimShot].map((id) => spells.includes(id)), [true, false]);
      assert.deepEqual(cooldowns.map(({ spell, cooldownMs }) => [spell, Math.round(cooldownMs / 60_000)]), [[
        SPELLS.groundShaker,
        60,
      ]]);
      assert.ok(anna.me.words.subarray(UnitField.AURAS, UnitField.AURAS + 48).includes(SPELLS.musterCry));
      assert.deepEqual([55, 186].map((id) => skillOf(anna, id)), [{ step: 0, value: 33, max: 40 }, {
        step: 2,
        value: 120,
        max: 150,
      }]);
      // Two kills, no failure and no deadline; and no second quest.
      assert.deepEqual([0, 1, 2, 3].map((i) => anna.field(PlayerField.QUEST_LOG + i)), [
        QUESTS.kill,
        2,
        0,
        0,
      ]);
      assert.deepEqual(JSON.parse((await realm.store.load(1, 1 + shift)).parts.quests.json).rewarded, [
        QUESTS.talk,
      ]);
      assert.deepEqual((await anna.expect(m.SMSG_INITIALIZE_FACTIONS)).factions[0], {
        flags: 17,
        standing: 4321,
      });
      const fields = [
        PlayerField.XP,
        PlayerField.RESTED_XP,
        PlayerField.EXPLORED + 1,
        PlayerField.WATCHED_FACTION,
      ];
      assert.deepEqual(fields.map((index) => anna.field(index)), [321, 150, 0xffff_ffff, 0]);
    });

    await t.step(`${title}: bars, friends, home and time played`, async () => {
      assert.deepEqual((await anna.expect(m.SMSG_ACTION_BUTTONS)).buttons.slice(4, 7), [
        0,
        SPELLS.groundShaker,
        0x8000_0000 + ITEMS.bread,
      ]);
      assert.deepEqual((await anna.expect(m.SMSG_FRIEND_LIST)).friends.map((each) => each.guid), [guid(2)]);
      assert.deepEqual((await anna.expect(m.SMSG_IGNORE_LIST)).ignored, [guid(3)]);
      assert.deepEqual(await anna.expect(m.SMSG_BINDPOINTUPDATE), {
        position: { x: -25, y: 15, z: 40 },
        map: 0,
        area: 9002,
      });
      const { totalSeconds, levelSeconds } = await anna.ask(m.CMSG_PLAYED_TIME, {}, m.SMSG_PLAYED_TIME);
      assert.deepEqual([totalSeconds - levelSeconds, Math.round(levelSeconds / 60)], [6600, 10]);
    });

    await t.step(`${title}: mail`, async () => {
      const letters = (await lettersOf(anna)).reverse();
      assert.deepEqual(
        letters.map((
          { subject, entry, count, money, cashOnDelivery },
        ) => [subject, entry, count, money, cashOnDelivery]),
        [
          ["Two things", WARES.blade, 1, 70, 0],
          ["Two things", WARES.gem, 2, 0, 0],
          ["Pay up", WARES.gem, 3, 0, 500],
          ["1:0:1", 0, 0, 0, 0],
        ],
      );
      assert.deepEqual([letters[0].player, Math.round(letters[0].daysLeft)], [guid(2), 10]);
      assert.equal(await textOf(anna, letters[0].textId), 'Dear Ælfrun,\nit\'s "yours" \\ now.');
      assert.equal(await textOf(anna, letters[3].textId), `${guid(2).toString(16).padStart(16)}:500:900`);
      for (const { id } of [letters[0], letters[2]]) {
        assert.equal(await handleLetter(anna, m.CMSG_MAIL_TAKE_ITEM, id), "OK");
      }
      assert.deepEqual([itemField(anna, WARES.blade, ItemField.DURABILITY), purseOf(anna)], [
        5,
        123_456 - 500,
      ]);
    });

    await t.step(`${title}: the guild and the raid`, async () => {
      const id = anna.field(PlayerField.GUILD_ID),
        guild = await anna.ask(m.CMSG_GUILD_QUERY, { id }, m.SMSG_GUILD_QUERY_RESPONSE);
      assert.deepEqual([guild.name, guild.rankNames[5], guild.emblem.style], ["Knights of Ni", "Newt", 9]);
      const { motd, information, members } = await anna.ask(m.CMSG_GUILD_ROSTER, {}, m.SMSG_GUILD_ROSTER);
      assert.deepEqual([motd, information], ["Bring a shrubbery", "Since 2019"]);
      assert.deepEqual(
        members.map(({ name, rank, level, note, officerNote }) => [name, rank, level, note, officerNote]),
        [
          ["Ælfrun", 0, 8, "", ""],
          ["Bert", 5, 8, "Got better", "Watch him"],
        ],
      );
      const group = await anna.expect(m.SMSG_GROUP_LIST);
      assert.deepEqual([group.isRaid, group.members[0].name, group.leader, group.loot.master], [
        true,
        "Bert",
        guid(2),
        guid(1),
      ]);
    });

    await t.step(`${title}: auctions, and those that ended meanwhile`, async () => {
      const { lots } = await anna.ask(m.CMSG_AUCTION_LIST_ITEMS, EVERY_LOT, m.SMSG_AUCTION_LIST_RESULT);
      assert.deepEqual(
        lots.map((
          { entry, count, seller, bidder, bid, buyout },
        ) => [entry, count, seller, bidder, bid, buyout]),
        [
          [WARES.gem, 5, guid(2), guid(5), 300, 900],
        ],
      );
      const fighter = await enter(realm, "BERT", "Fighter");
      assert.equal(fighter.me.position.x, -30);
      await realm.teleport(fighter, anna.me.position);
      assert.deepEqual((await lettersOf(fighter)).map(({ count, money }) => [count, money]), [[6, 0], [
        0,
        55,
      ]]);
    });

    await t.step(`${title}: pets, and a letter that came back`, async () => {
      const bert = await enter(realm, "BERT", "Bert"), { pet, bar } = await bert.expect(m.SMSG_PET_SPELLS);
      const { words } = bert.objects.get(joinGuid(bert.field(UnitField.PET), bert.field(UnitField.PET + 1)));
      assert.deepEqual([words[ObjectField.ENTRY], words[UnitField.LEVEL], bar.stance], [
        CREATURES.tusker,
        7,
        m.PetStance.AGGRESSIVE,
      ]);
      assert.deepEqual(bar.spells, [{ kind: m.PetButtonKind.AUTOCAST_ON, action: SPELLS.gash }]);
      const question = { guid: pet, petNumber: words[UnitField.PET_NUMBER] };
      assert.equal(
        (await bert.ask(m.CMSG_PET_NAME_QUERY, question, m.SMSG_PET_NAME_QUERY_RESPONSE)).name,
        "Truffle",
      );
      const { pets, stableSlots } = JSON.parse((await realm.store.load(2, 2 + shift)).parts.pets.json);
      assert.deepEqual([stableSlots, pets[1].name, pets[1].stall], [1, "Stabled", 1]);
      assert.equal((await lettersOf(bert)).find(({ subject }) => subject === "Too late").count, 4);
    });

    await t.step(`${title}: a flier with a charter, and a muted ghost`, async () => {
      const flier = await enter(realm, "BERT", "Flier"), charter = stackOf(flier, CHARTER).guid;
      assert.deepEqual(flier.me.position, { x: -25, y: 15, z: 40 });
      const { signatures } = await flier.ask(
        m.CMSG_PETITION_SHOW_SIGNATURES,
        { charter },
        m.SMSG_PETITION_SHOW_SIGNATURES,
      );
      assert.deepEqual(signatures.map(({ signer }) => signer), [guid(3)]);
      const cora = await enter(realm, "CORA", "Cora");
      assert.equal(
        (await cora.ask(m.MSG_CORPSE_QUERY_CLIENT, {}, m.MSG_CORPSE_QUERY_SERVER)).corpse.position.x,
        -22,
      );
      await speak(cora, "SAY", "Boo");
      await cora.expect(m.SMSG_NOTIFICATION, ({ text }) => /muted for another 8\d{4} s/.test(text));
    });

    await t.step(`${title}: what the content lacks outlasts play on it`, async () => {
      await (await enter(realm, "ANNA", "Raider")).logOut();
      await realm.stopWorld();
      const { items, spells, quests, creatures, skillLines } = realm.content;
      const adding = (table, id, like, key) => new Map(table).set(id, { ...table.get(like), [key]: id });
      Object.assign(realm.content, {
        items: adding(items, LATER.item, ITEMS.sword, "entry"),
        spells: adding(spells, LATER.spell, SPELLS.gash, "id"),
        quests: adding(quests, LATER.quest, QUESTS.kill, "id"),
        creatures: adding(creatures, LATER.pet, CREATURES.wolf, "entry"),
        skillLines: adding(skillLines, 197, 186, "id"),
      });
      await realm.startWorld();
      const raider = await enter(realm, "ANNA", "Raider"),
        { map, pose } = await raider.expect(m.SMSG_LOGIN_VERIFY_WORLD);
      assert.deepEqual([map, pose.x, pose.y, pose.z, raider.field(UnitField.LEVEL)], [
        LATER.map,
        1091,
        -467,
        -105,
        60,
      ]);
      assert.deepEqual(
        [stackAt(raider, own(15)).entry, itemField(raider, LATER.item, ItemField.DURABILITY)],
        [LATER.item, 2],
      );
      assert.ok((await raider.expect(m.SMSG_INITIAL_SPELLS)).spells.includes(LATER.spell));
      assert.deepEqual([0, 1].map((i) => raider.field(PlayerField.QUEST_LOG + i)), [LATER.quest, 1]);
      assert.deepEqual(skillOf(raider, 197), { step: 4, value: 280, max: 300 });
      assert.equal(
        raider.objects.get((await raider.expect(m.SMSG_PET_SPELLS)).pet).words[ObjectField.ENTRY],
        LATER.pet,
      );
      assert.equal(
        JSON.parse((await realm.store.load(1, 4 + shift)).parts.reputation.json).changes[749].earned,
        9000,
      );
      // Its time was up, so it goes back now that it can be seen.
      const bert = await enter(realm, "BERT", "Bert");
      assert.equal((await lettersOf(bert)).find(({ subject }) => subject === "For later").entry, LATER.item);
      const { lots } = await bert.ask(m.CMSG_AUCTION_LIST_ITEMS, EVERY_LOT, m.SMSG_AUCTION_LIST_RESULT);
      assert.deepEqual(lots.map(({ entry }) => entry).sort(), [WARES.gem, LATER.item]);
    });
  }
});

Deno.test("all 5,171 items of the corpus's realm are in their slots", needs, async () => {
  await using server = await startPostgres();
  await using database = await newDatabase(server);
  const report = await move(database.sql, CORPUS_REALM);
  assert.deepEqual([report.accounts, report.characters, report.items], [1013, 739, 5171]);

  await using mariadb = await startMariadb();
  mariadb.run("mysql", "CREATE DATABASE source");
  for (const file of CORPUS_REALM) mariadb.run("source", readSql(file));
  const rows = mariadb.run(
    "source",
    `SELECT username, c.guid, slot, item, itemEntry, count FROM character_inventory JOIN characters c USING (guid)
    JOIN account ON account.id = c.account JOIN item_instance i ON i.guid = item WHERE bag = 0 ORDER BY c.guid, slot`,
  ).map(([account, ...numbers]) => [account, ...numbers.map(Number)]);
  assert.equal(rows.length, 5171);

  const likeIn = {
    3: ITEMS.shirt,
    4: ITEMS.robe,
    6: ITEMS.trousers,
    7: ITEMS.boots,
    15: ITEMS.sword,
    16: ITEMS.shield,
    17: ITEMS.bow,
    19: ITEMS.pouch,
  };
  const likes = Object.fromEntries(
    rows.toSorted((one, other) => other[2] - one[2]).map((
      [, , slot, , entry],
    ) => [entry, [likeIn[slot] ?? ITEMS.hide, {}]]),
  );
  await using realm = await realmFrom(database.sql, 1, {
    content: ({ items }) => ({ items: withItems(items, likes), creatureSpawns: [] }),
  });
  for (const [id, held] of Map.groupBy(rows, ([, id]) => id)) {
    // A password that is not the account's name is not known.
    await realm.accounts.saveSessionKey(realm.world.roster.get(id).accountId, new Uint8Array(40));
    const client = await realm.dial(held[0][0]);
    await client.handshake(new Uint8Array(40));
    await client.enter(BigInt(id));
    const seen = stacksOf(client).map((
      { slot, guid, entry, count },
    ) => [slot, Number(guid & 0xffff_ffffn), entry, count]);
    assert.deepEqual(seen, held.map((row) => row.slice(2)), `character ${id}`);
    client.link.close();
  }
});
