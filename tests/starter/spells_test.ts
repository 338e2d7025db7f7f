/** Each class spell and talent of the valley does what its tooltip says, at the level at which it is learnt. */
import assert from "node:assert/strict";
import { PLAYER_CLASSES } from "../../data/starter/classes/mod.ts";
import { CLASSES, SPELLS as S } from "../../data/starter/ids.ts";
import { MODELS } from "../../data/starter/tables/models.ts";
import { DynamicFlag, UnitFlag } from "../../world/protocol/codes/units.ts";
import { UnitField } from "../../world/protocol/fields.ts";
import { CMSG_LEARN_TALENT } from "../../world/protocol/messages/advancement.ts";
import { CMSG_ATTACKSWING } from "../../world/protocol/messages/combat.ts";
import { SMSG_MOVE_FEATHER_FALL } from "../../world/protocol/messages/movement.ts";
import {
  CMSG_CAST_SPELL,
  SMSG_SPELL_START,
  SMSG_UPDATE_AURA_DURATION,
  TargetFlag,
} from "../../world/protocol/messages/spells.ts";
import { addAura, removeAuras } from "../../world/rules/auras/auras.ts";
import { damageReceived } from "../../world/rules/combat/bonuses.ts";
import { setComboPoints } from "../../world/rules/combat/combo.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { beginCast } from "../../world/rules/spells/cast.ts";
import { costOf } from "../../world/rules/spells/costs.ts";
import { isCasting } from "../../world/rules/spells/state.ts";
import { setHealth } from "../../world/rules/vitals.ts";
import { startTrial, type Trial } from "./trial.ts";

type Step = (trial: Trial) => unknown;
type Changes = { [Name in keyof Trial["figures"]]?: number | readonly [number, number] };

interface Claim extends Changes {
  /** Yards north of the character. */
  foesAt?: number[];
  /** The refusal that it meets until `first` has been done. */
  needs?: string;
  first?: Step;
  /** For a talent: the spell that shows it, or 0 where learning it is enough. */
  shownBy?: number;
  /** The changes are those of this long after the cast. */
  seconds?: number;
  /** Beyond the weapon's own damage. */
  strikesFor?: number;
  /** How long its aura stays, on the character or on the foe. */
  lasts?: number;
  then?: Step;
}

const FAR = { foesAt: [20] };
const casting = (spell: number): Step => async (t) => {
  await t.cast(spell);
  await t.wait(1.5);
};
const comboPoints = (count: number): Step => (t) => setComboPoints(t.player, t.foe, count);
const foeIs = (flag: number): Step => (t) => assert(t.word(t.foe, UnitField.FLAGS) & flag);
const ends = (spell: number): Step => (t) => assert(!t.bears(t.player, spell) && !t.bears(t.foe, spell));
const provoked: Step = (t) => t.provoke();
const foeCasts: Step = ({ realm: { world, content }, foe, player }) =>
  beginCast(world, { spell: content.spells.get(S.audit)!, caster: foe, target: player });
const interrupted: Step = (t) => assert(!isCasting(t.foe));
const costs = (spell: number, cost: number): Step => ({ realm: { world, content }, player }) =>
  assert.equal(costOf(world, { spell: content.spells.get(spell)!, caster: player, target: player }), cost);
const takesMs = (ms: number): Step => (t) => assert.equal(t.heard(SMSG_SPELL_START).at(-1)!.castTimeMs, ms);
const powerIs = (power: number): Step => async (t) => {
  assert.equal(t.word(t.player, UnitField.BYTES_0) >>> 24, power);
  await t.wait(1.5);
  assert.equal(await t.attempt(S.brambleLash), "NOT_SHAPESHIFT");
};
const blowsScaleBy = (who: "player" | "foe", spell: number, share: number): Step => (t) => {
  const during = t[who].fields.float(UnitField.MIN_DAMAGE);
  removeAuras(t.realm.world, t[who], (aura) => aura.spell.id === spell);
  assert(Math.abs(during / t[who].fields.float(UnitField.MIN_DAMAGE) - share) < 0.001);
};
const brokenByDamage = (spell: number): Step => async (t) => {
  assert(t.bears(t.foe, spell));
  dealDamage(t.realm.world, { attacker: t.player, victim: t.foe, amount: 1 });
  await t.client.settle();
  ends(spell)(t);
};
const eachSwingGives = (figure: "dealt" | "healed", amount: number): Step => async (t) => {
  t.client.send(CMSG_ATTACKSWING, { target: t.foe.guid });
  await t.wait(15);
  const landed = t.swingsBy(t.player).filter(({ damage }) => damage > 0).length;
  assert.deepEqual([landed > 2, t.figures[figure]()], [true, landed * amount]);
};
const heldInPlace: Step = async (t) => {
  const gap = t.gap();
  t.provoke();
  await t.wait(3);
  assert.equal(t.gap(), gap);
};
const runsAway: Step = async (t) => {
  foeIs(UnitFlag.FLEEING)(t);
  await t.wait(3);
  assert(t.gap() > 8);
};

const CLAIMS: Record<string, Claim> = {
  hewingBlow: { strikesFor: 8 },
  musterCry: { attackPower: 18, lasts: 120 },
  gash: { dealt: 24, seconds: 12 },
  boldStance: { then: blowsScaleBy("player", S.boldStance, 1.05) },
  bullRush: {
    ...FAR,
    needs: "ONLY_SHAPESHIFT",
    first: casting(S.boldStance),
    energized: 120,
    yardsNorth: [16, 19],
    then: foeIs(UnitFlag.STUNNED),
  },
  groundShaker: {
    foesAt: [3, 7, 9],
    dealt: 14,
    dealtToSecond: 14,
    dealtToThird: 0,
    foeSwingMs: 200,
    lasts: 10,
  },
  rimShot: { first: foeCasts, dealt: 8, then: interrupted },
  waryStance: {
    then(t) {
      assert.equal(Math.round(damageReceived(t.player, 100, 0)), 90);
      return blowsScaleBy("player", S.waryStance, 0.9)(t);
    },
  },
  rudeRemark: { needs: "ONLY_SHAPESHIFT", first: casting(S.waryStance), lasts: 3 },
  lastWord: { needs: "TARGET_AURASTATE", first: (t) => setHealth(t.foe, 1900), dealt: 55 },
  economyOfEffort: { shownBy: 0, then: costs(S.hewingBlow, 120) },
  thickSkull: { shownBy: 0, stamina: 5 },
  loseTemper: { energized: 200 },

  sealOfDiligence: { lasts: 60, then: eachSwingGives("dealt", 3) },
  kindWord: { healed: [36, 44] },
  stalwartAir: { armor: 55 },
  elbowGrease: { attackPower: 20, lasts: 300 },
  verdict: { dealt: [18, 22] },
  gavel: { lasts: 3, then: foeIs(UnitFlag.STUNNED) },
  sealOfSolace: {
    first: casting(S.sealOfDiligence),
    lasts: 60,
    then: (t) => ends(S.sealOfDiligence)(t) ?? eachSwingGives("healed", 6)(t),
  },
  sweptFloor: { foesAt: [3, 7, 9], seconds: 10, dealt: 32, dealtToSecond: 32, dealtToThird: 0 },
  clericalImmunity: {
    first: provoked,
    seconds: 5,
    health: [-100, 0],
    then: (t) =>
      assert(t.swingsBy(t.foe).slice(1).every(({ damage }) => damage === 0) && t.swingsBy(t.foe).length > 2),
  },
  bedsideManner: { shownBy: S.kindWord, then: takesMs(2000) },
  heavyLifting: { shownBy: 0, strength: 5 },
  sternLook: { foeSpeedPercent: -40, lasts: 8 },

  autoShot: { ...FAR, seconds: 6, arrows: -3, dealt: [18, 40] },
  hookStrike: {
    first: (t) => t.client.send(CMSG_ATTACKSWING, { target: t.foe.guid }),
    strikesFor: 7,
    seconds: 2.5,
  },
  nettleSting: { ...FAR, dealt: 25, arrows: -1, seconds: 15 },
  quarryMark: {
    ...FAR,
    then: (t) =>
      assert.deepEqual([
        t.word(t.foe, UnitField.DYNAMIC_FLAGS),
        t.word(t.foe, UnitField.FLAGS) & UnitFlag.IN_COMBAT,
      ], [DynamicFlag.TRACKED, 0]),
  },
  mannerOfTheHare: { dodge: 8 },
  glimmerShot: { ...FAR, dealt: 18, arrows: -1 },
  bootlaceShot: { ...FAR, foeSpeedPercent: -50, lasts: 4 },
  mannerOfTheKestrel: { first: casting(S.mannerOfTheHare), rangedPower: 25, dodge: -8 },
  playDead: {
    first: provoked,
    lasts: 60,
    seconds: 3,
    then: (t) =>
      assert.deepEqual([
        t.word(t.player, UnitField.DYNAMIC_FLAGS),
        t.word(t.foe, UnitField.FLAGS) & UnitFlag.IN_COMBAT,
      ], [DynamicFlag.LOOKS_DEAD, 0]),
  },
  thriftyFletching: { shownBy: 0, then: costs(S.glimmerShot, 15) },
  lightFeet: { shownBy: 0, agility: 5 },
  longWalks: { shownBy: 0, speedPercent: 8 },

  cheapJab: { strikesFor: 4, comboPoints: 1 },
  settleUp: { needs: "NO_COMBO_POINTS", first: comboPoints(3), dealt: 28, comboPoints: -3 },
  skulk: { speedPercent: -30, then: (t) => assert(t.player.isHiding) },
  unkindHello: {
    needs: "ONLY_STEALTHED",
    first: casting(S.skulk),
    strikesFor: 20,
    comboPoints: 2,
    then: ends(S.skulk),
  },
  thumbInTheEye: {
    comboPoints: 1,
    then: (t) => foeIs(UnitFlag.STUNNED)(t) ?? brokenByDamage(S.thumbInTheEye)(t),
  },
  quickWork: { needs: "NO_COMBO_POINTS", first: comboPoints(2), swingMs: -320, comboPoints: -2, lasts: 12 },
  slowLeak: { needs: "NO_COMBO_POINTS", first: comboPoints(2), dealt: 36, seconds: 12 },
  notThere: { dodge: 50, lasts: 15 },
  legIt: { speedPercent: 50, lasts: 15 },
  cheaperJab: { shownBy: 0, then: costs(S.cheapJab, 40) },
  nimbleFingers: { shownBy: 0, agility: 5 },
  stolenMoment: { energized: 60 },

  rebuke: { ...FAR, dealt: [14, 18] },
  comfort: { healed: [44, 54] },
  stiffUpperLip: { stamina: 4, lasts: 1800 },
  naggingDoubt: { dealt: 36, seconds: 18 },
  benefitOfTheDoubt: { first: provoked, absorbed: 50, seconds: 10, lasts: 30 },
  slowMend: { healed: 70, seconds: 15 },
  dreadfulSermon: { then: runsAway },
  absolve: {
    first: (t) =>
      addAura(t.realm.world, t.player, { spell: t.realm.content.spells.get(S.venom)!, caster: t.foe }),
    then: ends(S.venom),
  },
  sharpTongue: { shownBy: S.rebuke, dealt: [38, 44] },
  quietMind: { shownBy: 0, spirit: 8 },
  countBlessings: { energized: 100 },

  skySplinter: { ...FAR, dealt: [13, 17] },
  springWater: { healed: [34, 44] },
  gravelClap: { first: foeCasts, dealt: [17, 19], then: interrupted },
  cracklingCoat: { first: provoked, dealt: 39, seconds: 20, lasts: 600, then: ends(S.cracklingCoat) },
  flintTotem: { armor: 80, seconds: 1 },
  cinderTotem: { foesAt: [15], dealt: 21, seconds: 7.5 },
  kettleTotem: { healed: 25, seconds: 10.5 },
  emberClap: {
    dealt: 20,
    async then(t) {
      await t.wait(2);
      assert.equal(await t.attempt(S.gravelClap), "NOT_READY");
      await t.wait(10);
      assert.equal(t.figures.dealt(), 48);
    },
  },
  gossipingLightning: { foesAt: [10, 15, 20], dealt: 44, dealtToSecond: 22, dealtToThird: 11 },
  shortFuse: { shownBy: S.skySplinter, then: takesMs(1000) },
  oldStories: { shownBy: 0, intellect: 5 },
  weathered: { shownBy: 0, armor: 60 },

  rimeWard: { armor: 40, lasts: 600 },
  cinderDart: { ...FAR, dealt: [15, 21] },
  sparkSnap: { ...FAR, dealt: [9, 13] },
  knitFlesh: { healed: [28, 36] },
  conjureTea: { tea: 2 },
  sleetBolt: { ...FAR, dealt: [17, 21], foeSpeedPercent: -40, lasts: 5 },
  thistledown: { gooseDown: -1, lasts: 30, then: (t) => t.client.expect(SMSG_MOVE_FEATHER_FALL) },
  coldFeet: { foesAt: [9, 11], dealt: 12, dealtToSecond: 0, then: heldInPlace },
  woolgather: {
    then(t) {
      assert.equal(t.word(t.foe, UnitField.DISPLAY_ID), MODELS.sheep.displayId);
      return foeIs(UnitFlag.CONFUSED)(t) ?? brokenByDamage(S.woolgather)(t);
    },
  },
  hailstorm: { foesAt: [20, 27, 29], seconds: 7, dealt: 60, dealtToSecond: 60, dealtToThird: 0 },
  sidestep: { yardsNorth: 20 },
  hotterCinders: { shownBy: S.cinderDart, dealt: [39, 47] },
  wellRead: { shownBy: 0, intellect: 5 },
  brainwave: { energized: 100 },

  gloomBolt: { ...FAR, dealt: [16, 20] },
  borrowedSkin: { armor: 50, lasts: 1800 },
  slowBurn: { dealt: 30, seconds: 15 },
  hexOfInterest: { dealt: 42, seconds: 18 },
  smallPrint: { health: -30, energized: 40 },
  hexOfButterfingers: {
    first: casting(S.hexOfInterest),
    then: (t) => ends(S.hexOfInterest)(t) ?? blowsScaleBy("foe", S.hexOfButterfingers, 0.8)(t),
  },
  borrowLife: { dealt: 45, healed: 45, seconds: 5 },
  heebieJeebies: { then: runsAway },
  compoundInterest: { shownBy: S.hexOfInterest, dealt: 80, seconds: 25 },
  ironConstitution: { shownBy: 0, stamina: 5 },
  loophole: { first: provoked, absorbed: 80, seconds: 10, lasts: 30 },

  brambleLash: { ...FAR, dealt: [13, 17] },
  greenTouch: { healed: [38, 50] },
  burrCoat: {
    lasts: 600,
    async then(t) {
      t.provoke();
      await t.wait(10);
      const landed = t.swingsBy(t.foe).filter(({ damage }) => damage > 0).length;
      assert.deepEqual([landed > 2, t.figures.dealt()], [true, 3 * landed]);
    },
  },
  moonburn: { dealt: 25, seconds: 9 },
  risingSap: { healed: 48, seconds: 12 },
  bindweed: { ...FAR, then: heldInPlace },
  bearShape: { armor: 250, attackPower: 30, then: powerIs(1) },
  cuff: {
    needs: "ONLY_SHAPESHIFT",
    async first(t) {
      await casting(S.bearShape)(t);
      t.client.send(CMSG_ATTACKSWING, { target: t.foe.guid });
    },
    strikesFor: 16,
    seconds: 3,
  },
  catShape: { speedPercent: 20, then: powerIs(3) },
  scratch: { needs: "ONLY_SHAPESHIFT", first: casting(S.catShape), strikesFor: 14 },
  longThorns: { shownBy: S.brambleLash, dealt: [37, 42] },
  barkAndBite: { shownBy: 0, attackPower: 15 },
  deepRoots: { shownBy: 0, stamina: 5 },
};

for (const { id: classId, spells, talents } of PLAYER_CLASSES) {
  const [className] = Object.entries(CLASSES).find(([, id]) => id === classId)!;
  for (const spell of [...spells, ...talents.choices]) {
    Deno.test(`${spell.name}: ${spell.description}`, async () => {
      const [key] = Object.entries(S).find(([, id]) => id === spell.id)!;
      const {
        foesAt = [3],
        needs,
        first,
        shownBy = spell.id,
        seconds = 0,
        strikesFor,
        lasts,
        then,
        ...changes
      } = CLAIMS[key];
      await using t = await startTrial(className as keyof typeof CLASSES, spell.spellLevel, foesAt);
      if (needs) assert.equal(await t.attempt(spell.id), needs);
      await first?.(t);
      if (strikesFor) {
        const [least, most] = [UnitField.MIN_DAMAGE, UnitField.MAX_DAMAGE].map((field) =>
          t.float(t.player, field) + strikesFor
        );
        changes.dealt = [Math.floor(least), Math.ceil(most)];
      }
      const names = Object.keys(changes) as (keyof Changes)[],
        before = names.map((name) => t.figures[name]());

      if (talents.choices.includes(spell)) t.client.send(CMSG_LEARN_TALENT, { talent: spell.id, rank: 0 });
      if (shownBy === S.autoShot) {
        t.client.send(CMSG_CAST_SPELL, {
          spell: shownBy,
          targets: { flags: TargetFlag.UNIT, unit: t.foe.guid },
        });
      } else await (shownBy ? t.cast(shownBy) : t.client.settle());
      await t.wait(seconds);

      names.forEach((name, i) => {
        const change = t.figures[name]() - before[i], [least, most = least] = [changes[name]!].flat();
        assert(change >= least && change <= most, `${name} changed by ${change}, not ${changes[name]}`);
      });
      const isOnFoe = t.bears(t.foe, spell.id),
        shownMs = t.heard(SMSG_UPDATE_AURA_DURATION).at(-1)?.remainingMs;
      await then?.(t);
      if (lasts && !isOnFoe) assert.equal(shownMs, 1000 * lasts);
      if (lasts && isOnFoe) {
        await t.wait(lasts - 0.5);
        assert(t.bears(t.foe, spell.id));
        await t.wait(1);
        ends(spell.id)(t);
      }
    });
  }
}
