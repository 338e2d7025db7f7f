import assert from "node:assert/strict";
import { AuraType as A, KnownSpell, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, aura, effect, spell, SURE } from "../../../tests/support/arena.ts";
import { startPaddock } from "../../../tests/support/pets.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { isAlive } from "../../kernel/units.ts";
import { ClassId, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { CMSG_ATTACKSWING, SMSG_LOG_XPGAIN } from "../../protocol/messages/combat.ts";
import {
  CMSG_DUEL_ACCEPTED,
  CMSG_DUEL_CANCELLED,
  SMSG_DUEL_COMPLETE,
  SMSG_DUEL_COUNTDOWN,
  SMSG_DUEL_INBOUNDS,
  SMSG_DUEL_OUTOFBOUNDS,
  SMSG_DUEL_REQUESTED,
  SMSG_DUEL_WINNER,
} from "../../protocol/messages/duels.ts";
import { CMSG_ADD_IGNORE, SMSG_FRIEND_STATUS } from "../../protocol/messages/social.ts";
import { CMSG_CAST_SPELL, TargetFlag } from "../../protocol/messages/spells.ts";
import { victimOf } from "../../rules/combat/auto_attack.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { healthOf } from "../../rules/vitals.ts";

const [TAP, BURN, MISSILE, MEND] = [1, 2, 3, 4];
const OWN_SPELLS = [
  spell(TAP, [effect(E.SCHOOL_DAMAGE, 5, AT_ENEMY)], { ...SURE, school: 1 }),
  spell(BURN, [
    effect(E.SCHOOL_DAMAGE, 5000, AT_ENEMY),
    aura(A.PERIODIC_DAMAGE, 50, { ...AT_ENEMY, periodMs: 1000 }),
  ], SURE),
  spell(MISSILE, [effect(E.SCHOOL_DAMAGE, 5000, AT_ENEMY)], { ...SURE, speed: 1 }),
  spell(MEND, [effect(E.HEAL, 5)]),
];

async function challenged(more?) {
  const p = await startPaddock(ClassId.HUNTER, OWN_SPELLS, more),
    rival = await p.realm.player({ at: ahead(3) });
  const refusal = await p.cast(KnownSpell.DUEL, rival), flag = rival.takeAll(SMSG_DUEL_REQUESTED)[0]?.flag;
  const accept = async () => {
    await rival.ask(CMSG_DUEL_ACCEPTED, { flag }, SMSG_DUEL_COUNTDOWN);
    await p.wait(3.1);
  };
  const result =
    async () => [(await rival.expect(SMSG_DUEL_COMPLETE)).wasDecided, ...rival.takeAll(SMSG_DUEL_WINNER)];
  const wonBy = (
    winner,
    loser,
    hasFled = false,
  ) => [true, { hasFled, winner: winner.name, loser: loser.name }];
  return Object.assign(p, { rival, refusal, flag, accept, result, wonBy });
}

Deno.test("a duel begins three seconds after the one who was asked accepts", async () => {
  await using p = await challenged();
  const { client, rival, flag } = p;
  assert(client.objects.has(flag) && rival.objects.has(flag));
  client.send(CMSG_DUEL_ACCEPTED, { flag });
  await p.wait(4);
  assert.deepEqual([client.takeAll(SMSG_DUEL_COUNTDOWN), await p.cast(TAP, rival)], [[], "TARGET_FRIENDLY"]);
  assert.equal((await rival.ask(CMSG_DUEL_ACCEPTED, { flag }, SMSG_DUEL_COUNTDOWN)).ms, 3000);
  assert.equal(await p.cast(TAP, rival), "TARGET_FRIENDLY");
  await p.wait(1.5);
  assert.deepEqual([
    client.field(PlayerField.DUEL_TEAM),
    rival.field(PlayerField.DUEL_TEAM),
    await p.cast(TAP, rival),
  ], [1, 2, undefined]);
});

Deno.test("a blow puts both in combat for five seconds, and nobody else may join in", async () => {
  await using p = await challenged();
  const inCombat = () =>
    [p.client, p.rival].map((each) => (each.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT) !== 0);
  const third = await p.realm.player();
  await p.accept();
  await p.cast(TAP, p.rival);
  await p.wait(3);
  assert.deepEqual(inCombat(), [true, true]);
  await p.wait(1);
  assert.deepEqual(inCombat(), [false, false]);
  for (
    const [id, refusal] of [[TAP, "TARGET_FRIENDLY"], [MEND, "TARGET_DUELING"], [
      KnownSpell.DUEL,
      "TARGET_DUELING",
    ]] as const
  ) {
    assert.equal(await p.cast(id, p.rival, third), refusal);
  }
  assert.equal(await p.cast(TAP, third), "TARGET_FRIENDLY");
});

Deno.test("the loser keeps one point of health, and nothing from the duel can take it", async () => {
  await using p = await challenged();
  const { client, rival } = p;
  await p.accept();
  await p.cast(MISSILE, rival);
  client.send(CMSG_ATTACKSWING, { target: rival.guid });
  client.send(CMSG_CAST_SPELL, { spell: BURN, targets: { flags: TargetFlag.UNIT, unit: rival.guid } });
  assert.deepEqual(await p.result(), p.wonBy(client, rival));
  assert(healthOf(p.realm.playerOf(rival)) < 10);
  await p.wait(10);
  assert.deepEqual(
    [
      isAlive(p.realm.playerOf(rival)),
      victimOf(p.player),
      rival.objects.has(p.flag),
      rival.field(PlayerField.DUEL_FLAG),
      isInCombat(p.player),
    ],
    [true, undefined, false, 0, false],
  );
});

Deno.test("a pet fights in its owner's duel, wins it, and stops", async () => {
  await using p = await challenged();
  await p.tame();
  await p.accept();
  await p.cast(TAP, p.rival);
  assert.deepEqual(await p.result(), p.wonBy(p.client, p.rival));
  await p.wait(5);
  assert.deepEqual([victimOf(p.pet), isInCombat(p.pet), isAlive(p.realm.playerOf(p.rival))], [
    undefined,
    false,
    true,
  ]);
});

Deno.test("killing the opponent's pet earns nothing", async () => {
  await using p = await challenged();
  await p.tame();
  await p.accept();
  p.rival.face(p.pet);
  await p.cast(BURN, p.pet, p.rival);
  assert.deepEqual([isAlive(p.pet), p.rival.takeAll(SMSG_LOG_XPGAIN)], [false, []]);
});

Deno.test("past fifty yards a player has ten seconds to come back within forty", async () => {
  await using p = await challenged();
  await p.accept();
  await p.rival.runTo(ahead(-55));
  await p.rival.expect(SMSG_DUEL_OUTOFBOUNDS);
  await p.rival.runTo(ahead(-35));
  await p.rival.expect(SMSG_DUEL_INBOUNDS);
  await p.rival.runTo(ahead(-55));
  await p.rival.runTo(ahead(-45));
  assert.deepEqual(await p.result(), p.wonBy(p.client, p.rival, true));
});

Deno.test("a refusal calls a duel off, a forfeit or a logout loses it, and a death to anything else ends it", async () => {
  await using p = await challenged();
  const { client, rival, flag } = p;
  const again = async () => (await p.cast(KnownSpell.DUEL, rival), p.accept());
  rival.send(CMSG_DUEL_CANCELLED, { flag });
  assert.deepEqual(await p.result(), [false]);
  await again();
  client.send(CMSG_DUEL_CANCELLED, { flag });
  assert.deepEqual(await p.result(), p.wonBy(rival, client));
  await again();
  await client.relog();
  assert.deepEqual(await p.result(), p.wonBy(rival, client, true));
  await again();
  await p.kill(p.player);
  assert.deepEqual([await p.result(), isAlive(p.player)], [[false], false]);
});

Deno.test("there is no duel where the area forbids it, with a creature, or with oneself", async () => {
  await using p = await challenged(({ areas }) => ({
    areas: new Map([...areas].map(([id, area]) => [id, { ...area, flags: 0 }])),
  }));
  assert.deepEqual([p.refusal, await p.cast(KnownSpell.DUEL, p.wild()), await p.cast(KnownSpell.DUEL)], [
    "NO_DUELING",
    "BAD_TARGETS",
    "BAD_TARGETS",
  ]);
});

Deno.test("a challenge from someone who is ignored never arrives", async () => {
  await using p = await startPaddock();
  const rival = await p.realm.player({ at: ahead(3) });
  await rival.ask(CMSG_ADD_IGNORE, { name: p.client.name }, SMSG_FRIEND_STATUS);
  await p.cast(KnownSpell.DUEL, rival);
  assert.deepEqual(rival.takeAll(SMSG_DUEL_REQUESTED), []);
});
