/** Gives creatures their scripts, and has their fights begin, reset and finish their encounters. */
import {
  conductOf,
  creatureAppeared,
  creatureEvaded,
  creatureSummoned,
  fightBegan,
  reachedHome,
  signalled,
  templateOf,
  waypointReached,
} from "../../features/creatures/api.ts";
import { closeGossip, type Menu, menuOpening } from "../../features/gossip/api.ts";
import { questAccepted, questRewarded } from "../../features/quests/api.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { spellLanded } from "../../rules/spells/state.ts";
import { creatureScripts } from "../api.ts";
import { Actor } from "./actor.ts";
import { encounterLedBy } from "./encounter.ts";
import { owned, runAs } from "./faults.ts";
import type { CreatureHooks, Talk } from "./hooks.ts";
import { adoptBrood } from "./span.ts";

const actorOf = new Component<Actor>();

export function bindCreatures(world: World): void {
  const tell = (entity: Entity, call: (hooks: CreatureHooks) => void): void =>
    actorOf.find(entity)?.tell(call);

  world.on(creatureAppeared, (unit) => bind(world, unit));
  world.on(fightBegan, ({ creature, enemy }) => {
    encounterLedBy.find(creature)?.begin();
    actorOf.find(creature)?.beginFight();
    tell(creature, (hooks) => hooks.onFight?.(enemy));
  });
  world.on(creatureEvaded, (unit) => {
    actorOf.find(unit)?.endFight("wipe");
    encounterLedBy.find(unit)?.reset();
    tell(unit, (hooks) => hooks.onEvade?.());
  });
  world.on(unitDied, ({ victim, killer }) => {
    const encounter = encounterLedBy.find(victim);
    actorOf.find(victim)?.endFight("death");
    if (encounter && !encounter.hasLivingBoss) encounter.finish();
    tell(victim, (hooks) => hooks.onDeath?.(killer));
    if (killer !== victim) tell(killer, (hooks) => hooks.onKill?.(victim));
  });
  world.on(entityLeaving, (entity) => actorOf.find(entity)?.endFight("wipe"));
  world.on(creatureSummoned, ({ creature, summoner }) => {
    const actor = actorOf.find(summoner);
    if (actor && encounterLedBy.find(summoner)) actor.span.adopt(creature);
    else adoptBrood(summoner, creature);
  });

  world.on(
    damageTaken,
    ({ attacker, victim, amount }) => actorOf.find(victim)?.tell((hooks) => hooks.onHurt?.(attacker, amount)),
  );
  world.on(reachedHome, (unit) => tell(unit, (hooks) => hooks.onHome?.()));
  world.on(
    waypointReached,
    ({ creature, waypoint }) => tell(creature, (hooks) => hooks.onWaypoint?.(waypoint)),
  );
  world.on(
    signalled,
    ({ creature, type, sender }) => tell(creature, (hooks) => hooks.onSignal?.(type, sender)),
  );
  world.on(spellLanded, ({ spell, caster, target }) => {
    actorOf.find(target)?.tell((hooks) => hooks.onSpellHit?.(spell, caster));
    actorOf.find(caster)?.tell((hooks) => hooks.onSpellLanded?.(spell, target));
  });
  world.on(menuOpening, (menu) => tell(menu.npc, (hooks) => hooks.onGossip?.(talkOf(world, menu))));
  world.on(
    questAccepted,
    ({ giver, quest, player }) => tell(giver, (hooks) => hooks.onQuestAccepted?.(quest.id, player)),
  );
  world.on(
    questRewarded,
    ({ giver, quest, player }) => tell(giver, (hooks) => hooks.onQuestRewarded?.(quest.id, player)),
  );
}

/** One whose script throws as it is made keeps its plain AI. */
function bind(world: World, unit: Unit): void {
  const name = templateOf(unit)!.scriptName, script = creatureScripts.of(world).get(name);
  if (!script) return;
  const actor = new Actor(world, unit, name), hooks = runAs(world, actor, () => script(actor));
  if (!hooks) return actor.span.end();
  actor.on(hooks);
  actorOf.set(unit, actor);
  conductOf(unit).isScripted = true;
}

function talkOf(world: World, menu: Menu): Talk {
  const { player } = menu;
  return {
    player,
    greet: (line) => void Object.assign(menu, typeof line === "string" ? { words: line } : { textId: line }),
    offer(text, choose): void {
      const act = owned(world, choose);
      menu.extras.push({
        text,
        choose(): void {
          closeGossip(world, player);
          act();
        },
      });
    },
  };
}
