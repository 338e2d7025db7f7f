/** Alterac Valley: kill the other side's general, or wear down its reinforcements. */
import { type Side, SIDES } from "../../../../data/client/sides.ts";
import { ALTERAC_VALLEY } from "../../../../data/client/strongholds.ts";
import type { BattleSpawn } from "../../../../data/content/battlegrounds.ts";
import type { QuestTemplate } from "../../../../data/content/quests.ts";
import type { Entity, Player, Unit } from "../../../kernel/entity.ts";
import { Banners } from "../banners.ts";
import type { Holding } from "../holding.ts";
import type { BattleRules } from "../kind.ts";
import type { BattleKind, Match } from "../match.ts";
import { Leaders } from "./leaders.ts";
import { Mine, MINE_ROWS } from "./mine.ts";
import { Graveyard, Tower } from "./posts.ts";
import { Reinforcements, Worth } from "./reinforcements.ts";
import { reward } from "./rewards.ts";
import { Supplies } from "./supplies.ts";

const { map, strongholds, score } = ALTERAC_VALLEY;
const CAVE_GRAVEYARDS = { alliance: 611, horde: 610 };
const HERALDS_EVENT = 60;

export const alteracValley: BattleKind = {
  map,
  bracketLevels: 10,
  columns: [
    "graveyardsAssaulted",
    "graveyardsDefended",
    "towersAssaulted",
    "towersDefended",
    "minesCaptured",
    "leadersKilled",
    "secondaryObjectives",
  ],
  marks: { winner: 24955, loser: 24954, sender: 15972 },
  exits: { alliance: [95, 2608], horde: [2606] },
  holiday: 283,
  refusalText: 7616,
  rulesFor: (match) => new ValleyRules(match),
};

class ValleyRules implements BattleRules {
  readonly #reinforcements: Reinforcements;
  readonly #supplies: Supplies;
  readonly #leaders: Leaders;
  readonly #posts: readonly (Graveyard | Tower)[];
  readonly #mines: readonly Mine[];
  readonly #banners: Banners;

  constructor(private readonly match: Match) {
    const reinforcements = this.#reinforcements = new Reinforcements(match);
    const supplies = this.#supplies = new Supplies(match, () => this.#populate());
    this.#leaders = new Leaders(match, reinforcements);
    this.#posts = strongholds.filter(({ kind }) => kind !== "mine").map((each, event) =>
      each.kind === "tower"
        ? new Tower(match, each, event, reinforcements)
        : new Graveyard(match, each, event, supplies)
    );
    this.#mines = strongholds.filter(({ kind }) => kind === "mine")
      .map((each, i) => new Mine(match, each, MINE_ROWS[i], reinforcements));
    this.#banners = new Banners(match, this.#posts);
    this.#populate();
    match.ground.setEvent(HERALDS_EVENT, 0);
    for (const side of SIDES) match.ground.setGraveyard(CAVE_GRAVEYARDS[side], side);
  }

  onBegin(): void {
    this.#reinforcements.show();
  }

  onEnd(winner: Side | undefined): void {
    const { match } = this;
    for (const side of SIDES) {
      const isOwned = ({ holding }: { holding: Holding }): boolean => holding.owner === side;
      const standing = this.#posts.filter((post) =>
        post instanceof Tower && !post.isRuin && post.holding.holder === side
      );
      reward(match, side, "towerStanding", standing.length);
      // As in CMaNGOS, towers count here too: one's own, and those that one has burnt.
      reward(match, side, "postHeld", this.#posts.filter(isOwned).length);
      reward(match, side, "mineHeld", this.#mines.filter(isOwned).length);
      if (this.#leaders.hasCaptain(side)) reward(match, side, "captainAlive");
      reward(match, side, "playedOut");
    }
    if (winner) this.#leaders.hail(winner);
  }

  leader(): Side | undefined {
    return this.match.sideAhead(score);
  }

  barsObject(player: Player, object: Entity, spawn: BattleSpawn | undefined): boolean {
    return this.#banners.bars(player, object, spawn) || this.#mines.some((mine) => mine.bars(player, object));
  }

  onObjectUse(player: Player, object: Entity, spawn: BattleSpawn | undefined): void {
    this.#banners.turn(player, object, spawn);
  }

  onPlayerDeath(victim: Player, killer: Player | undefined): void {
    const side = this.match.sideOf(victim);
    // It may end the match, which can raise only those whose death is settled.
    if (killer) this.match.after(0, () => this.#reinforcements.lose(side, Worth.PLAYER));
  }

  onCreatureDeath(victim: Unit, killer: Player | undefined): void {
    this.#leaders.onDeath(victim, killer);
    if (killer) { for (const mine of this.#mines) mine.onDeath(victim, killer); }
  }

  onQuestReward(player: Player, { id }: QuestTemplate): void {
    this.#supplies.receive(this.match.sideOf(player), id);
  }

  #populate(): void {
    for (const post of this.#posts) post.populate();
  }
}
