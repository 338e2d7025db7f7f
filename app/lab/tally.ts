/** What each seat did, read from true state. A verdict is a whole side's, and this says who earned it. */
import { matchDecided, type Seat as BattleSeat, seatOf } from "../../world/features/battlegrounds/api.ts";
import { isPlayer, type Unit } from "../../world/kernel/entity.ts";
import { entering } from "../../world/kernel/events.ts";
import type { World } from "../../world/kernel/world.ts";
import { damageTaken, healed, unitDied } from "../../world/rules/combat/damage.ts";
import { masterOf } from "../../world/rules/ownership.ts";
import type { Listed, Seat } from "./lineup.ts";

export interface SeatTally extends Pick<Listed, "number" | "name" | "side" | "class" | "role"> {
  /** Health taken from others, by it and its pets. */
  readonly damage: number;
  /** Health given back by spells. */
  readonly healing: number;
  readonly deaths: number;
  /** The scoreboard's own columns, such as `captures`, over the matches that it has not left early. */
  readonly objectives: Readonly<Record<string, number>>;
}

interface Counts {
  name: string;
  damage: number;
  healing: number;
  deaths: number;
  readonly finishedMatches: Set<BattleSeat>;
}

export class Tally {
  /** In the lineup's order. */
  readonly #counts: readonly Counts[];

  constructor(private readonly world: World, private readonly lineup: readonly Seat[]) {
    // The death that a seat begins with does not count.
    this.#counts = lineup.map(({ name, dead }) => (
      { name, damage: 0, healing: 0, deaths: dead ? -1 : 0, finishedMatches: new Set() }
    ));
    world.on(
      entering.done,
      ({ session: { character } }) => this.#counts[character.id - 1].name = character.name,
    );
    world.on(damageTaken, ({ attacker, victim, amount, overkill = 0 }) => {
      const dealer = masterOf(attacker);
      if (dealer !== masterOf(victim)) this.#add(dealer, "damage", amount - overkill);
    });
    world.on(healed, ({ healer, amount }) => this.#add(masterOf(healer), "healing", amount));
    world.on(unitDied, ({ victim }) => this.#add(victim, "deaths", 1));
    world.on(matchDecided, ({ seats }) => {
      for (const seat of seats) this.#counts[seat.id - 1].finishedMatches.add(seat);
    });
  }

  get seats(): SeatTally[] {
    return this.lineup.map(({ number, side, class: calling, role }) => {
      const { name, damage, healing } = this.#counts[number - 1];
      return {
        ...{ number, name, side, class: calling, role, damage, healing },
        deaths: this.deathsOf(number),
        objectives: this.#objectivesOf(number),
      };
    });
  }

  deathsOf(seat: number): number {
    return Math.max(0, this.#counts[seat - 1].deaths);
  }

  #add(unit: Unit, what: "damage" | "healing" | "deaths", amount: number): void {
    if (isPlayer(unit)) this.#counts[unit.session.character.id - 1][what] += amount;
  }

  #objectivesOf(seat: number): Record<string, number> {
    const player = this.world.players.get(seat), current = player && seatOf(this.world, player);
    const played = new Set([...this.#counts[seat - 1].finishedMatches, ...current ? [current] : []]);
    const sums: Record<string, number> = {};
    for (const { match, objectives } of played) {
      match.bracket.kind.columns.forEach((column, i) => sums[column] = (sums[column] ?? 0) + objectives[i]);
    }
    return sums;
  }
}
