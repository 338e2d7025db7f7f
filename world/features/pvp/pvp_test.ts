import assert from "node:assert/strict";
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import { AREAS } from "../../../data/starter/ids.ts";
import { SORE } from "../../../data/starter/ids/sore_point.ts";
import { offset } from "../../../data/starter/land/sites.ts";
import { SORE_SITES } from "../../../data/starter/land/sore_point.ts";
import { onMap, START } from "../../../data/starter/places.ts";
import { amended } from "../../../tests/support/belongings.ts";
import { invite } from "../../../tests/support/groups.ts";
import { castOn } from "../../../tests/support/objects.ts";
import { BLAST, credits, JAB, looksFlagged, MEND, startFeud } from "../../../tests/support/pvp.ts";
import { act } from "../../../tests/support/social.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { victimOf } from "../../rules/combat/auto_attack.ts";
import { asAttacker, asDefender } from "../../rules/combat/combatants.ts";
import { Hand } from "../../rules/spells/traits.ts";
import { summonCreature } from "../creatures/api.ts";
import { holdPvpFlag } from "./api.ts";

const FREE_FOR_ALL = 0x80, CONTESTED = 0x100, WANTED = 0x200;
const HOME = { ...START, map: 0 }, FIELD = onMap(SORE_SITES.arrival);
const has = (client, flag) => (client.field(PlayerField.FLAGS) & flag) !== 0;
const mayHit = async (attacker, victim) => await castOn(attacker, JAB, victim.guid) === undefined;
const healthOf = (client) => client.field(UnitField.HEALTH);

Deno.test("the flag goes up at once, and down five minutes after it is no longer wanted", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), orc = await feud.orc();
  await act(ann, m.CMSG_TOGGLE_PVP, {});
  await feud.wait(310);
  assert.deepEqual([looksFlagged(orc, ann), has(ann, WANTED)], [true, true]);
  await act(ann, m.CMSG_TOGGLE_PVP, {});
  await feud.wait(299);
  assert.deepEqual([looksFlagged(orc, ann), has(ann, WANTED)], [true, false]);
  await feud.wait(1.5);
  assert.equal(looksFlagged(orc, ann), false);
});

Deno.test("only a flagged enemy can be attacked, which flags the attacker until five minutes after the fight", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), bob = await feud.human(), orc = await feud.orc();
  assert.equal(await mayHit(orc, ann), false);
  await act(ann, m.CMSG_TOGGLE_PVP, { isOn: true });
  assert.deepEqual([await mayHit(bob, ann), await mayHit(ann, orc), looksFlagged(orc)], [
    false,
    false,
    false,
  ]);
  assert.deepEqual([await mayHit(orc, ann), looksFlagged(orc), has(orc, CONTESTED), has(ann, CONTESTED)], [
    true,
    true,
    true,
    false,
  ]);
  // Combat lasts five seconds past the last blow.
  await feud.wait(34);
  assert.equal(has(orc, CONTESTED), true);
  await feud.wait(270);
  assert.deepEqual([has(orc, CONTESTED), looksFlagged(orc)], [false, true]);
  await feud.wait(2);
  assert.equal(looksFlagged(orc), false);
});

Deno.test("helping someone who is flagged flags the helper, and passes on the guards' anger", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), bob = await feud.human(), orc = await feud.orc({ isFlagged: true });
  await castOn(bob, MEND, ann.guid);
  assert.equal(looksFlagged(bob), false);
  await act(ann, m.CMSG_TOGGLE_PVP, { isOn: true });
  await castOn(bob, MEND, ann.guid);
  assert.deepEqual([looksFlagged(bob), has(bob, CONTESTED)], [true, false]);
  await mayHit(ann, orc);
  await castOn(bob, MEND, ann.guid);
  assert.equal(has(bob, CONTESTED), true);
});

Deno.test("a blast spares flagged enemies until its caster is flagged too", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), flagged = await feud.orc({ isFlagged: true }), other = await feud.orc();
  await castOn(ann, BLAST);
  assert.deepEqual([healthOf(flagged), looksFlagged(ann)], [1000, false]);
  await act(ann, m.CMSG_TOGGLE_PVP, { isOn: true });
  await castOn(ann, BLAST);
  assert.deepEqual([healthOf(flagged), healthOf(other)], [900, 1000]);
});

Deno.test("a duel with someone who is flagged flags nobody more", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), orc = await feud.orc();
  await castOn(ann, KnownSpell.DUEL, orc.guid);
  await act(orc, m.CMSG_DUEL_ACCEPTED, { flag: 0n });
  await act(orc, m.CMSG_TOGGLE_PVP, { isOn: true });
  await feud.wait(3.1);
  assert.deepEqual([await mayHit(ann, orc), looksFlagged(ann), has(ann, CONTESTED)], [true, false, false]);
});

Deno.test("minions wear their master's flag, and an attack on one is an attack on its master", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(),
    orc = await feud.orc(),
    { world } = feud.realm,
    owner = feud.realm.playerOf(ann);
  const summon = (role) =>
    summonCreature(world, {
      entry: SORE.creatures.referee,
      map: owner.map,
      pose: owner,
      summoner: owner,
      role,
    })!;
  const early = summon("totem");
  await feud.wait(0.2);
  assert.deepEqual([looksFlagged(orc, early), await mayHit(orc, early)], [false, false]);
  await act(ann, m.CMSG_TOGGLE_PVP, { isOn: true });
  const late = summon("totem"), companion = summon("companion");
  await feud.wait(0.2);
  assert.deepEqual([early, late, companion].map((each) => looksFlagged(orc, each)), [true, true, false]);
  assert.deepEqual([await mayHit(orc, early), looksFlagged(orc)], [true, true]);
});

Deno.test("between players, skills that were never practised count as full", async () => {
  await using feud = await startFeud();
  const [ann, orc] = [await feud.human(), await feud.orc()].map((client) => feud.realm.playerOf(client));
  const { weaponSkill } = asAttacker(feud.realm.world, ann, orc, Hand.MAIN);
  assert.deepEqual([weaponSkill, asDefender(orc, ann).defence], [300, 300]);
});

Deno.test("logging out and a restart shed no flag, and hold none for good", async () => {
  await using feud = await startFeud();
  let ann = await feud.human({ isFlagged: true }), orc = await feud.orc();
  holdPvpFlag(feud.realm.world, feud.realm.playerOf(orc), "banner", true);
  await mayHit(orc, ann);
  await feud.restart();
  [ann, orc] = [await feud.reenter(ann), await feud.reenter(orc)];
  assert.deepEqual([has(ann, WANTED), looksFlagged(orc), has(orc, CONTESTED)], [true, true, true]);
  await feud.wait(301);
  assert.deepEqual([looksFlagged(ann), looksFlagged(orc), has(orc, CONTESTED)], [true, false, false]);
});

// The zone's side and flags; then whether it flags a human and an orc on a normal realm, and on a PvP realm.
for (
  const [name, factionGroupMask, flags, normal, pvp] of [
    ["contested land", 0, 0, [false, false], [true, true]],
    ["the Alliance's land", 2, 0, [false, false], [false, true]],
    ["the Horde's capital", 4, 0x100, [true, false], [true, false]],
    ["a sanctuary", 6, 0, [false, false], [false, false]],
  ] as const
) {
  Deno.test(`who is flagged in ${name}`, async () => {
    for (const [isPvpRealm, expected] of [[false, normal], [true, pvp]] as const) {
      await using feud = await startFeud({
        settings: { isPvpRealm },
        content: ({ areas }) => ({ areas: amended(areas, AREAS.valley, { factionGroupMask, flags }) }),
      });
      assert.deepEqual([looksFlagged(await feud.human()), looksFlagged(await feud.orc())], expected);
    }
  });
}

Deno.test("unsafe land holds the flag, and whoever has just arrived there is worth no honor", async () => {
  await using feud = await startFeud({ settings: { isPvpRealm: true } });
  const ann = await feud.human({ at: FIELD }), orc = await feud.orc({ at: FIELD });
  assert.deepEqual(feud.auras(orc), [KnownSpell.HONORLESS_TARGET]);
  await feud.slay(ann, orc);
  assert.deepEqual([healthOf(orc), credits(ann)], [0, []]);
  await feud.wait(320);
  await feud.put(ann, HOME);
  await feud.wait(295);
  assert.deepEqual([looksFlagged(ann), feud.auras(ann)], [true, []]);
  await feud.wait(6);
  assert.deepEqual([looksFlagged(ann), looksFlagged(orc)], [false, true]);
});

Deno.test("in an arena all but one's group are enemies, and nobody helps from outside", async () => {
  await using feud = await startFeud();
  const edge = (west) => onMap(offset(SORE_SITES.ring, 12, west));
  const [ann, bob, cat] = [
    await feud.human({ at: edge(0) }),
    await feud.human({ at: edge(0) }),
    await feud.human({ at: edge(0) }),
  ];
  const medic = await feud.human({ at: onMap(offset(SORE_SITES.ring, 30, 0)) });
  await invite(ann, cat);
  assert.deepEqual([has(ann, FREE_FOR_ALL), has(medic, FREE_FOR_ALL)], [true, false]);
  assert.deepEqual([await mayHit(ann, bob), await mayHit(ann, cat), await mayHit(ann, medic)], [
    true,
    false,
    false,
  ]);
  await castOn(medic, MEND, bob.guid);
  assert.equal(healthOf(bob), 750);
  await feud.slay(ann, bob);
  assert.deepEqual([looksFlagged(ann), credits(ann), bob.takeAll(m.SMSG_DURABILITY_DAMAGE_DEATH)], [
    false,
    [],
    [],
  ]);
  await feud.put(ann, FIELD);
  assert.equal(has(ann, FREE_FOR_ALL), false);
});

Deno.test("a neutral guard turns on whoever starts a fight, and on nobody else", async () => {
  await using feud = await startFeud();
  const at = onMap(offset(SORE_SITES.ringside, 0, -4));
  const ann = await feud.human({ at, isFlagged: true }), orc = await feud.orc({ at, isFlagged: true });
  const umpire = feud.realm.world.entities.get(ann.nearest(SORE.creatures.referee).guid);
  await feud.wait(6);
  assert.deepEqual([victimOf(umpire), await castOn(orc, JAB, umpire.guid)], [
    undefined,
    CastFailure.TARGET_FRIENDLY,
  ]);
  await mayHit(orc, ann);
  await feud.wait(1);
  assert.deepEqual([victimOf(umpire)?.guid, await mayHit(orc, umpire), await mayHit(ann, umpire)], [
    orc.guid,
    true,
    false,
  ]);
});

Deno.test("attacking a side's guard flags the raider, and alarms that side once", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), grunt = await feud.orc();
  const raider = await feud.orc({ at: onMap(offset(SORE_SITES.alliancePicket, 30, 0)) });
  const guard = raider.nearest(SORE.creatures.allianceGuard);
  assert.deepEqual([looksFlagged(raider, guard), looksFlagged(raider)], [true, false]);
  raider.face(guard.position);
  await feud.slay(raider, guard);
  assert.deepEqual([looksFlagged(raider), has(raider, CONTESTED), credits(raider)], [true, false, []]);
  assert.deepEqual([ann, grunt].map((each) => each.takeAll(m.SMSG_ZONE_UNDER_ATTACK)), [[{
    zone: SORE.areas.zone,
  }], []]);
});
