/** The graveyards, which change hands, and the towers, which burn. */
import { otherSide, type Side, SIDE_TITLES, SIDES } from "../../../../data/client/sides.ts";
import type { Stronghold } from "../../../../data/client/strongholds.ts";
import type { Player } from "../../../kernel/entity.ts";
import { witnessesOf } from "../../../rules/parties.ts";
import { giveKillCredit } from "../../quests/api.ts";
import { BannerSound, type Post } from "../banners.ts";
import { Holding } from "../holding.ts";
import type { Match } from "../match.ts";
import { proclaim } from "./heralds.ts";
import { type Reinforcements, Worth } from "./reinforcements.ts";
import { reward } from "./rewards.ts";
import { type Supplies, TROOP_GRADES } from "./supplies.ts";

const CLAIM_MS = 4 * 60_000;
/** For Snowfall, until someone has held it. */
const FIRST_CLAIM_MS = 5 * 60_000;
const SPAWN_STATES = { claimed: { alliance: 0, horde: 2 }, held: { alliance: 1, horde: 3 }, neutral: 5 };
/** Added to a post's own spawn event: that of a graveyard's guards, and that of a tower's marshal or warmaster. */
const GUARDS_EVENT_OFFSET = 15, MARSHAL_EVENT_OFFSET = 45;

abstract class ValleyPost implements Post {
  readonly holding: Holding;
  protected abstract readonly columns: { readonly assault: string; readonly defence: string };
  /** The creature entry that quests count for an assault. */
  protected abstract readonly questCredit: number;

  constructor(protected readonly match: Match, stronghold: Stronghold, protected readonly event: number) {
    this.holding = new Holding(match, stronghold);
  }

  get bannerState(): number {
    return this.holding.pick(SPAWN_STATES);
  }

  assault(player: Player, side: Side): void {
    const { match, holding } = this, { world } = match;
    holding.claim(side, holding.holder ? CLAIM_MS : FIRST_CLAIM_MS, () => {
      this.populate();
      this.fallTo(side);
    });
    this.populate();
    match.credit(player, this.columns.assault);
    for (const each of witnessesOf(world, player, player)) giveKillCredit(world, each, this.questCredit);
    proclaim(match, side, `The ${SIDE_TITLES[side]} has raised its banner at ${holding.stronghold.name}!`);
    match.playSound(BannerSound.ASSAULTED_BY[side]);
  }

  defend(player: Player, side: Side): void {
    const { match, holding } = this, { name, kind } = holding.stronghold;
    holding.giveTo(side);
    this.populate();
    match.credit(player, this.columns.defence);
    proclaim(match, side, `The ${SIDE_TITLES[side]} has saved ${name}!`);
    match.playSound(kind === "tower" ? BannerSound.PLAIN : BannerSound.WON_BY[side]);
  }

  /** Brings its spawns in line with how it is held. */
  populate(): void {
    this.match.ground.setEvent(this.event, this.bannerState);
  }

  protected abstract fallTo(side: Side): void;
}

export class Graveyard extends ValleyPost {
  protected readonly columns = { assault: "graveyardsAssaulted", defence: "graveyardsDefended" };
  protected readonly questCredit = 13756;

  constructor(match: Match, stronghold: Stronghold, event: number, private readonly supplies: Supplies) {
    super(match, stronghold, event);
  }

  override populate(): void {
    const { owner } = this.holding;
    const guards = owner && SIDES.indexOf(owner) * TROOP_GRADES + this.supplies.troopGradeOf(owner);
    super.populate();
    this.match.ground.setEvent(this.event + GUARDS_EVENT_OFFSET, guards);
  }

  protected fallTo(side: Side): void {
    proclaim(this.match, side, `${this.holding.stronghold.name} now belongs to the ${SIDE_TITLES[side]}!`);
  }
}

export class Tower extends ValleyPost {
  protected readonly columns = { assault: "towersAssaulted", defence: "towersDefended" };
  protected readonly questCredit = 13778;

  constructor(
    match: Match,
    stronghold: Stronghold,
    event: number,
    private readonly reinforcements: Reinforcements,
  ) {
    super(match, stronghold, event);
  }

  get isRuin(): boolean {
    return this.holding.holder !== this.holding.stronghold.firstHolder;
  }

  override populate(): void {
    super.populate();
    this.match.ground.setEvent(this.event + MARSHAL_EVENT_OFFSET, this.isRuin ? undefined : 0);
  }

  protected fallTo(side: Side): void {
    proclaim(this.match, side, `The ${SIDE_TITLES[side]} has burnt down ${this.holding.stronghold.name}!`);
    reward(this.match, side, "towerBurnt");
    this.reinforcements.lose(otherSide(side), Worth.TOWER);
  }
}
