/** What some content uses that the game has no code for. */
import type { Geography } from "../data/client/geography.ts";
import type { Spell } from "../data/client/tables.ts";
import { ConditionType } from "../data/content/conditions.ts";
import type { Content } from "../data/content/content.ts";
import { GameObjectType } from "../data/client/game_objects.ts";
import { GossipService } from "../data/content/gossip.ts";
import { unsupportedInStep } from "./features/db_scripts/api.ts";
import { unsupportedInEvent } from "./features/event_ai/api.ts";
import { GAME } from "./game.ts";
import type { Ports } from "./kernel/ports.ts";
import { Simulation } from "./kernel/simulation.ts";
import type { World } from "./kernel/world.ts";
import { auraKinds } from "./rules/auras/kinds.ts";
import { conditionKinds, sceneConditionKinds } from "./rules/conditions.ts";
import { effectKinds } from "./rules/spells/effects.ts";
import { spellScripts } from "./rules/spells/scripts.ts";
import { isKnownTarget } from "./rules/spells/targeting.ts";
import { appliesAura } from "./rules/spells/traits.ts";
import {
  creatureScripts,
  eventScripts,
  instanceScripts,
  objectScripts,
  triggerScripts,
} from "./scripts/api.ts";

const NO_PORTS: Ports = { save: () => {}, fault: () => {}, stopwatch: () => 0 };
const SERVICES: readonly number[] = Object.values(GossipService);
const OBJECT_TYPES: readonly number[] = Object.values(GameObjectType);
const LOGIC: readonly number[] = [ConditionType.NOT, ConditionType.AND, ConditionType.OR];

/** How many rows use each such thing. Of spells, only those count that a player can come to cast. */
export function unsupportedIn(content: Content): Map<string, number> {
  const world = wiredWorld(content),
    count = (isSupported: boolean, what: string): void => {
      if (!isSupported) world.countUnsupported(what);
    };
  for (const effect of [...playerSpells(content)].flatMap(({ effects }) => effects)) {
    const { type, aura, targetA, targetB } = effect;
    count(appliesAura(effect) || effectKinds.of(world).has(type), `spell effect ${type}`);
    count(aura === 0 || auraKinds.of(world).has(aura), `aura type ${aura}`);
    for (const target of [targetA, targetB]) count(isKnownTarget(target), `spell target ${target}`);
  }
  for (const { scriptName } of content.spellRules.values()) {
    count(!scriptName || spellScripts.of(world).has(scriptName), `spell script ${scriptName}`);
  }
  for (const { type } of content.conditions.values()) {
    count(
      LOGIC.includes(type) || conditionKinds.of(world).has(type) || sceneConditionKinds.of(world).has(type),
      `condition type ${type}`,
    );
  }
  for (const { options } of content.gossipMenus.values()) {
    for (const { service } of options) count(SERVICES.includes(service), `gossip service ${service}`);
  }
  for (const { scriptName } of content.creatures.values()) {
    count(scriptName === "" || creatureScripts.of(world).has(scriptName), `creature script ${scriptName}`);
  }
  for (const name of content.instanceScripts.values()) {
    count(instanceScripts.of(world).has(name), `instance script ${name}`);
  }
  for (const { scriptName } of content.gameObjects.values()) {
    count(!scriptName || objectScripts.of(world).has(scriptName), `game object script ${scriptName}`);
  }
  for (const name of content.triggerScripts.values()) {
    count(triggerScripts.of(world).has(name), `area trigger script ${name}`);
  }
  for (const name of content.eventScripts.values()) {
    count(eventScripts.of(world).has(name), `event script ${name}`);
  }
  for (const what of unsupportedInBehaviour(world)) world.countUnsupported(what);
  for (const { type } of content.gameObjects.values()) {
    count(OBJECT_TYPES.includes(type), `using game object type ${type}`);
  }
  return world.unsupported;
}

function unsupportedInBehaviour(world: World): string[] {
  const { aiEvents, dbScripts, spellLists } = world.content;
  const steps = Object.values(dbScripts).flatMap((table) => [...table.values()].flat());
  return [
    ...[...aiEvents.values()].flat().flatMap((row) => unsupportedInEvent(world, row)),
    ...steps.flatMap((step) => unsupportedInStep(world, step) ?? []),
    ...spellLists.values().flatMap(({ spells }) => spells).filter(({ combatCondition }) => combatCondition)
      .map(() => "listed spell with a combat condition"),
  ];
}

/** Features add their own kinds of effect, aura and condition as they are wired. This world never ticks. */
export function wiredWorld(content: Content): World {
  const settings = {
    logoutSeconds: 0,
    creaturesAttack: false,
    mailDelaySeconds: 0,
    auctionBotLots: 0,
    charterSignatures: 9,
    motd: "",
  };
  const geography: Geography = {
    map(): never {
      throw new Error("Nothing is placed before the first tick");
    },
  };
  return new Simulation({ content, geography, settings, seed: 0, unixMs: 0, counters: {} }, GAME, NO_PORTS)
    .world;
}

function playerSpells({ playerStarts, trainers, talents, items, spells }: Content): Set<Spell> {
  const ids = [
    ...talents.values().flatMap(({ ranks }) => ranks),
    ...playerStarts.flatMap((start) => start.spells),
    ...trainers.values().flatMap(({ lessons }) => lessons.map(({ spell }) => spell)),
    ...items.values().flatMap((item) => item.spells.map(({ spell }) => spell)),
  ];
  const reached = new Set(ids.flatMap((id) => spells.get(id) ?? []));
  for (const { effects } of reached) {
    for (const { triggerSpell } of effects) {
      if (spells.has(triggerSpell)) reached.add(spells.get(triggerSpell)!);
    }
  }
  return reached;
}
