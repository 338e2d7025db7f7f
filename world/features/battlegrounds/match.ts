/** One match on its own copy of a map, and all that its rules can do to it. */
import { type BySide, bySide, otherSide, type Side, SIDES } from "../../../data/client/sides.ts";
import { type Battleground, GATES_EVENT } from "../../../data/content/battlegrounds.ts";
import { type Place } from "../../../data/content/players.ts";
import { exp } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Resource } from "../../kernel/component.ts";
import type { Entity, GameMap, Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { ChatType, Language, SMSG_MESSAGECHAT } from "../../protocol/messages/chat.ts";
import { SMSG_PLAY_SOUND } from "../../protocol/messages/sounds.ts";
import { idOf } from "../../rules/character_ids.ts";
import { mapVariable, setMapVariable } from "../../rules/map_variables.ts";
import { sideOf } from "../../rules/places.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { sendWorldState } from "../../rules/world_states.ts";
import { addBonusHonor } from "../honor/api.ts";
import { addReputation } from "../reputation/api.ts";
import { Ground } from "./ground.ts";
import type { BattleRules, BattleTerms } from "./kind.ts";

export interface BattleKind extends BattleTerms {
  /** Nothing has spawned yet, and no event is in any state. Set the first events, graveyards and states here. */
  rulesFor(match: Match): BattleRules;
}

/** A battleground that the content has and that has rules, for one range of levels. */
export interface Bracket {
  readonly battleground: Battleground;
  readonly kind: BattleKind;
  readonly name: string;
  readonly index: number;
  readonly levels: readonly [min: number, max: number];
}

/** A character's place in a match. It is kept for a while if the character leaves the world. */
export interface Seat {
  readonly id: number;
  readonly match: Match;
  readonly side: Side;
  /** Which of its client's queue slots shows the match. */
  readonly slot: number;
  readonly score: { killingBlows: number; honorableKills: number; deaths: number; bonusHonor: number };
  /** One for each of the kind's `columns`. */
  readonly objectives: number[];
  /** While it is out of the world. */
  forfeit?: Timer;
}

/** By their maps. */
export const matches = new Resource(() => new Map<GameMap, Match>());
/** By character id. */
export const seats = new Resource(() => new Map<number, Seat>());

/** The rules have named the winner, or nobody. */
export const matchDecided = new GameEvent<Match>();

const VOICES = { alliance: ChatType.BATTLE_ALLIANCE, horde: ChatType.BATTLE_HORDE };

export class Match {
  phase: "preparing" | "running" | "over" = "preparing";
  winner: Side | undefined;
  /** Whether a side was short or a game master stopped it, so that the rules did not decide it. */
  isCutShort = false;
  /** In game time: when the first player came, and when the last will be sent away. */
  startedAt: number | undefined;
  closesAt: number | undefined;
  readonly seats = new Set<Seat>();
  /** How many of each side have an invitation open. */
  readonly invited = bySide(() => 0);
  readonly raids = bySide((): number | undefined => undefined);
  /** The ids of the world states that it shows. */
  readonly states = new Set<number>();
  readonly ground: Ground;
  readonly rules: BattleRules;

  constructor(
    readonly world: World,
    readonly map: GameMap,
    readonly bracket: Bracket,
    /** What players know it by: the lowest that was free in its bracket. */
    readonly number: number,
    /** With fewer than this on a side, it ends early. */
    readonly fewest: number,
    readonly isHoliday: boolean,
  ) {
    this.ground = new Ground(world, map);
    this.ground.setEvent(GATES_EVENT, 0);
    this.rules = bracket.kind.rulesFor(this);
  }

  seatsOf(side: Side): Seat[] {
    return this.seats.values().filter((seat) => seat.side === side).toArray();
  }

  /** Those who play in it and are in the world. */
  players(side?: Side): Player[] {
    return [...side ? this.seatsOf(side) : this.seats].flatMap(({ id }) => this.world.players.get(id) ?? []);
  }

  sideOf(player: Player): Side {
    return sideOf(this.world, player);
  }

  startOf(side: Side): Place {
    return this.world.content.battlePlaces.get(this.bracket.battleground.starts[side])!;
  }

  /** Neither of these runs once the match is over. */
  after(ms: number, action: () => void): Timer {
    return this.world.after(ms, this.map, () => this.phase !== "over" && action());
  }

  every(ms: number, action: () => void): Timer {
    return this.world.every(ms, this.map, () => this.phase !== "over" && action());
  }

  state(id: number): number {
    return mapVariable(this.map, id);
  }

  /** A world state, which conditions can test too. */
  setState(id: number, value: number): void {
    if (this.states.has(id) && this.state(id) === value) return;
    this.states.add(id);
    setMapVariable(this.world, this.map, id, value);
    sendWorldState(this.world, this.world.playersOn(this.map), id, value);
  }

  /** The side whose world state is the greater, if either is. */
  sideAhead(states: BySide<number>): Side | undefined {
    return SIDES.find((side) => this.state(states[side]) > this.state(states[otherSide(side)]));
  }

  /** To all, in a side's colour or in none. */
  announce(text: string, side?: Side, about?: Entity): void {
    this.world.sendToAll(this.world.playersOn(this.map), SMSG_MESSAGECHAT, {
      type: side ? VOICES[side] : ChatType.BATTLE_NEUTRAL,
      language: Language.UNIVERSAL,
      sender: about?.guid ?? NO_GUID,
      text,
      tag: 0,
    });
  }

  playSound(sound: number, side?: Side): void {
    this.world.sendToAll(this.players(side), SMSG_PLAY_SOUND, { sound });
  }

  /** One more in one of the kind's `columns`. */
  credit(player: Player, column: string): void {
    const seat = seatOf(this.world, player), index = this.bracket.kind.columns.indexOf(column);
    if (index < 0) throw new Error(`${this.bracket.name} has no column ${column}`);
    if (seat?.match === this) seat.objectives[index]++;
  }

  /** To each of a side, what so many kills at the battleground's highest level are worth. */
  giveHonor(side: Side, kills: number): void {
    const honor = honorOfKills(this.bracket.battleground.maxLevel, kills);
    for (const player of honor > 0 ? this.players(side) : []) {
      addBonusHonor(this.world, player, honor);
      seatOf(this.world, player)!.score.bonusHonor += honor;
    }
  }

  giveReputation(side: Side, faction: number, amount: number): void {
    for (const player of this.players(side)) addReputation(this.world, player, faction, amount);
  }

  /** Each of a side casts it on itself. */
  castOn(side: Side, spell: number): void {
    for (const player of this.players(side)) {
      triggerSpell(this.world, spell, { caster: player, target: player });
    }
  }

  /** Only the first verdict counts, so that nothing is given twice. */
  end(winner: Side | undefined): void {
    if (this.phase === "over") return;
    this.phase = "over";
    this.winner = winner;
    this.world.emit(matchDecided, this);
  }

  /** A fault in the rules must keep nobody in the match. */
  tellRules(tell: (rules: BattleRules) => void): void {
    this.world.guard(undefined, () => tell(this.rules));
  }
}

export function seatOf(world: World, player: Player): Seat | undefined {
  return seats.of(world).get(idOf(player));
}

/** The match on whose map the entity is. */
export function matchAround(world: World, { map }: Entity): Match | undefined {
  return map?.copy ? matches.of(world).get(map) : undefined;
}

/** In the order of their founding. */
export function matchesOf(world: World, bracket: Bracket): Match[] {
  return matches.of(world).values().filter((match) => match.bracket === bracket).toArray();
}

/** CMaNGOS's curve through the honor of one kill at each level. */
function honorOfKills(level: number, kills: number): number {
  return Math.ceil(kills * (0.59357 * exp((level + 23.54042) / 26.07859) - 0.53177));
}
