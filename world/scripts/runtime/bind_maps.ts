/** Gives each copy of a map its script, and calls those of game objects, area triggers and events. */
import { ConditionType } from "../../../data/content/conditions.ts";
import { triggerReached } from "../../features/area_triggers/api.ts";
import { creatureAppeared, isCreature } from "../../features/creatures/api.ts";
import { eventSent } from "../../features/db_scripts/api.ts";
import { instanceDataSet } from "../../features/event_ai/api.ts";
import { objectUsed } from "../../features/game_objects/api.ts";
import { progressChanged } from "../../features/instances/api.ts";
import { spawned } from "../../features/spawns/api.ts";
import type { GameMap } from "../../kernel/entity.ts";
import { copyOpened, entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { sceneConditionKinds } from "../../rules/conditions.ts";
import { eventScripts, instanceScripts, objectScripts, triggerScripts } from "../api.ts";
import { encounterChanged } from "./encounter.ts";
import { runAs, type Script } from "./faults.ts";
import type { InstanceHooks } from "./hooks.ts";
import { findStage, type Stage, stageOf } from "./stage.ts";

const instances = new WeakMap<GameMap, { readonly script: Script; hooks: InstanceHooks }>();

export function bindMaps(world: World): void {
  const { content } = world;
  world.on(copyOpened, (map) => tell(world, map, () => {}));
  world.on(progressChanged, ({ map }) => findStage(map)?.applyRules());
  world.on(encounterChanged, ({ map }) => findStage(map)?.applyRules());
  sceneConditionKinds.of(world).set(
    ConditionType.INSTANCE_SCRIPT,
    ({ map }, [condition]) => tell(world, map, (hooks) => hooks.meets?.(condition)) ?? false,
  );

  world.on(creatureAppeared, (unit) => {
    tell(world, unit.map, (hooks) => hooks.onCreatureAppeared?.(unit));
    findStage(unit.map)?.welcomeCreature(unit);
  });
  world.on(spawned, ({ entity, isNew }) => {
    if (!isNew && isCreature(entity)) findStage(entity.map)?.turnAwayIfBeaten(entity);
    if (entity.type !== ObjectType.GAME_OBJECT) return;
    tell(world, entity.map!, (hooks) => hooks.onObjectAppeared?.(entity));
    findStage(entity.map!)?.welcomeObject(entity);
  });
  world.on(
    unitDied,
    ({ victim }) => isCreature(victim) && tell(world, victim.map, (hooks) => hooks.onCreatureDied?.(victim)),
  );
  world.on(entering.shown, (player) => tell(world, player.map, (hooks) => hooks.onPlayerEntered?.(player)));
  world.on(
    instanceDataSet,
    ({ map, field, value }) => tell(world, map, (hooks) => hooks.onData?.(field, value)),
  );

  world.on(objectUsed, ({ player, object, template }) => {
    call(world, player.map, objectScripts.of(world), template.scriptName, object, player);
    tell(world, player.map, (hooks) => hooks.onObjectUsed?.(object, player));
  });
  world.on(triggerReached, ({ player, trigger }) => {
    call(world, player.map, triggerScripts.of(world), content.triggerScripts.get(trigger), player);
    tell(world, player.map, (hooks) => hooks.onTrigger?.(trigger, player));
  });
  world.on(eventSent, ({ id, source, target }) => {
    call(world, source.map!, eventScripts.of(world), content.eventScripts.get(id), source, target);
  });
}

/** Makes the map's script first, if this is the first that it hears. */
function tell<T>(world: World, map: GameMap, ask: (hooks: InstanceHooks) => T): T | undefined {
  const name = world.content.instanceScripts.get(map.id) ?? "", make = instanceScripts.of(world).get(name);
  if (!make) return undefined;
  if (!instances.has(map)) {
    const instance = { script: scriptOn(world, map, name), hooks: {} };
    instances.set(map, instance);
    instance.hooks = runAs(world, instance.script, () => make(world, map, stageOf(world, map))) ?? {};
  }
  const { script, hooks } = instances.get(map)!;
  return runAs(world, script, () => ask(hooks));
}

function call<Values extends unknown[]>(
  world: World,
  map: GameMap,
  scripts: ReadonlyMap<string, (stage: Stage, ...values: Values) => void>,
  name: string | undefined,
  ...values: Values
): void {
  const script = scripts.get(name ?? "");
  if (script) runAs(world, scriptOn(world, map, name!), () => script(stageOf(world, map), ...values));
}

function scriptOn(world: World, map: GameMap, name: string): Script {
  return { name, recover: () => stageOf(world, map).resetEncounters() };
}
