/** Each side's general, whose death ends the match, its captain, and its lesser officers. */
import { otherSide, type Side, SIDES } from "../../../../data/client/sides.ts";
import type { Player, Unit } from "../../../kernel/entity.ts";
import type { Match } from "../match.ts";
import { yell } from "./heralds.ts";
import { type Reinforcements, Worth } from "./reinforcements.ts";
import { reward } from "./rewards.ts";

/** Creature entries, spawn events and broadcast texts. */
const LEADERS = {
  alliance: {
    general: 11948,
    captain: 11949,
    commanders: [13139, 13318, 13319, 13320],
    lieutenants: [13138, 13296, 13297, 13298, 13299, 13300],
    events: { general: 61, captain: 48, fires: 63 },
    texts: { generalDead: 7297, wins: 7335 },
  },
  horde: {
    general: 11946,
    captain: 11947,
    commanders: [13140, 13152, 13153, 13154],
    lieutenants: [13137, 13143, 13144, 13145, 13146, 13147],
    events: { general: 62, captain: 49, fires: 64 },
    texts: { generalDead: 7296, wins: 7336 },
  },
};
const CRIER = 14848;
/** It completes the quest for the other side's general. */
const VICTORY_SPELL = 23658;

export class Leaders {
  readonly #withoutCaptain = new Set<Side>();

  constructor(private readonly match: Match, private readonly reinforcements: Reinforcements) {
    for (const { events } of Object.values(LEADERS)) {
      match.ground.setEvent(events.general, 0);
      match.ground.setEvent(events.captain, 0);
    }
  }

  hasCaptain(side: Side): boolean {
    return !this.#withoutCaptain.has(side);
  }

  onDeath({ entry }: Unit, killer: Player | undefined): void {
    for (const side of SIDES) {
      const { general, captain, commanders, lieutenants } = LEADERS[side];
      const isLeader = [general, ...commanders, ...lieutenants].includes(entry) ||
        (entry === captain && this.hasCaptain(side));
      if (!isLeader) continue;
      if (killer && this.match.sideOf(killer) !== side) this.match.credit(killer, "leadersKilled");
      if (entry === general) this.#loseGeneral(side);
      if (entry === captain) this.#loseCaptain(side);
    }
  }

  hail(winner: Side): void {
    yell(this.match, CRIER, LEADERS[winner].texts.wins);
  }

  #loseGeneral(side: Side): void {
    const { match } = this, winner = otherSide(side);
    match.castOn(winner, VICTORY_SPELL);
    reward(match, winner, "generalSlain");
    yell(match, CRIER, LEADERS[side].texts.generalDead);
    match.end(winner);
  }

  #loseCaptain(side: Side): void {
    this.#withoutCaptain.add(side);
    this.match.ground.setEvent(LEADERS[side].events.fires, 0);
    reward(this.match, otherSide(side), "captainSlain");
    this.reinforcements.lose(side, Worth.CAPTAIN);
  }
}
