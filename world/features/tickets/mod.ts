/** Requests for help and bug reports, and the commands with which staff answer them. */
import type { World } from "../../kernel/world.ts";
import { addCommands } from "../gm/api.ts";
import { bugReports } from "./bug_reports.ts";
import { COMMANDS } from "./commands.ts";
import { helpWindow } from "./help_window.ts";
import { ticketNews } from "./news.ts";
import { surveys } from "./survey.ts";

export function tickets(world: World): void {
  helpWindow(world);
  bugReports(world);
  surveys(world);
  addCommands(world, COMMANDS);
  if (world.settings.hasTicketDesk) ticketNews(world);
}
