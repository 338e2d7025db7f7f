/** Who waits for which bracket, and what each client is told of that. */
import { bySide, type Side } from "../../../data/client/sides.ts";
import type { Place } from "../../../data/content/players.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component, Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { BattleStatus, QUEUE_SLOTS, SMSG_BATTLEFIELD_STATUS } from "../../protocol/messages/battlegrounds.ts";
import { sideOf } from "../../rules/places.ts";
import { type Bracket, type Match, type Seat, seatOf } from "./match.ts";

/** Those who joined together, and are invited together. */
export interface Party {
  readonly bracket: Bracket;
  readonly side: Side;
  /** The match that it asked for, if any. */
  readonly wish: Match | undefined;
  /** Where its members will be after the match. */
  readonly returnTo: Place;
  readonly joinedAt: number;
  readonly tickets: Set<Ticket>;
  invitation?: { readonly match: Match; readonly expiresAt: number; readonly timers: readonly Timer[] };
}

export interface Ticket {
  readonly player: Player;
  readonly party: Party;
  readonly slot: number;
}

interface Queue {
  /** In the order of joining, with those who are invited. */
  readonly parties: Set<Party>;
  /** How long the last few of each side waited. */
  readonly waitsMs: Record<Side, number[]>;
}

/** Someone has joined or left a bracket's queue or one of its matches. */
export const bracketChanged = new GameEvent<Bracket>();

const WAITS_AVERAGED = 10;

const queues = new Resource(() => new Map<Bracket, Queue>());
const tickets = new Component<readonly Ticket[]>();

export function queueOf(world: World, bracket: Bracket): Queue {
  return queues.of(world).getOrInsertComputed(
    bracket,
    () => ({ parties: new Set(), waitsMs: bySide(() => []) }),
  );
}

export function ticketsOf(player: Player): readonly Ticket[] {
  return tickets.find(player) ?? [];
}

export function ticketFor(player: Player, map: number): Ticket | undefined {
  return ticketsOf(player).find(({ party }) => party.bracket.kind.map === map);
}

export function freeSlotOf(world: World, player: Player): number | undefined {
  const taken = [seatOf(world, player), ...ticketsOf(player)].map((each) => each?.slot);
  return Array.from({ length: QUEUE_SLOTS }, (_, slot) => slot).find((slot) => !taken.includes(slot));
}

/** Each must have a free slot. */
export function enqueue(
  world: World,
  players: readonly Player[],
  wanted: Pick<Party, "bracket" | "wish" | "returnTo">,
): void {
  const party: Party = {
    ...wanted,
    side: sideOf(world, players[0]),
    joinedAt: world.now,
    tickets: new Set(),
  };
  queueOf(world, party.bracket).parties.add(party);
  for (const player of players) {
    const ticket = { player, party, slot: freeSlotOf(world, player)! };
    party.tickets.add(ticket);
    tickets.set(player, [...ticketsOf(player), ticket]);
    showTicket(world, ticket);
  }
  world.emit(bracketChanged, party.bracket);
}

/** Its client is not told, since a seat may take the slot over. */
export function dequeue(world: World, ticket: Ticket): void {
  const { player, party } = ticket, { invitation } = party;
  tickets.set(player, ticketsOf(player).filter((each) => each !== ticket));
  party.tickets.delete(ticket);
  if (invitation) invitation.match.invited[party.side]--;
  if (party.tickets.size === 0) {
    invitation?.timers.forEach((timer) => timer.cancel());
    queueOf(world, party.bracket).parties.delete(party);
  }
  world.emit(bracketChanged, party.bracket);
}

export function cancel(world: World, ticket: Ticket): void {
  dequeue(world, ticket);
  clearSlot(world, ticket.player, ticket.slot);
}

export function noteWait(world: World, { bracket, side, joinedAt }: Party): void {
  const waits = queueOf(world, bracket).waitsMs[side];
  if (waits.push(world.now - joinedAt) > WAITS_AVERAGED) waits.shift();
}

export function clearSlot(world: World, player: Player, slot: number): void {
  world.send(player, SMSG_BATTLEFIELD_STATUS, { slot, map: 0 });
}

export function showTicket(world: World, { player, party, slot }: Ticket): void {
  const { bracket, side, wish, joinedAt, invitation } = party, waits = queueOf(world, bracket).waitsMs[side];
  // A client shows 0 as not known.
  const averageMs = waits.length < WAITS_AVERAGED ? 0 : waits.reduce((sum, ms) => sum + ms) / waits.length;
  const status = invitation
    ? { status: BattleStatus.INVITED, invited: { remainingMs: invitation.expiresAt - world.now } }
    : { status: BattleStatus.QUEUED, queued: { averageMs, waitedMs: world.now - joinedAt } };
  world.send(player, SMSG_BATTLEFIELD_STATUS, {
    slot,
    map: bracket.kind.map,
    battle: { bracket: bracket.index, match: (invitation?.match ?? wish)?.number ?? 0, ...status },
  });
}

export function showSeat(world: World, player: Player, { match, slot }: Seat): void {
  const { bracket, number, startedAt = world.now, closesAt } = match;
  const closesInMs = closesAt === undefined ? 0 : Math.max(1, closesAt - world.now);
  world.send(player, SMSG_BATTLEFIELD_STATUS, {
    slot,
    map: bracket.kind.map,
    battle: {
      bracket: bracket.index,
      match: number,
      status: BattleStatus.PLAYING,
      playing: { closesInMs, elapsedMs: world.now - startedAt },
    },
  });
}
