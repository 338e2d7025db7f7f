import assert from "node:assert/strict";
import { State } from "../bridge/sdk/state.ts";
import { systemClock } from "../lib/clock.ts";
import { summarise } from "./summary/mod.ts";

/** The cl100k tokenizer reads this summary at three characters a token. */
const THOUSAND_TOKENS_CHARS = 2800;

Deno.test("the summary stays under 1,000 tokens in a crowd, with full bags and a full quest log", () => {
  const many = (count, make) =>
    Array.from({ length: count }, (_, i) => make(`Exceedingly Long Name Number ${i}`, i));
  const place = { id: 1, name: "The Valley of Trials" },
    items = many(80, (name) => ({ name, slot: 15, count: 20 }));
  const unit = (name, i) => ({
    ...{ guid: `${i}`, name, type: "unit", level: 60, alive: true, health: 5000, maxHealth: 9000 },
    ...{ pos: { x: -9000 - i, y: -9000, z: 100, o: 0 }, roles: ["vendor", "repair"], questGiver: "reward" },
  });
  const view = {
    self: {
      ...unit("Twelveletter", 0),
      ...{ race: place, class: place, zone: place, area: place, map: 1, targetGuid: "1", powerType: "mana" },
      ...{ power: 9000, maxPower: 9000, xp: 200_000, nextLevelXp: 209_800, money: 2 ** 31 },
      auras: many(48, (name) => ({ name })),
    },
    objects: { ...many(500, unit) },
    inventory: { items, equipment: items.slice(0, 19), freeSlots: 0, totalSlots: 80 },
    questLog: many(20, (title, questId) => (
      { title, questId, objectives: many(4, (text) => ({ text, have: 10, required: 20 })) }
    )),
    cooldowns: [],
    spells: many(200, (name) => ({ name })),
  };
  const state = new State(systemClock);
  state.fold({ opcode: "WB_SESSION_STATE", seq: 1, ts: 0, data: { view } });
  const summary = summarise(state);
  assert.ok(summary.length < THOUSAND_TOKENS_CHARS, `${summary.length} characters`);
  assert.match(
    summary,
    /^Twelveletter[^]*Quests:\n- Exceedingly[^]*Near:\n- Exceedingly[^]*- and 4\d\d more$/,
  );
});
