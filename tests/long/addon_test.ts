import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { ADDON_FILE, luaText, needsLua, playAddon } from "../support/addon.ts";
import { answerTo, startDeskRealm } from "../support/tickets.ts";

const CLICK = `fire("BugReportButton", "OnClick", "LeftButton")`;

/** Whispers what the add-on did, and gives the ticket that came of it. */
async function filed(realm, client, deeds) {
  let answer = "";
  for (const [to, text] of playAddon(deeds)) if (to !== "error") answer += await answerTo(client, text, to);
  const { text, context } = await realm.desk.find(Number(answer.match(/^Thank you.*#(\d+)\.$/)[1]));
  return { text, ...Object.fromEntries(context.facts) };
}

Deno.test("the add-on has none of the syntax that came with Lua 5.1", needsLua, () => {
  const listing = execFileSync("luac5.1", ["-p", "-l", ADDON_FILE], { encoding: "utf8" });
  assert.match(listing, /\tCLOSURE\s/);
  assert.doesNotMatch(listing, /\t(LEN|MOD|VARARG)\s/);
  // The compiler works out a remainder of constants, and leaves no trace of these others.
  const code = readFileSync(ADDON_FILE, "utf8").replace(/"(\\.|[^"\\\n])*"|--(?!\[).*/g, "");
  assert.doesNotMatch(code, /[%#]|\.\.\.|\[=+\[|\b0x/);
});

Deno.test("one click files a report, with the client and its last error", needsLua, async () => {
  await using realm = await startDeskRealm();
  const ann = await realm.player({ name: "Ann" });
  assert.deepEqual(playAddon(CLICK), [["BugReport1", "1/1:1.12.1 (5875) enUS, 59 fps, 42 ms;;:"]]);
  const error = "Interface\\AddOns\\Bags.lua:7: nil; 100%";
  assert.deepEqual(playAddon(`fail(${luaText(error)})`), [["error", error]]);
  assert.partialDeepStrictEqual(await filed(realm, ann, `fail(${luaText(error)}) ${CLICK}`), {
    text: "(Sent with one click, and no words.)",
    Character: "Ann, level 1 human warrior",
    Client: "1.12.1 (5875) enUS, 59 fps, 42 ms",
    "Last Lua error": error,
  });
});

Deno.test(
  "the window keeps its words until they are sent, and reports are ten seconds apart",
  needsLua,
  () => {
    const send = `fire("BugReportSend", "OnClick") look("BugReportWindow") look("BugReportWords")`;
    const events = playAddon(`
    fire("BugReportButton", "OnEnter") fire("BugReportButton", "OnLeave") look("BugReportWindow")
    slash("/bugreport", " ") look("BugReportWindow") fire("BugReportCancel", "OnClick") look("BugReportWindow")
    slash("/br", "First") slash("/br", string.rep("x", 1501))
    fire("BugReportButton", "OnClick", "RightButton") write("BugReportWords", "Second")
    wait(9) ${send} wait(1) ${send}
  `);
    assert.deepEqual(events.map(([, text]) => text.replace(/.*;;/, "").trim()), [
      ...["false", "true", "false", "First:", "BugReport: That is too long. Please shorten it."],
      ...["BugReport: You have just sent one. Wait a few seconds.", "true", "true Second"],
      ...["Second:", "false", "true"],
    ]);
  },
);

Deno.test("any words arrive as they were written, however many whispers they take", needsLua, async () => {
  await using realm = await startDeskRealm();
  const ann = await realm.player(), unit = fc.constantFrom(..."a ;:%/\n<&éж龍", "%7C", "1/2:", "| ");
  const texts = await fc.sample(fc.string({ unit, minLength: 100, maxLength: 350, size: "max" }), {
    seed: 1,
    numRuns: 12,
  });
  for (const text of [...texts, "龍".repeat(500), "%".repeat(1500)]) {
    const deeds = `fail(string.rep(";", 999)) slash("/br", ${luaText(text)})`;
    assert.equal((await filed(realm, ann, deeds)).text, text.trim());
  }
});
