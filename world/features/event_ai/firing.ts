/** When a row's actions run, and when they may run again. */
import type { AiEvent } from "../../../data/content/behaviour.ts";
import { type Entity, isUnit, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { isFree, isRanged } from "../creatures/api.ts";
import { On, RowFlag } from "./codes.ts";
import { aiActions, type Mind, mindOf, type Parties, type Rule, type Turn } from "./mind.ts";

/** Within one tick. More is taken for a loop. */
const MAX_FIRINGS = 50;
const KNOWN_EVENTS: readonly number[] = Object.values(On);
/** These happen each time, whatever their flags. */
const EVERY_TIME: readonly number[] = [On.SPAWNED, On.AGGRO, On.EVADE, On.REACHED_HOME, On.DEATH];
/** Where the least and the most time until the next firing are among a row's values, if not third and fourth. */
const REPEAT_AT = new Map<number, number | undefined>([
  [On.KILL, 0],
  [On.TARGET_CASTING, 0],
  [On.SUMMONED, 1],
  [On.SUMMON_DIED, 1],
  [On.SUMMON_LEFT, 1],
  ...[...EVERY_TIME, On.EMOTE, On.SIGNAL, On.DEATH_PREVENTED, On.TARGET_UNREACHABLE, On.CAST].map((type) =>
    [type, undefined] as const
  ),
]);

/** What a row uses that has no code. */
export function unsupportedInEvent(world: World, { type, actions }: AiEvent): string[] {
  return [
    ...KNOWN_EVENTS.includes(type) ? [] : [`EventAI event ${type}`],
    ...actions.filter(({ type }) => !aiActions.of(world).has(type)).map(({ type }) =>
      `EventAI action ${type}`
    ),
  ];
}

/** Fires the rows of one type that pass the test. */
export function happen(
  world: World,
  unit: Entity | undefined,
  type: number,
  parties: Parties = {},
  test?: (values: readonly number[]) => boolean,
): void {
  const mind = unit && mindOf.find(unit);
  if (!mind || !isUnit(unit) || unit.isGone) return;
  // All are judged before any acts, so that one row's change of phase does not set off the next.
  const due = mind.rules.filter((rule) =>
    rule.row.type === type && isReady(world, unit, mind, rule) && (test?.(rule.row.values) ?? true)
  );
  for (const rule of due) fire(world, unit, mind, rule, parties);
}

export function isInPhase({ phase }: Mind, { row }: Rule): boolean {
  return !(row.skippedPhases & 1 << phase);
}

export function isReady(world: World, unit: Unit, mind: Mind, rule: Rule): boolean {
  const { flags } = rule.row;
  if (rule.state !== "ready" || rule.waitMs > 0 || !isInPhase(mind, rule)) return false;
  return !(flags & (RowFlag.RANGED_ONLY | RowFlag.MELEE_ONLY)) ||
    !(flags & (isRanged(world, unit) ? RowFlag.MELEE_ONLY : RowFlag.RANGED_ONLY));
}

export function fire(world: World, unit: Unit, mind: Mind, rule: Rule, parties: Parties): void {
  const { row } = rule, mustWork = (row.flags & RowFlag.MUST_WORK) !== 0;
  if (rule.state !== "ready" || (mustWork && !isFree(unit))) return;
  const breakOff = (why: string): false => {
    world.countUnsupported(`EventAI row ${row.id}, which ${why}`);
    rule.state = "broken";
    return false;
  };
  rule.firings = rule.firedAt === world.now ? rule.firings + 1 : 1;
  rule.firedAt = world.now;
  if (rule.firings > MAX_FIRINGS) return void breakOff("loops");
  if (!world.random.chance(row.chance)) return rest(world, rule);

  const turn = {
    ...parties,
    world,
    unit,
    mind,
    lacks: (what: string): false => breakOff(`names the missing ${what}`),
  };
  const [first, ...others] = row.flags & RowFlag.ONE_ACTION ? [world.random.pick(row.actions)] : row.actions;
  const isFiring = (): boolean => rule.state === "firing";
  rule.state = "firing";
  const isDone = !first || act(turn, first) || !mustWork;
  for (const action of others) if (isDone && isFiring()) act(turn, action);
  if (!isFiring()) return;
  rule.state = "ready";
  if (isDone) rest(world, rule);
}

/** Has it wait for a time between two of its values. */
export function wind(world: World, rule: Rule, at: number): void {
  const { values } = rule.row;
  rule.waitMs = world.random.int(values[at], Math.max(values[at], values[at + 1]));
}

function act(turn: Turn, { type, values }: AiEvent["actions"][number]): boolean {
  const action = aiActions.of(turn.world).get(type);
  if (!action) turn.world.countUnsupported(`EventAI action ${type}`);
  return action?.(turn, values) !== false;
}

function rest(world: World, rule: Rule): void {
  const { type, flags } = rule.row, at = REPEAT_AT.has(type) ? REPEAT_AT.get(type) : 2;
  if (at !== undefined) wind(world, rule, at);
  if (!(flags & RowFlag.REPEATS) && !EVERY_TIME.includes(type)) rule.state = "spent";
}
