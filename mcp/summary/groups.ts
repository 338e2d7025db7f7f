/** The party frames, and the windows that wait for an answer, as `state_summary` shows them. */
import type { GroupMember } from "../../bridge/contract/group_view.ts";
import type { Self } from "../../bridge/sdk/mod.ts";
import { listed } from "./words.ts";

/** Each list may take `room` characters. */
export function groupLines(self: Self, room: number): string[] {
  const { group, groupInvite, lootRolls, readyCheck, sharedQuest, summons, queuedForAreaId } = self;
  const leader = group?.members.find(({ guid }) => guid === group.leaderGuid)?.name ?? "you";
  return [
    group &&
    `${group.raid ? "Raid" : "Party"} led by ${leader}, ${group.lootMethod}: ${
      listed(group.members.map(describeMember), room)
    }`,
    groupInvite && `${groupInvite} invites you to a group: sdk.acceptGroupInvite().`,
    lootRolls &&
    `Rolls await sdk.lootRoll(vote): ${
      listed(lootRolls.map(({ name, itemId }) => name ?? `item ${itemId}`), room)
    }`,
    readyCheck && "A ready check awaits sdk.answerReadyCheck(ready).",
    sharedQuest && `"${sharedQuest.title}" is shared with you: sdk.answerSharedQuest(accept).`,
    summons && `You are summoned to ${summons.area}: sdk.answerSummons(accept).`,
    queuedForAreaId && "Queued at a meeting stone.",
  ].filter((line) => typeof line === "string");
}

function describeMember({ name, online, alive, health, maxHealth, away }: GroupMember): string {
  if (!online) return `${name} offline`;
  const state = alive ? maxHealth && `${health}/${maxHealth}` : "dead";
  return [name, state, away && `at ${away.x},${away.y}`].filter(Boolean).join(" ");
}
