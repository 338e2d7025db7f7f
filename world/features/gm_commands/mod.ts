/** The commands that belong to no one feature. Others, such as `quest add`, are declared by their own. */
import { entering } from "../../kernel/events.ts";
import { World } from "../../kernel/world.ts";
import { addCommands } from "../gm/api.ts";
import { ACCOUNTS } from "./accounts.ts";
import { COMBAT } from "./combat.ts";
import { CREATURE_SPAWNS } from "./creature_spawns.ts";
import { DISCIPLINE } from "./discipline.ts";
import { DUTY, duty } from "./duty.ts";
import { GO } from "./go.ts";
import { GOODS } from "./goods.ts";
import { INSPECT } from "./inspect.ts";
import { LEARNING } from "./learning.ts";
import { LOOKUP } from "./lookup.ts";
import { MODIFY } from "./modify.ts";
import { NPC } from "./npc.ts";
import { OBJECT_SPAWNS } from "./object_spawns.ts";
import { RELOAD } from "./reload.ts";
import { RENAMING, renaming } from "./renaming.ts";
import { SEND } from "./send.ts";
import { SERVER } from "./server.ts";
import { remind, SHUTDOWN } from "./shutdown.ts";
import { NAMED_PLACES, TELE } from "./tele.ts";

export function gmCommands(world: World): void {
  world.records.of(NAMED_PLACES);
  duty(world);
  renaming(world);
  world.on(entering.done, (player) => remind(world, [player]));
  addCommands(
    world,
    [
      SERVER,
      RELOAD,
      ACCOUNTS,
      SHUTDOWN,
      DISCIPLINE,
      RENAMING,
      DUTY,
      TELE,
      GO,
      INSPECT,
      LOOKUP,
      MODIFY,
      GOODS,
      COMBAT,
      LEARNING,
      SEND,
      NPC,
      CREATURE_SPAWNS,
      OBJECT_SPAWNS,
    ].flat(),
  );
}
