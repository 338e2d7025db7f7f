/** Ragefire Chasm has no script, so its scenarios run only on the corpus's spawns and EventAI. */
import assert from "node:assert/strict";
import { distance } from "../../../lib/geometry.ts";
import { UnitFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import type { Scenario } from "./play.ts";
import { pointAt, type Spot } from "./stand_ins.ts";

const MAP = 389;
/** Longer than any of their timers. */
const ROUND_SECONDS = 25;

const BOSSES: readonly { name: string; entry: number; at: Spot; spells: number[] }[] = [
  { name: "Oggleflint", entry: 11517, at: [-147.5, 38.7, -38.8], spells: [15584] },
  { name: "Taragaman", entry: 11520, at: [-244.7, 150.1, -18.7], spells: [11970, 18072] },
  { name: "Jergosh", entry: 11518, at: [-376.8, 209.2, -21.8], spells: [18267, 20800] },
  { name: "Bazzalan", entry: 11519, at: [-384.9, 146, 7.8], spells: [14873] },
];

export const RAGEFIRE_CHASM: readonly Scenario[] = BOSSES.map(({ name, entry, at, spells }) => ({
  name: `Ragefire Chasm: ${name} fights by his EventAI, is reset by a wipe, and stays dead`,
  setting: { map: MAP, creatures: [{ entry, at }] },
  async run(play) {
    const { content, unsupported } = play.realm.world;
    assert.equal(content.creatures.get(entry)!.scriptName, "");
    for (const isLast of [false, true]) {
      await play.hurtTo(50, entry);
      play.castBy(entry);
      await play.stepTo(pointAt([at[0] + 20, at[1], at[2]]));
      for (const _round of [1, 2]) {
        await play.wait(ROUND_SECONDS);
        assert.deepEqual(play.castBy(entry), spells);
      }
      if (isLast) break;
      await play.wipe();
      const [{ words }] = play.seen(entry);
      assert.deepEqual([words[UnitField.HEALTH], words[UnitField.FLAGS] & UnitFlag.IN_COMBAT], [100, 0]);
      assert.ok(distance(play.unit(entry), pointAt(at)) < 3);
    }
    await play.slay(entry);
    assert.deepEqual(play.seen(entry), []);
    assert.deepEqual([...unsupported.keys()], []);
    await play.restart();
    assert.deepEqual([play.player.map.id, play.seen(entry)], [MAP, []]);
  },
}));
