/** The commands that belong to no one feature. Others, such as `quest add`, are declared by their own. */
import { entering } from "../../kernel/events.ts";
import { World } from "../../kernel/world.ts";
import { addCommands } from "../gm/api.ts";
import { DISCIPLINE } from "./discipline.ts";
import { SERVER } from "./server.ts";
import { remind, SHUTDOWN } from "./shutdown.ts";

export function gmCommands(world: World): void {
  addCommands(world, [SERVER, SHUTDOWN, DISCIPLINE].flat());
  world.on(entering.done, (player) => remind(world, [player]));
}
