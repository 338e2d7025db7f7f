/** Ten bots a side play the lab's task to its end. `docs/battlegrounds.md` quotes what this prints. */
import assert from "node:assert/strict";
import { createWorld, openStarterGround } from "../../app/lab/mod.ts";
import { matchDecided } from "../../world/features/battlegrounds/api.ts";
import { replayText } from "../support/lab.ts";
import { DATA_FOLDER } from "../support/realm.ts";

const CAPTURES = { alliance: 1581, horde: 1582 };

Deno.test("ten bots a side play capture-the-flag to a win, and the record replays to the same hash", async () => {
  const ground = await openStarterGround(DATA_FOLDER);
  const world = await createWorld(ground, { task: "capture-the-flag", seed: 2 });
  let ended;
  world.world.on(matchDecided, (match) => ended ??= match);
  await world.play("quester");
  const { outcome, record } = await world.close();

  const seats = [...ended.seats], total = (count) => seats.reduce((sum, seat) => sum + count(seat), 0);
  const returns = total(({ objectives }) => objectives[1]), kills = total(({ score }) => score.killingBlows);
  const score = `${ended.state(CAPTURES.alliance)} to ${ended.state(CAPTURES.horde)}`;
  console.log(
    `${score} in ${Math.round(outcome.gameSeconds / 60)} minutes, ${kills} kills, ${returns} returns`,
  );
  assert.deepEqual([seats.length, ended.isCutShort, ended.state(CAPTURES[ended.winner])], [20, false, 3]);
  assert.ok(kills > 0 && returns > 0);
  const capturesOf = (side) =>
    outcome.seats.filter((seat) => seat.side === side).reduce(
      (sum, seat) => sum + seat.objectives.captures,
      0,
    );
  assert.equal(`${capturesOf("alliance")} to ${capturesOf("horde")}`, score);
  assert.equal(outcome.success, ended.winner === "alliance");
  assert.equal((await replayText(ground, record)).stateHash, outcome.stateHash);
});
