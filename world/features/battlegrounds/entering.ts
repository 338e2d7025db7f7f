/** The ways onto a battleground: an invitation, and a login where a seat is still kept. */
import { BattleSpell } from "../../../data/client/battlegrounds.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_BATTLEFIELD_PORT,
  CMSG_BATTLEFIELD_STATUS,
  DESERTER_REFUSAL,
  SMSG_BATTLEGROUND_PLAYER_JOINED,
  SMSG_GROUP_JOINED_BATTLEGROUND,
} from "../../protocol/messages/battlegrounds.ts";
import { idOf } from "../../rules/character_ids.ts";
import { teleport } from "../../rules/motion/orders.ts";
import { choosingCopy, sendTo } from "../../rules/motion/transit.ts";
import { isBattleground } from "../../rules/places.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { comeBack, notify } from "../chat/api.ts";
import { joinBattleRaid } from "../groups/api.ts";
import { knowsSpell, learnSpell } from "../spellbook/api.ts";
import { prepare, showOutcome } from "./course.ts";
import { isDeserter, leave, vacate } from "./leaving.ts";
import { type Match, seatOf, seats } from "./match.ts";
import {
  bracketChanged,
  cancel,
  dequeue,
  showSeat,
  showTicket,
  type Ticket,
  ticketFor,
  ticketsOf,
} from "./queue.ts";
import { putBack, raise, returnPlace } from "./way_back.ts";

export function enteringBattles(world: World): void {
  world.handle(CMSG_BATTLEFIELD_PORT, "any", (player, { map, enters }) => {
    const ticket = ticketFor(player, map), match = ticket?.party.invitation?.match;
    if (ticket && !enters) cancel(world, ticket);
    else if (ticket && match) accept(world, ticket, match);
  });
  world.handle(CMSG_BATTLEFIELD_STATUS, "any", (player) => {
    const seat = seatOf(world, player);
    if (seat) showSeat(world, player, seat);
    for (const ticket of ticketsOf(player)) showTicket(world, ticket);
  });
  world.on(choosingCopy, (choice) => {
    if (!choice.map || !isBattleground(world, choice.map.id)) return;
    choice.map = undefined;
    notify(world, choice.player, "A battleground is entered through its queue.");
  });
  world.on(entering.loaded, (player) => resume(world, player));
  world.on(entering.done, (player) => {
    const seat = seatOf(world, player);
    if (seat?.match.phase === "over") showOutcome(world, player, seat);
    else if (seat) showSeat(world, player, seat);
  });
}

function accept(world: World, ticket: Ticket, match: Match): void {
  const { player, slot, party: { side, returnTo } } = ticket;
  if (isDeserter(player)) {
    world.send(player, SMSG_GROUP_JOINED_BATTLEGROUND, { map: DESERTER_REFUSAL });
    return cancel(world, ticket);
  }
  if (player.session.isBetweenMaps || !raise(world, player)) {
    return notify(world, player, "You cannot enter the battle just now.");
  }
  // Being put anywhere ends a flight.
  if (isInFlight(player)) teleport(world, player, player);
  // To go from one battle to another is no desertion.
  leave(world, player, { isExcused: true });
  dequeue(world, ticket);
  comeBack(world, player);
  sendTo(world, player, match.startOf(side), match.map);
  returnPlace.set(player, returnTo);
  // A character of imported content knows it from the start.
  if (!knowsSpell(player, BattleSpell.REMOVE_INSIGNIA)) {
    learnSpell(world, player, BattleSpell.REMOVE_INSIGNIA);
  }
  world.sendToAll(match.players(side), SMSG_BATTLEGROUND_PLAYER_JOINED, { guid: player.guid });
  const score = { killingBlows: 0, honorableKills: 0, deaths: 0, bonusHonor: 0 };
  const seat = {
    id: idOf(player),
    match,
    side,
    slot,
    score,
    objectives: match.bracket.kind.columns.map(() => 0),
  };
  match.seats.add(seat);
  seats.of(world).set(seat.id, seat);
  match.raids[side] = joinBattleRaid(world, player, match.raids[side]);
  if (match.startedAt === undefined) prepare(world, match);
  showSeat(world, player, seat);
  world.emit(bracketChanged, match.bracket);
}

function resume(world: World, player: Player): void {
  const seat = seatOf(world, player);
  if (seat?.match.map.id === player.map.id) {
    seat.forfeit?.cancel();
    seat.forfeit = undefined;
    player.map = seat.match.map;
    return;
  }
  // A game master has moved it meanwhile.
  if (seat) vacate(world, seat);
  if (isBattleground(world, player.map.id)) putBack(world, player);
}
