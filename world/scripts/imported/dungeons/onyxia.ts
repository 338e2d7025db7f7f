/** Onyxia fights on the ground, takes to the air at 65% of her health, and lands again at 40%. */
import { flatDistance, pointOf } from "../../../../lib/geometry.ts";
import { isFree, onGroundAt, setHover, turnTo } from "../../../features/creatures/api.ts";
import { isPlayer } from "../../../kernel/entity.ts";
import type { Actor, CreatureHooks, Delay, Phase, Span } from "../../api.ts";
import { at, Emote } from "../kit.ts";

export const ENCOUNTER = "onyxia";
export const WHELP = 11262;
export const BELLOWING_ROAR = 18431;

const Spell = {
  TAIL_SWEEP: 15847,
  FIREBALL: 18392,
  HOVER: 18430,
  FLAME_BREATH: 18435,
  WING_BUFFET: 18500,
  KNOCK_AWAY: 19633,
  PACIFY_SELF: 19951,
  CLEAVE: 19983,
  BREATH_AT_THE_ENTRANCE: 21131,
  HEATED_GROUND: 22191,
};
const Line = {
  CHALLENGE: -1249000,
  KILL: -1249001,
  TAKES_OFF: -1249002,
  LANDS: -1249003,
  INHALES: -1249004,
  LURED: -1249005,
};

/** Round the chamber from the north, each with the breath that crosses it from there. */
const PERCHES = [
  { breath: 17086, x: 24.16, y: -216.08, z: -58.98 },
  { breath: 18617, x: 10.22, y: -247.91, z: -60.9 },
  { breath: 18576, x: -15.01, y: -244.48, z: -60.4 },
  { breath: 18564, x: -63.52, y: -240.1, z: -60.48 },
  { breath: 18351, x: -66.36, y: -215.93, z: -64.24 },
  { breath: 18596, x: -58.25, y: -189.02, z: -60.79 },
  { breath: 18609, x: -16.7, y: -181.45, z: -61.99 },
  { breath: 18584, x: 12.27, y: -181.11, z: -60.24 },
];
const RUNWAY = at(-66.36, -215.93, -84.26, 6.25);
const LANDING = at(-1.06, -229.93, -86.14);
const CENTRE = at(-27.05, -219.1, -89.29);
const LAIR_YARDS = 90;
const NESTS = [at(-30.13, -254.46, -89.44), at(-30.82, -177.11, -89.26)];
const WHELPS = {
  first: 20,
  later: [4, 10],
  everyMs: 90_000,
  despawnIdleMs: 3000,
  despawnCorpseMs: 60_000,
} as const;

export function onyxia(me: Actor): CreatureHooks {
  me.leads(ENCOUNTER);
  const first: Phase = (phase) => {
    fightOnTheGround(me, phase, [20_000, 30_000]);
    phase.every([10_000, 20_000], [15_000, 30_000], () => me.cast(Spell.WING_BUFFET, me.unit));
    me.belowHealth(65, () => me.enter(second), phase);
  };
  const second: Phase = (phase) => {
    me.say(Line.TAKES_OFF);
    takeOff(me, phase, () => {
      phase.every(0, [3000, 5000], () => throwFireball(me));
      manoeuvre(me, phase, 0, 25_000);
      me.belowHealth(40, () => me.enter(landing), phase);
    });
  };
  const landing: Phase = (phase) => {
    me.say(Line.LANDS);
    me.stopCasting();
    me.dropAura(Spell.HOVER);
    me.flyTo(LANDING, {
      onArrival: () =>
        phase.scene(() => me.emote(Emote.LAND), () => foldWings(me), 2000, () => me.enter(third)),
    });
  };
  const third: Phase = (phase) => {
    me.holdBack(false);
    phase.every(0, [15_000, 45_000], () => me.cast(BELLOWING_ROAR, me.unit));
    fightOnTheGround(me, phase, [10_000, 20_000]);
  };
  return {
    onFight(): void {
      me.say(Line.CHALLENGE);
      me.span.onEnd(() => foldWings(me));
      me.enter(first);
    },
    onKill: (victim) => isPlayer(victim) && me.say(Line.KILL),
    onSpellLanded: (spell, target) => spell.id === Spell.FIREBALL && me.scaleThreat(0, target),
    onDeath: () => fall(me),
  };
}

function fightOnTheGround(me: Actor, phase: Span, firstKnock: Delay): void {
  let wasLured = false;
  phase.every([10_000, 20_000], [10_000, 20_000], () => me.cast(Spell.FLAME_BREATH));
  phase.every([2000, 5000], [5000, 10_000], () => me.cast(Spell.CLEAVE));
  phase.every([15_000, 20_000], [15_000, 20_000], () => me.cast(Spell.TAIL_SWEEP, me.unit));
  phase.every(firstKnock, [25_000, 40_000], () => me.cast(Spell.KNOCK_AWAY));
  phase.every(3000, 3000, () => {
    const isLured = flatDistance(me.unit, CENTRE) > LAIR_YARDS;
    if (isLured && !wasLured) me.say(Line.LURED);
    if (isLured) me.cast(Spell.BREATH_AT_THE_ENTRANCE, me.unit);
    wasLured = isLured;
  });
}

function takeOff(me: Actor, phase: Span, onAloft: () => void): void {
  const rise = (): void =>
    phase.scene(
      () => setHover(me.world, me.unit, true),
      () => me.emote(Emote.LIFT_OFF),
      3500,
      () => flyToPerch(me, 0, () => phase.scene(() => me.castNow(Spell.PACIFY_SELF, me.unit), onAloft)),
      3000,
      () => hatch(me, phase, WHELPS.first, [1000, 2500]),
    );
  me.stopCasting();
  me.holdBack(true);
  me.moveTo(RUNWAY, { onArrival: rise });
}

/** A wave comes two at a time, one from each nest. */
function hatch(me: Actor, phase: Span, count: number, gap: Delay): void {
  const { despawnIdleMs, despawnCorpseMs } = WHELPS;
  const pair = (): void =>
    void phase.summonAll(WHELP, NESTS, { attacks: me.pick("most hated"), despawnIdleMs, despawnCorpseMs });
  phase.scene(...Array.from({ length: Math.ceil(count / NESTS.length) }, () => [pair, gap]).flat());
  phase.after(WHELPS.everyMs, () => hatch(me, phase, me.world.random.int(...WHELPS.later), [2000, 4000]));
}

function throwFireball(me: Actor): boolean {
  const target = me.pick("anyone", isPlayer);
  return target !== undefined && me.cast(Spell.FIREBALL, target);
}

/** She moves one perch to the left or to the right, or breathes her way across the chamber. */
function manoeuvre(me: Actor, phase: Span, perch: number, delay: Delay): void {
  const whenFree = (action: () => void): void => phase.when(() => isFree(me.unit), action);
  const across = PERCHES.length / 2;
  phase.after(delay, () =>
    whenFree(() => {
      const turn = me.world.random.pick([1, across, PERCHES.length - 1]),
        next = (perch + turn) % PERCHES.length;
      manoeuvre(me, phase, next, turn === across ? 25_000 : [15_000, 25_000]);
      if (turn !== across) return flyToPerch(me, next);
      me.say(Line.INHALES);
      me.cast(PERCHES[perch].breath, me.unit);
      phase.after(me.world.content.spells.get(PERCHES[perch].breath)?.castTimeMs ?? 0, () => {
        me.castNow(Spell.HEATED_GROUND, me.unit);
        flyToPerch(me, next);
      });
    }));
}

function flyToPerch(me: Actor, perch: number, afterwards?: () => void): void {
  me.dropAura(Spell.HOVER);
  me.flyTo(pointOf(PERCHES[perch]), {
    onArrival(): void {
      setHover(me.world, me.unit, true);
      me.castNow(Spell.HOVER, me.unit);
      me.face(CENTRE);
      afterwards?.();
    },
  });
}

function foldWings(me: Actor): void {
  setHover(me.world, me.unit, false);
  for (const aura of [Spell.HOVER, Spell.PACIFY_SELF]) me.dropAura(aura);
}

/** Nobody could loot a corpse in the air. */
function fall({ world, unit }: Actor): void {
  world.move(unit, { ...onGroundAt(unit, unit), orientation: unit.orientation });
  turnTo(world, unit, unit.orientation);
}
