/** Arathi Basin: bases yield resources, and the first side to gather enough wins. */
import { type BySide, bySide, type Side, SIDE_TITLES, SIDES } from "../../../../data/client/sides.ts";
import { ARATHI_BASIN } from "../../../../data/client/strongholds.ts";
import type { BattleSpawn } from "../../../../data/content/battlegrounds.ts";
import type { Entity, Player } from "../../../kernel/entity.ts";
import { Banners } from "../banners.ts";
import type { BattleRules } from "../kind.ts";
import type { BattleKind, Match } from "../match.ts";
import { Base } from "./base.ts";
import { Income } from "./income.ts";

const { map, strongholds, score, basesHeld, scoreToWin, scoreToWarn } = ARATHI_BASIN;
const RESOURCES_TO_WIN = 2000;
const RESOURCES_TO_WARN = 1800;
const HOME_GRAVEYARDS = { alliance: 898, horde: 899 };
const FACTIONS = { alliance: 509, horde: 510 };
const NEAR_VICTORY_SOUNDS = { alliance: 8457, horde: 8456 };
/** By the number of bases held: the spell that completes the quest for so many. */
const QUEST_SPELLS: Readonly<Record<number, number>> = { 4: 24061, 5: 24064 };
/** How many resources make one step of each. */
const STEPS = { usual: { honor: 260, reputation: 160 }, holiday: { honor: 160, reputation: 120 } };
const STEP_REPUTATION = 10;
/** Honor is counted in kills. */
const KILLS = { step: 1, win: 1, end: 1 };

export const arathiBasin: BattleKind = {
  map,
  bracketLevels: 10,
  columns: ["basesAssaulted", "basesDefended"],
  marks: { winner: 24953, loser: 24952, sender: 14879 },
  exits: { alliance: [3948], horde: [3949] },
  holiday: 285,
  refusalText: 7642,
  rulesFor: (match) => new BasinRules(match),
};

class BasinRules implements BattleRules {
  readonly #bases: readonly Base[];
  readonly #banners: Banners;
  readonly #incomes: BySide<Income>;
  #hasWarned = false;

  constructor(private readonly match: Match) {
    this.#bases = strongholds.map((each, event) =>
      new Base(match, each, event, (owner) => this.#recount(owner))
    );
    this.#banners = new Banners(match, this.#bases);
    this.#incomes = bySide((side) => new Income(match, (resources) => this.#gain(side, resources)));
    match.setState(scoreToWin, RESOURCES_TO_WIN);
    match.setState(scoreToWarn, RESOURCES_TO_WARN);
    for (const side of SIDES) {
      match.setState(score[side], 0);
      match.setState(basesHeld[side], 0);
      match.ground.setGraveyard(HOME_GRAVEYARDS[side], side);
    }
  }

  onEnd(winner: Side | undefined): void {
    if (winner) this.match.giveHonor(winner, KILLS.win);
    for (const side of SIDES) this.match.giveHonor(side, KILLS.end);
  }

  leader(): Side | undefined {
    return this.match.sideAhead(score);
  }

  barsObject(player: Player, object: Entity, spawn: BattleSpawn | undefined): boolean {
    return this.#banners.bars(player, object, spawn);
  }

  onObjectUse(player: Player, object: Entity, spawn: BattleSpawn | undefined): void {
    this.#banners.turn(player, object, spawn);
  }

  #recount(gainer: Side | undefined): void {
    for (const side of SIDES) {
      const count = this.#bases.filter(({ holding }) => holding.owner === side).length;
      this.match.setState(basesHeld[side], count);
      this.#incomes[side].setBases(count);
      if (side === gainer && QUEST_SPELLS[count]) this.match.castOn(side, QUEST_SPELLS[count]);
    }
  }

  #gain(side: Side, resources: number): void {
    const { match } = this, before = match.state(score[side]), after = before + resources;
    const steps = match.isHoliday ? STEPS.holiday : STEPS.usual;
    const passes = (step: number): boolean => Math.floor(after / step) > Math.floor(before / step);
    if (passes(steps.reputation)) match.giveReputation(side, FACTIONS[side], STEP_REPUTATION);
    if (passes(steps.honor)) match.giveHonor(side, KILLS.step);
    match.setState(score[side], Math.min(after, RESOURCES_TO_WIN));
    if (after > RESOURCES_TO_WARN && !this.#hasWarned) {
      this.#hasWarned = true;
      match.announce(`With ${after} resources, the ${SIDE_TITLES[side]} has all but won.`);
      match.playSound(NEAR_VICTORY_SOUNDS[side]);
    }
    if (after >= RESOURCES_TO_WIN) match.end(side);
  }
}
