/** Parties and raids. */
import type { World } from "../../kernel/world.ts";
import { groupChat } from "./chat.ts";
import { groupInvitations } from "./invitations.ts";
import { leading } from "./leading.ts";
import { leaving } from "./leaving.ts";
import { lootTurns } from "./loot_turns.ts";
import { memberStats } from "./member_stats.ts";
import { presence } from "./presence.ts";
import { signals } from "./signals.ts";

export function groups(world: World): void {
  presence(world);
  groupInvitations(world);
  leaving(world);
  leading(world);
  lootTurns(world);
  memberStats(world);
  signals(world);
  groupChat(world);
}
