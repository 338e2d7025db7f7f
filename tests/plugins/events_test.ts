import assert from "node:assert/strict";
import { CREATURES, ITEMS, QUESTS, SPELLS } from "../../data/starter/ids.ts";
import { EVENTS } from "../../world/plugins/contract/events.ts";
import { countOf, expectStatus, hunt } from "../support/agent.ts";
import { marketContent, WARES } from "../support/market.ts";
import { allHeard, commanded, lastHeard, pluginTest } from "../support/plugins.ts";

const logging = (fields) =>
  Object.entries(fields).map(([name, shown]) =>
    `on("${name}", (e) => console.log("${name}", e.player.name, ...[${shown}]));`
  ).join("\n");
const linesOf = (log) => log.splice(0).map((line) => line.replace("info trial: ", ""));

const ALONE = {
  login: "e.isNew",
  logout: "",
  level: "e.level",
  experience: "e.amount, e.source",
  kill: "e.creature.entry",
  death: "e.killer === undefined",
  resurrect: "",
  loot: "e.item, e.count",
  questAccept: "e.quest",
  questComplete: "e.quest",
  itemUse: "e.item",
  spell: "e.spell, e.target.name",
};
const TOGETHER = {
  chat: "e.kind, e.to, e.text",
  trade: "e.partner.name, e.isClosing",
  mailSend: "e.to, e.item, e.money",
  mailTake: "e.from, e.item, e.money",
  auction: "e.deed, e.item, e.price",
  groupInvite: "e.guest.name",
  group: "e.hasJoined",
};

Deno.test("every event is tried", () => {
  // `ruleset_test.ts` has the last.
  assert.deepEqual(
    [...Object.keys({ ...ALONE, ...TOGETHER }), "groupLoot"].sort(),
    Object.keys(EVENTS).sort(),
  );
});

const withHides = ({ creatureLoot }) => ({
  creatureLoot: new Map(creatureLoot)
    .set(CREATURES.shoat, [{ item: ITEMS.hide, chance: 100, isQuestOnly: false, count: [2, 2] }]),
});

pluginTest(
  "a plugin hears what one character does",
  { content: withHides },
  async ({ install, enter, log, order, wait }) => {
    await install(logging(ALONE));
    const tess = await enter({ class: "mage" }), { sdk } = tess;
    const heard = async (...expected) => {
      await wait(1);
      const lines = linesOf(log);
      assert.deepEqual(lines.filter((line) => expected.includes(line)), expected, lines.join("\n"));
    };
    await heard("login Tess true");
    await sdk.castSpell(SPELLS.rimeWard);
    await heard(`spell Tess ${SPELLS.rimeWard} Tess`);
    await sdk.useItem("Barley Bannock");
    await heard(`itemUse Tess ${ITEMS.bread}`);
    const warden = await sdk.waitForNearby({ entry: CREATURES.warden });
    await sdk.moveTo(warden);
    await sdk.acceptQuestFrom(warden);
    await order(`quest complete ${QUESTS.kill}`, tess);
    expectStatus(await sdk.turnInQuest(warden), "complete");
    await heard(`questAccept Tess ${QUESTS.kill}`, `questComplete Tess ${QUESTS.kill}`);
    await hunt(sdk, CREATURES.shoat);
    await heard("experience Tess 50 kill", `kill Tess ${CREATURES.shoat}`, `loot Tess ${ITEMS.hide} 2`);
    await order("levelup", tess);
    await heard("level Tess 2");
    await order("die", tess);
    await sdk.repop();
    await sdk.moveTo(await sdk.waitForNearby({ entry: CREATURES.spiritHealer }));
    await sdk.spiritHealerActivate(tess.state.closest({ entry: CREATURES.spiritHealer }));
    await sdk.logout();
    await sdk.createSession({ character: "Tess" });
    await heard("death Tess true", "resurrect Tess", "logout Tess", "login Tess false");
  },
);

pluginTest(
  "a plugin hears what characters do together",
  { content: marketContent },
  async ({ install, enter, log, order }) => {
    const tess = await enter(), otto = await enter({ name: "Otto" });
    for (const line of ["modify money 1000", `additem ${WARES.gem}`, `additem ${WARES.blade}`]) {
      await order(
        line,
        tess,
      );
    }
    await install(logging(TOGETHER));
    await tess.sdk.whisper("Otto", "Psst");
    await tess.sdk.inviteToGroup("Otto");
    await otto.sdk.acceptGroupInvite();
    await tess.sdk.openTrade("Otto");
    await Promise.all([tess.sdk.acceptTrade(), otto.sdk.acceptTrade()]);
    await tess.sdk.sendMail("Otto", "Here", { item: "Gem", money: 50 });
    await otto.sdk.takeMail((await otto.sdk.mailList()).mails[0].mailId);
    await otto.sdk.bidOnAuction((await tess.sdk.sellAtAuction("Blade", { bid: 10 })).auctionId, 20);
    assert.deepEqual(
      linesOf(log).sort(),
      [
        `auction Otto bid ${WARES.blade} 20`,
        `auction Tess sell ${WARES.blade} 10`,
        "chat Tess whisper Otto Psst",
        "group Otto true",
        "group Tess true",
        "groupInvite Tess Otto",
        `mailSend Tess Otto ${WARES.gem} 50`,
        "mailTake Otto player 0 50",
        `mailTake Otto player ${WARES.gem} 0`,
        "trade Otto Tess false",
        "trade Otto Tess true",
        "trade Tess Otto false",
        "trade Tess Otto true",
      ].sort(),
    );
  },
);

pluginTest("a veto stops the deed, costs nothing, and gives its reason", {}, async ({ install, enter }) => {
  await install(`
    for (const name of ["questAccept", "itemUse", "spell", "groupInvite", "experience", "chat"] as const) {
      on(name, ({ veto }) => veto("No " + name + "."));
    }`);
  const tess = await enter({ class: "mage" }), otto = await enter({ name: "Otto" }), { sdk, state } = tess;
  const before = [countOf(state, "Barley Bannock"), state.self.power, state.self.xp];
  const warden = await sdk.waitForNearby({ entry: CREATURES.warden });
  await sdk.moveTo(warden);
  const tries = [
    await sdk.acceptQuestFrom(warden),
    await sdk.useItem("Barley Bannock"),
    await sdk.castSpell(SPELLS.rimeWard),
    await sdk.inviteToGroup("Otto"),
    await sdk.say("Hello"),
  ];
  assert.deepEqual(tries.filter(({ ok }) => ok), []);
  await hunt(sdk, CREATURES.shoat);
  assert.deepEqual([countOf(state, "Barley Bannock"), state.self.power, state.self.xp], before);
  assert.match(
    allHeard(tess),
    /No questAccept.\nNo itemUse.\nNo spell.\nNo groupInvite.\nNo chat.\nNo experience/,
  );
  assert.deepEqual([allHeard(otto), otto.state.self.groupInvite], ["Welcome.", undefined]);
});

pluginTest(
  "plugins change a value in the order of their names, and markup stays text",
  {},
  async ({ install, enter }) => {
    await install('on("chat", (event) => event.text += " |cffff0000b");', "second");
    await install('on("chat", (event) => event.text += " a");', "first");
    const tess = await enter(), otto = await enter({ name: "Otto" });
    await commanded(tess, "Hi");
    assert.equal(lastHeard(otto), "Hi a ||cffff0000b");
  },
);

pluginTest("timers and the clock run in game time", {}, async ({ install, log, wait }) => {
  await install(`
    const began = Date.now(), note = (what: string) => console.log(what, Math.round((Date.now() - began) / 1000));
    console.log(new Date().toISOString().slice(0, 16), new Date().getHours());
    every(60, () => (note("every"), after(5, () => note("after"))));`);
  await wait(122);
  assert.deepEqual(linesOf(log), ["2006-09-26T12:00 12", "every 60", "after 65", "every 120"]);
});

pluginTest("each map has variables of its own, and storage is shared", {
  content: ({ maps }) => ({ maps: new Map(maps).set(1, { ...maps.values().next().value, id: 1 }) }),
}, async ({ install, enter, wait }) => {
  await install(`
    let count = 0;
    command("count", { help: "Counts." }, () => {
      world.storage.set("count", (world.storage.get("count") ?? 0) + 1);
      return ++count + " of " + world.storage.get("count");
    });
    command("away", { help: "Leaves." }, ({ player }) => player.teleport({ ...player.place, map: 1 }));`);
  const tess = await enter(), otto = await enter({ name: "Otto" });
  await commanded(otto, ".away");
  await wait(2);
  const answers = [];
  for (const agent of [tess, tess, otto]) answers.push(await commanded(agent, ".count"));
  assert.deepEqual(answers, ["1 of 1", "2 of 2", "1 of 3"]);
});

pluginTest("a command keeps to its level, and is in the help", {}, async ({ install, enter, order }) => {
  await install(`
    command("gift", { help: "For staff.", level: 2 }, ({ player, text }) => player.name + " gets " + text);
    command("rules", { help: "For all." }, () => "Be kind.");`);
  const tess = await enter();
  assert.doesNotMatch(await commanded(tess, ".gift a pony"), /gets/);
  assert.equal(await order("gift a pony", tess), "Tess gets a pony");
  await commanded(tess, ".help rules");
  assert.match(allHeard(tess), /For all\./);
});

pluginTest("no line that a player types makes a word filter fail", {}, async ({ install, enter, log }) => {
  await install(`
    on("chat", (event) => event.text = event.text.replaceAll("darn", "").replaceAll("heck", "[bleep]"));`);
  const tess = await enter(), otto = await enter({ name: "Otto" });
  for (const line of ["darn", "heck".repeat(60)]) await commanded(tess, line);
  assert.deepEqual([log, allHeard(otto)], [[], `Welcome.\n${"[bleep]".repeat(60).slice(0, 255)}`]);
});

pluginTest("a rewritten line holds 255 bytes, as a typed one does", {}, async ({ install, enter }) => {
  await install(
    'on("chat", (event) => event.text = (event.text === "bars" ? "|a" : event.text).repeat(200));',
  );
  const tess = await enter(), otto = await enter({ name: "Otto" });
  for (
    const [typed, heard] of [["é", "é".repeat(127)], ["🦕", "🦕".repeat(63)], ["bars", "||a".repeat(85)]]
  ) {
    await commanded(tess, typed);
    assert.equal(lastHeard(otto), heard);
  }
});
