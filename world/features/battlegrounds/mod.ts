/** Battlegrounds: queues, and matches on copies of their maps. Each battleground's own rules are in `kinds.ts`. */
import type { World } from "../../kernel/world.ts";
import { addCommands } from "../gm/api.ts";
import { dressBanners } from "./banners.ts";
import { battlemasters } from "./battlemasters.ts";
import { addBrackets } from "./brackets.ts";
import { buffs } from "./buffs.ts";
import { BATTLE_COMMANDS } from "./commands.ts";
import { course } from "./course.ts";
import { enteringBattles } from "./entering.ts";
import { happenings } from "./happenings.ts";
import { insignia } from "./insignia.ts";
import { BATTLE_KINDS } from "./kinds.ts";
import { leavingBattles } from "./leaving.ts";
import { matching } from "./matching.ts";
import { scoreboard } from "./scoreboard.ts";
import { spiritGuides } from "./spirit_guides.ts";
import { wayBack } from "./way_back.ts";

export function battlegrounds(world: World): void {
  for (const kind of BATTLE_KINDS) addBrackets(world, kind);
  wayBack(world);
  battlemasters(world);
  matching(world);
  enteringBattles(world);
  leavingBattles(world);
  course(world);
  happenings(world);
  scoreboard(world);
  spiritGuides(world);
  insignia(world);
  buffs(world);
  dressBanners(world);
  addCommands(world, BATTLE_COMMANDS);
}
