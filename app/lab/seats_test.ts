import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { ITEMS } from "../../data/starter/ids.ts";
import { DATA_FOLDER } from "../../tests/support/realm.ts";
import { creatureKilled } from "../../world/features/creatures/api.ts";
import { dealDamage, heal } from "../../world/rules/combat/damage.ts";
import { maxHealthOf } from "../../world/rules/vitals.ts";
import { replayText } from "../../tests/support/lab.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { standingInWords } from "../../mcp/task.ts";
import { rivalryWarning, shareRows } from "./eval/shares.ts";
import { createWorld, openStarterGround } from "./mod.ts";

const ground = await openStarterGround(DATA_FOLDER);
const taskOf = (seats, start = {}) => ({ name: "own", goal: "Hunt.", start, seats, success: { kills: 99 } });

async function ask(world, seat, path, body) {
  const request = {
    method: "POST",
    path,
    body: JSON.stringify({ ...body, token: world.leaseOf(seat).token }),
  };
  return await (await world.call(request, seat)).json();
}

async function sleepUntil(world, seat, until) {
  let answer = { seq: 0, now: 0 };
  while (answer.now < until) answer = await ask(world, seat, "/wait", { seenSeq: answer.seq, until });
  return answer;
}

Deno.test("seats begin as their task says, and each side in its own group", async () => {
  const seats = [
    { class: "warrior", level: 6, gear: [ITEMS.townSword] },
    { side: "horde", class: "shaman", name: "GORM", at: { x: -140, y: 380 } },
    ...Array(5).fill({ class: "mage" }),
    { class: "rogue", party: 0 },
  ];
  const task = taskOf(seats, { level: 3, money: 40, at: { x: -20, y: 15 } });
  await using world = await createWorld(ground, { task, seats: ["all"] });
  await world.step(200);
  const [tank, shaman, mage, ...rest] = await world.run((...sdks) =>
    Promise.resolve(sdks.map(({ state }) => state))
  );
  assert.deepEqual([tank.self.level, mage.self.level, mage.self.money], [6, 3, 40]);
  assert.ok(tank.peek().inventory.equipment.some(({ itemId }) => itemId === ITEMS.townSword));
  assert.deepEqual([shaman.self.name, shaman.self.race.name.toLowerCase()], ["Gorm", "orc"]);
  assert.ok(Math.hypot(shaman.self.position.x + 140, shaman.self.position.y - 380) < 7);
  assert.deepEqual([mage.group.raid, mage.group.members.length, mage.group.leaderGuid], [
    true,
    5,
    tank.self.guid,
  ]);
  assert.match(summarise(mage), /\(nearest of 5 in your raid\)/);
  assert.deepEqual([shaman.group, rest.at(-1).group], [undefined, undefined]);
});

Deno.test("a stepped world waits for every agent, until a bot takes the seat of one", async () => {
  await using world = await createWorld(ground, {
    task: taskOf([{}, { class: "priest" }, {}]),
    seats: [1, "priest"],
  });
  const [first, second] = world.taken, { ticks } = world, { unixMs } = world.lease.lab;
  const longer = sleepUntil(world, first, unixMs + 5000);
  for (let turn = 0; turn < 200; turn++) await setImmediate();
  assert.deepEqual([world.ticks, world.thinking], [ticks, [second]]);
  assert.equal((await sleepUntil(world, second, unixMs + 1000)).now, unixMs + 1000);
  assert.equal((await ask(world, second, "/action", { action: "stop" })).ok, true);
  assert.equal(world.lease.lab.unixMs, unixMs + 1000);
  await world.leave("priest");
  assert.equal((await longer).now, unixMs + 5000);
  assert.deepEqual([...world.companions.keys()], ["Brenna", "Aldous"]);
  await assert.rejects(world.leave(2), /A bot plays seat 2/);
  assert.deepEqual((await world.close()).outcome.seats.map(({ playedBy }) => playedBy), [
    "agent",
    "both",
    "bot",
  ]);
});

Deno.test("an episode is the same whichever agent answers first, and it forks and replays", async () => {
  async function played(order) {
    const task = taskOf([{}, { side: "horde" }, { class: "mage" }], { at: { x: -20, y: 15 } });
    const world = await createWorld(ground, { task, seats: [1, 2] }), seats = order(world.taken);
    for (const seat of seats) {
      await ask(world, seat, "/action", { action: "move_to", x: 0, y: 10 * seat.number });
    }
    const until = world.lease.lab.unixMs + 4000;
    await Promise.all(seats.map((seat) => sleepUntil(world, seat, until)));
    const twin = await world.fork(), episode = await world.close();
    assert.equal((await twin.close()).record, episode.record);
    return episode;
  }
  const { record, outcome, trajectory } = await played((seats) => seats);
  assert.equal((await played((seats) => seats.toReversed())).record, record);
  assert.equal((await replayText(ground, record)).stateHash, outcome.stateHash);
  const walks = trajectory.split("\n").filter((line) => line.includes("move_to")).map((line) =>
    JSON.parse(line)
  );
  assert.deepEqual(walks.map(({ seat }) => seat), [undefined, "Aldous"]);
});

Deno.test("the outcome shows that an agent idled while a bot won, and so does a replay", async () => {
  const task = { ...taskOf([{}, { class: "priest" }], { at: { x: -10, y: -10 } }), success: { kills: 1 } };
  const world = await createWorld(ground, { task, seats: [2], character: { name: "Lazy" } });
  let health = 0;
  world.world.on(creatureKilled, ({ creature }) => health += maxHealthOf(creature));
  await world.play("idle");
  const { outcome, record } = await world.close();
  assert.equal(outcome.success, true);
  assert.deepEqual(outcome.seats.map(({ name }) => name), ["Tess", "Lazy"]);
  assert.deepEqual(shareRows([outcome]), [
    ["1: warrior", "bot", String(health), "0", "0.0", "-"],
    ["2: priest", "agent", "0", "0", "0.0", "-"],
  ]);
  assert.equal(rivalryWarning([outcome]), undefined);
  assert.deepEqual(
    (await replayText(ground, record)).seats,
    outcome.seats.map(({ playedBy: _, ...rest }) => rest),
  );
});

Deno.test("healing counts as far as health was missing, and a seat's first death not at all", async () => {
  const task = taskOf([{ class: "priest" }, { dead: true, party: 0 }]);
  const world = await createWorld(ground, { task, seats: ["all"] }), priest = world.world.players.get(1);
  dealDamage(world.world, { attacker: priest, victim: priest, amount: 7 });
  heal(world.world, priest, priest, 500);
  await world.step(200);
  const { seats } = (await world.close()).outcome;
  assert.deepEqual(seats.map(({ damage, healing, deaths }) => [damage, healing, deaths]), [[0, 7, 0], [
    0,
    0,
    0,
  ]]);
});

Deno.test("an agent on the other side is not told that the first seat's success is its own", async () => {
  const task = { ...taskOf([{}, { side: "horde" }]), success: { alive: true, kills: 1 } };
  await using world = await createWorld(ground, { task, seats: ["horde"] });
  const outcome = await world.play("idle");
  assert.match(standingInWords(world.standingOf(world.lineup[1])), /the other side solved the task/);
  assert.match(standingInWords(world.standingOf(world.lineup[0])), /you solved the task/);
  assert.match(rivalryWarning([outcome]), /In 1 of 1 episodes the agent sat only on the other side/);
});

Deno.test("a place on one map is not reached on another", async () => {
  for (const [map, success] of [[0, true], [9001, false]]) {
    const start = { at: { x: -20, y: 15 } }, near = { ...start.at, yards: 20, map };
    const task = { name: "own", goal: "Stay.", budget_minutes: 0.1, start, success: { near } };
    await using world = await createWorld(ground, { task });
    assert.equal((await world.play("idle")).success, success);
  }
});

Deno.test("seats that cannot be are refused with the cause", async () => {
  const refused = (seats, cause, wish) =>
    assert.rejects(async () => await createWorld(ground, { task: taskOf(seats), ...wish }), cause);
  await refused([{ side: "horde", class: "paladin" }], /No paladin can be of the horde/);
  await refused([{ side: "horde", race: "gnome" }], /Seat 1 is of the horde, and a gnome is not/);
  await refused([{ name: "Ann" }, { name: "ann" }], /Two seats are named Ann/);
  await refused([{}, { role: "bard" }], /seat 2, role: must be one of tank, healer, damage/);
  await refused([{ class: "mage", gear: [ITEMS.townShield] }], /a mage of level 1, who cannot wear it/);
  await refused([{ gear: [7] }], /item 7, which this content lacks/);
  await refused(Array(41).fill({}), /seats: Too big/);
  await refused([{}], /no seat "healer". The task has 1: Tess \(human warrior\)/, { seats: ["healer"] });
});
