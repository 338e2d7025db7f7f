import assert from "node:assert/strict";
import { isPasswordOf } from "../../../auth/accounts/rules.ts";
import { CREATURES, ITEMS, QUESTS, SPELLS } from "../../../data/starter/ids.ts";
import { Random } from "../../../lib/random.ts";
import { countOf } from "../../../tests/support/belongings.ts";
import { gives, select, startStaff, typed } from "../../../tests/support/gm.ts";
import { heard, speak } from "../../../tests/support/social.ts";
import { ChatType, CMSG_MESSAGECHAT, Language } from "../../protocol/messages/chat.ts";
import { CMSG_SET_SELECTION } from "../../protocol/messages/combat.ts";

Deno.test("a command is not speech, and a row of dots is", async () => {
  await using staff = await startStaff();
  const { ann, bob } = staff;
  await gives(bob, ".nonsense", /There is no command "nonsense"/);
  await gives(bob, "!account", /level of access is 0: player/);
  await speak(bob, "SAY", "...well");
  assert.deepEqual(heard(ann), ["SAY ...well"]);
});

Deno.test("every command refuses each level below its own, and changes nothing", async () => {
  await using staff = await startStaff();
  const { realm, bob, audit } = staff;
  for (const { name, aliases, level } of realm.server.commands.filter(({ level }) => level > 0)) {
    for (const typed of [name, ...aliases]) {
      const result = await realm.clock.run(
        realm.server.command(`${typed} 1`, { name: "X", level: level - 1, on: "Bob" }),
      );
      assert.deepEqual(result, { ok: false, lines: [`Your level of access is too low for .${typed}`] });
    }
  }
  assert.ok(audit.every(({ ok, level }) => !ok && level > 0));
  await gives(bob, ".gm on", /too low/);
  await gives(
    bob,
    ".commands",
    /^Commands available to you:\n {2}account, commands, dismount, help, save, server$/,
  );
  await gives(bob, ".help additem", /You have no command/);
});

Deno.test("a word may be cut short where that leaves one meaning", async () => {
  await using staff = await startStaff();
  const { ann } = staff;
  await gives(ann, ".MOD Spe 2", /running speed is 2 times/);
  await gives(ann, `.add ${ITEMS.bread}`, /Ann gets 1 of/);
  await gives(ann, ".re", /"re" can mean: .recall, .reload, .repairitems, .reset, .respawn, .revive/);
  await gives(ann, ".modify s 2", /can mean: .modify scale, .modify speed, .modify swim/);
  await gives(ann, ".modify", /needs one of: aspeed, /);
  await gives(ann, ".help mod sp", /^.modify speed RATE\n.*\nIt is for the selected player, or you.$/);
});

Deno.test("bad arguments are named, with the usage", async () => {
  await using staff = await startStaff();
  const { ann } = staff;
  await gives(ann, ".additem", /^ITEM is missing. Use: .additem ITEM \[COUNT\]$/);
  await gives(
    ann,
    `.additem ${ITEMS.bread} lots`,
    /COUNT must be a whole number from -100000 to 100000, not "lots"/,
  );
  await gives(ann, ".additem 7", /There is no item "7"/);
  await gives(ann, ".modify speed 2 3", /"3" is more than it takes/);
  await gives(ann, ".modify speed 1e9", /RATE must be a number from 0.1 to 50/);
  await gives(ann, ".announce |Hbroken", /broken link/);
  assert.deepEqual(await staff.operator("modify speed 2"), {
    ok: false,
    text: 'This needs a character: add "on NAME".',
  });
  assert.match((await staff.operator("x".repeat(2001))).text, /2000 characters at most/);
});

Deno.test("what lookup shows can be shift-clicked into a command", async () => {
  await using staff = await startStaff();
  const { ann, realm } = staff, { name } = realm.content.items.get(ITEMS.potion);
  const [, link] = (await typed(ann, `.lookup item ${name.toUpperCase()}`)).split("\n")[0].split(" - ");
  assert.equal(link, `|cffffffff|Hitem:${ITEMS.potion}:0:0:0|h[${name}]|h|r`);
  await typed(ann, `.additem ${link} 2`);
  await typed(ann, `.additem [${name}]`);
  assert.equal(countOf(ann, ITEMS.potion), 3);
  await gives(ann, `.learn ${link}`, /is a link to no spell/);
  await gives(ann, ".pinfo |Hplayer:Bob|h[Bob]|h", /^\[Bob\] \(guid 2\) is in the world/);
});

Deno.test("what changes something is audited, also when refused, and never with a password", async () => {
  await using staff = await startStaff();
  const { ann, bob, audit, realm } = staff;
  await typed(ann, ".gps");
  await typed(bob, ".kick Ann");
  await typed(ann, ".lev Bob 2");
  await typed(ann, ".kick Nobody");
  await gives(bob, ".account password wrong hunter2 hunter2", /old password is wrong/);
  await gives(bob, `.account password ${bob.account} hunter2 hunter2`, /is changed/);
  await gives(bob, ".account password hunter2 a a", /Wait a few seconds/);
  await staff.operator("account create Cleo sesame");
  assert.deepEqual(audit.map((each) => Object.values(each)), [
    [ann.account, 3, "Ann", "levelup", ".lev Bob 2", ["Bob"], true],
    [ann.account, 3, "Ann", "kick", ".kick Nobody", [], false],
    [bob.account, 0, "Bob", "account password", "account password", [bob.account], true],
    ["operator", 4, undefined, "account create", "account create", ["CLEO"], true],
  ]);
  const passwordIs = async (name, password) =>
    isPasswordOf((await realm.accounts.lookUp(name, "")).account, password);
  assert.deepEqual([await passwordIs(bob.account, "hunter2"), await passwordIs("CLEO", "sesame")], [
    true,
    true,
  ]);
});

Deno.test("staff cannot act on a higher account, in the world or out of it, nor mute or ban an equal", async () => {
  await using staff = await startStaff();
  const { realm, ann } = staff, gus = await realm.player({ name: "Gus", access: 2 });
  const byName = [
    ".tele name Ann Town",
    ".namego Ann",
    ".goname Ann",
    ".mute Ann 5",
    ".pinfo Ann",
    '.send mail Ann "a" "b"',
  ];
  await select(gus, ann);
  for (
    const line of [...byName, ".kick", ".modify hp 1", ".modify money -1", ".tele group Town", ".groupgo"]
  ) {
    await gives(gus, line, /^Ann has a higher level of access than you.$/);
  }
  const eve = await realm.player({ name: "Eve", access: 3 });
  for (const line of [".mute Ann 5", ".ban character Ann 1d no"]) {
    await gives(eve, line, /is not below your own/);
  }
  await ann.logOut();
  for (const line of byName) await gives(gus, line, /^Ann has a higher level of access than you.$/);
});

Deno.test("no line makes the world throw", async () => {
  await using staff = await startStaff();
  const { realm, ann, bob } = staff, random = new Random(7);
  const words = [
    ...[
      "0",
      "1",
      "-1",
      "2.5",
      "99999999999",
      "on",
      "all",
      "Bob",
      "Cat",
      "Town",
      '""',
      '"a b"',
      "|",
      "||",
      "1:1",
      "#1",
      "id",
    ],
    ...[
      ITEMS.bread,
      CREATURES.shoat,
      QUESTS.kill,
      SPELLS.eat,
      17_000,
      "__proto__",
      "é\ud800",
      "|Hitem:x|h[]|h",
    ],
  ];
  await (await realm.player({ name: "Cat" })).logOut();
  const targets = [0n, bob.guid, ann.nearest(CREATURES.warden).guid];
  const names = realm.server.commands.map(({ name }) => name).filter((name) =>
    !/^(kick|ban |server plimit|account )/.test(name)
  );
  for (const name of names) {
    for (let count = 0; count < 8; count++) {
      const line = [name, ...Array.from({ length: count % 4 }, () => random.pick(words))].join(" ");
      ann.send(CMSG_SET_SELECTION, { target: random.pick(targets) });
      ann.send(CMSG_MESSAGECHAT, { type: ChatType.SAY, language: Language.COMMON, text: `.${line}` });
      void realm.server.command(line, {
        name: "operator",
        level: 4,
        on: random.pick([undefined, "Bob", "Cat"]),
      });
    }
    await realm.clock.advance(250);
    assert.deepEqual(realm.faults, [], name);
    for (const client of [ann, bob]) client.inbox.length = 0;
  }
  assert.deepEqual([ann.isClosed, bob.isClosed], [false, false]);
});
