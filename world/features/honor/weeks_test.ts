/**
 * Worked out on paper from CMaNGOS's formulas.
 *
 * With five in the standing, the brackets hold floor(share * 5 + 0.5) = 4, 4, 3, 2, 2, 1, 1, 1 and then 0. With
 * honors of 9,000, 7,000, 5,000, 3,000 and 1,000, their borders lie at 2,000 (worth 400 from below and 1,000 from
 * above), 4,000 (2,000), 6,000 (3,000 and 4,000), 8,000 (5,000 and 7,000) and the best player (8,000). So they
 * earn 8,000, 4,500, 2,500, 1,500 and 200. Without the last, the brackets hold 3, 3, 2, 2, 2, 1, 1, 1, and they
 * earn 8,000, 4,500, 1,500 and 300. One alone fills three brackets, and earns 3,000.
 *
 * Then the change is the earning less a fifth of the points, rounded; below zero it is halved.
 */
import assert from "node:assert/strict";
import { startFeud } from "../../../tests/support/pvp.ts";
import { addHonor } from "./awards.ts";
import { dishonorPenalty, earnings, maxPointsAt, pointsAfterWeek, rankAt } from "./formulas.ts";

const WEEK_MS = 7 * 86_400_000;
/** The first Thursday after the clock's start. */
const FIRST_END = Date.UTC(2006, 8, 28);
const [RANK, HIGHEST_RANK, BAR, LAST_KILLS, WEEK_HONOR, LAST_HONOR, STANDING] = [
  195,
  1222,
  0x4ec,
  0x4e4,
  0x4e6,
  0x4ea,
  0x4eb,
];

Deno.test("eight weeks of honor, through restarts, downtime and jumps of the calendar", async () => {
  await using feud = await startFeud({ settings: { honorMinKills: 1 } });
  const { realm } = feud;
  let all = [];
  for (const level of [60, 60, 60, 60, 20]) all.push(await feud.human({ level }));
  all.push(await feud.orc());
  const [A, B, C, D, E, ORC] = all.keys();
  const honor = (who, amount, isKill = true) =>
    addHonor(
      realm.world,
      realm.playerOf(all[who]),
      amount,
      isKill ? realm.playerOf(all[who === ORC ? A : ORC]) : undefined,
    );
  const fight = (...order) => order.forEach((who, place) => honor(who, 9000 - 2000 * place));
  const setTo = (weeksOver, ms = 0) => realm.clock.setCalendar(FIRST_END + (weeksOver - 1) * WEEK_MS + ms);
  const jump = (weeksOver, ms = 0) => (setTo(weeksOver, ms), feud.wait(6));
  const comeBack = async () => all = await Array.fromAsync(all, feud.reenter);
  const points = () =>
    Array.fromAsync(
      all,
      async ({ name }) => Number(/with (\d+) rank/.exec(await feud.command(`honor show ${name}`))![1]),
    );
  const column = (field, shift = 0) => all.map((client) => client.field(field) >>> shift);

  fight(A, B, C, D, E);
  honor(ORC, 10);
  await jump(1, -60_000);
  assert.deepEqual(column(RANK, 24), [0, 0, 0, 0, 0, 0]);
  await feud.wait(60);
  // On the wire, ranks count from 5.
  assert.deepEqual([
    column(RANK, 24),
    column(STANDING),
    column(LAST_HONOR),
    column(LAST_KILLS),
    column(WEEK_HONOR),
  ], [
    [7, 6, 6, 5, 5, 6],
    [1, 2, 3, 4, 5, 1],
    [9000, 7000, 5000, 3000, 1000, 10],
    [1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0],
  ]);
  assert.deepEqual(await points(), [8000, 4500, 2500, 1500, 200, 3000]);

  // +4500-1600, +2500-900, +1500-500, (200-300)/2, +8000-40 but level 20 stops at 6,500, -600/2. E is away.
  fight(E, A, B, C, D);
  await all[E].logOut();
  await jump(2);
  assert.deepEqual(await points(), [10_900, 6100, 3500, 1450, 6500, 2700]);
  await all[E].enter(all[E].guid);
  assert.deepEqual(column(STANDING), [2, 3, 4, 5, 1, 0]);

  // Honor with no kill gives no standing: +8000-2180, +4500-1220, +1500-700, +300-290, -1300/2, -540/2.
  fight(A, B, C, D);
  honor(E, 50_000, false);
  await jump(3);
  assert.deepEqual(await points(), [16_720, 9380, 4300, 1460, 5850, 2430]);

  // The week ends while the server is down: +8000-3344, +4500-1876, +2500-860, +1500-292, (200-1170)/2, -486/2.
  fight(A, B, C, D, E);
  await feud.wait(0.1);
  await feud.restart(() => setTo(4));
  await feud.restart();
  await comeBack();
  assert.deepEqual(await points(), [21_376, 12_004, 5940, 2668, 5365, 2187]);

  // The calendar goes back, and passes two weeks' ends that are settled already.
  fight(A, B, C, D, E);
  for (const weeksOver of [2, 3, 4]) await jump(weeksOver);
  assert.deepEqual(await points(), [21_376, 12_004, 5940, 2668, 5365, 2187]);
  // +8000-4275, +4500-2401, +2500-1188, +1500-534, (200-1073)/2, -437/2. Halves are kept, and not shown.
  await jump(5);
  assert.deepEqual(await points(), [25_101, 14_103, 7252, 3634, 4928, 1968]);

  // Three weeks of downtime.
  // The sixth: 24,091 by (3000-5020)/2; then by halves of 2821, 1450, 727, 986 and 394.
  // The seventh: by halves of 4818, 2539, 1305, 654, 887 and 354.
  // The eighth: by halves of 4336, 2285, 1175, 589, 798 and 319.
  fight(A);
  await feud.wait(0.1);
  await feud.restart(() => setTo(8));
  await comeBack();
  assert.deepEqual(await points(), [19_514, 10_280, 5287, 2649, 3593, 1435]);
  assert.deepEqual([column(RANK, 24), column(HIGHEST_RANK, 24), column(STANDING), column(LAST_HONOR)], [
    [9, 8, 7, 6, 6, 5],
    [11, 8, 7, 6, 7, 6],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
  ]);
  assert.equal(all[A].field(BAR), 230); // 4,514 of 5,000, in 255ths
});

Deno.test("a standing takes fifteen kills, unless the settings say otherwise", async () => {
  await using feud = await startFeud();
  const { realm } = feud, ann = await feud.human(), bob = await feud.human(), orc = await feud.orc();
  for (const [client, kills] of [[ann, 14], [bob, 15]] as const) {
    for (let i = 0; i < kills; i++) addHonor(realm.world, realm.playerOf(client), 10, realm.playerOf(orc));
  }
  realm.clock.setCalendar(FIRST_END);
  await feud.wait(6);
  assert.deepEqual([ann.field(STANDING), bob.field(STANDING)], [0, 1]);
});

Deno.test("the figures of a full realm", () => {
  // Honors of 10,000, 9,990 and so on. The top bracket holds two, so its border is at 9,985.
  const earned = earnings(Array.from({ length: 1000 }, (_, place) => 10_000 - 10 * place));
  // The 500th, with 5,010, lies between the borders after the 587th (4,135) and the 477th (5,235).
  assert.deepEqual([earned[0], earned[1], earned[499], earned[999]].map(Math.round), [
    13_000,
    12_333,
    2795,
    3,
  ]);
  assert.deepEqual(earnings([500, 500, 500]), [7000, 7000, 7000]);
  assert.deepEqual([pointsAfterWeek(60_000, 0), pointsAfterWeek(65_000, 13_000)], [57_500, 65_000]);
  assert.deepEqual([0, 1, 1999, 2000, 4999, 5000, 59_999, 60_000, 65_000].map(rankAt), [
    0,
    1,
    1,
    2,
    2,
    3,
    13,
    14,
    14,
  ]);
  assert.deepEqual([29, 30, 35, 39, 43, 52, 60].map(maxPointsAt), [
    6500,
    7150,
    12_025,
    17_225,
    23_725,
    44_200,
    65_000,
  ]);
  assert.deepEqual([29, 30, 36, 46, 51, 60].map(dishonorPenalty), [10, 11.5, 21, 47, 64, 100]);
});
