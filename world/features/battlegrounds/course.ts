/** A match from its preparation to its end, which comes early if a side stays short. */
import { BattleSound, preparationMsOn } from "../../../data/client/battlegrounds.ts";
import { type Side, SIDE_TITLES, SIDES } from "../../../data/client/sides.ts";
import { AuraType } from "../../../data/client/spell_codes.ts";
import { GATES_EVENT } from "../../../data/content/battlegrounds.ts";
import { distance } from "../../../lib/geometry.ts";
import { MINUTE_MS } from "../../../lib/time.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { counted } from "../../../lib/words.ts";
import { isUnit, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAurasOfType } from "../../rules/auras/auras.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { leaveCombat } from "../../rules/combat/threat.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { switchObject } from "../game_objects/api.ts";
import { goBack, holdStill, vacate } from "./leaving.ts";
import { giveMarks } from "./marks.ts";
import { type Match, matchDecided, matchesOf, type Seat, seatOf } from "./match.ts";
import { bracketChanged, showSeat } from "./queue.ts";
import { showScoreboard } from "./scoreboard.ts";
import { raise } from "./way_back.ts";

const GATE_WARNINGS_MS = [MINUTE_MS, 30_000];
const START_CHECK_MS = 1000;
const SHORT_SIDE_MS = 5 * MINUTE_MS;
const SHORT_SIDE_WARNINGS_MS = [300, 240, 180, 120, 60, 45, 30, 15].map((seconds) => 1000 * seconds);
const LINGER_MS = 2 * MINUTE_MS;

/** While a side is short, the timers that warn of the end and bring it. */
const countdowns = new WeakMap<Match, readonly Timer[]>();

export function course(world: World): void {
  world.on(bracketChanged, (bracket) => matchesOf(world, bracket).forEach(countHeads));
  world.on(matchDecided, (match) => conclude(world, match));
}

/** The first player has come. */
export function prepare(world: World, match: Match): void {
  const preparationMs = preparationMsOn(match.map.id);
  match.startedAt = world.now;
  for (const ms of GATE_WARNINGS_MS.filter((ms) => ms < preparationMs)) {
    const warning = `The gates open in ${spoken(ms)}.`;
    match.after(preparationMs - ms, () => match.phase === "preparing" && match.announce(warning));
  }
  const guard = match.every(START_CHECK_MS, () => {
    if (match.phase === "preparing") keepAtStarts(world, match);
    else guard.cancel();
  });
  match.after(preparationMs, () => begin(world, match));
}

export function begin(world: World, match: Match): void {
  if (match.phase !== "preparing") return;
  match.phase = "running";
  // A client that comes later can tell by the match's age alone that the gates are open.
  match.startedAt = world.now - preparationMsOn(match.map.id);
  for (const gate of match.ground.entitiesOf(GATES_EVENT)) if (!isUnit(gate)) switchObject(world, gate, 0);
  match.tellRules((rules) => rules.onBegin?.());
  match.announce(`The battle for ${match.bracket.name} has begun!`);
  match.playSound(BattleSound.BEGUN);
  countHeads(match);
}

export function cutShort(match: Match, winner: Side | undefined): void {
  if (match.phase !== "over") match.isCutShort = true;
  match.end(winner);
}

export function showOutcome(world: World, player: Player, seat: Seat): void {
  holdStill(world, player, true);
  showScoreboard(world, player, seat.match);
  showSeat(world, player, seat);
}

function keepAtStarts(world: World, match: Match): void {
  const { startYards } = match.bracket.battleground;
  for (const player of startYards > 0 ? match.players() : []) {
    const start = match.startOf(match.sideOf(player));
    if (world.isPlaced(player) && distance(player, start) > startYards) sendTo(world, player, start);
  }
}

function countHeads(match: Match): void {
  const isShort = match.phase === "running" &&
    SIDES.some((side) => match.seatsOf(side).length < match.fewest);
  if (isShort === countdowns.has(match)) return;
  countdowns.get(match)?.forEach((timer) => timer.cancel());
  countdowns.delete(match);
  if (!isShort) return;
  const warn = (ms: number): void =>
    match.announce(`A side is short of players. The battle ends in ${spoken(ms)}.`);
  countdowns.set(match, [
    ...SHORT_SIDE_WARNINGS_MS.map((ms) => match.after(SHORT_SIDE_MS - ms, () => warn(ms))),
    match.after(SHORT_SIDE_MS, () => cutShort(match, earlyWinnerOf(match))),
  ]);
}

function earlyWinnerOf(match: Match): Side | undefined {
  const lead = match.seatsOf("alliance").length - match.seatsOf("horde").length;
  let leader: Side | undefined;
  match.tellRules((rules) => leader = rules.leader?.());
  return leader ?? (lead === 0 ? undefined : lead > 0 ? "alliance" : "horde");
}

function conclude(world: World, match: Match): void {
  const { winner, map } = match;
  match.closesAt = world.now + LINGER_MS;
  match.tellRules((rules) => rules.onEnd?.(winner));
  match.announce(winner ? `The ${SIDE_TITLES[winner]} wins!` : "The battle ends with no winner.");
  if (winner) {
    match.playSound(winner === "horde" ? BattleSound.HORDE_WINS : BattleSound.ALLIANCE_WINS, winner);
  }
  for (const unit of map.others.all().filter(isUnit)) {
    unit.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS | UnitFlag.IMMUNE_TO_CREATURES, true);
    stopAttack(world, unit);
    leaveCombat(unit);
  }
  for (const player of match.players()) world.guard(player, () => standDown(world, player, match));
  world.after(LINGER_MS, map, () => {
    for (const seat of match.seats) {
      const player = world.players.get(seat.id);
      if (player) world.guard(player, () => goBack(world, player));
      else vacate(world, seat);
    }
  });
}

function standDown(world: World, player: Player, match: Match): void {
  removeAurasOfType(world, player, AuraType.SPIRIT_OF_REDEMPTION);
  raise(world, player);
  interruptCast(world, player);
  stopAttack(world, player);
  leaveCombat(player);
  giveMarks(world, player, match);
  showOutcome(world, player, seatOf(world, player)!);
}

function spoken(ms: number): string {
  return ms < MINUTE_MS ? counted(ms / 1000, "second") : counted(ms / MINUTE_MS, "minute");
}
