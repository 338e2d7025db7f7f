/** `creature_ai_scripts`: rows that each tie up to three actions to an event. */
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { holdsIn } from "../../rules/conditions.ts";
import { zoneOf } from "../../rules/places.ts";
import { spellLanded } from "../../rules/spells/state.ts";
import { emotedAt } from "../chat/api.ts";
import {
  conductOf,
  creatureAppeared,
  creatureCast,
  creatureEvaded,
  creatureSummoned,
  creatureThinking,
  deathPrevented,
  fightBegan,
  isCreature,
  reachedHome,
  signalled,
  summonerOf,
} from "../creatures/api.ts";
import { spawnIdOf } from "../spawns/api.ts";
import { CastOption, Do, On } from "./codes.ts";
import { FIGHT_ACTIONS } from "./fight_actions.ts";
import { fire, happen, isInPhase, isReady, wind } from "./firing.ts";
import { aiActions, mindOf, type Parties, type Rule } from "./mind.ts";
import { QUEST_ACTIONS } from "./quest_actions.ts";
import { STAGE_ACTIONS } from "./stage_actions.ts";
import { WATCHES } from "./watches.ts";

/** A creature that has slept takes up its timers where they were. */
const MAX_STEP_MS = 1000;
const SpawnedWhere = { ANYWHERE: 0, ON_MAP: 1 } as const;
/** As a fight begins, these wait as long as they do between firings. */
const WAIT_AT_FIRST: readonly number[] = [
  On.FRIEND_HURT,
  On.FRIEND_HELD,
  On.FRIEND_UNBUFFED,
  On.ENEMY_IN_RANGE,
];

export function eventAi(world: World): void {
  for (const [id, action] of [...FIGHT_ACTIONS, ...STAGE_ACTIONS, ...QUEST_ACTIONS]) {
    aiActions.of(world).set(id, action);
  }
  const meets = (unit: Unit, target: Unit, condition: number): boolean =>
    holdsIn(world, { map: unit.map, source: unit, target }, condition);
  const tellSummoner = (creature: Unit, type: number): void =>
    happen(world, summonerOf(creature), type, { invoker: creature }, ([entry]) => entry === creature.entry);

  world.on(creatureAppeared, (unit) => awaken(world, unit));
  world.on(creatureThinking, (unit) => think(world, unit));
  world.on(fightBegan, ({ creature, enemy }) => {
    const mind = mindOf.find(creature);
    if (!mind) return;
    mind.thoughtAt = world.now;
    for (const rule of mind.rules) {
      if (rule.row.type === On.TIMER_IN_COMBAT) renew(world, rule);
      else if (WAIT_AT_FIRST.includes(rule.row.type)) wind(world, rule, 2);
    }
    happen(world, creature, On.AGGRO, { invoker: enemy });
  });
  world.on(creatureEvaded, (unit) => happen(world, unit, On.EVADE));
  world.on(reachedHome, (unit) => {
    happen(world, unit, On.REACHED_HOME);
    for (const rule of mindOf.find(unit)?.rules ?? []) if (rule.row.type !== On.TIMER) renew(world, rule);
  });
  world.on(unitDied, ({ victim, killer }) => {
    happen(world, victim, On.DEATH, { invoker: killer }, ([condition]) => meets(victim, killer, condition));
    if (killer !== victim) {
      happen(
        world,
        killer,
        On.KILL,
        { invoker: victim },
        ([, , playersOnly]) => !playersOnly || isPlayer(victim),
      );
    }
    tellSummoner(victim, On.SUMMON_DIED);
  });
  world.on(creatureSummoned, ({ creature }) => tellSummoner(creature, On.SUMMONED));
  world.on(entityLeaving, (entity) => isCreature(entity) && tellSummoner(entity, On.SUMMON_LEFT));
  world.on(
    deathPrevented,
    ({ creature, attacker }) => happen(world, creature, On.DEATH_PREVENTED, { invoker: attacker }),
  );
  world.on(
    creatureCast,
    ({ creature, spell, target }) =>
      happen(world, creature, On.CAST, { invoker: target }, ([id]) => id === spell.id),
  );
  world.on(spellLanded, ({ spell, caster, target }) => {
    const fits = ([id, schools]: readonly number[]): boolean =>
      (id === 0 || id === spell.id) && (schools & 1 << spell.school) !== 0;
    happen(world, target, On.HIT_BY_SPELL, { invoker: caster }, fits);
    happen(world, caster, On.SPELL_HIT_TARGET, { invoker: target }, fits);
  });
  world.on(
    signalled,
    ({ creature, type, sender, invoker }) =>
      happen(
        world,
        creature,
        On.SIGNAL,
        { invoker, sender },
        ([wanted, entry]) => wanted === type && (entry === 0 || entry === sender.entry),
      ),
  );
  world.on(
    emotedAt,
    ({ player, target, textEmote }) =>
      isAlive(target) &&
      happen(world, target, On.EMOTE, { invoker: player }, ([id, condition]) =>
        id === textEmote && meets(target, player, condition)),
  );
}

function awaken(world: World, unit: Unit): void {
  const { aiEvents } = world.content, conduct = conductOf(unit), spawnId = spawnIdOf(unit);
  const rows = [...aiEvents.get(unit.entry) ?? [], ...(spawnId && aiEvents.get(-spawnId)) || []];
  if (rows.length === 0 || conduct.isScripted) return;
  const rules = rows.map((row): Rule => ({ row, waitMs: 0, state: "ready", firedAt: 0, firings: 0 }));
  for (const rule of rules) renew(world, rule);
  mindOf.set(unit, { rules, phase: 0, thoughtAt: world.now });
  conduct.mainSpell ||= rows.flatMap(({ actions }) => actions)
    .find(({ type, values }) => type === Do.CAST && values[2] & CastOption.MAIN_SPELL)?.values[0] ?? 0;
  happen(world, unit, On.SPAWNED, {}, ([where, id]) =>
    where === SpawnedWhere.ANYWHERE ||
    (where === SpawnedWhere.ON_MAP ? [unit.map.id] : [zoneOf(world, unit), unit.map.geography.areaAt(unit)])
      .includes(id));
}

function renew(world: World, rule: Rule): void {
  const { type } = rule.row;
  if (rule.state === "spent") rule.state = "ready";
  if (type === On.TIMER_IN_COMBAT || type === On.TIMER_AT_PEACE || type === On.TIMER) wind(world, rule, 0);
  else rule.waitMs = 0;
}

function think(world: World, unit: Unit): void {
  const mind = mindOf.find(unit);
  if (!mind) return;
  const stepMs = Math.min(MAX_STEP_MS, world.now - mind.thoughtAt), due: [Rule, Parties][] = [];
  mind.thoughtAt = world.now;
  for (const rule of mind.rules) {
    if (rule.waitMs > 0 && isInPhase(mind, rule)) rule.waitMs -= stepMs;
    const watch = WATCHES.get(rule.row.type),
      seen = watch && isReady(world, unit, mind, rule) && watch(world, unit, rule.row.values);
    if (seen) due.push([rule, seen === true ? {} : seen]);
  }
  for (const [rule, parties] of due) fire(world, unit, mind, rule, parties);
}
