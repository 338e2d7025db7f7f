/** Every way out of a match, and what it costs one who leaves before the end. */
import { BattleSpell } from "../../../data/client/battlegrounds.ts";
import { otherSide } from "../../../data/client/sides.ts";
import { AuraType } from "../../../data/client/spell_codes.ts";
import { Resource } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { characterDeleted, entering, entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import {
  CMSG_LEAVE_BATTLEFIELD,
  SMSG_BATTLEGROUND_PLAYER_LEFT,
} from "../../protocol/messages/battlegrounds.ts";
import { SMSG_CLIENT_CONTROL_UPDATE } from "../../protocol/messages/movement.ts";
import { addAura, removeAuras, removeAurasOfType } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { idOf } from "../../rules/character_ids.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { setRooted } from "../../rules/motion/orders.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { triggerReached } from "../area_triggers/api.ts";
import { notify, wentAway } from "../chat/api.ts";
import { leaveBattleRaid } from "../groups/api.ts";
import { matchAround, type Seat, seatOf, seats } from "./match.ts";
import { bracketChanged, clearSlot, dequeue, ticketsOf } from "./queue.ts";
import { raise, sendBack } from "./way_back.ts";

const SEAT_KEPT_MS = 5 * 60_000;

/** Those who stayed away until their seat was gone. A restart forgives them. */
const absconders = new Resource(() => new Set<number>());

export function leavingBattles(world: World): void {
  world.handle(CMSG_LEAVE_BATTLEFIELD, "any", (player) => {
    const match = matchAround(world, player);
    if (!match) return;
    if (isInCombat(player) && match.phase !== "over") notify(world, player, "You cannot leave in a fight.");
    else goBack(world, player);
  });
  world.on(triggerReached, ({ player, trigger }) => {
    const match = matchAround(world, player);
    if (!match) return;
    const { exits } = match.bracket.kind, side = match.sideOf(player);
    if (exits[side].includes(trigger)) goBack(world, player);
    else if (exits[otherSide(side)].includes(trigger)) {
      notify(world, player, "That is the other side's way out.");
    }
  });
  world.on(wentAway, (player) => seatOf(world, player) && !isOnDuty(player) && goBack(world, player));
  world.on(leavingMap, (player) => {
    const match = matchAround(world, player);
    if (!match) return;
    leave(world, player);
    world.emit(bracketChanged, match.bracket);
  });
  world.on(entityLeaving, (entity) => isPlayer(entity) && logOut(world, entity));
  world.on(entering.done, (player) => absconders.of(world).delete(idOf(player)) && brand(world, player));
  world.on(characterDeleted, (id) => {
    const seat = seats.of(world).get(id);
    if (seat) vacate(world, seat);
    absconders.of(world).delete(id);
  });
}

export function isDeserter(player: Player): boolean {
  return aurasOn.of(player).some(({ spell }) => spell.id === BattleSpell.DESERTER);
}

export function goBack(world: World, player: Player): void {
  leave(world, player);
  sendBack(world, player);
}

/** Takes the player out of its match, if it has one, but not off the map. */
export function leave(world: World, player: Player, { isExcused }: { isExcused?: boolean } = {}): void {
  const seat = seatOf(world, player);
  if (!seat) return;
  const { match, slot } = seat;
  withdraw(player, seat);
  vacate(world, seat);
  clearSlot(world, player, slot);
  if (match.phase === "over") holdStill(world, player, false);
  for (const type of [AuraType.MOUNTED, AuraType.SPIRIT_OF_REDEMPTION]) {
    removeAurasOfType(world, player, type);
  }
  removeAuras(world, player, ({ spell }) => spell.id === BattleSpell.AWAITING_WAVE);
  // A death in this tick is yet to be settled.
  if (!raise(world, player)) world.after(0, player, () => raise(world, player));
  if (match.phase !== "over" && !isExcused) brand(world, player);
}

/** The character need not be in the world. */
export function vacate(world: World, seat: Seat): void {
  const { id, match, side } = seat;
  seat.forfeit?.cancel();
  match.seats.delete(seat);
  seats.of(world).delete(id);
  leaveBattleRaid(world, id);
  world.sendToAll(match.players(side), SMSG_BATTLEGROUND_PLAYER_LEFT, {
    guid: makeGuid(HighGuid.PLAYER, id),
  });
  world.emit(bracketChanged, match.bracket);
}

/** Once a match is over, nobody moves and nobody can be hurt. */
export function holdStill(world: World, player: Player, isHeld: boolean): void {
  setRooted(world, player, "battle", isHeld);
  player.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS | UnitFlag.CONTROL_LOST, isHeld);
  world.send(player, SMSG_CLIENT_CONTROL_UPDATE, { guid: player.guid, mayMove: !isHeld });
}

function withdraw(player: Player, { match }: Seat): void {
  if (match.phase === "running") match.tellRules((rules) => rules.onWithdraw?.(player));
}

function logOut(world: World, player: Player): void {
  const seat = seatOf(world, player), match = matchAround(world, player);
  for (const ticket of ticketsOf(player)) dequeue(world, ticket);
  if (match) world.emit(bracketChanged, match.bracket);
  if (!seat) return;
  withdraw(player, seat);
  seat.forfeit ??= world.after(SEAT_KEPT_MS, seat.match.map, () => {
    if (seat.match.phase !== "over") absconders.of(world).add(seat.id);
    vacate(world, seat);
  });
}

function brand(world: World, player: Player): void {
  const spell = world.content.spells.get(BattleSpell.DESERTER);
  if (spell && !isOnDuty(player)) addAura(world, player, { spell, caster: player });
}
