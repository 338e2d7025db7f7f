import assert from "node:assert/strict";
import { Random } from "../../../lib/random.ts";
import { gives, typed } from "../../../tests/support/gm.ts";
import { eventsOf, heard, startFestival, utc } from "../../../tests/support/world_events.ts";
import { isHolidayOn } from "./api.ts";
import { occurrenceFrom } from "./schedules.ts";

const DAY = 1440, DAY_MS = 86_400_000, YEAR = 525_600;
const schedule = (type, everyMinutes, lengthMinutes, ...dates) => ({
  type,
  everyMinutes,
  lengthMinutes,
  dates: dates.length > 0 ? dates.map(utc) : undefined,
});

/** Each with its first and last days in 2027, from a printed calendar. */
const YEAR_2027 = [
  [schedule(2, YEAR, 7 * DAY), "01-04/01-10 04-05/04-11 07-05/07-11 10-04/10-10"],
  [schedule(3, YEAR, 7 * DAY), "02-01/02-07 05-03/05-09 08-02/08-08 11-01/11-07"],
  [schedule(5, YEAR, DAY), "01-02 04-03 07-03 10-02"],
  [schedule(6, YEAR, DAY), "01-30 05-01 07-31 10-30"],
  [schedule(8, YEAR, DAY), "01-03 04-04 07-04 10-03"],
  [schedule(9, YEAR, DAY), "01-31 05-02 08-01 10-31"],
  [schedule(12, YEAR, 30 * DAY), "02-06/02-26"],
  [schedule(13, YEAR, 5 * DAY), "03-28/04-01"],
  [schedule(11, YEAR, 15 * DAY, "2006-10-18", "2030-12-31"), "10-18/11-01"],
  [schedule(11, YEAR, 30 * DAY, "2006-12-15", "2007-01-03"), "01-01/01-02 12-15/12-31"],
  // Sundays, until the end of February.
  [
    schedule(1, 7 * DAY, DAY, "2006-01-01", "2027-03-01"),
    "01-03 01-10 01-17 01-24 01-31 02-07 02-14 02-21 02-28",
  ],
  // Every 365 days, so leap years bring it forward.
  [schedule(1, YEAR, 2 * DAY, "2020-06-21", "2040-01-01"), "06-20/06-21"],
  // Sundays, during the first event.
  [schedule(1, 7 * DAY, DAY, "2006-01-01", "2040-01-01"), "01-10 04-11 07-11 10-10", 1],
];

Deno.test("each day of a year has its events, in whatever order the days come", async () => {
  const events = YEAR_2027.map(([schedule, , linkedTo], i) => ({ id: i + 1, schedule, linkedTo }));
  await using festival = await startFestival({ content: () => ({ worldEvents: eventsOf(...events) }) });
  const random = new Random(7), days = Array.from({ length: 365 }, (_, day) => [random.u32(), day]).sort();
  for (const [, day] of days) {
    const noon = utc("2027-01-01T12:00") + day * DAY_MS, date = new Date(noon).toISOString().slice(5, 10);
    const isOn = (spans) =>
      spans.split(" ").some((span) => span.slice(0, 5) <= date && date <= span.slice(-5));
    festival.realm.clock.setCalendar(noon);
    const listed = [...(await typed(festival.me, ".event list")).matchAll(/^(\d+) - /gm)].map(([, id]) =>
      Number(id)
    );
    assert.deepEqual(listed, YEAR_2027.flatMap(([, spans], i) => isOn(spans) ? [i + 1] : []), date);
  }
});

Deno.test("Easter and the lunar new year fall on their days, in the years that trip formulas up too", () => {
  const feasts = {
    13: "1954-04-18 1981-04-19 2006-04-16 2008-03-23 2024-03-31 2025-04-20 2038-04-25 2049-04-18 2076-04-19",
    12: "2006-01-29 2023-01-22 2024-02-10 2025-01-29 2026-02-17 2028-01-26 2030-02-03 2034-02-19",
  };
  for (const [type, dates] of Object.entries(feasts)) {
    for (const date of dates.split(" ")) {
      const [from] = occurrenceFrom(schedule(Number(type), YEAR, DAY), utc(`${date.slice(0, 4)}-01-01`));
      assert.equal(from, utc(date), date);
    }
  }
});

const SUNDAYS = {
  id: 1,
  name: "Market",
  holiday: 301,
  schedule: schedule(1, 7 * DAY, 120, "2006-01-01T14:00", "2040-01-01"),
};
const withSundays = (settings = {}) =>
  startFestival({ settings, content: () => ({ worldEvents: eventsOf(SUNDAYS) }) });

Deno.test("an event begins and ends on the second by itself, and is announced only where that is set", async () => {
  for (const announcesEvents of [true, false]) {
    await using festival = await withSundays({ announcesEvents });
    const { clock, world } = festival.realm;
    for (const [date, before, after] of [["13:59:58", false, true], ["15:59:58", true, false]]) {
      await festival.jumpTo(`2027-01-03T${date}`);
      await clock.advance(1600);
      assert.equal(isHolidayOn(world, 301), before);
      await clock.advance(400);
      assert.deepEqual([isHolidayOn(world, 301), isHolidayOn(world, 302)], [after, false]);
    }
    assert.equal(heard(festival.bob).match(/Market has begun/g)?.length, announcesEvents ? 1 : undefined);
  }
});

Deno.test("a stop skips one occurrence and a start outlasts the calendar, through restarts", async () => {
  await using festival = await withSundays();
  const { jumpTo, running, restart, realm } = festival;
  await gives(festival.me, ".event 1", /next due from 2006-10-01 14:00 UTC until 2006-10-01 16:00 UTC/);
  await jumpTo("2027-01-03T14:30");
  await gives(festival.me, ".event start 1", /runs since 2027-01-03 14:00 UTC, until 2027-01-03 16:00 UTC/);
  await gives(festival.me, ".event stop 1", /is not running/);
  await restart();
  assert.deepEqual(await running(), []);
  await gives(festival.me, ".event start 1", /until 2027-01-03 16:00 UTC/);
  await typed(festival.me, ".event stop 1");
  await restart(() => realm.clock.setCalendar(utc("2027-01-10T15:00")));
  assert.deepEqual(await running(), [1]);
  await restart(() => realm.clock.setCalendar(utc("2027-01-11")));
  await gives(festival.me, ".event start 1", /until it is stopped/);
  await jumpTo("2027-01-17T15:00");
  await restart(() => realm.clock.setCalendar(utc("2027-01-19")));
  assert.deepEqual(await running(), [1]);
  await jumpTo("2027-01-24T15:00");
  await gives(festival.me, ".event stop 1", /is not running/);
});

Deno.test("events that are linked in a ring wait for a command", async () => {
  const always = schedule(1, 60, 60, "2000-01-01", "2040-01-01");
  const worldEvents = eventsOf({ id: 1, schedule: always, linkedTo: 2 }, {
    id: 2,
    schedule: always,
    linkedTo: 1,
  });
  await using festival = await startFestival({ content: () => ({ worldEvents }) });
  assert.deepEqual(await festival.running(), []);
  await festival.operator("event start 1");
  assert.deepEqual(await festival.running(), [1, 2]);
  await festival.operator("event stop 1");
  assert.deepEqual(await festival.running(), []);
});
