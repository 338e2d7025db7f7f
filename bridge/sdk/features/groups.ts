/** Parties and raids: see `state.group`. What only a leader may do fails with `not_leader`. */
import type { ActionArguments, ActionName } from "../../contract/actions.ts";
import type { GroupView, LootMethodName } from "../../contract/group_view.ts";
import type { Game } from "../game.ts";
import { groupAs, memberFor } from "../members.ts";
import { type Target, unitFor } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { ignored, inWords } from "../receipts.ts";

export type GroupResult = Outcome<"changed", { group?: GroupView }>;

const REFUSALS: Readonly<Record<string, string>> = {
  bad_player_name: "Nobody else of that name is in the world.",
  already_in_group: "That player is in a group, or has an invitation to answer.",
  group_full: "A party holds 5, and a raid 40: see sdk.convertToRaid().",
  not_leader: "Only the leader or an assistant can do that, and nobody who has an invitation to answer.",
};

/** Invites a player, anywhere. `SMSG_GROUP_LIST` or `SMSG_GROUP_DECLINE` brings the answer. Fails with `already_in_group`. */
export async function inviteToGroup(
  game: Game,
  player: Target,
): Promise<Outcome<"invited", { name: string }>> {
  const isName = typeof player === "string" && !/^\d+$/.test(player);
  const name = isName ? player : unitFor(game, player).name ?? "";
  const answer = await game.ask(
    "group_invite",
    { name },
    (heard) => heard.first("SMSG_PARTY_COMMAND_RESULT"),
  );
  if (!answer) return ignored(game);
  return answer.reason === "ok"
    ? { ok: true, status: "invited", name: answer.member }
    : refusal(answer.reason);
}

/** Joins whoever `state.self.groupInvite` names. Fails with `no_invite` or `group_full`. */
export async function acceptGroupInvite(game: Game): Promise<Outcome<"joined", { group: GroupView }>> {
  const heard = game.heardAfter(await game.act("group_accept", {}));
  await game.answer(() => heard.first("SMSG_GROUP_LIST") ?? heard.first("SMSG_PARTY_COMMAND_RESULT"));
  const { group } = game.state, reason = heard.first("SMSG_PARTY_COMMAND_RESULT")?.reason;
  if (group && heard.first("SMSG_GROUP_LIST")) return { ok: true, status: "joined", group };
  return reason ? refusal(reason) : failure("no_invite", "No invitation stands.");
}

/** Turns the invitation down. Fails with `no_invite`. */
export async function declineGroupInvite(game: Game): Promise<Outcome<"declined">> {
  if (!game.state.self.groupInvite) return failure("no_invite", "No invitation stands.");
  await game.settle("group_decline", {});
  return { ok: true, status: "declined" };
}

/** Leaves the group. Logging out leaves a party too, but not a raid. */
export async function leaveGroup(game: Game): Promise<Outcome<"left">> {
  groupAs(game, "member");
  const hasLeft = await game.ask("group_leave", {}, () => !game.state.group);
  return hasLeft ? { ok: true, status: "left" } : ignored(game);
}

/**
 * Speaks to your party, which in a raid is your subgroup, or to the whole raid. In a battleground those two are still
 * the group that you came from, and `battleground` is your side. Fails with `not_a_raid` or `not_in_battle`.
 */
export async function groupSay(
  game: Game,
  text: string,
  to: "party" | "raid" | "raid_warning" | "battleground" = "party",
): Promise<Outcome<"said">> {
  const { battle } = game.state.self;
  if (to === "battleground" && !battle) return failure("not_in_battle", "You play in no battleground.");
  const { raid, leaderGuid } = groupAs(game, to === "raid_warning" ? "assistant" : "member"),
    { guid } = game.state.self;
  if (to === "raid" && !raid) return notARaid();
  const leads = leaderGuid === guid && to === (battle ? "battleground" : "raid");
  const kind = !leads ? to : battle ? "battleground_leader" : "raid_leader";
  const heard = game.heardAfter(await game.act("group_say", { text, to: kind }));
  const echo = (): unknown =>
    heard.first("SMSG_MESSAGECHAT", (line) => line.kind === kind && line.senderGuid === guid);
  await game.answer(() => echo() ?? heard.first("SMSG_NOTIFICATION"));
  if (echo()) return { ok: true, status: "said" };
  return failure("refused", heard.first("SMSG_NOTIFICATION")?.text ?? "The server ignored the line.");
}

/** Puts a member out. */
export async function kickFromGroup(game: Game, member: Target): Promise<GroupResult> {
  groupAs(game, "assistant");
  return await change(game, "group_kick", { name: memberFor(game, member).name });
}

/** Hands the lead to a member who is online. */
export async function setGroupLeader(game: Game, member: Target): Promise<GroupResult> {
  groupAs(game, "leader");
  return await change(game, "group_set_leader", { guid: memberFor(game, member).guid });
}

/** `threshold` is the lowest `quality` that is rolled for, or that the `master`, by default you, hands out. */
export async function setLootMethod(
  game: Game,
  method: LootMethodName,
  options: { master?: Target; threshold?: number } = {},
): Promise<GroupResult> {
  const { lootThreshold } = groupAs(game, "leader");
  const { master = game.state.self.guid, threshold = lootThreshold } = options;
  return await change(game, "group_set_loot", {
    method,
    masterGuid: memberFor(game, master).guid,
    threshold,
  });
}

/** Makes the party a raid, for good. A raid's kills count only for raid quests. */
export async function convertToRaid(game: Game): Promise<GroupResult> {
  groupAs(game, "leader");
  return await change(game, "group_to_raid", {});
}

/** An assistant of a raid can invite, put out, move and mark. Fails with `not_a_raid`. */
export async function setAssistant(game: Game, member: Target, assistant: boolean): Promise<GroupResult> {
  if (!groupAs(game, "leader").raid) return notARaid();
  return await change(game, "group_set_assistant", { guid: memberFor(game, member).guid, assistant });
}

/** Moves a member of a raid to a subgroup from 0 to 7 that has room, or swaps it with another member. */
export async function moveToSubgroup(game: Game, member: Target, to: number | Target): Promise<GroupResult> {
  if (!groupAs(game, "assistant").raid) return notARaid();
  const { name } = memberFor(game, member);
  if (typeof to !== "number") {
    return await change(game, "group_swap", { name, otherName: memberFor(game, to).name });
  }
  const result = await change(game, "group_set_subgroup", { name, subgroup: to });
  return result.ok ? result : failure("subgroup_full", "A subgroup holds 5. Name one of them to swap with.");
}

/** Puts an icon from 0 (star) to 7 (skull) over a unit, or with no target takes it away. */
export async function setTargetIcon(game: Game, icon: number, target?: Target): Promise<Outcome<"marked">> {
  groupAs(game, "assistant");
  const guid = target === undefined ? "0" : unitFor(game, target).guid;
  const echo = await game.ask(
    "group_set_icon",
    { icon, guid },
    (heard) => heard.first("MSG_RAID_TARGET_UPDATE"),
  );
  return echo ? { ok: true, status: "marked" } : ignored(game);
}

/** Asks the group whether it is ready. Each answer reaches the leader as `MSG_RAID_READY_CHECK`. */
export async function startReadyCheck(game: Game): Promise<Outcome<"asked">> {
  groupAs(game, "assistant");
  const echo = await game.ask("ready_check", {}, (heard) => heard.first("MSG_RAID_READY_CHECK"));
  return echo ? { ok: true, status: "asked" } : ignored(game);
}

/** Answers `state.self.readyCheck`. */
export async function answerReadyCheck(game: Game, ready: boolean): Promise<Outcome<"answered">> {
  groupAs(game, "member");
  await game.settle("ready_answer", { ready });
  return { ok: true, status: "answered" };
}

/** Shows the group a point on the map. */
export async function pingMinimap(game: Game, point: { x: number; y: number }): Promise<Outcome<"pinged">> {
  groupAs(game, "member");
  await game.settle("minimap_ping", { x: point.x, y: point.y });
  return { ok: true, status: "pinged" };
}

/** Throws dice in the group's sight. `max` is 10,000 at most. */
export async function randomRoll(
  game: Game,
  min: number = 1,
  max: number = 100,
): Promise<Outcome<"rolled", { roll: number }>> {
  const isOurs = ({ guid }: { guid: string }): boolean => guid === game.state.self.guid;
  const thrown = await game.ask(
    "random_roll",
    { min, max },
    (heard) => heard.first("MSG_RANDOM_ROLL", isOurs),
  );
  return thrown
    ? { ok: true, status: "rolled", roll: thrown.roll }
    : failure("bad_range", "min is above max.");
}

async function change<Name extends ActionName>(
  game: Game,
  action: Name,
  args: ActionArguments<Name>,
): Promise<GroupResult> {
  const heard = game.heardAfter(await game.act(action, args));
  const objection = (): string | undefined =>
    heard.first("SMSG_PARTY_COMMAND_RESULT", ({ result }) => result !== 0)?.reason;
  await game.answer(() => heard.first("SMSG_GROUP_LIST") ?? objection());
  if (objection()) return refusal(objection()!);
  return heard.first("SMSG_GROUP_LIST")
    ? { ok: true, status: "changed", group: game.state.group }
    : ignored(game);
}

function refusal(reason: string): Failure {
  return failure(reason, REFUSALS[reason] ?? inWords(reason));
}

function notARaid(): Failure {
  return failure("not_a_raid", "Only a raid has that: sdk.convertToRaid().");
}
