/** What every part of the brain works with. */
import { flatDistance } from "../../lib/geometry.ts";
import { Random } from "../../lib/random.ts";
import type {
  GameObjectView,
  ItemView,
  ObjectView,
  Sdk,
  SelfView,
  State,
  UnitView,
  View,
} from "../sdk/mod.ts";
import type { Calling } from "./calling.ts";
import { Atlas } from "./knowledge/atlas.ts";
import type { Spot } from "./knowledge/directions.ts";
import { Journal } from "./knowledge/journal.ts";
import { Shelf } from "./knowledge/shelf.ts";
import { Survey } from "./knowledge/survey.ts";
import { type DecisionListener, Mind } from "./mind.ts";
import { Party } from "./party/party.ts";

export class Bot {
  readonly state: State;
  readonly random: Random;
  readonly mind: Mind;
  readonly atlas = new Atlas();
  readonly journal = new Journal();
  readonly survey = new Survey();
  readonly shelf: Shelf;
  readonly party: Party;
  #listed?: { readonly view: View; readonly things: readonly ObjectView[] };

  constructor(
    readonly sdk: Sdk,
    seed: number,
    onDecision?: DecisionListener,
    readonly calling: Calling = {},
  ) {
    this.state = sdk.state;
    this.party = new Party(sdk.state);
    this.random = new Random(seed);
    this.mind = new Mind(() => this.state.now(), onDecision);
    this.shelf = new Shelf(() => this.state.now());
  }

  get self(): SelfView {
    return this.state.peek().self;
  }

  get carried(): readonly ItemView[] {
    return this.state.bag().items;
  }

  /** All that is in sight. One decision asks for it many times. */
  get things(): readonly ObjectView[] {
    const view = this.state.peek();
    if (this.#listed?.view !== view) this.#listed = { view, things: Object.values(view.objects) };
    return this.#listed.things;
  }

  /** From 0 to 1. */
  get health(): number {
    return this.self.health / this.self.maxHealth;
  }

  /** From 0 to 1, and 1 for those who use none. */
  get mana(): number {
    const { powerType, power, maxPower } = this.self;
    return powerType === "mana" && maxPower > 0 ? power / maxPower : 1;
  }

  distanceTo({ x, y }: Spot): number {
    return flatDistance(this.self.pos, { x, y, z: 0 });
  }

  nearest<Thing extends { readonly pos: Spot }>(things: readonly Thing[]): Thing | undefined {
    return leastBy(things, ({ pos }) => this.distanceTo(pos));
  }

  inSight(guid: string): ObjectView | undefined {
    return this.state.peek().objects[guid];
  }

  /** A player of the other side counts as one. */
  creature(guid: string): UnitView | undefined {
    const object = this.inSight(guid);
    return object?.type === "unit" || (object?.type === "player" && object.reaction === "hostile")
      ? object
      : undefined;
  }

  creatures(test: (creature: UnitView) => unknown): UnitView[] {
    return this.things.filter((each): each is UnitView => each.type === "unit" && Boolean(test(each)));
  }

  objects(test: (object: GameObjectView) => unknown): GameObjectView[] {
    return this.things.filter((each): each is GameObjectView =>
      each.type === "gameObject" && Boolean(test(each))
    );
  }

  attackers(): UnitView[] {
    const { guid, inCombat } = this.self;
    return inCombat
      ? this.creatures((each) => each.attackable && each.inCombat && each.targetGuid === guid)
      : [];
  }

  countOf(test: (item: ItemView) => unknown): number {
    return this.carried.filter(test).reduce((sum, { count }) => sum + count, 0);
  }

  /** Sleeps until a change to ourselves makes `test` true, or the party calls, or for `ms`. */
  async waitFor(test: () => unknown, ms: number): Promise<void> {
    const { party } = this, { calls } = party;
    await this.sdk.events.until(
      (event) =>
        party.calls !== calls || ((!event || (event.opcode === "WB_VIEW" && event.data.self)) && test()),
      { timeout: ms },
    );
  }

  /** Stands still, unless a fight begins. */
  async idle(ms: number): Promise<void> {
    const wasInCombat = this.self.inCombat;
    await this.waitFor(() => this.self.inCombat !== wasInCombat, ms);
  }
}

export function leastBy<T>(things: readonly T[], measure: (thing: T) => number): T | undefined {
  let best: T | undefined, least = Infinity;
  for (const thing of things) {
    const value = measure(thing);
    if (value < least) [best, least] = [thing, value];
  }
  return best;
}
