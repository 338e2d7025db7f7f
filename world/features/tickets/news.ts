/** Tells players of answers, and staff of unread tickets. Either may come from another process, so it asks. */
import type { Player } from "../../kernel/entity.ts";
import { Level } from "../../kernel/operators.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_GM_TICKET_STATUS_UPDATE, TicketChange } from "../../protocol/messages/tickets.ts";
import { tellSystem } from "../chat/api.ts";
import { FETCH_NEWS, type Listed, MARK_TOLD, type Tidings } from "./api.ts";
import { watch } from "./state.ts";
import { surveyed } from "./survey.ts";
import { chatLines } from "./wording.ts";

const ASK_MS = 3000;
const MAX_ANNOUNCED = 5;

export function ticketNews(world: World): void {
  let isAsking = false;
  const done = (): void => void (isAsking = false);
  world.every(ASK_MS, undefined, () => {
    const players = present(world);
    if (isAsking || players.size === 0) return;
    isAsking = true;
    const request = { accountIds: [...players.keys()], wantsUnread: players.values().some(isWatching) };
    world.errands.ask(FETCH_NEWS, request, (outcome) => {
      const told = outcome.ok ? deliver(world, outcome.answer.tidings, outcome.answer.unread) : [];
      if (told.length > 0) world.errands.ask(MARK_TOLD, told, done);
      else done();
    });
  });
}

/** By account. */
function present(world: World): Map<number, Player> {
  const placed = world.players.values().filter((player) => world.isPlaced(player));
  return new Map(placed.map((player) => [player.session.character.accountId, player]));
}

function isWatching(player: Player): boolean {
  return player.session.account.level >= Level.GAME_MASTER && watch.of(player).isOn;
}

/** Gives the ids of the tidings that reached their player. */
function deliver(world: World, tidings: readonly Tidings[], unread: readonly Listed[]): number[] {
  const players = present(world), heard = tidings.filter(({ accountId }) => players.has(accountId));
  for (const { accountId, lines, request, survey } of heard) {
    const player = players.get(accountId)!;
    tell(world, player, lines);
    if (request?.characterId !== player.session.character.id) continue;
    if (survey) surveyed.set(player, survey);
    world.send(player, SMSG_GM_TICKET_STATUS_UPDATE, {
      change: request.isOpen ? TicketChange.UPDATED : survey ? TicketChange.SURVEY : TicketChange.CLOSED,
    });
  }
  for (const player of players.values().filter(isWatching)) announce(world, player, unread);
  return heard.map(({ id }) => id);
}

function announce(world: World, player: Player, unread: readonly Listed[]): void {
  const state = watch.of(player),
    fresh = unread.filter(({ id, updatedAt }) => state.announced.get(id) !== updatedAt);
  state.announced = new Map(unread.map(({ id, updatedAt }) => [id, updatedAt]));
  tell(world, player, fresh.slice(0, MAX_ANNOUNCED).map(({ line }) => `Ticket ${line}`));
  if (fresh.length > MAX_ANNOUNCED) tell(world, player, ["More tickets are unread. See .tickets"]);
}

function tell(world: World, player: Player, lines: readonly string[]): void {
  for (const line of chatLines(lines)) tellSystem(world, player, line);
}
