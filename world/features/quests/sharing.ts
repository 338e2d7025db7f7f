/** Passing a quest on to the group, and quests that a whole party is asked to take together. */
import { QuestFlag, type QuestTemplate, RAID_QUEST } from "../../../data/content/quests.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_PUSHQUESTTOPARTY,
  CMSG_QUEST_CONFIRM_ACCEPT,
  MSG_QUEST_PUSH_RESULT_CLIENT,
  MSG_QUEST_PUSH_RESULT_SERVER,
  PushResult,
  SMSG_QUEST_CONFIRM_ACCEPT,
} from "../../protocol/messages/quest_sharing.ts";
import { areGrouped, groupMatesOf, partyMatesOf } from "../../rules/parties.ts";
import { closeGossip } from "../gossip/api.ts";
import { questAccepted } from "./api.ts";
import { takeUp } from "./dealings.ts";
import { isEligible } from "./eligibility.ts";
import { currentUndertaking, isFinished, journalOf, logSlotOf } from "./journal.ts";
import type { Giver } from "./offers.ts";
import { showDetails } from "./windows.ts";

interface Offer {
  readonly from: Player;
  readonly quest: QuestTemplate;
  /** A client need not answer, so it keeps a player busy only until then. */
  readonly busyUntil: number;
}

const SHARING_YARDS = 10;
const BUSY_MS = 60_000;

const offers = new Component<Offer>();

export function questSharing(world: World): void {
  world.handle(CMSG_PUSHQUESTTOPARTY, "any", (player, { quest: id }) => {
    const quest = currentUndertaking(player, id)?.quest;
    if (!quest || !hasFlag(quest, QuestFlag.SHARABLE)) return;
    for (const mate of groupMatesOf(player)) if (mate !== player) push(world, player, mate, quest);
  });
  world.handle(MSG_QUEST_PUSH_RESULT_CLIENT, "any", (player, { result }) => {
    if (result <= PushResult.FINISHED && result !== PushResult.ACCEPTED) answer(world, player, result);
  });
  world.on(questAccepted, ({ player, quest }) => {
    if (offers.find(player)?.quest === quest) answer(world, player, PushResult.ACCEPTED);
    if (hasFlag(quest, QuestFlag.PARTY_ACCEPT)) askAlong(world, player, quest);
  });
  // Whatever the quest sets in motion, the first to take it has begun.
  world.handle(CMSG_QUEST_CONFIRM_ACCEPT, "alive", (player, { quest: id }) => {
    const offer = standingOffer(player);
    if (offer?.quest.id !== id || !hasFlag(offer.quest, QuestFlag.PARTY_ACCEPT)) return;
    offers.set(player, undefined);
    takeUp(world, { player, giver: giverFor(offer, player), quest: offer.quest });
  });
}

/** A member of the group, as the giver of the quest that it has offered to the player. */
export function findSharer(player: Player, guid: Guid): Giver | undefined {
  const offer = standingOffer(player);
  const isShared = offer?.from.guid === guid && hasFlag(offer.quest, QuestFlag.SHARABLE);
  return isShared && isAlive(player) ? giverFor(offer, player) : undefined;
}

function standingOffer(player: Player): Offer | undefined {
  const offer = offers.find(player);
  return offer && areGrouped(player, offer.from) && currentUndertaking(offer.from, offer.quest.id)
    ? offer
    : undefined;
}

function giverFor({ from, quest }: Offer, player: Player): Giver {
  return { guid: from.guid, entity: player, starts: [quest], ends: [] };
}

function push(world: World, from: Player, mate: Player, quest: QuestTemplate): void {
  const refusal = objectionTo(world, from, mate, quest);
  for (const result of refusal ? [PushResult.SHARING, refusal] : [PushResult.SHARING]) {
    world.send(from, MSG_QUEST_PUSH_RESULT_SERVER, { guid: mate.guid, result });
  }
  if (refusal) return;
  offers.set(mate, { from, quest, busyUntil: world.now + BUSY_MS });
  showDetails(world, { player: mate, giver: giverFor(offers.of(mate), mate), quest });
}

function objectionTo(world: World, from: Player, mate: Player, quest: QuestTemplate): number | undefined {
  if (from.map !== mate.map || distance(from, mate) > SHARING_YARDS) return PushResult.TOO_FAR;
  if (logSlotOf(mate, quest.id) >= 0) return PushResult.HAS_QUEST;
  if (isFinished(world, mate, quest.id)) return PushResult.FINISHED;
  if (!isEligible(world, mate, quest)) return PushResult.CANNOT_TAKE;
  if (!journalOf.of(mate).log.includes(undefined)) return PushResult.LOG_FULL;
  if (world.now < (standingOffer(mate)?.busyUntil ?? 0)) return PushResult.BUSY;
}

function askAlong(world: World, from: Player, quest: QuestTemplate): void {
  const mates = quest.type === RAID_QUEST ? groupMatesOf(from) : partyMatesOf(from);
  for (const mate of mates.filter((each) => each !== from && isEligible(world, each, quest))) {
    offers.set(mate, { from, quest, busyUntil: world.now + BUSY_MS });
    closeGossip(world, mate);
    world.send(mate, SMSG_QUEST_CONFIRM_ACCEPT, { quest: quest.id, title: quest.title, guid: from.guid });
  }
}

function answer(world: World, player: Player, result: number): void {
  const from = offers.find(player)?.from;
  offers.set(player, undefined);
  if (from && !from.isGone) world.send(from, MSG_QUEST_PUSH_RESULT_SERVER, { guid: player.guid, result });
}

function hasFlag({ flags = 0 }: QuestTemplate, flag: number): boolean {
  return (flags & flag) !== 0;
}
