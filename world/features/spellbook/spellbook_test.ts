import assert from "node:assert/strict";
import { Stat } from "../../../data/client/spell_codes.ts";
import { CREATURES, SPELLS } from "../../../data/starter/ids.ts";
import { PLACES, START } from "../../../data/starter/places.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { TICK_MS } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { codeName } from "../../protocol/codes/names.ts";
import { ClassId, StandState } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";
import { CMSG_STANDSTATECHANGE } from "../../protocol/messages/movement.ts";
import {
  CMSG_CANCEL_AURA,
  CMSG_CANCEL_CAST,
  CMSG_CAST_SPELL,
  SMSG_CAST_RESULT,
  SMSG_INITIAL_SPELLS,
  SMSG_SPELL_START,
  SMSG_SPELLHEALLOG,
  SMSG_SPELLNONMELEEDAMAGELOG,
  SMSG_UPDATE_AURA_DURATION,
  TargetFlag,
} from "../../protocol/messages/spells.ts";
import { MoveFlag } from "../../protocol/movement_info.ts";
import { setHealth } from "../../rules/vitals.ts";

const standing = ({ creatureSpawns }) => ({
  creatureSpawns: creatureSpawns.map((spawn) => ({ ...spawn, wanderDistance: 0 })),
});
const request = (spell, unit) => ({
  spell,
  targets: unit === undefined ? { flags: 0 } : { flags: TargetFlag.UNIT, unit },
});
const verdict = ({ failure }) => failure ? codeName(CastFailure, failure.reason) : "OK";
const cast = async (client, spell, unit) =>
  verdict(await client.ask(CMSG_CAST_SPELL, request(spell, unit), SMSG_CAST_RESULT));
const mana = (client) => client.field(UnitField.POWER);

async function mageNearPrey(realm, yards = 15) {
  const mage = await realm.player({ class: ClassId.MAGE }), prey = mage.nearest(CREATURES.shoat);
  await mage.runTo(prey.position, yards);
  return { mage, prey };
}

Deno.test("a damage spell takes its time, then costs mana, hurts and provokes", async () => {
  await using realm = await startRealm({ content: standing });
  const { mage, prey } = await mageNearPrey(realm), began = realm.clock.now();
  assert.equal(
    (await mage.ask(CMSG_CAST_SPELL, request(SPELLS.cinderDart, prey.guid), SMSG_SPELL_START)).castTimeMs,
    1500,
  );
  assert.equal(mana(mage), 165);
  assert.equal(await cast(mage, SPELLS.sparkSnap, prey.guid), "SPELL_IN_PROGRESS");
  const { damage, school, flags } = await mage.expect(SMSG_SPELLNONMELEEDAMAGELOG);
  assert.equal(realm.clock.now() - began, 1500 + TICK_MS);
  assert.ok(school === 2 && damage >= 15 && damage <= (flags ? 32 : 21));
  assert.deepEqual([mana(mage), prey.words[UnitField.HEALTH]], [145, Math.ceil(100 * (40 - damage) / 40)]);
  await mage.expect(SMSG_ATTACKERSTATEUPDATE, ({ attacker }) => attacker === prey.guid);
});

Deno.test("moving or cancelling ends a cast at no cost", async () => {
  await using realm = await startRealm({ content: standing });
  const { mage, prey } = await mageNearPrey(realm);
  for (
    const interrupt of [
      () => mage.send(CMSG_CANCEL_CAST, { spell: 0 }),
      () => mage.report("START_FORWARD", undefined, MoveFlag.FORWARD),
    ]
  ) {
    await mage.ask(CMSG_CAST_SPELL, request(SPELLS.cinderDart, prey.guid), SMSG_SPELL_START);
    interrupt();
    assert.equal(verdict(await mage.expect(SMSG_CAST_RESULT)), "INTERRUPTED");
  }
  assert.equal(await cast(mage, SPELLS.cinderDart, prey.guid), "MOVING");
  await realm.clock.advance(3000);
  assert.deepEqual([mana(mage), prey.words[UnitField.HEALTH]], [165, 100]);
});

Deno.test("each wrong cast gets the client's own code and changes nothing", async () => {
  await using realm = await startRealm({ content: standing });
  const { mage, prey } = await mageNearPrey(realm, 40);
  assert.equal(await cast(mage, SPELLS.cinderDart, prey.guid), "OUT_OF_RANGE");
  await mage.runTo(prey.position, 15);
  assert.equal(await cast(mage, SPELLS.hewingBlow, prey.guid), "NOT_KNOWN");
  assert.equal(await cast(mage, 668), "NOT_KNOWN");
  assert.equal(await cast(mage, SPELLS.cinderDart), "BAD_IMPLICIT_TARGETS");
  assert.equal(await cast(mage, SPELLS.cinderDart, 12345n), "BAD_TARGETS");
  assert.equal(await cast(mage, SPELLS.cinderDart, mage.guid), "BAD_TARGETS");
  assert.equal(await cast(mage, SPELLS.cinderDart, mage.nearest(CREATURES.warden).guid), "TARGET_FRIENDLY");
  mage.face(START);
  assert.equal(await cast(mage, SPELLS.cinderDart, prey.guid), "UNIT_NOT_INFRONT");
  mage.send(CMSG_STANDSTATECHANGE, { state: StandState.SIT });
  assert.equal(await cast(mage, SPELLS.rimeWard), "NOT_STANDING");
  assert.deepEqual([mana(mage), prey.words[UnitField.HEALTH]], [165, 100]);
  assert.equal(await cast(await realm.player(), SPELLS.musterCry), "NO_POWER");
});

Deno.test("a heal reaches a friend, but not through a wall", async () => {
  await using realm = await startRealm();
  const mage = await realm.player({ class: ClassId.MAGE, at: PLACES.southOfWall }),
    friend = await realm.player({ at: PLACES.northOfWall });
  assert.equal(await cast(mage, SPELLS.knitFlesh, friend.guid), "LINE_OF_SIGHT");
  await realm.teleport(friend, PLACES.southOfWall);
  setHealth(realm.playerOf(friend), 1);
  assert.equal(await cast(mage, SPELLS.knitFlesh, friend.guid), "OK");
  const { target, amount } = await friend.expect(SMSG_SPELLHEALLOG);
  assert.ok(
    target === friend.guid && amount >= 28 && friend.field(UnitField.HEALTH) >= Math.min(60, 1 + amount),
  );
});

Deno.test("the global cooldown and a spell's own hold, the latter through a relog", async () => {
  await using realm = await startRealm({ content: standing, settings: { logoutSeconds: 0 } });
  const { mage } = await mageNearPrey(realm);
  const prey = mage.nearest(CREATURES.shoat).guid;
  assert.equal(await cast(mage, SPELLS.sparkSnap, prey), "OK");
  assert.equal(await cast(mage, SPELLS.rimeWard), "NOT_READY");
  await realm.clock.advance(1400);
  assert.equal(await cast(mage, SPELLS.rimeWard), "OK");

  const again = await realm.lobby(mage.account);
  await again.enter(mage.guid);
  const [{ spell, cooldownMs }] = (await again.expect(SMSG_INITIAL_SPELLS)).cooldowns;
  assert.ok(spell === SPELLS.sparkSnap && cooldownMs > 6000 && cooldownMs < 6600);
  assert.equal(await cast(again, SPELLS.sparkSnap, prey), "NOT_READY");
  await realm.clock.advance(cooldownMs);
  again.face(again.objects.get(prey).position);
  assert.equal(await cast(again, SPELLS.sparkSnap, prey), "OK");
});

Deno.test("a buff shows, does not stack, pauses while logged out, and ends", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const mage = await realm.player({ class: ClassId.MAGE }), plain = mage.field(UnitField.RESISTANCES);
  const shown = () => [
    mage.field(UnitField.AURAS),
    mage.field(UnitField.AURAS + 1),
    mage.field(UnitField.RESISTANCES) - plain,
  ];
  for (let i = 0; i < 2; i++) {
    await cast(mage, SPELLS.rimeWard);
    assert.deepEqual(await mage.expect(SMSG_UPDATE_AURA_DURATION), { slot: 0, remainingMs: 600_000 });
    assert.deepEqual(shown(), [SPELLS.rimeWard, 0, 40]);
    await realm.clock.advance(2000);
  }
  await mage.logOut();
  await realm.clock.advance(60_000);
  await mage.enter(mage.guid);
  const { remainingMs } = await mage.expect(SMSG_UPDATE_AURA_DURATION);
  assert.equal(remainingMs, 598_000 - TICK_MS);
  await realm.clock.advance(remainingMs - TICK_MS);
  assert.deepEqual(shown(), [SPELLS.rimeWard, 0, 40]);
  await mage.settle();
  assert.deepEqual(shown(), [0, 0, 0]);

  await cast(mage, SPELLS.rimeWard);
  mage.send(CMSG_CANCEL_AURA, { spell: SPELLS.rimeWard });
  await mage.settle();
  assert.deepEqual(shown(), [0, 0, 0]);
});

Deno.test("mana comes back by spirit, five seconds after it was last spent", async () => {
  await using realm = await startRealm();
  const mage = await realm.player({ class: ClassId.MAGE });
  await cast(mage, SPELLS.rimeWard);
  await realm.clock.advance(4900);
  assert.equal(mana(mage), 135);
  await realm.clock.advance(2000);
  assert.equal(mana(mage), 135 + Math.floor(12.5 + mage.field(UnitField.STATS + Stat.SPIRIT) / 4));
});
