/** One run of a plugin's code. Nothing that it asks for touches the world until the run has ended well. */
import { type GameMap, isPlayer, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { Plan, type Result } from "../../rules/inventory/plan.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import type { Creations } from "./creations.ts";
import { COSTS } from "./limits.ts";
import type { Capability, Manifest } from "./manifest.ts";
import type { Handle } from "./values.ts";

/** The plugin's mistake, which is thrown within it. */
export class Misuse extends Error {}

export interface Caller {
  readonly manifest: Manifest;
  readonly storageId: number;
  readonly creations: Creations;
}

/** At its top level a plugin only declares, and while it builds a menu it only looks. */
export type Mood = "declaring" | "looking" | "acting";

const HAS_LEFT = "That one has left the world";

export class Call {
  #hasMissedOne = false;
  /** For later in the tick, since an event comes in the middle of the deed that it tells of. */
  readonly deeds: (() => void)[] = [];
  /** How many it has written to each character. */
  letters?: Map<number, number>;
  /** Where its subject is. A timer has that of the call which set it. */
  map?: GameMap;
  /** Charges the plugin for the world's work. */
  burn: (fuel: number) => void = () => {};
  readonly #effects: (() => void)[] = [];
  #plans: Map<Player, Plan> | undefined;
  #parties: Set<Player> | undefined;
  #changesRealm = false;

  constructor(readonly world: World, readonly caller: Caller, public mood: Mood, readonly subject?: Player) {}

  need(capability: Capability): void {
    if (this.caller.manifest.capabilities.includes(capability)) return;
    throw new Misuse(`This needs "${capability}" among the manifest's capabilities`);
  }

  find(handle: Handle): Unit | undefined {
    const { players, entities } = this.world;
    const found = typeof handle === "number" ? players.get(handle) : entities.get(BigInt(handle));
    return found && isUnit(found) && !found.isGone ? found : undefined;
  }

  unit(handle: Handle): Unit {
    const found = this.find(handle);
    if (found) return found;
    this.#hasMissedOne = true;
    throw new Misuse(HAS_LEFT);
  }

  /** It has ended for naming someone who has left the world, which is no fault of the plugin's. */
  isMoot({ message }: Error): boolean {
    return this.#hasMissedOne && message.endsWith(HAS_LEFT);
  }

  /** For what is safe in the middle of anything. */
  effect(run: () => void): void {
    this.#mayAct();
    this.#effects.push(run);
  }

  /** It is left undone if the unit is off its map by then, so one that takes it off should be the last. */
  deed(unit: Unit, run: () => void, isLast: boolean = false): void {
    this.#mayAct();
    this.need(isPlayer(unit) ? "players" : "creatures");
    this.changes(unit);
    const add = (): unknown => this.deeds.push(() => this.world.isPlaced(unit) && run());
    if (isLast) this.#effects.push(add);
    else add();
  }

  /** Notes who must be saved with whom. With no unit, what changes is the realm's. */
  changes(unit?: Unit): void {
    if (!unit) this.#changesRealm = true;
    else if (isPlayer(unit)) (this.#parties ??= new Set()).add(unit);
  }

  /** The player's goods, as this run has left them so far. */
  goodsOf(player: Player): Plan {
    return (this.#plans ??= new Map()).getOrInsertComputed(player, () => new Plan(this.world, player));
  }

  /** A step that is refused changes nothing. */
  tryGoods(player: Player, step: (plan: Plan) => Result): Result {
    this.#mayAct();
    this.need("items");
    this.burn(COSTS.goods);
    const trial = new Plan(this.world, player), refusal = adopt(trial, this.goodsOf(player)) || step(trial);
    if (refusal) return refusal;
    this.#plans!.set(player, trial);
    this.changes(player);
    return refusal;
  }

  commit(): void {
    const { world, subject } = this, parties = this.#parties;
    for (const [player, plan] of this.#plans ?? []) {
      if (parties?.has(player)) transfer(world, player, (real) => adopt(real, plan));
    }
    for (const run of this.#effects) run();
    if (!parties && !this.#changesRealm) return;
    // One character's parts are always saved together. Anything more must go in this tick's batch.
    const all = new Set([...parties ?? [], ...subject ? [subject] : []]);
    if (this.#changesRealm || all.size > 1) all.forEach((player) => world.saving.hurry(player));
  }

  #mayAct(): void {
    if (this.mood === "declaring") throw new Misuse("The top level only declares. Act within a handler");
    if (this.mood === "looking") {
      throw new Misuse("A menu only looks while it is built. Act within an option");
    }
    this.burn(COSTS.action);
  }
}

export function handleOf(unit: Unit): Handle {
  return isPlayer(unit) ? unit.session.character.id : String(unit.guid);
}

function adopt(plan: Plan, from: Plan): Result {
  plan.items.clear();
  from.items.forEach((item, position) => plan.items.set(position, item));
  plan.receipts.push(...from.receipts);
  return plan.earn(from.money - plan.money);
}
