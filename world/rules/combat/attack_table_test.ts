import assert from "node:assert/strict";
import { Random } from "../../../lib/random.ts";
import {
  afterArmor,
  attackTable,
  glancingShare,
  rageFor,
  rollOutcome,
  spellMissChance,
} from "./attack_table.ts";

// Expected values are worked out from CMaNGOS's Unit.cpp and Player.cpp.

const attacker = (level, isPlayer, more = {}) => ({
  isPlayer,
  isWandUser: false,
  level,
  weaponSkill: 5 * level,
  crit: 5,
  ...more,
});
const defender = (level, isPlayer, more = {}) => ({
  isPlayer,
  isSitting: false,
  level,
  defence: 5 * level,
  dodge: 5,
  parry: 5,
  block: 5,
  ...more,
});

function assertShares(table, expected) {
  const random = new Random(11), counts = {}, swings = 100_000;
  for (let i = 0; i < swings; i++) {
    const outcome = rollOutcome(table, random);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  assert.deepEqual(Object.keys(counts).sort(), Object.keys(expected).sort());
  for (const [outcome, share] of Object.entries(expected)) {
    assert.ok(Math.abs(100 * counts[outcome] / swings - share) < 0.4, `${outcome}: ${counts[outcome]}`);
  }
}

Deno.test("equals at level 1 miss, dodge, parry, block and crit 5% each", () => {
  assertShares(attackTable(attacker(1, true), defender(1, false)), {
    miss: 5,
    dodge: 5,
    parry: 5,
    block: 5,
    crit: 5,
    hit: 75,
  });
});

Deno.test("a level 60 player against a boss", () => {
  const shares = { miss: 9, dodge: 6.5, parry: 14, block: 5, glancing: 40 };
  assertShares(attackTable(attacker(60, true, { crit: 20 }), defender(63, false)), {
    ...shares,
    crit: 17,
    hit: 8.5,
  });
  assertShares(attackTable(attacker(60, true, { crit: 50 }), defender(63, false)), { ...shares, crit: 25.5 });
  assert.deepEqual(glancingShare(attacker(60, true), defender(63, false)).map((share) => share.toFixed(2)), [
    "0.55",
    "0.75",
  ]);
});

Deno.test("a boss against a level 60 player", () => {
  assertShares(attackTable(attacker(63, false), defender(60, true, { parry: 0 })), {
    miss: 4.4,
    dodge: 4.4,
    block: 4.4,
    crit: 5.6,
    crushing: 15,
    hit: 66.2,
  });
});

Deno.test("whatever hits a sitting player is critical", () => {
  assertShares(attackTable(attacker(5, false), defender(5, true, { isSitting: true })), {
    miss: 5,
    crit: 95,
  });
});

Deno.test("armour, rage and spell misses", () => {
  assert.equal(afterArmor(1000, 3000, 60).toFixed(1), "647.1");
  assert.equal(afterArmor(1000, 99_999, 1), 250);
  assert.deepEqual([rageFor(1000, 60, "dealt"), rageFor(1000, 60, "taken"), rageFor(6, 1, "dealt")], [
    325,
    108,
    59,
  ]);
  const misses = (isPlayer) =>
    [50, 60, 61, 62, 63, 64].map((level) => spellMissChance(60, { level, isPlayer }));
  assert.deepEqual([misses(false), misses(true)], [[1, 4, 5, 6, 17, 28], [1, 4, 5, 6, 13, 20]]);
});
