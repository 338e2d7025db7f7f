import assert from "node:assert/strict";
import { BlobReader, TextWriter, ZipReader } from "@zip.js/zip.js";
import axe from "axe-core";
import { LOOPBACK } from "../../app/addresses.ts";
import { ROUTES } from "../../auth/portal/routes.ts";
import { GameClient } from "../../bridge/client/game_client.ts";
import { withCharacterScreen } from "../../bridge/client/login/character_screen.ts";
import { ChatType, CMSG_MESSAGECHAT, Language } from "../../world/protocol/messages/chat.ts";
import { ADDON_FILE, luaText, needsLua, playAddon } from "../support/addon.ts";
import { needsChromium, openTab } from "../support/browser.ts";
import { needsShared } from "../support/needs.ts";
import { assertRefused, Site, until } from "../support/processes.ts";
import { optionsOverTcp } from "../support/tcp_player.ts";
import { runWirecheck } from "../support/wirecheck.ts";

const needs = { ignore: needsChromium.ignore || needsShared.ignore || needsLua.ignore };
const MARKUP = `<img src=x onerror="alert(1)"> <b>bold</b> &amp; </p><script>alert(2)</script>`;

/** Gives the connection, since an agent's own actions whisper only to names that a character can have. */
async function enterGame(site, login, heard) {
  const options = await optionsOverTcp({ host: LOOPBACK, port: site.ports.auth });
  return await withCharacterScreen(options, login, async (screen) => {
    const { character } = await screen.findOrCreate({ ...login, race: 1, class: 1 });
    await GameClient.enter(screen, character, { onEvent: (event) => heard.push(JSON.stringify(event.data)) });
    site.cleanUp.defer(() => screen.connection.close());
    return screen.connection;
  });
}

Deno.test("a player's way through the portal and the game", needs, async (t) => {
  await using site = new Site();
  await site.serve();
  await using tab = await openTab();
  const { page, errors } = tab, origin = `http://${LOOPBACK}:${site.ports.portal}`;
  const text = () => page.locator("main").innerText();
  const shows = (path, pattern) =>
    until(
      `${path} shows ${pattern}`,
      async () => (await page.goto(origin + path), pattern.test(await text())),
    );
  const wirecheck = (password, checks) =>
    runWirecheck(site, [checks, "--accounts", `ANN:${password}`, "NO:NO"]);
  async function submit(path, fields, button) {
    if (path) await page.goto(origin + path);
    for (const [label, value] of Object.entries(fields)) {
      await page.getByLabel(label, { exact: true }).fill(value);
    }
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: button, exact: true }).click(),
    ]);
    return await text();
  }
  const logIn = (name, password) => submit("/login", { "Account name": name, Password: password }, "Log in");

  await t.step("Chromium registers an account, which passes the independent client's logon", async () => {
    const fields = { "Account name": "Ann", Password: "first one", "Password again": "first one" };
    assert.match(
      await submit("/register", fields, "Make my account"),
      /account is made.*set realmlist 127\.0\.0\.1:\d+/s,
    );
    const { success, output } = await wirecheck("first one", "logon");
    assert.ok(success, output);
  });

  await t.step("it changes the password, and only the new one works", async () => {
    const fields = {
      "Current password": "first one",
      "New password": "2nd&+%",
      "New password again": "2nd&+%",
    };
    assert.match(await submit("/password", fields, "Change my password"), /password is changed/);
    assert.equal((await wirecheck("first one", "realm_list")).success, false);
    assert.equal((await wirecheck("2nd&+%", "logon")).success, true);
    await submit("", {}, "Log out");
    assert.match(await logIn("ann", "first one"), /do not match/);
    assert.match(errors.splice(0).join(), /^[^,]*status of 422[^,]*$/);
    assert.match(await logIn("ann", "2nd&+%"), /no characters yet/);
  });

  const heard = [],
    game = await enterGame(site, { account: "ann", password: "2nd&+%", character: "Annika" }, heard);
  const hears = (pattern) => until(`the game says ${pattern}`, () => pattern.test(heard.join()));

  await t.step("its character shows, and is among those online", async () => {
    await shows("/characters", /Annika\s+Level 1 Human Warrior\s+online/);
    await shows("/online", /1 player on Mangosaur.*Annika\s+Human Warrior\s+\w+/s);
    await shows("/", /Mangosaur\s+online\s+Playing\s+1/);
  });

  await t.step(
    "a report from the add-on shows in the staff view, with its markup as plain text",
    async () => {
      for (const [to, text] of playAddon(`slash("/br", ${luaText(MARKUP)})`)) {
        game.send(CMSG_MESSAGECHAT, { type: ChatType.WHISPER, language: Language.COMMON, to, text });
      }
      await hears(/filed as ticket #1/);
      await site.admin("account", "create", "boss", "pw");
      await site.admin("account", "level", "boss", "2");
      await logIn("boss", "pw");
      await page.getByRole("link", { name: "Staff" }).click();
      await page.getByRole("link", { name: "<img src=x" }).click();
      assert.equal(await page.locator(".written").innerText(), MARKUP);
      assert.equal(await page.locator(".content :is(img, b, script)").count(), 0);
      assert.match(
        await text(),
        /Annika, level 1 human warrior.*map \d+ at .*1\.12\.1 \(5875\).*Server revision\s+\w+/s,
      );
    },
  );

  await t.step("answers from the portal and from the admin reach the game", async () => {
    await submit("", { Message: "Looking into it" }, "Reply");
    await hears(/Looking into it/);
    assert.match(
      (await site.run(["admin", "ticket", "list"])).stdout,
      /1 +bug +answered +1 +Annika .*<img src=x/,
    );
    await site.admin("ticket", "resolve", "#1", "It", "is", "mended");
    await hears(/It is mended/);
    assert.match(
      (await site.run(["admin", "ticket", "show", "1"])).stdout,
      /BOSS replied.*operator resolved it/s,
    );
    assertRefused(await site.run(["admin", "ticket", "reply", "1", "Again"]), /Ticket 1 is closed/);
  });

  await t.step("a character that is made invisible is no longer listed", async () => {
    await site.admin("account", "level", "ann", "3");
    const hide = ["admin", "gm", "gm", "visible", "off", "on", "Annika"];
    await until("the world knows the new level", async () => (await site.run(hide)).code === 0);
    await shows("/online", /Nobody is playing/);
  });

  await t.step("an invitation from the admin opens a registration that needs one", async () => {
    assertRefused(
      await site.run(["admin", "portal", "registration", "ajar"]),
      /one of open, invitation, closed/,
    );
    await site.admin("portal", "registration", "invitation");
    const { code } = await site.admin("portal", "invite", "for", "Bob");
    const fields = { "Account name": "bob", Password: "pw", "Password again": "pw" };
    assert.match(await submit(`/register?invitation=${code}`, fields, "Make my account"), /account is made/);
    assert.match((await site.run(["admin", "portal", "invitations"])).stdout, /used +1 of 1 .*for Bob +BOB/);
  });

  await t.step("the add-on is there to download", async () => {
    const zip = new ZipReader(new BlobReader(await (await fetch(`${origin}/BugReport.zip`)).blob()), {
      useWebWorkers: false,
    });
    const [toc, lua] = await zip.getEntries();
    assert.deepEqual([toc.filename, lua.filename], ["BugReport/BugReport.toc", "BugReport/BugReport.lua"]);
    assert.equal(await lua.getData(new TextWriter()), Deno.readTextFileSync(ADDON_FILE));
  });

  await t.step("every page passes axe and fits its window: light and wide, dark and narrow", async () => {
    await logIn("boss", "pw");
    await submit(
      "/tickets/new",
      { "What happened, and to which character?": "W".repeat(300) },
      "Send to the staff",
    );
    for (const [colorScheme, width] of [["light", 1360], ["dark", 320]]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 700 });
      for (
        const { path } of ROUTES.filter(({ method }) => method === "GET")
      ) {
        await page.goto(origin + path.replace(":id", "2"));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        assert.deepEqual(violations.map(({ id, nodes }) => `${path}: ${id}: ${nodes[0].html}`), []);
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, path);
      }
    }
    assert.deepEqual(errors, []);
  });
});
