/** Filling matches from the queues, founding new ones, and closing those that nobody is left in. */
import { bySide, type Side, SIDES } from "../../../data/client/sides.ts";
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { fillCopy } from "../spawns/api.ts";
import { isHolidayOn } from "../world_events/api.ts";
import { type Bracket, Match, matchDecided, matches, matchesOf } from "./match.ts";
import { bracketChanged, cancel, noteWait, type Party, queueOf, showTicket } from "./queue.ts";
import { sendBack } from "./way_back.ts";

const INVITATION_MS = 80_000;
const REMINDER_MS = 60_000;

/** While it is on, one player is enough for a match, and such a match never ends for want of more. */
export const testing = new Resource(() => ({ isOn: false }));

export function matching(world: World): void {
  // All that changes in one tick is weighed together, in the next.
  const due = new Set<Bracket>();
  world.on(bracketChanged, (bracket) => {
    if (due.has(bracket)) return;
    due.add(bracket);
    world.after(0, undefined, () => {
      due.delete(bracket);
      arrange(world, bracket);
    });
  });
  world.on(matchDecided, (match) => recallInvitations(world, match));
}

function arrange(world: World, bracket: Bracket): void {
  for (const match of matchesOf(world, bracket)) {
    if (match.seats.size + match.invited.alliance + match.invited.horde === 0) close(world, match);
    else if (match.phase !== "over") fill(world, match);
  }
  while (hasEnoughWaiting(world, bracket)) fill(world, found(world, bracket));
}

/** From the longest waiting on, each party that still fits. */
function chosen(world: World, bracket: Bracket, side: Side, room: number, match?: Match): Party[] {
  return [...queueOf(world, bracket).parties].filter((party) => {
    const { wish, invitation, tickets } = party;
    const wantsAnother = wish && wish !== match && wish.phase !== "over";
    if (party.side !== side || invitation || wantsAnother || tickets.size > room) return false;
    room -= tickets.size;
    return true;
  });
}

function hasEnoughWaiting(world: World, bracket: Bracket): boolean {
  const { minPlayers, maxPlayers } = bracket.battleground;
  const { alliance, horde } = bySide((side) =>
    chosen(world, bracket, side, maxPlayers).reduce((sum, { tickets }) => sum + tickets.size, 0)
  );
  return testing.of(world).isOn ? alliance + horde > 0 : Math.min(alliance, horde) >= minPlayers;
}

function fill(world: World, match: Match): void {
  for (const side of SIDES) {
    const room = match.bracket.battleground.maxPlayers - match.seatsOf(side).length - match.invited[side];
    for (const party of chosen(world, match.bracket, side, room, match)) invite(world, party, match);
  }
}

function found(world: World, bracket: Bracket): Match {
  const taken = matchesOf(world, bracket).map(({ number }) => number), { map, holiday } = bracket.kind;
  const fewest = testing.of(world).isOn ? 0 : bracket.battleground.minPlayers;
  const isHoliday = holiday !== undefined && isHolidayOn(world, holiday);
  let number = 1;
  while (taken.includes(number)) number++;
  const copy = world.openCopy(map, undefined, (copy) => {
    matches.of(world).set(copy, new Match(world, copy, bracket, number, fewest, isHoliday));
  });
  fillCopy(world, copy);
  return matches.of(world).get(copy)!;
}

function invite(world: World, party: Party, match: Match): void {
  const show = (): void => party.tickets.forEach((ticket) => showTicket(world, ticket));
  const expire = (): void => party.tickets.forEach((ticket) => cancel(world, ticket));
  party.invitation = {
    match,
    expiresAt: world.now + INVITATION_MS,
    timers: [world.after(REMINDER_MS, undefined, show), world.after(INVITATION_MS, undefined, expire)],
  };
  match.invited[party.side] += party.tickets.size;
  noteWait(world, party);
  show();
}

/** Those who were invited to a match that is now over keep their place in the queue. */
function recallInvitations(world: World, match: Match): void {
  for (const party of queueOf(world, match.bracket).parties) {
    if (party.invitation?.match !== match) continue;
    party.invitation.timers.forEach((timer) => timer.cancel());
    party.invitation = undefined;
    match.invited[party.side] -= party.tickets.size;
    party.tickets.forEach((ticket) => showTicket(world, ticket));
  }
  world.emit(bracketChanged, match.bracket);
}

/** It waits for those whose clients are still loading its map. */
function close(world: World, match: Match): void {
  match.end(undefined);
  for (const visitor of world.playersOn(match.map)) sendBack(world, visitor);
  if (world.playersOn(match.map).length > 0) return;
  matches.of(world).delete(match.map);
  world.closeCopy(match.map);
}
