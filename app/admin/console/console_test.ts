import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { createElement } from "react";
import { accountCommands } from "../commands/accounts.ts";
import { splitGmLine, worldCommands } from "../commands/world.ts";
import { Console } from "./console.ts";
import { withoutPassword } from "./history.ts";
import { View } from "./view.ts";

const REALMS = [{ id: 1, name: "Home", isOnline: true, onlineCount: 0 }, {
  id: 2,
  name: "Away",
  isOnline: true,
  onlineCount: 2,
}];
const gmCommand = (name, args = "") => ({ name, aliases: [], args, help: "Helps." });
const ANSWERS = {
  "/realms": REALMS,
  "/status": { players: 2, isSaving: true, tick: { meanMs: 1.5, maxMs: 4 } },
  "/players": ["Anna", "Annika"].map((name) => ({ name, account: "ACC", level: 1, area: "Camp" })),
  "/commands": [gmCommand("tele", "PLACE"), gmCommand("tele name", "PLAYER PLACE"), gmCommand("ticket")],
  "/commands/run": { ok: true, lines: ["Done\x1b[2J"] },
  "/accounts/create": { account: "BOB" },
};

/** Over a stand-in for the deployment, which keeps the changes that it is sent. */
function open(stateDir = Deno.makeTempDirSync()) {
  const sent = [];
  const callFor = (realm) => ({ method, path }, input) => {
    if (method === "POST") sent.push([realm, JSON.parse(JSON.stringify(input))]);
    return Promise.resolve(ANSWERS[path]);
  };
  const session = {
    setup: { stateDir },
    flags: {},
    deployment: { name: "here", mayBeRunning: () => true },
    auth: callFor("auth"),
    on: (named, usual) => ({ auth: session.auth, world: callFor(named ?? usual), ask: session.ask }),
  };
  const model = new Console(session, [accountCommands, worldCommands], REALMS);
  return {
    model,
    sent,
    stateDir,
    type: (text, key = {}) => setImmediate(model.press(text, key)),
    screen: () => stripVTControlCharacters(renderToString(createElement(View, { model }), { columns: 200 })),
    [Symbol.dispose]() {
      model[Symbol.dispose]();
      rmSync(stateDir, { recursive: true, force: true });
    },
  };
}

Deno.test("the picker chooses the realm that commands go to", async () => {
  using user = open();
  await user.type("", { downArrow: true });
  assert.match(user.screen(), /> 2 +Away +2 players/);
  await user.type("", { return: true });
  assert.match(user.screen(), /Away +realm 2 on here\s+2 players +tick 1.5 ms/);
  await user.type(".tele Camp on Anna\r--realm 1 kick Anna\ruse home\rannounce it's 5 | 6\r");
  assert.deepEqual(user.sent, [
    ["2", { line: ".tele Camp", on: "Anna" }],
    ["1", { line: "kick Anna" }],
    ["1", { line: "announce it's 5 || 6" }],
  ]);
  await user.type('kikc\rannounce "open\r');
  assert.match(user.screen(), /Done\\u001b\[2J[^]*Did you mean kick[^]*never closed/);
});

Deno.test("Tab completes commands, options, GM commands and characters", async () => {
  using user = open();
  await user.type("", { return: true });
  for (
    const [typed, completed] of [
      ["onl", "online-list "],
      ["account le", "account level "],
      ["account level bob g", "account level bob gamemaster "],
      ["account list --s", "account list --staff "],
      ["kick a", "kick Ann"],
      [".t", ".t"],
      [".te", ".tele "],
      ["gm tele n", "gm tele name "],
      [".tele Camp on anni", ".tele Camp on Annika "],
      ["announce a", "announce a"],
    ]
  ) {
    await user.type(`\x15${typed}\t`);
    assert.equal(user.model.editor.text, completed);
  }
});

Deno.test("history outlasts the console, and no password is shown or kept", async () => {
  using first = open();
  await first.type("\rstatux\x7fs\raccount create ann hunter2\raccount create bob\r");
  await first.type("sesame");
  assert.match(first.screen(), /Password: ••••••/);
  await first.type("\r");
  await first.type("sesame\r");
  assert.deepEqual(first.sent.map(([, { password }]) => password), ["hunter2", "sesame"]);
  assert.doesNotMatch(first.screen() + readFileSync(join(first.stateDir, "console.json")), /hunter2|sesame/);

  using second = open(first.stateDir);
  await second.type("\rdraft");
  const steps = [];
  for (const key of [...Array(4).fill("upArrow"), ...Array(3).fill("downArrow")]) {
    await second.type("", { [key]: true });
    steps.push(second.model.editor.text);
  }
  const [bob, ann] = ["account create bob", "account create ann"];
  assert.deepEqual(steps, [bob, ann, "status", "status", ann, bob, "draft"]);

  for (
    const line of [
      "acount create a pw",
      "account pasword a pw",
      "--json account password a pw",
      ".account password pw pw",
      "gm account set password a pw pw",
      ".acc create a pw",
    ]
  ) {
    assert.doesNotMatch(withoutPassword(line), /pw/);
  }
  for (const line of ["account ban a --reason spam", "announce accounts are safe now"]) {
    assert.equal(withoutPassword(line), line);
  }
});

Deno.test("a GM command's character is what follows its last, unquoted on", () => {
  assert.deepEqual(splitGmLine(["tele", "Tansy Camp", "on", "Zoë"]), {
    line: 'tele "Tansy Camp"',
    character: "Zoë",
  });
  assert.deepEqual(splitGmLine(["gm on on Ann"]), { line: "gm on", character: "Ann" });
  assert.equal(splitGmLine(["gm", "fly", "on"]).character, undefined);
  assert.equal(splitGmLine(["announce", "stay on target"]).character, undefined);
  assert.deepEqual(splitGmLine(["say", "move", "on", "now"], "Ann"), {
    line: "say move on now",
    character: "Ann",
  });
});
