/** The `dbscripts_on_` tables: lists of timed commands, and the moments at which they start. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { World } from "../../kernel/world.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { birthOf, creatureAppeared, isCreature, waypointReached } from "../creatures/api.ts";
import { objectUsed } from "../game_objects/api.ts";
import { gossipScriptDue } from "../gossip/api.ts";
import { questAccepted, questRewarded } from "../quests/api.ts";
import { spawnIdOf } from "../spawns/api.ts";
import { ACTING } from "./acting.ts";
import { scriptCommands } from "./cue.ts";
import { FLOW } from "./flow.ts";
import { MOVING } from "./moving.ts";
import { OBJECTS } from "./objects.ts";
import { runDbScript, sendEvent } from "./running.ts";
import { spellStarts } from "./spell_starts.ts";

export function dbScripts(world: World): void {
  for (const [id, command] of [...ACTING, ...MOVING, ...OBJECTS, ...FLOW]) {
    scriptCommands.of(world).set(id, command);
  }
  spellStarts(world);
  const { questScripts } = world.content;
  world.on(
    creatureAppeared,
    (creature) => runDbScript(world, "relay", birthOf(creature).variant?.relay ?? 0, creature),
  );
  world.on(
    waypointReached,
    ({ creature, waypoint: { script }, target }) =>
      script && runDbScript(world, "creature_movement", script, creature, target),
  );
  world.on(
    unitDied,
    ({ victim, killer }) =>
      isCreature(victim) && runDbScript(world, "creature_death", victim.entry, victim, killer),
  );
  world.on(objectUsed, ({ player, object, template }) => {
    runDbScript(world, "go_template_use", template.entry, player, object);
    runDbScript(world, "go_use", spawnIdOf(object), player, object);
    sendEvent(world, figureOf(template, "event"), player, object);
  });
  world.on(gossipScriptDue, ({ id, npc, player }) => runDbScript(world, "gossip", id, npc, player));
  world.on(
    questAccepted,
    ({ quest, giver, player }) =>
      runDbScript(world, "quest_start", questScripts.get(quest.id)?.start ?? 0, giver, player),
  );
  world.on(
    questRewarded,
    ({ quest, giver, player }) =>
      runDbScript(world, "quest_end", questScripts.get(quest.id)?.end ?? 0, giver, player),
  );
}
