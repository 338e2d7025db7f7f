/** Quests. Stand beside the giver, which is a creature or a game object. A quest is its id or its title. */
import type { EventData, OfferedQuest } from "../../contract/events.ts";
import type { QuestLogEntry } from "../../contract/view.ts";
import type { Game, Heard } from "../game.ts";
import { ignoredBy, itemFor, named, pick, questLabel, type Target, unitInReach } from "../names.ts";
import { type Failure, failure, type Outcome, Refused } from "../outcome.ts";
import { type Goods, goodsOf, goodsReceived, ignored, inventoryRefusal, inWords } from "../receipts.ts";
import { menuIn } from "../menus.ts";
import type { WaitOptions } from "../waiting.ts";

export type Taken = { questId: number; title?: string; quest: QuestLogEntry };

/**
 * What a giver offers now (`quests`), and which of your quests end there (`active`). An empty list is an answer.
 */
export async function questsAvailableFrom(
  game: Game,
  npc: Target,
): Promise<Outcome<"listed", { quests: OfferedQuest[]; active: OfferedQuest[] }>> {
  const giver = unitInReach(game, npc);
  const menu = await game.ask("quest_list", { guid: giver.guid }, (heard) => menuIn(heard, giver.guid));
  const unseen = !menu && ignoredBy(game, giver, ignored(game));
  if (unseen && unseen.status !== "ignored") return unseen;
  // One that is handed in on the spot is listed as if it were in the log.
  const inState = (state: OfferedQuest["state"]): OfferedQuest[] =>
    menu?.quests.filter(({ questId }) => (game.state.quest(questId) ? "active" : "available") === state).map((
      quest,
    ) => ({ ...quest, state })) ?? [];
  return { ok: true, status: "listed", quests: inState("available"), active: inState("active") };
}

/** A quest's story, objectives and rewards, before you take it. Fails with `not_offered`. */
export async function questDetails(
  game: Game,
  npc: Target,
  quest: number | string,
): Promise<Outcome<"read", EventData["SMSG_QUESTGIVER_QUEST_DETAILS"]>> {
  const offer = await findOffer(game, npc, quest);
  if (!offer.ok) return offer;
  const { guid, questId } = offer;
  const details = await game.ask("quest_details", { guid, questId }, (heard) => {
    return heard.first("SMSG_QUESTGIVER_QUEST_DETAILS", (shown) => shown.questId === questId);
  });
  return details ? { ok: true, status: "read", ...details } : ignored(game);
}

/** Takes a quest, or with none named, the only one on offer. Fails with `not_offered` or `quest_log_full`. */
export async function acceptQuestFrom(
  game: Game,
  npc: Target,
  quest?: number | string,
): Promise<
  Outcome<"accepted" | "already_in_log", Taken>
> {
  const held = game.state.questLog.find((entry) => isQuest(entry, quest));
  if (held) {
    return { ok: true, status: "already_in_log", questId: held.questId, title: held.title, quest: held };
  }
  const offer = await findOffer(game, npc, quest);
  if (!offer.ok) return offer;
  return await take(game, offer.guid, offer.questId);
}

/** Takes the quest that an item with a `startsQuestId` begins. Fails with `not_offered`. */
export async function acceptQuestFromItem(game: Game, item: Target): Promise<Outcome<"accepted", Taken>> {
  const [{ guid, name, startsQuestId }] = itemFor<[]>(game, [item]);
  if (!startsQuestId) return failure("not_offered", `${name} begins no quest.`);
  if (game.state.quest(startsQuestId)) return failure("already_on", "That quest is in your log.");
  return await take(game, guid, startsQuestId);
}

async function take(game: Game, guid: string, questId: number): Promise<Outcome<"accepted", Taken>> {
  const heard = game.heardAfter(await game.act("quest_accept", { guid, questId }));
  await game.answer(() => game.state.quest(questId) ?? refusalIn(heard));
  const entry = game.state.quest(questId);
  return entry
    ? { ok: true, status: "accepted", questId, title: entry.title, quest: entry }
    : refusalIn(heard) ?? ignored(game);
}

/** What a finished quest would give, with the choices that `turnInQuest` picks from. It fails as that does. */
export async function questRewards(
  game: Game,
  npc: Target,
  quest: number | string,
): Promise<Outcome<"offered", EventData["SMSG_QUESTGIVER_OFFER_REWARD"]>> {
  const ender = unitInReach(game, npc), entry = logEntry(game, quest);
  const offer = await rewardOffer(game, { guid: ender.guid, questId: entry.questId });
  return offer
    ? { ok: true, status: "offered", ...offer }
    : ignoredBy(game, ender, notTaken(entry, ender.name));
}

/**
 * Hands a quest in, or with none named, the only finished one. Where there is a choice of rewards, `rewardIndex` (0)
 * picks. Fails with `not_complete`, `ambiguous`, `wrong_questgiver`, `too_far` or `inventory_full`.
 */
export async function turnInQuest(
  game: Game,
  npc: Target,
  quest?: number | string,
  rewardIndex: number = 0,
): Promise<Outcome<"complete", { questId: number; xp: number; money: number; items: Goods[] }>> {
  const ender = unitInReach(game, npc),
    entry = logEntry(game, quest ?? onlyFinished(game)),
    { questId } = entry;
  const request = { guid: ender.guid, questId }, offer = await rewardOffer(game, request);
  if (!offer) return ignoredBy(game, ender, notTaken(entry, ender.name));
  const choices = offer.choiceRewards.map(goodsOf);
  if (rewardIndex >= Math.max(1, choices.length)) {
    return failure("no_such_reward", `There are ${choices.length} rewards to choose from.`, {
      questId,
      choices,
    });
  }
  const heard = await game.settle("quest_choose_reward", { ...request, rewardIndex });
  const paid = await game.answer(() =>
    refusalIn(heard) ??
      (!game.state.quest(questId) &&
        heard.first("SMSG_QUESTGIVER_QUEST_COMPLETE", (q) => q.questId === questId))
  );
  if (!paid || "ok" in paid) return { ...(paid || ignored(game)), questId };
  return {
    ok: true,
    status: "complete",
    questId,
    xp: paid.xp,
    money: paid.money,
    items: goodsReceived(game, heard),
  };
}

/** Drops a quest from the log. */
export async function questAbandon(game: Game, quest: number | string): Promise<Outcome<"abandoned">> {
  const { questId } = logEntry(game, quest);
  const isGone = await game.ask("quest_abandon", { questId }, () => !game.state.quest(questId));
  return isGone ? { ok: true, status: "abandoned" } : ignored(game);
}

/** The log's entry, once the quest is ready to hand in. Throws after `timeout` (10 s). */
export async function waitForQuestObjective(
  game: Game,
  quest: number | string,
  options: WaitOptions = {},
): Promise<QuestLogEntry> {
  const look = (): QuestLogEntry | undefined =>
    game.state.questLog.find((q) => q.complete && isQuest(q, quest));
  return await game.expect(`completion of quest ${quest}`, look, options.timeout);
}

function isQuest({ questId, title }: QuestLogEntry, quest: number | string | undefined): boolean {
  return questId === quest || String(quest).toLowerCase() === title?.toLowerCase();
}

function logEntry({ state }: Game, quest: number | string): QuestLogEntry {
  return pick(state.questLog, quest, questLabel, { status: "quest_not_in_log", among: "your quests" });
}

function onlyFinished({ state: { questLog } }: Game): number {
  const finished = questLog.filter(({ complete }) => complete);
  if (finished.length === 1) return finished[0].questId;
  if (questLog.length === 0) throw new Refused("quest_not_in_log", "Your quest log is empty.");
  const candidates = (finished.length > 0 ? finished : questLog).map(questLabel);
  const list = candidates.map(({ id, name }) => `${name} (${id})`).join(", ");
  throw finished.length > 0
    ? new Refused("ambiguous", `Name one of your finished quests: ${list}.`, { candidates })
    : new Refused("not_complete", `None of your quests is finished: ${list}.`, { candidates });
}

async function findOffer(
  game: Game,
  npc: Target,
  quest: number | string | undefined,
): Promise<Outcome<"offered", OfferedQuest & { guid: string }>> {
  const { guid, name } = unitInReach(game, npc), list = await questsAvailableFrom(game, guid);
  if (!list.ok) return list;
  const offered = list.quests;
  const found = typeof quest === "string"
    ? named(offered, quest, ({ title }) => title)
    : offered.filter(({ questId }) => questId === (quest ?? questId));
  if (found.length === 1) return { ok: true, status: "offered", guid, ...found[0] };
  const titles = offered.map(({ title, questId }) => `${title} (${questId})`).join(", ") || "you nothing now";
  return failure(found.length > 1 ? "ambiguous" : "not_offered", `${name} offers ${titles}.`, { offered });
}

/** Clicks through to the window that shows the rewards. */
async function rewardOffer(
  game: Game,
  request: { guid: string; questId: number },
): Promise<EventData["SMSG_QUESTGIVER_OFFER_REWARD"] | undefined> {
  const isOurs = ({ questId }: { questId: number }): boolean => questId === request.questId;
  const page = await game.ask("quest_complete", request, (heard) => {
    return heard.first("SMSG_QUESTGIVER_OFFER_REWARD", isOurs) ??
      heard.first("SMSG_QUESTGIVER_REQUEST_ITEMS", isOurs);
  });
  if (!page || !game.state.quest(request.questId)?.complete) return undefined;
  if (!("completable" in page)) return page;
  return await game.ask(
    "quest_request_reward",
    request,
    (h) => h.first("SMSG_QUESTGIVER_OFFER_REWARD", isOurs),
  );
}

function notTaken({ questId, complete, objectives }: QuestLogEntry, npc: string | undefined): Failure {
  const left = objectives.filter(({ done }) => !done).map((each) =>
    `${each.text} ${each.have}/${each.required}`
  );
  const elsewhere =
    `${npc} does not take this quest. Its text says who does, and that one's questGiver is "reward".`;
  return complete
    ? failure("wrong_questgiver", elsewhere, { questId })
    : failure("not_complete", `Still to do: ${left.join(", ")}.`, { questId });
}

function refusalIn(heard: Heard): Failure | undefined {
  if (heard.first("SMSG_QUESTLOG_FULL")) return failure("quest_log_full", "The log holds 20 quests.");
  const refusal = heard.first("SMSG_QUESTGIVER_QUEST_INVALID") ?? heard.first("SMSG_QUESTGIVER_QUEST_FAILED");
  return inventoryRefusal(heard) ?? (refusal && failure(refusal.reason, inWords(refusal.reason)));
}
