/** What a group shares: loot, quests, summons and meeting stones. */
import type { LootVote } from "../../contract/group_view.ts";
import type { Game } from "../game.ts";
import { groupAs, memberFor } from "../members.ts";
import { ignoredBy, itemLabel, pick, questLabel, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { type Goods, goodsOf, ignored, inventoryRefusal, inWords } from "../receipts.ts";

const MASTERS_SLOT = 2;
const ARRIVAL_MS = 5000;

/**
 * Votes on one of `state.self.lootRolls`, by default the oldest. `SMSG_LOOT_ROLL_WON` names the winner once all have
 * voted, or after a minute. What does not fit in the winner's bags waits on the corpse. Fails with `no_roll`.
 */
export async function lootRoll(
  game: Game,
  vote: LootVote,
  item?: number | string,
): Promise<Outcome<"voted", { item: Goods; vote: LootVote }>> {
  const { lootRolls = [], guid: own } = game.state.self;
  if (lootRolls.length === 0) return failure("no_roll", "Nothing waits for your vote.");
  const roll = item === undefined ? lootRolls[0] : pick(lootRolls, item, itemLabel, {
    status: "no_roll",
    among: "the rolls",
  });
  const { lootGuid: guid, slot } = roll;
  const echo = await game.ask(
    "loot_roll",
    { guid, slot, vote },
    (heard) =>
      heard.first(
        "SMSG_LOOT_ROLL",
        (each) => each.playerGuid === own && each.lootGuid === guid && each.slot === slot,
      ),
  );
  return echo
    ? { ok: true, status: "voted", item: goodsOf(roll), vote: echo.vote }
    : failure("no_roll", "That roll is over.");
}

/** As master looter, hands a member an item from a corpse that you stand beside. Fails with `not_yours_to_give`. */
export async function giveLoot(
  game: Game,
  corpse: Target,
  item: number | string,
  member: Target,
): Promise<Outcome<"given", { item: Goods }>> {
  const source = unitInReach(game, corpse, (unit) => unit.lootable),
    { guid } = source,
    to = memberFor(game, member);
  const window = await game.ask("loot", { guid }, (heard) => heard.first("SMSG_LOOT_RESPONSE"));
  if (!window?.ok) return ignoredBy(game, source, failure("empty", `${source.name} holds nothing for you.`));
  try {
    const drop = pick(
      window.items.filter(({ slotType }) => slotType === MASTERS_SLOT),
      item,
      itemLabel,
      { status: "not_yours_to_give", among: "what is the master's to give" },
    );
    const heard = game.heardAfter(await game.act("loot_give", { guid, slot: drop.slot, toGuid: to.guid }));
    const isGiven = (): unknown =>
      heard.first("SMSG_ITEM_PUSH_RESULT", ({ playerGuid }) => playerGuid === to.guid);
    await game.answer(() => isGiven() ?? heard.first("SMSG_LOOT_RESPONSE"));
    if (isGiven()) return { ok: true, status: "given", item: goodsOf(drop) };
    const reason = heard.first("SMSG_LOOT_RESPONSE")?.reason;
    return reason ? failure(reason, inWords(reason)) : ignored(game);
  } finally {
    await game.unabortable().act("loot_release", { guid });
  }
}

/** Offers a quest of yours to members within 10 yards. `refused` says who cannot take it. Fails with `not_sharable`. */
export async function shareQuest(
  game: Game,
  quest: number | string,
): Promise<Outcome<"shared", { offeredTo: string[]; refused: Record<string, string> }>> {
  groupAs(game, "member");
  const { questId } = pick(game.state.questLog, quest, questLabel, {
    status: "not_in_log",
    among: "your quests",
  });
  const heard = await game.settle("quest_share", { questId });
  const latest = [
    ...new Map(heard.all("MSG_QUEST_PUSH_RESULT").map(({ name = "", reason }) => [name, reason])),
  ];
  if (latest.length === 0) {
    return failure("not_sharable", "That quest cannot be shared, or nobody is online.");
  }
  const isOffered = ([, reason]: [string, string]): boolean => reason === "sharing" || reason === "accepted";
  const refused = Object.fromEntries(latest.filter((each) => !isOffered(each)));
  return { ok: true, status: "shared", offeredTo: latest.filter(isOffered).map(([name]) => name), refused };
}

/** Answers `state.self.sharedQuest`. Fails with `no_offer`, or with `not_taken`. */
export async function answerSharedQuest(
  game: Game,
  accept: boolean,
): Promise<Outcome<"accepted" | "declined", { questId: number }>> {
  const questId = game.state.self.sharedQuest?.questId;
  if (!questId) return failure("no_offer", "Nobody has offered you a quest.");
  const heard = await game.settle("quest_share_response", { accept });
  if (!accept) return { ok: true, status: "declined", questId };
  if (await game.answer(() => game.state.quest(questId))) return { ok: true, status: "accepted", questId };
  return inventoryRefusal(heard) ?? failure("not_taken", "Your log is full, or the offer no longer stands.");
}

/** Selects a member, in sight or not, as a spell of summoning needs. */
export async function targetGroupMember(game: Game, member: Target): Promise<Outcome<"selected">> {
  const { guid } = memberFor(game, member);
  const isSelected = await game.ask("set_target", { guid }, () => game.state.self.targetGuid === guid);
  return isSelected
    ? { ok: true, status: "selected" }
    : failure("offline", "That member is not in the world.");
}

/** Answers `state.self.summons`. Fails with `no_summons`, `in_combat` or `dead`. */
export async function answerSummons(game: Game, accept: boolean): Promise<Outcome<"arrived" | "declined">> {
  const { summons, inCombat, alive, position, map } = game.state.self;
  if (!summons) return failure("no_summons", "Nobody is summoning you.");
  if (accept && !alive) return ignored(game);
  if (accept && inCombat) {
    return failure("in_combat", "A summons cannot be taken in a fight. It stands for two minutes.");
  }
  await game.settle("summon_response", { accept });
  if (!accept) return { ok: true, status: "declined" };
  const hasMoved = (): boolean =>
    game.state.self.map !== map || JSON.stringify(game.state.self.position) !== JSON.stringify(position);
  return await game.until(hasMoved, ARRIVAL_MS) ? { ok: true, status: "arrived" } : ignored(game);
}

/** Queues you, or the party that you lead, at a meeting stone that you stand beside. Others who queue are added. */
export async function joinMeetingStone(
  game: Game,
  stone: Target,
): Promise<Outcome<"queued", { areaId: number }>> {
  const object = unitInReach(game, stone);
  const heard = game.heardAfter(await game.act("meeting_stone_join", { guid: object.guid }));
  await game.answer(() =>
    heard.first("SMSG_MEETINGSTONE_SETQUEUE") ?? heard.first("SMSG_MEETINGSTONE_JOINFAILED")
  );
  const queued = heard.first("SMSG_MEETINGSTONE_SETQUEUE"),
    reason = heard.first("SMSG_MEETINGSTONE_JOINFAILED")?.reason;
  if (queued) return { ok: true, status: "queued", areaId: queued.areaId };
  return reason
    ? failure(reason, inWords(reason))
    : ignoredBy(game, object, failure("no_meeting_stone", `${object.name} is no meeting stone.`));
}

/** Gives up the place in the queue. Fails with `not_queued`. */
export async function leaveMeetingStone(game: Game): Promise<Outcome<"left">> {
  const answer = await game.ask(
    "meeting_stone_leave",
    {},
    (heard) => heard.first("SMSG_MEETINGSTONE_SETQUEUE"),
  );
  return answer?.reason === "left"
    ? { ok: true, status: "left" }
    : failure("not_queued", "You are not queued, or do not lead.");
}
