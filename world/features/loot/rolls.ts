/** Need and greed. Rolls begin when the loot is first opened. */
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { ServerMessage } from "../../protocol/message.ts";
import { LootMethod } from "../../protocol/messages/groups.ts";
import {
  CMSG_LOOT_ROLL,
  SMSG_LOOT_ALL_PASSED,
  SMSG_LOOT_ROLL,
  SMSG_LOOT_ROLL_WON,
  SMSG_LOOT_START_ROLL,
  Vote,
  VOTE_NOTICES,
} from "../../protocol/messages/loot_rolls.ts";
import { idOf } from "../../rules/character_ids.ts";
import { checkUse } from "../../rules/inventory/wearing.ts";
import { award } from "./awards.ts";
import { type HeldDrop, present, type Share } from "./shares.ts";

interface Ballot {
  readonly id: number;
  readonly guid: Guid;
  readonly mayNeed: boolean;
  vote?: number;
}

interface Roll {
  readonly share: Share;
  readonly drop: HeldDrop;
  readonly ballots: readonly Ballot[];
  readonly timer: Timer;
}

/** What every message of a roll names. */
interface Stake {
  readonly source: Guid;
  readonly slot: number;
  readonly item: number;
  readonly randomProperty: number;
}

const ROLL_MS = 60_000;
const HIGHEST_ROLL = 100;
const EVERY_VOTE = 0xf;

/** By slot, on what is being looted. */
const rollsOn = new Component<Map<number, Roll>>();

export function lootRolls(world: World): void {
  world.handle(CMSG_LOOT_ROLL, "any", (player, { source, slot, vote }) => {
    const entity = world.entities.get(source), roll = entity && rollsOn.find(entity)?.get(slot);
    if (roll && vote <= Vote.GREED) castVote(world, roll, player, vote);
  });
  world.on(entityLeaving, (entity) => rollsOn.find(entity)?.forEach((roll) => decide(world, roll)));
}

/** True if any began. */
export function startRolls(world: World, share: Share): boolean {
  if (rollsOn.find(share.entity)?.size) return false;
  const rolls = new Map<number, Roll>();
  for (const drop of share.held.drops) {
    const claim = share.claims.get(drop.slot)!;
    if (claim.state !== "rolled") continue;
    const rollers = present(world, claim.allowed);
    if (rollers.length > 1) rolls.set(drop.slot, startRoll(world, share, drop, rollers));
    else claim.state = "free";
  }
  rollsOn.set(share.entity, rolls);
  return rolls.size > 0;
}

function startRoll(world: World, share: Share, drop: HeldDrop, rollers: readonly Player[]): Roll {
  const template = world.content.items.get(drop.item)!;
  const ballots = rollers.map((player) => {
    const mayNeed = share.rules.method !== LootMethod.NEED_BEFORE_GREED || !checkUse(world, player, template);
    const votes = mayNeed ? EVERY_VOTE : EVERY_VOTE & ~(1 << Vote.NEED);
    world.send(player, SMSG_LOOT_START_ROLL, { ...stakeOf({ share, drop }), countdownMs: ROLL_MS, votes });
    return { id: idOf(player), guid: player.guid, mayNeed };
  });
  const roll: Roll = {
    share,
    drop,
    ballots,
    timer: world.after(ROLL_MS, share.entity, () => decide(world, roll)),
  };
  return roll;
}

/** A vote stands. One who may not need the item is taken to want it all the same: the client offers every button. */
function castVote(world: World, roll: Roll, player: Player, wish: number): void {
  const ballot = roll.ballots.find(({ guid }) => guid === player.guid);
  if (!ballot || ballot.vote !== undefined) return;
  ballot.vote = wish === Vote.NEED && !ballot.mayNeed ? Vote.GREED : wish;
  announce(world, roll, SMSG_LOOT_ROLL, { player: player.guid, ...VOTE_NOTICES[ballot.vote] });
  if (roll.ballots.every(({ vote }) => vote !== undefined)) decide(world, roll);
}

function decide(world: World, roll: Roll): void {
  const { share, drop, ballots } = roll;
  roll.timer.cancel();
  rollsOn.of(share.entity).delete(drop.slot);
  for (const { guid, vote } of ballots) {
    if (vote === undefined) {
      announce(world, roll, SMSG_LOOT_ROLL, { player: guid, ...VOTE_NOTICES[Vote.PASS] });
    }
  }
  const best = throwDice(world, roll), winner = world.players.get(best?.id ?? 0);
  if (!best) announce(world, roll, SMSG_LOOT_ALL_PASSED, {});
  const claim = share.claims.get(drop.slot)!;
  claim.state = winner ? "won" : "free";
  claim.holder = best?.id ?? 0;
  if (winner) award(world, share, drop, winner);
  share.onChange();
}

/** Need beats greed, and of equal throws the first counts. */
function throwDice(world: World, roll: Roll): Ballot | undefined {
  const vote = roll.ballots.some((ballot) => ballot.vote === Vote.NEED) ? Vote.NEED : Vote.GREED;
  let best: Ballot | undefined, highest = 0;
  for (const ballot of roll.ballots.filter((each) => each.vote === vote)) {
    const number = world.random.int(1, HIGHEST_ROLL);
    announce(world, roll, SMSG_LOOT_ROLL, { player: ballot.guid, number, vote });
    if (number > highest) [best, highest] = [ballot, number];
  }
  if (best) announce(world, roll, SMSG_LOOT_ROLL_WON, { winner: best.guid, number: highest, vote });
  return best;
}

function stakeOf({ share, drop: { slot, item, property = 0 } }: Pick<Roll, "share" | "drop">): Stake {
  return { source: share.entity.guid, slot, item, randomProperty: property };
}

function announce<T extends Stake>(
  world: World,
  roll: Roll,
  message: ServerMessage<T>,
  rest: Omit<T, keyof Stake>,
): void {
  const rollers = present(world, roll.ballots.map(({ id }) => id));
  world.sendToAll(rollers, message, { ...stakeOf(roll), ...rest } as T);
}
