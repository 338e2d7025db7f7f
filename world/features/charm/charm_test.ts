import assert from "node:assert/strict";
import { AuraType as A, KnownSpell, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { CREATURES, FACTIONS, SPELLS as S } from "../../../data/starter/ids.ts";
import { distance, pointOf } from "../../../lib/geometry.ts";
import { AT_ENEMY, aura, effect, spell, SURE } from "../../../tests/support/arena.ts";
import { startPaddock } from "../../../tests/support/pets.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { movementOf } from "../../kernel/placement.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { joinGuid } from "../../protocol/guid.ts";
import { SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import { CMSG_DUEL_ACCEPTED, CMSG_DUEL_CANCELLED } from "../../protocol/messages/duels.ts";
import {
  CMSG_SET_ACTIVE_MOVER,
  MOVE_REPORTS,
  MSG_MOVE_TELEPORT_ACK_SERVER,
  SMSG_CLIENT_CONTROL_UPDATE,
} from "../../protocol/messages/movement.ts";
import {
  CMSG_MOVE_NOT_ACTIVE_MOVER,
  PetButtonKind,
  PetCommand,
  SMSG_PET_SPELLS,
} from "../../protocol/messages/pets.ts";
import { CMSG_CANCEL_CHANNELLING } from "../../protocol/messages/spells.ts";
import { victimOf } from "../../rules/combat/auto_attack.ts";
import { addThreat, isInCombat } from "../../rules/combat/threat.ts";
import { isPossessed } from "../../rules/control/possession.ts";
import { ownerOf } from "../../rules/ownership.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { setHealth } from "../../rules/vitals.ts";
import { conductOf } from "../creatures/api.ts";

const [CHARM, WEAK_CHARM, POSSESS, BEAST_EYES, MASS_CHARM, INFERNO, ENSLAVEMENT] = [
  1,
  2,
  3,
  4,
  5,
  1122,
  20882,
];
const EYE = 126;
const CHANNEL = { ...SURE, attributesEx: 0x4, durationMs: 60_000 };
const start = (more?) =>
  startPaddock(ClassId.HUNTER, [
    spell(CHARM, [aura(A.MOD_CHARM, 10, AT_ENEMY)], { ...SURE, durationMs: 20_000 }),
    spell(WEAK_CHARM, [aura(A.MOD_CHARM, 4, AT_ENEMY)], SURE),
    spell(POSSESS, [aura(A.MOD_POSSESS, 10, AT_ENEMY)], CHANNEL),
    spell(BEAST_EYES, [aura(A.MOD_POSSESS_PET, 0, { targetA: 5 })], CHANNEL),
    spell(MASS_CHARM, [aura(A.AOE_CHARM, 0, AT_ENEMY)], { ...SURE, durationMs: 10_000 }),
    spell(INFERNO, [effect(E.SUMMON_DEMON, 1, { targetA: 18, miscValue: CREATURES.wolf })]),
    spell(EYE, [effect(E.SUMMON_POSSESSED, 1, { targetA: 1, miscValue: CREATURES.hare })], CHANNEL),
    spell(ENSLAVEMENT, [aura(A.MOD_CHARM, 70)], SURE),
  ], (sofar) => ({ templateSpells: new Map([[CREATURES.tusker, [S.nip]]]), ...more?.(sofar) }));
const guidAt = ({ words }, index) => joinGuid(words[index], words[index + 1]);

/** Reports a step of the mover, without the test client taking it for its own. */
function step(client, to) {
  const info = { flags: 1, time: client.clock.now(), pose: { ...pointOf(to), orientation: 0 }, fallTime: 0 };
  client.send(MOVE_REPORTS.HEARTBEAT, { info });
  return client.clock.advance(500);
}

Deno.test("a charmed creature changes sides, takes orders with its own spells, and then turns on its charmer", async () => {
  await using p = await start();
  const thrall = p.wild(), seen = p.client.objects.get(thrall.guid)!;
  assert.equal(await p.cast(WEAK_CHARM, thrall), "HIGHLEVEL");
  await p.cast(CHARM, thrall);
  assert.deepEqual(
    [
      guidAt(seen, UnitField.CHARMED_BY),
      guidAt(p.client.me, UnitField.CHARM),
      seen.words[UnitField.FACTION_TEMPLATE],
      isInCombat(p.player),
    ],
    [p.client.guid, thrall.guid, FACTIONS.human, false],
  );
  assert.equal((await p.bar()).buttons[3].action, S.nip);
  assert.deepEqual([await p.cast(CHARM, p.wild(2)), await p.cast(S.engageClerk)], [
    "ALREADY_HAVE_CHARM",
    "ALREADY_HAVE_CHARM",
  ]);
  setHealth(p.wild(2), 5);
  await p.press(PetButtonKind.COMMAND, PetCommand.ATTACK, p.wild(2).guid, thrall.guid);
  assert.equal((await p.client.expect(SMSG_PARTYKILLLOG)).killer, p.client.guid);
  await p.client.expect(SMSG_PET_SPELLS, ({ pet }) => pet === 0n);
  await p.wait(1);
  assert.deepEqual([
    victimOf(thrall),
    seen.words[UnitField.FACTION_TEMPLATE],
    guidAt(seen, UnitField.CHARMED_BY),
  ], [p.player, FACTIONS.neutral, 0n]);
});

Deno.test("a creature whose charmer dies goes home", async () => {
  await using p = await start();
  await p.cast(CHARM, p.wild(3));
  await p.wait(5);
  assert(distance(p.wild(3), p.player) < 5);
  await p.kill(p.player);
  await p.wait(5);
  assert(ownerOf(p.wild(3)) === undefined && distance(p.wild(3), ahead(25)) < 2);
});

Deno.test("a client moves what it possesses, no faster than that can run, and gets its own body back", async () => {
  await using p = await start();
  const { client } = p, puppet = p.wild(), onlooker = await p.realm.player(), { guid } = puppet;
  await p.cast(POSSESS, puppet);
  assert.deepEqual(await client.expect(SMSG_CLIENT_CONTROL_UPDATE), { guid, mayMove: true });
  await step(client, ahead(1));
  client.send(CMSG_SET_ACTIVE_MOVER, { guid });
  assert.deepEqual([puppet.x, p.player.x], [ahead(4).x, ahead(0).x]);
  for (const yards of [7, 10]) await step(client, ahead(yards));
  await step(client, ahead(80));
  assert.equal((await client.expect(MSG_MOVE_TELEPORT_ACK_SERVER)).guid, guid);
  assert.deepEqual([onlooker.objects.get(guid)!.position.x, p.player.x], [ahead(10).x, ahead(0).x]);
  client.send(CMSG_MOVE_NOT_ACTIVE_MOVER, { guid, info: movementOf(puppet, 0) });
  await step(client, ahead(12));
  assert.equal(puppet.x, ahead(10).x);

  client.send(CMSG_CANCEL_CHANNELLING, { spell: POSSESS });
  await client.expect(SMSG_CLIENT_CONTROL_UPDATE, (update) => update.guid === client.guid && update.mayMove);
  await client.runTo(ahead(-3));
  assert.deepEqual([p.player.x, client.field(PlayerField.VIEWPOINT), isPossessed(puppet)], [
    ahead(-3).x,
    0,
    false,
  ]);
});

Deno.test("a possessed pet takes its owner's sight along, out of its owner's own", async () => {
  await using p = await start();
  await p.tame();
  const { client, pet } = p;
  await p.cast(BEAST_EYES);
  client.send(CMSG_SET_ACTIVE_MOVER, { guid: pet.guid });
  for (let yards = 0; yards > -130; yards -= 3) await step(client, ahead(yards));
  assert.deepEqual([p.seen.guid, client.objects.has(p.wild(4).guid)], [pet.guid, false]);
  client.send(CMSG_CANCEL_CHANNELLING, { spell: BEAST_EYES });
  await p.wait(1);
  assert.deepEqual([client.field(UnitField.PET), client.objects.has(p.wild(4).guid)], [0, true]);
});

Deno.test("a player whom a creature charms fights its friends, and can do nothing itself until that ends", async () => {
  await using p = await start();
  const { client, realm: { world } } = p,
    friend = await p.realm.player({ at: ahead(-10) }),
    charmer = p.wild(3);
  conductOf(charmer).rooted = "always";
  addThreat(world, charmer, p.realm.playerOf(friend), 1);
  triggerSpell(world, MASS_CHARM, { caster: charmer, target: p.player });
  assert.equal((await client.expect(SMSG_CLIENT_CONTROL_UPDATE)).mayMove, false);
  assert.equal(await p.cast(S.whistle), "CHARMED");
  await step(client, ahead(3));
  assert.equal(victimOf(p.player), p.realm.playerOf(friend));
  assert(distance(p.player, ahead(-10)) < 6);
  assert.equal((await client.expect(SMSG_CLIENT_CONTROL_UPDATE)).mayMove, true);
  assert.deepEqual([victimOf(p.player), p.player.fields.get(UnitField.FACTION_TEMPLATE)], [
    undefined,
    FACTIONS.human,
  ]);
});

Deno.test("a duellist's mind can be controlled, until the duel ends", async () => {
  await using p = await start();
  const { client } = p, rival = await p.realm.player({ at: ahead(3) });
  await p.cast(KnownSpell.DUEL, rival);
  rival.send(CMSG_DUEL_ACCEPTED, { flag: 0n });
  await p.wait(4);
  await p.cast(POSSESS, rival);
  client.send(CMSG_SET_ACTIVE_MOVER, { guid: rival.guid });
  await step(client, ahead(6));
  await step(rival, ahead(8));
  assert.deepEqual([rival.me.position.x, p.realm.playerOf(rival).x], [ahead(6).x, ahead(6).x]);
  rival.send(CMSG_DUEL_CANCELLED, { flag: 0n });
  await rival.expect(SMSG_CLIENT_CONTROL_UPDATE, ({ mayMove }) => mayMove);
  assert.equal(client.field(UnitField.CHANNEL_SPELL), 0);
});

Deno.test("Inferno's demon arrives enslaved", async () => {
  await using p = await start(() => ({
    spellRules: new Map([[INFERNO, { scriptName: "spell_inferno_warlock_summon" }]]),
  }));
  await p.cast(INFERNO);
  assert.equal(guidAt(p.client.me, UnitField.CHARM), p.client.nearest(CREATURES.wolf).guid);
  assert.equal((await p.client.expect(SMSG_PET_SPELLS)).pet, p.client.nearest(CREATURES.wolf).guid);
});

Deno.test("a creature that is summoned to be possessed goes with the channel, and leaves no fight", async () => {
  await using p = await start();
  const { client } = p;
  await p.cast(EYE);
  const { guid } = client.nearest(CREATURES.hare);
  assert.deepEqual(await client.expect(SMSG_CLIENT_CONTROL_UPDATE), { guid, mayMove: true });
  client.send(CMSG_CANCEL_CHANNELLING, { spell: EYE });
  await p.wait(1);
  assert.deepEqual([client.objects.has(guid), client.field(UnitField.CHARM), isInCombat(p.player)], [
    false,
    0,
    false,
  ]);
});

Deno.test("a player who is teleported while it possesses its pet arrives with it, and in its own body", async () => {
  await using p = await start();
  await p.tame();
  await p.cast(BEAST_EYES);
  await p.realm.teleport(p.client, ahead(-200));
  await p.client.runTo(ahead(-205));
  assert(p.player.x === ahead(-205).x && distance(p.pet, p.player) < 10);
});
