/** Binds scripts by name, and passes events on to them. A name with no script leaves plain AI. */
import { ConditionType } from "../../data/content/conditions.ts";
import {
  castSpell,
  conductOf,
  creatureAppeared,
  creatureEvaded,
  creatureThinking,
  fightBegan,
  isCreature,
  signalled,
  speak,
  templateOf,
  waypointReached,
} from "../features/creatures/api.ts";
import { instanceDataSet } from "../features/event_ai/api.ts";
import { Component } from "../kernel/component.ts";
import type { GameMap, Unit } from "../kernel/entity.ts";
import type { World } from "../kernel/world.ts";
import { damageTaken, unitDied } from "../rules/combat/damage.ts";
import { isInCombat } from "../rules/combat/threat.ts";
import { sceneConditionKinds } from "../rules/conditions.ts";
import { type CreatureHooks, creatureScripts, type InstanceHooks, instanceScripts } from "./api.ts";

interface Habit {
  readonly firstMs: number;
  readonly repeatMs: number;
  action(): boolean | void;
  dueAt: number;
}

const bound = new Component<{ readonly hooks: CreatureHooks; readonly habits: readonly Habit[] }>();

export function scripts(world: World): void {
  const instances = new WeakMap<GameMap, InstanceHooks>();
  const instanceOf = (map: GameMap): InstanceHooks | undefined => {
    const script = instanceScripts.of(world).get(world.content.instanceScripts.get(map.id) ?? "");
    return script && instances.getOrInsertComputed(map, () => script(world, map));
  };
  const hooksOf = (unit: Unit): CreatureHooks | undefined => bound.find(unit)?.hooks;

  sceneConditionKinds.of(world).set(
    ConditionType.INSTANCE_SCRIPT,
    ({ map }, [condition]) => instanceOf(map)?.meets?.(condition) ?? false,
  );
  world.on(creatureAppeared, (unit) => {
    bind(world, unit);
    instanceOf(unit.map)?.onCreatureAppeared?.(unit);
  });
  world.on(fightBegan, ({ creature, enemy }) => {
    for (const habit of bound.find(creature)?.habits ?? []) habit.dueAt = world.now + habit.firstMs;
    hooksOf(creature)?.onFight?.(enemy);
  });
  world.on(creatureThinking, (unit) => {
    for (const habit of bound.find(unit)?.habits ?? []) {
      if (isInCombat(unit) && world.now >= habit.dueAt && habit.action() !== false) {
        habit.dueAt = world.now + habit.repeatMs;
      }
    }
  });
  world.on(damageTaken, ({ attacker, victim, amount }) => hooksOf(victim)?.onHurt?.(attacker, amount));
  world.on(creatureEvaded, (unit) => hooksOf(unit)?.onEvade?.());
  world.on(waypointReached, ({ creature, waypoint }) => hooksOf(creature)?.onWaypoint?.(waypoint));
  world.on(signalled, ({ creature, type, sender }) => hooksOf(creature)?.onSignal?.(type, sender));
  world.on(unitDied, ({ victim, killer }) => {
    hooksOf(victim)?.onDeath?.(killer);
    if (killer !== victim) hooksOf(killer)?.onKill?.(victim);
    if (isCreature(victim)) instanceOf(victim.map)?.onCreatureDied?.(victim);
  });
  world.on(instanceDataSet, ({ map, field, value }) => instanceOf(map)?.onData?.(field, value));
}

function bind(world: World, unit: Unit): void {
  const name = templateOf(unit)!.scriptName,
    script = creatureScripts.of(world).get(name),
    habits: Habit[] = [];
  if (!script) return;
  const lacks = (what: string): void =>
    world.countUnsupported(`creature script ${name}, which names the missing ${what}`);
  conductOf(unit).isScripted = true;
  const hooks = script({
    world,
    unit,
    inFight: (firstMs, repeatMs, action) =>
      void habits.push({ firstMs, repeatMs, action, dueAt: world.now + firstMs }),
    say: (id, target) => speak(world, unit, id, target) || lacks(`text ${id}`),
    cast(id: number, target?: Unit): boolean {
      const spell = world.content.spells.get(id);
      if (!spell) lacks(`spell ${id}`);
      return spell !== undefined && castSpell(world, unit, { spell, target });
    },
  });
  bound.set(unit, { hooks, habits });
}
