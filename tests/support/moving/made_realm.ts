/** A small CMaNGOS realm with one of everything, written as CMaNGOS saves it, and dumped by MariaDB. */
import { createHash } from "node:crypto";
import { CREATURES, ITEMS, MIDDLING_FACTION, QUESTS, SPELLS } from "../../../data/starter/ids.ts";
import { corpusPath, readSql } from "../corpus.ts";
import type { TestMariadb } from "../mariadb.ts";
import { WARES } from "../market.ts";

type Rows = Readonly<Record<string, readonly Readonly<Record<string, string | number>>[]>>;

export const DAY = 86_400;
/** No content of the tests has these, until one adds them. */
export const LATER = { item: 19019, spell: 21992, quest: 7787, pet: 11871, map: 409 } as const;
export const PARCEL = 5043, CHARTER = 5863, PLAIN_LETTER = 8383;
export const START = { position_x: -20, position_y: 15, position_z: 40, map: 0 } as const;

const PRIME = 0x894b645e89e1535bbdad5b8b290650530801b18ebfbf5e8fab3c82872a3e9bb7n;
const zeros = (count: number): string => "0 ".repeat(count);

/** By CMaNGOS's rule, with none of the server's code. The password is the name. */
function account(id: number, username: string, more: object = {}) {
  const sha1 = (...parts: Uint8Array[]) =>
    parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest();
  const salt = new Uint8Array(32).fill(0x80 + id).fill(7, 0, 4);
  const key = BigInt(
    `0x${sha1(salt, sha1(new TextEncoder().encode(`${username}:${username}`))).reverse().toString("hex")}`,
  );
  const verifier = [...key.toString(2)].reduce(
    (sofar, bit) => sofar * sofar * (bit === "1" ? 7n : 1n) % PRIME,
    1n,
  );
  return {
    id,
    username,
    s: salt.toReversed().toHex().toUpperCase(),
    v: verifier.toString(16).toUpperCase(),
    ...more,
  };
}

function realmd(now: number): Rows {
  const ban = (account_id: number, banned_at: number, expires_at: number, active = 1) => (
    { account_id, banned_at, expires_at, active, banned_by: "ANNA", reason: "It's a 'bot'" }
  );
  return {
    account: [
      account(1, "ANNA", { gmlevel: 3, email: "anna@example.org", joindate: "2019-08-26 22:00:00" }),
      account(2, "BERT", { token: "JBSWY3DP" }),
      account(3, "CORA", { mutetime: now + DAY }),
      account(4, "FOREVER"),
      account(5, "AWEEK"),
      account(6, "PARDONED"),
      { id: 7, username: "BROKEN", s: "0", v: "0" },
    ],
    account_banned: [
      ban(4, now - DAY, now - DAY),
      ban(5, now - DAY, now + DAY),
      ban(5, now - DAY, now + 7 * DAY),
      ban(6, now - DAY, now - DAY, 0),
      ban(6, now - 9 * DAY, now - 2 * DAY),
    ],
    ip_banned: [
      { ip: "203.0.113.9", banned_at: now, expires_at: now },
      { ip: "203.0.113.10", banned_at: now - 2 * DAY, expires_at: now - DAY },
    ],
  };
}

function characters(now: number): Rows {
  const character = (guid: number, name: string, account: number, more: object = {}) => ({
    ...{
      guid,
      name,
      account,
      race: 1,
      class: 1,
      level: 8,
      health: 50,
      zone: 9001,
      logout_time: now,
      ...START,
    },
    ...{ taximask: zeros(8), exploredZones: zeros(64), watchedFaction: 0xffff_ffff, ...more },
  });
  const item = (guid: number, itemEntry: number, more: object = {}) => (
    { guid, itemEntry, count: 1, charges: zeros(5), enchantments: zeros(21), ...more }
  );
  const held = (guid: number, bag: number, slot: number, item: number) => ({ guid, bag, slot, item });
  const quest = (quest: number, status: number, more: object = {}) => ({
    guid: 1,
    quest,
    status,
    timer: now - DAY,
    ...more,
  });
  const letter = (id: number, subject: string, more: object = {}) => (
    { id, subject, sender: 2, receiver: 1, deliver_time: now - DAY, expire_time: now + 10 * DAY, ...more }
  );
  const lot = (id: number, itemguid: number, more: object = {}) => (
    {
      id,
      itemguid,
      houseid: 1,
      itemowner: 2,
      startbid: 100,
      buyoutprice: 900,
      deposit: 20,
      time: now + DAY,
      ...more,
    }
  );
  const pet = (id: number, entry: number, name: string, slot: number, more: object = {}) => ({
    ...{
      id,
      entry,
      name,
      slot,
      owner: 2,
      modelid: 503,
      PetType: 1,
      level: 7,
      curhealth: 40,
      curhappiness: 700_000,
    },
    ...{
      loyalty: 3,
      loyaltypoints: 5000,
      renamed: 1,
      savetime: now,
      abdata: "",
      teachspelldata: zeros(8),
      ...more,
    },
  });
  return {
    characters: [
      character(1, "Ælfrun", 1, {
        ...{
          gender: 1,
          xp: 321,
          money: 123_456,
          playerBytes: 0x04030201,
          playerBytes2: 0x02010005,
          playerFlags: 0x400,
        },
        ...{
          totaltime: 7200,
          leveltime: 600,
          rest_bonus: 150,
          actionBars: 3,
          honor_highest_rank: 8,
          stored_honor_rating: 5500,
          stored_honorable_kills: 321,
          watchedFaction: 0,
        },
        ...{ exploredZones: `0 4294967295 ${zeros(62)}`, taximask: `2 ${zeros(7)}` },
      }),
      character(2, "Bert", 2, { race: 3, class: 3, stable_slots: 1 }),
      character(3, "Cora", 3, { playerFlags: 0x10, health: 1 }),
      character(4, "Raider", 1, {
        level: 60,
        map: LATER.map,
        position_x: 1091,
        position_y: -467,
        position_z: -105,
      }),
      character(5, "Flier", 2, { taxi_path: "12#6", position_z: 300 }),
      character(6, "", 0, { deleteInfos_Name: "Gone", deleteInfos_Account: 2, deleteDate: now - DAY }),
      character(7, "Fighter", 2, { map: 489 }),
      character(8, "Stray", 99),
    ],
    character_homebind: [1, 5].map((guid) => ({ guid, ...START, position_x: -25, zone: 9002 })),
    character_battleground_data: [{ guid: 7, join_map: 0, join_x: -30, join_y: 15, join_z: 40 }],
    corpse: [{ guid: 1, player: 3, ...START, position_x: -22, corpse_type: 1, time: now }],
    item_instance: [
      item(11, ITEMS.sword, {
        durability: 3,
        flags: 1,
        creatorGuid: 2,
        enchantments: `15 0 0 40 600000 0 ${zeros(15)}`,
      }),
      item(12, ITEMS.pouch),
      item(13, WARES.gem, { count: 17 }),
      item(14, ITEMS.hide),
      item(15, ITEMS.satchel),
      item(16, ITEMS.meat),
      item(17, PARCEL, { flags: 8, giftCreatorGuid: 2, durability: 1 }),
      item(18, PLAIN_LETTER, { itemTextId: 3 }),
      item(19, ITEMS.bread),
      item(20, LATER.item, { durability: 2 }),
      item(21, WARES.blade, { durability: 5 }),
      ...[22, 23, 24, 25, 26].map((guid) => item(guid, WARES.gem, { count: guid - 20 })),
      item(27, LATER.item),
      item(28, ITEMS.shield),
      item(29, CHARTER, { enchantments: `29 ${zeros(20)}` }),
      item(30, LATER.item),
      item(31, ITEMS.hide),
    ],
    character_inventory: [
      ...[[0, 15, 11], [0, 19, 12], [12, 2, 13], [0, 39, 14], [0, 63, 15], [15, 1, 16], [0, 23, 17], [
        0,
        24,
        18,
      ], [555, 0, 19]]
        .map(([bag, slot, item]) => held(1, bag, slot, item)),
      held(4, 0, 15, 20),
      held(6, 0, 16, 28),
      held(5, 0, 23, 29),
      held(2, 0, 23, 777),
    ],
    character_gifts: [{ guid: 1, item_guid: 17, entry: ITEMS.dagger, flags: 0 }],
    item_text: [
      { id: 1, text: 'Dear Ælfrun,\nit\'s "yours" \\ now.' },
      { id: 2, text: "               2:500:900" },
      { id: 3, text: "Kept for good." },
    ],
    character_spell: [{ guid: 1, spell: SPELLS.groundShaker }, {
      guid: 1,
      spell: SPELLS.rimShot,
      disabled: 1,
    }, { guid: 4, spell: LATER.spell }],
    character_spell_cooldown: [{ guid: 1, SpellId: SPELLS.groundShaker, SpellExpireTime: now + 3600 }],
    character_aura: [{
      guid: 1,
      spell: SPELLS.musterCry,
      stackcount: 1,
      basepoints0: 9,
      remaintime: 90_000,
      effIndexMask: 1,
    }],
    character_skills: [{ guid: 1, skill: 55, value: 33, max: 40 }, {
      guid: 1,
      skill: 186,
      value: 120,
      max: 150,
    }, { guid: 4, skill: 197, value: 280, max: 300 }],
    character_action: [{ guid: 1, button: 5, action: SPELLS.groundShaker, type: 0 }, {
      guid: 1,
      button: 6,
      action: ITEMS.bread,
      type: 128,
    }],
    character_queststatus: [
      quest(QUESTS.kill, 3, { mobcount1: 2 }),
      quest(QUESTS.talk, 1, { rewarded: 1 }),
      quest(QUESTS.collect, 0),
      quest(LATER.quest, 3, { guid: 4, mobcount1: 1 }),
    ],
    character_reputation: [{ guid: 1, faction: MIDDLING_FACTION, standing: 4321, flags: 17 }, {
      guid: 4,
      faction: 749,
      standing: 9000,
      flags: 1,
    }],
    character_social: [{ guid: 1, friend: 2, flags: 1 }, { guid: 1, friend: 3, flags: 2 }, {
      guid: 1,
      friend: 8,
      flags: 1,
    }],
    character_pet: [
      pet(41, CREATURES.tusker, "Truffle", 0, { Reactstate: 2 }),
      pet(42, CREATURES.wolf, "Stabled", 1),
      pet(43, LATER.pet, "Hound", 0, { owner: 4 }),
    ],
    pet_spell: [{ guid: 41, spell: SPELLS.gash, active: 0xc1 }],
    mail: [
      letter(1, "Two things", { itemTextId: 1, has_items: 1, money: 70, checked: 0x10 }),
      letter(2, "Pay up", { has_items: 1, cod: 500 }),
      letter(3, "1:0:1", { messageType: 2, sender: 1, itemTextId: 2 }),
      letter(4, "For later", { receiver: 4, has_items: 1, expire_time: now - DAY }),
      letter(5, "Too late", { has_items: 1, expire_time: now - DAY }),
      letter(6, "To nobody", { sender: 77, receiver: 78 }),
    ],
    mail_items: [[1, 21], [1, 22], [2, 23], [4, 27], [5, 24]].map(([mail_id, item_guid]) => ({
      mail_id,
      item_guid,
    })),
    auction: [
      lot(1, 25, { buyguid: 5, lastbid: 300 }),
      lot(2, 26, { buyguid: 7, lastbid: 400, time: now - DAY }),
      lot(3, 30),
      lot(4, 888, { buyguid: 7, lastbid: 55 }),
    ],
    guild: [
      {
        guildid: 5,
        name: "Knights of Ni",
        leaderguid: 1,
        motd: "Bring a shrubbery",
        info: "Since 2019",
        EmblemStyle: 9,
        createdate: now - DAY,
      },
      { guildid: 6, name: "Deserted", leaderguid: 8 },
    ],
    guild_rank: ["King", "Knight", "Squire", "Page", "Serf", "Newt"].map((rname, rid) => ({
      guildid: 5,
      rid,
      rname,
      rights: rid < 2 ? 0xff1ff : 0x43,
    })),
    guild_member: [
      { guildid: 5, guid: 1, rank: 0 },
      { guildid: 5, guid: 2, rank: 5, pnote: "Got better", offnote: "Watch him" },
      { guildid: 6, guid: 8, rank: 0 },
    ],
    guild_eventlog: [{
      guildid: 5,
      LogGuid: 1,
      EventType: 2,
      PlayerGuid1: 2,
      PlayerGuid2: 0,
      NewRank: 0,
      TimeStamp: now,
    }],
    petition: [{ ownerguid: 5, petitionguid: 29, name: "Fliers" }],
    petition_sign: [{ ownerguid: 5, petitionguid: 29, playerguid: 3, player_account: 3 }],
    gm_tickets: [["Solved", 1], ["I am stuck", 0]].map(([text, state]) => ({
      text,
      state,
      author_guid: 1,
      category: 1,
      created: now,
    })),
    groups: [{ groupId: 1, leaderGuid: 2, lootMethod: 2, looterGuid: 1, lootThreshold: 3, isRaid: 1 }],
    group_member: [1, 2].map((memberGuid) => ({ groupId: 1, memberGuid, subgroup: memberGuid })),
  };
}

function insertsOf(tables: Rows): string {
  const literal = (value: string | number) =>
    typeof value === "number" ? value : `_utf8mb4 x'${new TextEncoder().encode(value).toHex()}'`;
  return Object.entries(tables).flatMap(([table, rows]) =>
    rows.map((row) =>
      `INSERT INTO \`${table}\` SET ${
        Object.entries(row).map(([column, value]) => `\`${column}\` = ${literal(value)}`)
      };`
    )
  ).join("\n");
}

/** `now` is in seconds since 1970. */
export function dumpMadeRealm(
  mariadb: TestMariadb,
  now: number,
): { realmd: Uint8Array; characters: Uint8Array } {
  const dump = (name: string, rows: Rows, more: string): Uint8Array => {
    mariadb.run("mysql", `CREATE DATABASE ${name}`);
    mariadb.run(name, readSql(corpusPath(`cmangos-mangos-classic/sql/base/${name}.sql.gz`)));
    mariadb.run(name, `SET sql_mode = ''; ${more}; ${insertsOf(rows)}`);
    return mariadb.dump(name);
  };
  return {
    realmd: dump("realmd", realmd(now), "DELETE FROM account"),
    // A client's settings are bytes, and need not be text.
    characters: dump(
      "characters",
      characters(now),
      "INSERT INTO account_data VALUES (1, 0, 0, x'00ff27fe5c')",
    ),
  };
}
