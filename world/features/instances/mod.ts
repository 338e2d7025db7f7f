/** Dungeons and raids: each group has a copy of its own. */
import type { World } from "../../kernel/world.ts";
import { addCommands } from "../gm/api.ts";
import { admission } from "./admission.ts";
import { binds } from "./binds.ts";
import { COMMANDS } from "./commands.ts";
import { encounters } from "./encounters.ts";
import { eviction } from "./eviction.ts";
import { ENTRIES } from "./hourly_limit.ts";
import { lockouts } from "./lockouts.ts";
import { resets } from "./resets.ts";
import { scaling } from "./scaling.ts";
import { INSTANCES } from "./state.ts";
import { traces } from "./traces.ts";

/** Wire it after groups. */
export function instances(world: World): void {
  world.records.of(INSTANCES);
  world.records.of(ENTRIES);
  binds(world);
  admission(world);
  eviction(world);
  lockouts(world);
  resets(world);
  encounters(world);
  traces(world);
  if (world.settings.scalesDungeons) scaling(world);
  addCommands(world, COMMANDS);
}
