import assert from "node:assert/strict";
import { AuraType } from "../../../data/client/spell_codes.ts";
import { distance } from "../../../lib/geometry.ts";
import { StandState } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import { SMSG_SPELL_GO } from "../../../world/protocol/messages/mod.ts";
import { removeAuras } from "../../../world/rules/auras/auras.ts";
import { addThreat } from "../../../world/rules/combat/threat.ts";
import { aura, spell, SURE } from "../arena.ts";
import type { Scenario } from "./play.ts";
import type { Setting } from "./stand_ins.ts";

const [ADAMANT, ASHCROMBE, RETHILGORE, VINCENT, TAUNTER] = [3849, 3850, 3914, 4444, 10000];
const [FENRUS, VOIDWALKER, NANDOS, ARUGAL] = [4274, 4627, 3927, 4275];
const WOLVES = [3861, 3862, 3863, 5058];
const [COURTYARD, SORCERERS_GATE, ARUGALS_DOOR] = [18895, 18972, 18971];
const PORTS = [7136, 7586, 7587];

const setting: Setting = {
  map: 33,
  instance: "instance_shadowfang_keep",
  creatures: [
    {
      entry: ADAMANT,
      at: [-244, 2114, 81],
      script: "npc_shadowfang_prisoner",
      isFriend: true,
      path: { points: 31 },
    },
    {
      entry: ASHCROMBE,
      at: [-241, 2122, 81],
      script: "npc_shadowfang_prisoner",
      isFriend: true,
      path: { points: 12 },
    },
    { entry: RETHILGORE, at: [-250, 2120, 81] },
    { entry: VINCENT, at: [-218, 2150, 81], script: "npc_deathstalker_vincent" },
    { entry: TAUNTER, at: [-219, 2154, 81] },
    { entry: FENRUS, at: [-135, 2168, 129] },
    { entry: VOIDWALKER, script: "mob_arugal_voidwalker" },
    { entry: NANDOS, at: [-120, 2162, 156] },
    ...WOLVES.map((entry) => ({ entry, at: [-140, 2170, 156] as const })),
    { entry: ARUGAL, at: [-77, 2152, 156], script: "boss_arugal" },
  ],
  objects: [COURTYARD, SORCERERS_GATE, ARUGALS_DOOR].map((entry) => ({
    entry,
    at: [-240, 2160, 90] as const,
  })),
  spells: [7054, 7057].map((id) =>
    spell(id, [aura(AuraType.DUMMY, 7067)], { ...SURE, durationMs: 3_600_000 })
  ),
  spellScripts: { 7054: "spell_forsaken_skill" },
};

const freeing = (name: string, prisoner: number, lines: number[]): Scenario => ({
  name: `${name} opens the courtyard for good, also after his death or a restart on the way`,
  setting,
  async run(play) {
    await play.slay(RETHILGORE);
    play.assertHeard(-1033007, -1033008);
    await play.chooseFrom(prisoner);
    await play.slayAll([play.unit(prisoner)]);
    await play.wait(31);
    await play.chooseFrom(prisoner);
    await play.wait(5);
    await play.restart();
    assert.equal(await play.door(COURTYARD), "shut");
    await play.chooseFrom(prisoner);
    await play.accompany(prisoner, () => play.units(prisoner).length === 0);
    play.assertHeard(...lines);
    await play.restart();
    assert.deepEqual([await play.door(COURTYARD), await play.talkTo(ADAMANT + ASHCROMBE - prisoner)], [
      "open",
      [],
    ]);
  },
});

export const SHADOWFANG_KEEP: Scenario[] = [
  freeing("Adamant", ADAMANT, [-1033003, -1033004, -1033015, -1033005, -1033006]),
  freeing("Ashcrombe", ASHCROMBE, [-1033000, -1033001, -1033002, -1033014]),
  {
    name: "Arugal taunts Vincent's body once, and Vincent cannot be killed",
    setting,
    async run(play) {
      const posture = () => play.seen(VINCENT)[0].words[UnitField.BYTES_1] & 0xff;
      await play.goTo(play.unit(VINCENT));
      assert.deepEqual([posture(), play.seen(TAUNTER).length], [StandState.STAND, 0]);
      await play.wait(12);
      assert.deepEqual([posture(), play.seen(TAUNTER).length], [StandState.DEAD, 1]);
      await play.wait(25);
      play.assertHeard(-1033009, -1033010, -1033011, -1033012);
      await play.restart();
      await play.wait(12);
      assert.deepEqual([posture(), play.seen(TAUNTER).length], [StandState.DEAD, 0]);
      await play.slay(VINCENT);
      play.assertHeard(-1033016);
      assert.equal(play.seen(VINCENT)[0].words[UnitField.FACTION_TEMPLATE], 35);
    },
  },
  {
    name: "Fenrus's death brings four voidwalkers, again after a wipe, and theirs open the gate",
    setting,
    async run(play) {
      await play.slay(FENRUS);
      await play.wait(14);
      play.assertHeard(-1033013);
      assert.deepEqual([play.seen(VOIDWALKER).length, play.units(ARUGAL).length], [4, 1]);
      await play.slay(VOIDWALKER);
      await play.wipe(2);
      await play.wait(5);
      assert.equal(play.seen(VOIDWALKER).length, 4);
      await play.hurtTo(50, VOIDWALKER);
      await play.wait(13);
      assert.deepEqual(play.castBy(VOIDWALKER), [7154]);
      await play.slayAll(play.units(VOIDWALKER).slice(1));
      assert.equal(await play.door(SORCERERS_GATE), "shut");
      await play.slay(VOIDWALKER);
      assert.equal(await play.door(SORCERERS_GATE), "open");
    },
  },
  {
    name:
      "a restart after Fenrus's death leaves the gate open; Nandos avenges his pack, and holds the last door",
    setting,
    async run(play) {
      await play.slay(FENRUS);
      await play.restart();
      assert.equal(await play.door(SORCERERS_GATE), "open");
      await play.goTo(play.unit(NANDOS));
      const [last, ...others] = WOLVES.flatMap(play.units).filter(({ z }) => z > 152);
      await play.slayAll(others);
      assert.ok(!play.hasHeard(-1033020));
      await play.slayAll([last]);
      await play.wait(10);
      play.assertHeard(-1033020);
      assert.ok(distance(play.seen(NANDOS)[0].position, { x: -170.6, y: 2182.45, z: 151.91 }) < 1);
      await play.hurtTo(90, NANDOS);
      await play.wipe();
      assert.equal(await play.door(ARUGALS_DOOR), "shut");
      await play.slay(NANDOS);
      assert.equal(await play.door(ARUGALS_DOOR), "open");
    },
  },
  {
    name: "Arugal bolts, shocks, curses whoever is not his tank and changes places, afresh after a wipe",
    setting,
    async run(play) {
      const { realm } = play, arugal = play.unit(ARUGAL), mate = realm.playerOf(await play.withMate());
      for (const isLastTry of [false, true]) {
        await play.stepTo(arugal);
        await play.hurtTo(90, ARUGAL);
        await play.wait(19);
        assert.deepEqual(play.castBy(ARUGAL), [7588, 7803]);
        if (isLastTry) addThreat(realm.world, arugal, mate, 1);
        await play.wait(120);
        const casts = play.client.takeAll(SMSG_SPELL_GO),
          curses = casts.filter(({ spell }) => spell === 7621);
        assert.deepEqual(
          new Set(curses.flatMap(({ hits }) => hits)),
          new Set(isLastTry ? [mate.guid] : []),
        );
        assert.ok(casts.some(({ spell }) => PORTS.includes(spell)));
        await (isLastTry ? play.slay(ARUGAL) : play.wipe());
      }
      assert.deepEqual([-1033017, -1033019].map(play.hasHeard), [true, true]);
      await play.restart();
      assert.deepEqual(play.seen(ARUGAL), []);
    },
  },
  {
    name: "the ghosts' two curses strike now and then, until they are lifted",
    setting,
    async run(play) {
      const struck = () => play.client.takeAll(SMSG_SPELL_GO).map(({ spell }) => spell);
      for (const curse of [7054, 7057]) await play.castOn(play.player, curse);
      await play.wait(900);
      const spells = struck();
      assert.deepEqual([spells.includes(7067), spells.some((id) => id >= 7038 && id <= 7053)], [true, true]);
      removeAuras(play.realm.world, play.player, () => true);
      await play.wait(200);
      assert.deepEqual(struck().filter((id) => id >= 7038 && id <= 7067), []);
    },
  },
];
