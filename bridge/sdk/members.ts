/** Finding one's group, and someone in it. */
import type { GroupView } from "../contract/group_view.ts";
import type { Game } from "./game.ts";
import type { Target } from "./names.ts";
import { Refused } from "./outcome.ts";

type Rank = "member" | "assistant" | "leader";

/** Our group, where we are at least of that rank in it. */
export function groupAs({ state }: Game, rank: Rank): GroupView {
  const { group, guid } = state.self;
  if (!group) throw new Refused("not_in_group", "You are in no group: sdk.inviteToGroup(name) begins one.");
  if (rank === "member" || group.leaderGuid === guid || (rank === "assistant" && group.assistant)) {
    return group;
  }
  throw new Refused(
    "not_leader",
    `Only the leader${rank === "assistant" ? " or an assistant" : ""} can do that.`,
  );
}

/** By whole name or by guid, in sight or not. It can be ourselves. */
export function memberFor(game: Game, target: Target): { readonly guid: string; readonly name: string } {
  const { guid, name = "" } = game.state.self, all = [...groupAs(game, "member").members, { guid, name }];
  const wanted = typeof target === "string" ? target.trim().toLowerCase() : target.guid;
  const found = all.find((member) => member.guid === wanted || member.name.toLowerCase() === wanted);
  if (found) return found;
  throw new Refused("target_not_in_group", `Your group is ${all.map((member) => member.name).join(", ")}.`);
}
