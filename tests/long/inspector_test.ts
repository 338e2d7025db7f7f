/** The inspector's page in Chromium: on a live lab, and then on the record that it leaves. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { needsChromium, openTab } from "../support/browser.ts";
import { assertRefused, Site, until } from "../support/processes.ts";
import { DATA_FOLDER } from "../support/realm.ts";

const MARKUP = `<img src=x onerror="document.title='run'"><b>bold</b>`;
const TASK = {
  name: "one-quest",
  goal: MARKUP,
  budget_minutes: 10,
  start: { race: "human", class: "warrior", companions: ["priest"] },
  success: { quests_done: 1 },
};

async function started(site, args) {
  const task = site.start([...args, "--json"]);
  await task.printed(/"ready".*\n/);
  return { task, ...JSON.parse(task.stdout) };
}

Deno.test("the inspector's page", needsChromium, async (t) => {
  await using site = new Site({ MANGOSAUR_DATA_DIR: dirname(DATA_FOLDER) });
  await using tab = await openTab();
  const { page, errors } = tab,
    shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const lab = await started(site, ["lab", "--inspect"]);
  const headers = { authorization: `Bearer ${readFileSync(lab.secretFile, "utf8").trim()}` };
  const post = async (path, body = {}) =>
    await (await fetch(lab.url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  let world;

  await t.step("shows nothing without the secret", async () => {
    await page.goto(new URL(lab.inspector).origin);
    await shows("#notice", "needs the operator's secret");
    await page.goto(lab.inspector);
    await shows("#notice", "no world yet");
    assert.ok(errors.splice(0).every((error) => /401/.test(error)));
  });

  await t.step("follows a live world, with its companion's brain", async () => {
    world = `/worlds/${(await post("/worlds", { task: TASK })).id}`;
    await shows("#sheet", "Level 1 human warrior");
    await post(`${world}/step`, { ms: 5000 });
    await shows("#clock", "0:05 / 0:05");
    await page.click("#roster button[value=Aldous]");
    await shows("#sheet", "priest");
    await page.locator("#brain .goal .why").waitFor();
    await page.click("#roster button[value=Tess]");
  });

  await t.step("sets what an agent wrote as text", async () => {
    const call = { tool: MARKUP, args: { code: MARKUP }, texts: [MARKUP], isError: false, ms: 1 };
    await post(`${world}/notes`, { type: "call", ...call });
    await shows("#calls", MARKUP);
    assert.deepEqual(
      await page.locator("#goal, #calls b, #calls pre").allTextContents(),
      Array(4).fill(MARKUP),
    );
    assert.deepEqual([await page.locator("img[src=x]").count(), await page.title()], [
      0,
      "Mangosaur inspector",
    ]);
  });

  await t.step("draws the land", async () => {
    await page.locator("canvas[aria-busy=false]").waitFor();
    const [red, green, blue, alpha] = await page.locator("canvas").evaluate((canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width / 2 + 120, canvas.height / 2 - 120, 1, 1).data,
    ]);
    assert.ok(alpha === 255 && green > red && green > blue, "it is grass");
  });

  await post(`${world}/play`, { agent: "quester" });
  await shows("#verdict", "solved");
  assert.deepEqual(errors, []);
  await page.goto("about:blank");
  const { record } = await post(`${world}/close`);
  assert.equal((await lab.task.stop()).code, 0);

  await t.step("moves through a record by its slider, and plays it", async () => {
    const { task, inspector } = await started(site, ["inspect", record]);
    await page.goto(inspector);
    await shows("#clock", "0:00 /");
    assert.equal(await page.locator("#calls li").count(), 0);
    await page.locator("#time").fill("10");
    await shows("#clock", "0:10 /");
    await shows("#calls", MARKUP);
    await page.locator("#brain .goal .why").waitFor();
    assert.doesNotMatch(await page.textContent("#events"), /Finished/);
    await page.selectOption("#speed", "64");
    await page.click("#play");
    await shows("#events", "Finished");
    assert.deepEqual(errors, []);
    assert.equal((await task.stop()).code, 0);
    await shows("#notice", "does not answer");
  });

  await t.step("refuses a record that was cut short", async () => {
    site.write("short.record.jsonl", readFileSync(record, "utf8").slice(0, -200));
    assertRefused(await site.run(["inspect", "short.record.jsonl"]), /was cut short/);
  });
});

Deno.test("serve --inspect shows its bots' brains, on a port of its own", async () => {
  await using site = new Site({ MANGOSAUR_DATA_DIR: dirname(DATA_FOLDER) });
  assertRefused(await site.run(["serve", "--inspect", `${site.ports.bridge}`]), /inspector\.port are both/);
  assertRefused(await site.run(["serve", "--inspect", "--only", "auth"]), /--inspect needs the bridge/);
  const { origin, hash } = new URL((await started(site, ["serve", "--bots", "2", "--inspect"])).inspector);
  await until("both bots have decided something", async () => {
    const response = await fetch(`${origin}/api/frame`, {
      headers: { authorization: `Bearer ${hash.slice(1)}` },
    });
    return (await response.json()).characters.filter(({ decisions }) => decisions.goal?.why).length === 2;
  });
});
