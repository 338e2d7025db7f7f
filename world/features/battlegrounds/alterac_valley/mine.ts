/** A mine goes to the side that kills its master, and sends it reinforcements until its first owners return. */
import { type Side, SIDE_TITLES } from "../../../../data/client/sides.ts";
import type { Stronghold } from "../../../../data/client/strongholds.ts";
import type { Timer } from "../../../../lib/timer_queue.ts";
import type { Entity, Player, Unit } from "../../../kernel/entity.ts";
import { giveKillCredit } from "../../quests/api.ts";
import { BannerSound } from "../banners.ts";
import { Holding } from "../holding.ts";
import type { Match } from "../match.ts";
import { proclaim, yell } from "./heralds.ts";
import type { Reinforcements } from "./reinforcements.ts";

export interface MineRows {
  readonly events: { readonly master: number; readonly miners: number };
  readonly masters: Readonly<Record<Side | "neutral", number>>;
  /** The chests that only its holder may open. */
  readonly supplies: number;
  /** What its first master yells at the side that starts beside it. */
  readonly taunt: { readonly text: number; readonly at: Side };
}

/** Irondeep, then Coldtooth. */
export const MINE_ROWS: readonly MineRows[] = [{
  events: { master: 46, miners: 50 },
  masters: { neutral: 11657, alliance: 13078, horde: 13079 },
  supplies: 178785,
  taunt: { text: 10024, at: "alliance" },
}, {
  events: { master: 47, miners: 51 },
  masters: { neutral: 11677, alliance: 13086, horde: 13088 },
  supplies: 178784,
  taunt: { text: 10025, at: "horde" },
}];

const SPAWN_STATES = { alliance: 0, horde: 1, neutral: 2 };
const QUEST_CREDIT = 13796;
const TAUNT_MS = 25_000;
/** The old master's body lies this long to be looted, and then the new one comes. */
const SUCCESSION_MS = 30_000;
const YIELD_MS = 45_000;
const HELD_MS = 20 * 60_000;

export class Mine {
  readonly holding: Holding;
  #timers: readonly Timer[] = [];

  constructor(
    private readonly match: Match,
    stronghold: Stronghold,
    private readonly rows: MineRows,
    private readonly reinforcements: Reinforcements,
  ) {
    this.holding = new Holding(match, stronghold);
    this.#revert();
    match.after(TAUNT_MS, () => yell(match, rows.masters.neutral, rows.taunt.text, rows.taunt.at));
  }

  bars(player: Player, object: Entity): boolean {
    return object.entry === this.rows.supplies && this.holding.owner !== this.match.sideOf(player);
  }

  onDeath(victim: Unit, killer: Player): void {
    const { match, holding } = this, side = match.sideOf(killer);
    if (holding.owner === side || victim.entry !== this.rows.masters[holding.owner ?? "neutral"]) return;
    match.credit(killer, "minesCaptured");
    // Its miners go, and some may have fallen to the same blow: their deaths must be settled first.
    match.after(0, () => this.#fallTo(side));
  }

  #fallTo(side: Side): void {
    const { match } = this;
    this.#giveTo(side);
    this.#timers = [
      match.every(YIELD_MS, () => this.reinforcements.add(side, 1)),
      match.after(SUCCESSION_MS, () => match.ground.setEvent(this.rows.events.master, SPAWN_STATES[side])),
      match.after(HELD_MS, () => this.#revert()),
    ];
    for (const player of match.players(side)) giveKillCredit(match.world, player, QUEST_CREDIT);
    proclaim(match, side, `${this.holding.stronghold.name} now digs for the ${SIDE_TITLES[side]}!`);
    match.playSound(BannerSound.WON_BY[side]);
  }

  #revert(): void {
    this.#giveTo(undefined);
    this.match.ground.setEvent(this.rows.events.master, SPAWN_STATES.neutral);
  }

  #giveTo(side: Side | undefined): void {
    for (const timer of this.#timers) timer.cancel();
    this.holding.giveTo(side);
    this.match.ground.setEvent(this.rows.events.miners, SPAWN_STATES[side ?? "neutral"]);
  }
}
