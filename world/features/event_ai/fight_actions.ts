/** Actions that bear on a fight. */
import type { AiSummon } from "../../../data/content/behaviour.ts";
import { bearing, poseOf, stepFrom } from "../../../lib/geometry.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { isInMeleeReach } from "../../rules/combat/targets.ts";
import { addThreat, feuds } from "../../rules/combat/threat.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { isCasting } from "../../rules/spells/state.ts";
import {
  attack,
  bearsSpell,
  callForHelp,
  castSpell,
  type Conduct,
  conductOf,
  despawn,
  enemiesOf,
  engageEveryone,
  evade,
  flee,
  guardiansOf,
  isInSpellRange,
  onGroundAt,
  opponentOf,
  RangedMode,
  retreat,
  sendOnErrand,
  slay,
  summonCreature,
} from "../creatures/api.ts";
import { CastOption, Do } from "./codes.ts";
import type { AiAction, Turn } from "./mind.ts";
import { Aim, aimed, chooseTarget } from "./targets.ts";

const BACK_OFF_YARDS = 10;

export const FIGHT_ACTIONS: readonly (readonly [number, AiAction])[] = [
  [Do.CAST, cast],
  [Do.INTERRUPT, ({ world, unit }) => interruptCast(world, unit)],
  [
    Do.REMOVE_AURA,
    aimed(0, ({ world }, target, [, id]) => removeAuras(world, target, ({ spell }) => spell.id === id)),
  ],
  [Do.ATTACK, aimed(0, ({ world, unit }, target) => attack(world, unit, target))],
  [
    Do.THREAT,
    aimed(
      1,
      ({ world, unit }, target, [amount, , isFlat]) =>
        isFlat ? addThreat(world, unit, target, amount) : scaleThreat(unit, target, amount),
    ),
  ],
  [
    Do.THREAT_OF_ALL,
    ({ unit }, [percent]) => enemiesOf(unit).forEach((enemy) => scaleThreat(unit, enemy, percent)),
  ],
  [Do.EVADE, ({ world, unit }, [staysHere]) => evade(world, unit, staysHere !== 0)],
  [Do.FLEE, ({ world, unit }) => flee(world, unit)],
  [Do.RETREAT, ({ world, unit }) => retreat(world, unit)],
  [Do.CALL_FOR_HELP, ({ world, unit }, [yards]) => callForHelp(world, unit, yards)],
  [Do.ENGAGE_EVERYONE, ({ world, unit }) => engageEveryone(world, unit)],
  [Do.DIE, ({ world, unit }) => slay(world, unit)],
  [Do.DESPAWN, ({ world, unit }, [delayMs]) => despawn(world, unit, delayMs)],
  [Do.DESPAWN_GUARDIANS, ({ world, unit }, [entry]) => {
    for (const guardian of guardiansOf(unit)) {
      if (entry === 0 || guardian.entry === entry) despawn(world, guardian);
    }
  }],
  [Do.SUMMON, (turn, [entry, aim, idleMs]) => summon(turn, entry, aim, { ...poseOf(turn.unit), idleMs })],
  [Do.SUMMON_AT, (turn, [entry, aim, id]) => {
    const point = turn.world.content.aiSummons.get(id);
    return point ? summon(turn, entry, aim, point) : turn.lacks(`summoning point ${id}`);
  }],
  [Do.SWING, setting(([isOn]) => ({ swings: isOn !== 0 }))],
  [Do.CHASE, setting(([isOn]) => ({ chases: isOn !== 0 }))],
  [Do.FOLLOW, setting(([isOn]) => ({ follows: isOn !== 0 }))],
  [Do.PREVENT_DEATH, setting(([isOn]) => ({ cannotDie: isOn !== 0 }))],
  [Do.TEMPER, setting(([temper]) => ({ temper }))],
  [Do.RANGED_MODE, setting(([rangedMode, rangedYards]) => ({ rangedMode, rangedYards }))],
  [Do.SPELL_LIST, setting(([spellList]) => ({ spellList }))],
  [
    Do.ROOT,
    setting(([isOn, endsWithFight]) => ({
      rooted: !isOn ? "no" : endsWithFight ? "for this fight" : "always",
    })),
  ],
  [Do.PACE, setting(([choice]) => ({ [choice < 2 ? "pace" : "chasePace"]: choice % 2 ? "walk" : "run" }))],
];

function setting(change: (values: readonly number[]) => Partial<Conduct>): AiAction {
  return ({ unit }, values) => Object.assign(conductOf(unit), change(values));
}

function cast(turn: Turn, [id, aim, options]: readonly number[]): boolean {
  const { world, unit } = turn,
    spell = world.content.spells.get(id),
    has = (option: number): boolean => (options & option) !== 0;
  if (!spell) return turn.lacks(`spell ${id}`);
  const isTriggered = has(CastOption.TRIGGERED | CastOption.FORCED | CastOption.TARGET_CASTS);
  const isNeeded = (target: Unit): boolean => !has(CastOption.UNLESS_BORNE) || !bearsSpell(target, id);
  const chosen = chooseTarget(
    turn,
    aim,
    (enemy) =>
      isNeeded(enemy) && (isTriggered || isInSpellRange(unit, enemy, spell)) &&
      (!has(CastOption.PLAYERS_ONLY) || isPlayer(enemy)) &&
      (!has(CastOption.CASTERS_ONLY) || isCasting(enemy)),
  );
  if ((!chosen && aim !== Aim.SPELLS_OWN) || !isNeeded(chosen ?? unit)) return false;
  if (has(CastOption.INTERRUPTS)) interruptCast(world, unit);
  const caster = has(CastOption.TARGET_CASTS | CastOption.SWAPPED) ? chosen ?? unit : unit;
  if (!castSpell(world, caster, { spell, target: has(CastOption.SWAPPED) ? unit : chosen, isTriggered })) {
    return false;
  }
  if (has(CastOption.BACKS_OFF)) world.after(spell.castTimeMs, unit, () => backOff(world, unit));
  return true;
}

function backOff(world: World, unit: Unit): void {
  const victim = opponentOf(unit);
  if (!victim || conductOf(unit).rangedMode === RangedMode.NONE || !isInMeleeReach(unit, victim)) return;
  sendOnErrand(world, unit, {
    goal: onGroundAt(unit, stepFrom(unit, bearing(victim, unit), BACK_OFF_YARDS)),
    pace: "run",
  });
}

function summon(turn: Turn, entry: number, aim: number, point: AiSummon): boolean {
  const { world, unit } = turn, enemy = aim === Aim.SELF ? undefined : chooseTarget(turn, aim);
  if (!world.content.creatures.has(entry)) return turn.lacks(`creature ${entry}`);
  const summoned = summonCreature(world, {
    entry,
    map: unit.map,
    pose: point,
    summoner: unit,
    despawnIdleMs: point.idleMs,
  });
  if (summoned && enemy) attack(world, summoned, enemy);
  return summoned !== undefined;
}

function scaleThreat(unit: Unit, enemy: Unit, percent: number): void {
  const { threat } = feuds.of(unit), amount = threat.get(enemy);
  if (amount !== undefined) threat.set(enemy, amount * Math.max(0, 1 + percent / 100));
}
