/** What players hand in. All of it earns their whole side reputation, and armor scraps earn better guards. */
import { bySide, type Side, SIDE_TITLES } from "../../../../data/client/sides.ts";
import type { Match } from "../match.ts";
import { proclaim } from "./heralds.ts";
import { giveStanding } from "./rewards.ts";

export const TROOP_GRADES = 4;
const DELIVERIES_PER_GRADE = 25;

const ARMOR_SCRAPS = [7223, 6781, 7224, 6741];
const TURN_INS: readonly { readonly quests: readonly number[]; readonly reputation: number }[] = [
  { quests: ARMOR_SCRAPS, reputation: 1 },
  // For each of the three wing commanders.
  { quests: [6942, 6825], reputation: 1 },
  { quests: [6941, 6826], reputation: 2 },
  { quests: [6943, 6827], reputation: 5 },
  // Crystals or blood, by ones and by fives.
  { quests: [6881, 6801], reputation: 1 },
  { quests: [7386, 7385], reputation: 5 },
  // From the near mine, and from the far one.
  { quests: [5892, 5893], reputation: 2 },
  { quests: [6982, 6985], reputation: 3 },
  // Hides and mounts for the riders.
  { quests: [7026, 7002, 7027, 7001], reputation: 1 },
];

export class Supplies {
  readonly #deliveries = bySide(() => 0);

  constructor(private readonly match: Match, private readonly onUpgrade: () => void) {}

  /** From 0. */
  troopGradeOf(side: Side): number {
    return Math.min(TROOP_GRADES - 1, Math.floor(this.#deliveries[side] / DELIVERIES_PER_GRADE));
  }

  receive(side: Side, quest: number): void {
    const turnIn = TURN_INS.find(({ quests }) => quests.includes(quest)), grade = this.troopGradeOf(side);
    if (!turnIn) return;
    giveStanding(this.match, side, turnIn.reputation);
    if (turnIn.quests === ARMOR_SCRAPS) this.#deliveries[side]++;
    if (this.troopGradeOf(side) === grade) return;
    proclaim(this.match, side, `The ${SIDE_TITLES[side]}'s guards have better armor!`);
    this.onUpgrade();
  }
}
