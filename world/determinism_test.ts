import assert from "node:assert/strict";
import { CREATURES, SPELLS } from "../data/starter/ids.ts";
import { PLACES } from "../data/starter/places.ts";
import { startRealm } from "../tests/support/realm.ts";
import { GAME } from "./game.ts";
import { Simulation } from "./kernel/simulation.ts";
import { stateHash } from "./kernel/state_hash.ts";
import { ClassId } from "./protocol/codes/units.ts";
import { PlayerField } from "./protocol/fields.ts";
import { CMSG_CAST_SPELL } from "./protocol/messages/spells.ts";

const SETTINGS = { logoutSeconds: 1, creaturesAttack: true, motd: "" };
const NOWHERE = { write() {}, holdUntilCommitted() {}, departed() {} };

/** Runs recorded inputs through a new simulation, with no lobby, client or clock. */
function replay(realm, seed, ticks) {
  const start = {
    content: realm.content,
    geography: realm.clientData.geography,
    settings: SETTINGS,
    seed,
    unixMs: realm.clock.startUnixMs,
    counters: {},
  };
  const simulation = new Simulation(start, GAME, {
    save() {},
    fault: assert.ifError,
    stopwatch: Math.random,
  });
  return ticks.map((inputs, tick) => {
    simulation.tick(inputs.map((input) => input.kind === "enter" ? { ...input, outlet: NOWHERE } : input));
    return tick % 50 === 0 ? stateHash(simulation.world) : "";
  });
}

Deno.test("the same seed and inputs give the same state hashes, and another seed or input does not", async () => {
  const ticks = [], live = [];
  await using realm = await startRealm({
    seed: 7,
    settings: SETTINGS,
    onTick: (inputs) => live.push((ticks.push(inputs) - 1) % 50 === 0 ? stateHash(realm.world) : ""),
  });
  const warrior = await realm.player(), mage = await realm.player({ class: ClassId.MAGE });
  mage.send(CMSG_CAST_SPELL, { spell: SPELLS.rimeWard, targets: { flags: 0 } });
  await warrior.kill(warrior.nearest(CREATURES.shoat));
  await mage.relog();
  await warrior.runTo(PLACES.diggings);
  await realm.clock.advance(30_000);

  assert.ok(warrior.field(PlayerField.XP) > 0 && ticks.length > 1000);
  assert.deepEqual(replay(realm, 7, ticks), live);
  assert.notDeepEqual(replay(realm, 8, ticks), live);
  const withoutCast = ticks.map((inputs) =>
    inputs.filter(({ packet }) => packet?.opcode !== CMSG_CAST_SPELL.opcode)
  );
  assert.notDeepEqual(replay(realm, 7, withoutCast), live);
});
