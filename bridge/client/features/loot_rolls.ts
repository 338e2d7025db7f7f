/** The need and greed windows, and the master looter's list. */
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { LootVote } from "../../contract/group_view.ts";
import type { LootRollView } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";

interface Stake {
  readonly source: Guid;
  readonly slot: number;
  readonly item: number;
}

const VOTES: Readonly<Record<LootVote, number>> = {
  pass: m.Vote.PASS,
  need: m.Vote.NEED,
  greed: m.Vote.GREED,
};
const HIGHEST_ROLL = 100;

export function lootRolls(game: Game): Actions<"loot_roll" | "loot_give"> {
  const open = new Map<string, () => LootRollView>();
  const keyOf = ({ source, slot }: Omit<Stake, "item">): string => `${source} ${slot}`;
  game.selfDetails.push(() => ({
    lootRolls: open.size > 0 ? [...open.values()].map((view) => view()) : undefined,
  }));
  game.track(m.SMSG_LOOT_START_ROLL, (roll) => {
    const expiresAt = game.clock.unixMs() + roll.countdownMs;
    const canNeed = roll.votes === undefined || (roll.votes & 1 << m.Vote.NEED) !== 0;
    const view = (): LootRollView => ({ ...describe(game, roll), canNeed, expiresAt });
    open.set(keyOf(roll), view);
    game.feed.emit("SMSG_LOOT_START_ROLL", view);
  });
  game.track(m.SMSG_LOOT_ROLL, (roll) => roll.player === game.selfGuid && open.delete(keyOf(roll)));
  game.track(m.SMSG_LOOT_ROLL_WON, (roll) => open.delete(keyOf(roll)));
  game.track(m.SMSG_LOOT_ALL_PASSED, (roll) => open.delete(keyOf(roll)));
  relayRolls(game);
  return {
    loot_roll: ({ guid, slot, vote }) =>
      game.send(m.CMSG_LOOT_ROLL, { source: BigInt(guid), slot, vote: VOTES[vote] }),
    loot_give: ({ guid, slot, toGuid }) =>
      game.send(m.CMSG_LOOT_MASTER_GIVE, { source: BigInt(guid), slot, to: BigInt(toGuid) }),
  };
}

function relayRolls(game: Game): void {
  const { players } = game.templates;
  game.relay("SMSG_LOOT_ROLL", (roll) => ({
    ...describe(game, roll),
    playerGuid: String(roll.player),
    playerName: players.get(roll.player),
    vote: voteIn(roll),
    roll: roll.number > 0 && roll.number <= HIGHEST_ROLL ? roll.number : undefined,
  }));
  game.relay("SMSG_LOOT_ROLL_WON", (won) => ({
    ...describe(game, won),
    winnerGuid: String(won.winner),
    winnerName: players.get(won.winner),
    vote: voteIn(won),
    roll: won.number,
  }));
  game.relay("SMSG_LOOT_ALL_PASSED", (roll) => describe(game, roll));
  game.relay("SMSG_LOOT_MASTER_LIST", ({ looters }) => ({ guids: looters.map(String) }));
}

/** A choice of need comes as two zeroes. */
function voteIn({ number, vote }: { readonly number: number; readonly vote: number }): LootVote {
  if (vote === m.Vote.NEED || number === 0) return "need";
  return vote === m.Vote.GREED ? "greed" : "pass";
}

function describe(game: Game, { source, slot, item }: Stake): Omit<LootRollView, "canNeed" | "expiresAt"> {
  return { lootGuid: String(source), slot, ...game.templates.stack({ entry: item, count: 1 }) };
}
