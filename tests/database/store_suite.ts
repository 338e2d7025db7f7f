/** What every implementation of the store ports must do, the in-memory twins included. */
import assert from "node:assert/strict";
import { createAccount, isPasswordOf, newAccount } from "../../auth/accounts/rules.ts";
import { type AccountStore, FOREVER } from "../../auth/accounts/store.ts";
import type { RealmStore } from "../../auth/realms/store.ts";
import type { VirtualClock } from "../../lib/virtual_clock.ts";
import type { RecordChange, SaveBatch } from "../../world/kernel/saved.ts";
import type { CharacterStore, NewCharacter } from "../../world/store/store.ts";

export function character(name: string, accountId = 1): NewCharacter {
  const appearance = { skin: 1, face: 2, hairStyle: 3, hairColour: 4, facialHair: 5 };
  return { accountId, name, race: 1, class: 8, gender: 1, appearance };
}

export const part = (value: unknown, version = 1) => ({ version, json: JSON.stringify(value) });

/** `open` gives the store of a realm that has no characters yet. */
export async function checkCharacterStore(t: Deno.TestContext, open: () => Promise<CharacterStore>) {
  await t.step("characters come back as they were made, and only to their account", async () => {
    const store = await open(),
      parts = { bags: part({ z: "Grüße \0 '\"\\ \ud800", a: 1e21 }, 3), place: part([1]) };
    assert.equal(await store.create(character("Zoë"), parts, 10), "created");
    assert.equal(await store.create(character("Abe"), {}, 10), "created");
    const listed = await store.list(1, ["place", "absent"]), [{ id }, second] = listed;
    assert.deepEqual(listed, [
      { ...character("Zoë"), id, parts: { place: parts.place } },
      { ...character("Abe"), id: second.id, parts: {} },
    ]);
    assert.deepEqual((await store.list(1, []))[0].parts, {});
    assert.deepEqual(await store.load(1, id), { ...character("Zoë"), id, parts });
    assert.deepEqual((await store.realm()).characters, [{ ...character("Zoë"), id }, {
      ...character("Abe"),
      id: second.id,
    }]);
    assert.deepEqual([await store.list(2, []), await store.load(2, id), await store.delete(2, id)], [
      [],
      undefined,
      false,
    ]);
    const huge = 0xFFFF_FFFF;
    assert.deepEqual([await store.load(1, huge), await store.delete(1, huge)], [undefined, false]);
  });

  await t.step("a character is renamed by its own account, to a name that is free", async () => {
    const store = await open();
    for (const name of ["Zoë", "Abe", "Gone"]) await store.create(character(name), {}, 10);
    const [, { id }, gone] = await store.list(1, []);
    await store.delete(1, gone.id);
    assert.deepEqual(
      [
        await store.rename(1, id, "ZOË"),
        await store.rename(2, id, "Al"),
        await store.rename(1, gone.id, "Al"),
      ],
      [false, false, false],
    );
    assert.equal(await store.rename(1, id, "Gone"), true);
    assert.equal(await store.create(character("Abe"), {}, 10), "created");
    assert.equal(await store.create(character("gone"), {}, 10), "name_taken");
    assert.deepEqual((await store.list(1, [])).map(({ name }) => name), ["Zoë", "Gone", "Abe"]);
  });

  await t.step("of requests at once, one gets the name and none passes the limit", async () => {
    const store = await open();
    const forName = await Promise.all(
      ["Éa", "éa", "ÉA"].map((name, i) => store.create(character(name, 10 + i), {}, 10)),
    );
    assert.deepEqual(forName.sort(), ["created", "name_taken", "name_taken"]);
    const forRoom = await Promise.all(
      ["Aa", "Bb", "Cc", "Dd"].map((name) => store.create(character(name), {}, 2)),
    );
    assert.deepEqual(forRoom.sort(), ["account_full", "account_full", "created", "created"]);
  });

  await t.step("deleting frees the name and the place, but not the id", async () => {
    const store = await open();
    await store.create(character("Ann"), { bags: part(1) }, 1);
    const [{ id }] = await store.list(1, []);
    assert.deepEqual([await store.delete(1, id), await store.delete(1, id)], [true, false]);
    assert.deepEqual([await store.load(1, id), (await store.realm()).characters], [undefined, []]);
    assert.equal(await store.create(character("Ann"), {}, 1), "created");
    const [again, ...others] = await store.list(1, ["bags"]);
    assert.deepEqual([again.id > id, again.parts, others], [true, {}, []]);
  });

  await t.step("a save replaces the parts and counters that it names, and may be repeated", async () => {
    const store = await open();
    await store.create(character("Ann"), { bags: part(1), place: part(1) }, 10);
    const [{ id }] = await store.list(1, []);
    await store.save({ characters: [], counters: { item: 1, mail: 7 } });
    const characters: SaveBatch["characters"] = [
      { id, parts: { bags: part(0), quests: part(3) } },
      { id: id + 99, parts: { bags: part(9) } },
      { id, parts: { bags: part(2, 2) } },
    ];
    for (let i = 0; i < 2; i++) await store.save({ characters, counters: { item: 2 ** 40 } });
    assert.deepEqual((await store.load(1, id))?.parts, { bags: part(2, 2), place: part(1), quests: part(3) });
    assert.deepEqual((await store.realm()).counters, { item: 2 ** 40, mail: 7 });
  });

  await t.step("records are written, replaced and deleted by kind and id", async () => {
    const store = await open(),
      record = (kind: string, id: number, value: unknown) => ({ kind, id, ...part(value) });
    const save = (...records: RecordChange[]) => store.save({ characters: [], records, counters: {} });
    await save(
      record("mail", 2 ** 40, "Grüße \0 '\"\\"),
      record("mail", 1, 1),
      record("guild", 1, 1),
      record("mail", 2, 2),
    );
    for (let i = 0; i < 2; i++) {
      await save({ kind: "mail", id: 1, version: 1 }, record("mail", 2, 3), {
        kind: "none",
        id: 1,
        version: 1,
      });
    }
    assert.deepEqual((await store.realm()).records, [
      record("guild", 1, 1),
      record("mail", 2, 3),
      record("mail", 2 ** 40, "Grüße \0 '\"\\"),
    ]);
  });
}

export async function checkAccountStore(t: Deno.TestContext, accounts: AccountStore, clock: VirtualClock) {
  const HOST = "10.0.0.1", find = async (name: string) => (await accounts.lookUp(name, HOST)).account;

  await t.step("accounts are added all together or not at all", async () => {
    const ann = newAccount("Ann", "x"), bob = newAccount("o'b\\\"{,}", "x");
    assert.deepEqual(await accounts.add([ann]), []);
    assert.deepEqual(await accounts.add([bob, ann]), ["ANN"]);
    assert.equal(await find(bob.name), undefined);
    assert.deepEqual(await accounts.add([bob]), []);
    const found = await find(bob.name.toLowerCase());
    assert.deepEqual(found, {
      ...bob,
      id: found?.id,
      gmLevel: 0,
      sessionKey: undefined,
      bannedUntil: undefined,
    });
    await assert.rejects(createAccount(accounts, "aNN", "y"), /ANN exists already/);
    for (const stranger of ["", "ANN\0", "%", "Ä".repeat(100)]) assert.equal(await find(stranger), undefined);
  });

  await t.step("the world finds the last session key, and hears of bans", async () => {
    const { id } = (await find("ANN"))!, sessionKey = new Uint8Array(40).with(20, 7);
    const isBanned = async (host = HOST) => (await accounts.findForWorld("ANN", host))?.isBanned;
    assert.equal(await isBanned(), undefined);
    await accounts.saveSessionKey(id, new Uint8Array(40));
    await accounts.saveSessionKey(id, sessionKey);
    assert.deepEqual(await accounts.findForWorld("ann", HOST), {
      id,
      name: "ANN",
      sessionKey,
      gmLevel: 0,
      isBanned: false,
    });
    await accounts.banAddress(HOST, clock.unixMs() + 1000);
    await accounts.banAddress("10.0.0.3", FOREVER);
    assert.deepEqual([await isBanned(), await isBanned("10.0.0.2")], [true, false]);
    assert.deepEqual(await accounts.lookUp("nobody", HOST), { isAddressBanned: true, account: undefined });
    await clock.advance(1000);
    assert.deepEqual([await isBanned(), await isBanned("10.0.0.3")], [false, true]);
    for (
      const [end, seen] of [[clock.unixMs() + 1500, clock.unixMs() + 1500], [FOREVER, FOREVER], [
        0,
        undefined,
      ]]
    ) {
      await accounts.banAccount(id, end!);
      assert.deepEqual([(await find("ANN"))?.bannedUntil, await isBanned()], [seen, seen !== undefined]);
    }
  });

  await t.step("accounts are listed, changed and deleted, and a world hears how they stand", async () => {
    await accounts.add(["Zed_", "Zed%", "Zeda"].map((name) => newAccount(name, "old")));
    const [under, percent, letter] = await Promise.all(
      ["Zed_", "Zed%", "Zeda"].map(async (name) => (await find(name))!.id),
    );
    const names = async (query: object) =>
      (await accounts.list({ limit: 9, ...query })).map(({ name }) => name);
    assert.deepEqual(await names({ contains: "ed" }), ["ZED%", "ZEDA", "ZED_"]);
    assert.deepEqual([await names({ contains: "%" }), await names({ after: "ZED%", limit: 1 })], [["ZED%"], [
      "ZEDA",
    ]]);

    await accounts.setLevel(under, 2);
    await accounts.banAccount(percent, FOREVER, { reason: "it's spam", by: "ANN" });
    assert.deepEqual(await names({ minLevel: 1 }), ["ZED_"]);
    assert.deepEqual(await accounts.bans("", 9), [
      { kind: "account", target: "ZED%", until: FOREVER, reason: "it's spam", by: "ANN" },
      { kind: "address", target: "10.0.0.3", until: FOREVER, reason: "", by: "" },
    ]);

    await accounts.saveSessionKey(under, new Uint8Array(40));
    await accounts.setCredentials(under, newAccount("Zed_", "new"));
    const changed = (await find("Zed_"))!;
    assert.deepEqual([isPasswordOf(changed, "old"), isPasswordOf(changed, "NEW"), changed.sessionKey], [
      false,
      true,
      undefined,
    ]);

    await accounts.delete(letter);
    assert.deepEqual(await accounts.add([newAccount("Zeda", "x")]), []);
    assert.deepEqual(await accounts.standings([under, percent, letter], [HOST, "10.0.0.3"]), {
      levels: new Map([[under, 2]]),
      bannedHosts: new Set(["10.0.0.3"]),
    });
  });
}

export async function checkRealmStore(t: Deno.TestContext, realms: RealmStore) {
  await t.step("a realm is replaced by id, and a bad one changes nothing", async () => {
    const addresses = { address: "a.example", localAddress: "10.0.0.5", localSubnets: ["10.0.0.0/24"] };
    const second = { id: 2, name: "Second", port: 2, type: 1, playerLimit: 5, ...addresses };
    await realms.registerRealm({ id: 2, name: "Old", port: 9 });
    await realms.registerRealm(second);
    await realms.registerRealm({ id: 1, name: "First", port: 1 });
    const refusals = [
      [{ name: "Second" }, /Another realm is named "Second"/],
      [{ name: "A\0" }, /one line of 1 to 32/],
      [{ id: 256 }, /from 1 to 255/],
      [{ address: "a.example:8085" }, /with no port/],
      [{ address: "0.0.0.0" }, /that players dial/],
      [{ localSubnets: ["10.0.0.0"] }, /not an IPv4 subnet/],
    ] as const;
    for (const [change, cause] of refusals) {
      await assert.rejects(realms.registerRealm({ id: 1, name: "Changed", port: 1, ...change }), cause);
    }
    const listed = (await realms.list(1)).map((
      { isOnline: _, onlineCount: __, characterCount: ___, ...realm },
    ) => realm);
    const first = {
      id: 1,
      name: "First",
      port: 1,
      type: 0,
      playerLimit: 1000,
      address: "",
      localAddress: "",
      localSubnets: [],
    };
    assert.deepEqual(listed, [first, second]);
  });
}
