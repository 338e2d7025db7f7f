/** A name may stand for a guid or an id. What matches nothing, or several things, is refused. */
import { INTERACTION_RANGE } from "../contract/constants.ts";
import type { Guid, ItemView } from "../contract/view.ts";
import type { Game } from "./game.ts";
import { type Failure, failure, Refused } from "./outcome.ts";
import type { State } from "./state.ts";
import type { Unit } from "./units.ts";

const CANDIDATES_LISTED = 8;

/** A unit from `state`, its guid, or its name. */
export type Target = string | { readonly guid: Guid };

/** A point, whose `z` may be left out, or a unit. */
export type Destination = { readonly x: number; readonly y: number; readonly z?: number } | Target;

/** An item from `state.bag()`, its guid or its name; or else its bag and slot. Then the other arguments. */
export type ItemThen<Rest extends unknown[]> = [item: Target, ...Rest] | [bag: number, slot: number, ...Rest];

/** How many of an item: `2` or `{ count: 2 }`. */
export type Amount = number | { readonly count?: number };

type Suits = (unit: Unit) => boolean | number | undefined;

/** Those with that very name in any letter case, or failing that, those whose name holds it. */
export function named<T>(things: readonly T[], name: string, nameOf: (thing: T) => string | undefined): T[] {
  const wanted = name.trim().toLowerCase(), lower = (thing: T): string => nameOf(thing)?.toLowerCase() ?? "";
  const exact = things.filter((thing) => lower(thing) === wanted);
  return exact.length > 0 || !wanted ? exact : things.filter((thing) => lower(thing).includes(wanted));
}

/** The one thing with this id or name. Several with the same id count as one. */
export function pick<T>(
  things: readonly T[],
  wanted: number | string | undefined,
  label: (thing: T) => { id: number; name?: string },
  missing: { status: string; among: string },
): T {
  const byId = things.filter((thing) => String(label(thing).id) === String(wanted));
  const found = byId.length > 0 ? byId : named(things, String(wanted ?? ""), (thing) => label(thing).name);
  if (new Set(found.map((thing) => label(thing).id)).size === 1) return found[0];
  const candidates = (found.length > 0 ? found : things).map(label);
  const list = candidates.slice(0, 2 * CANDIDATES_LISTED).map(({ id, name }) => `${name} (${id})`).join(", ");
  const fault = wanted === undefined ? "Name one of" : `"${wanted}" is not among`;
  throw found.length > 0
    ? new Refused("ambiguous", `"${wanted}" could be ${list}.`, { candidates })
    : new Refused(missing.status, `${fault} ${missing.among}: ${list || "there are none"}.`);
}

export function isPoint(to: Destination): to is Exclude<Destination, Target> {
  return typeof to === "object" && to !== null && !("guid" in to);
}

function keyOf(target: Target | undefined): string {
  const key = typeof target === "object" ? target?.guid : target;
  if (typeof key === "string") return key;
  if (target === undefined) {
    throw new Refused("unknown_target", "No target was given: did a lookup find nothing?");
  }
  throw new TypeError(
    "Give a unit or an item from state, a guid (which is a string) or a name. A point is { x, y }.",
  );
}

/** Among several of one name, only those that best suit the deed count. */
export function unitFor({ state }: Game, target: Target, suits: Suits = () => true): Unit {
  const key = keyOf(target), byGuid = /^\d+$/.test(key) && state.unit(key);
  if (byGuid) return byGuid;
  const all = named([...state.units(), state.unit(state.self.guid) as Unit], key, (unit) => unit.name);
  const score = (unit: Unit): number => Number(suits(unit) ?? 0), best = Math.max(...all.map(score));
  const found = all.filter((unit) => score(unit) === best);
  if (found.length === 1) return found[0];
  if (found.length === 0) {
    throw new Refused("unknown_target", `"${state.nameOf(key) ?? key}" is not in sight. See state.units().`);
  }
  const candidates = found.slice(0, CANDIDATES_LISTED).map(({ guid, name, distance }) => ({
    guid,
    name,
    distance,
  }));
  const hint = `${found.length} in sight answer to "${key}". Give one of the candidates, or ` +
    `state.closest({ name: ${JSON.stringify(key)}, alive: true }).`;
  throw new Refused("ambiguous", hint, { candidates });
}

/** As `unitFor`, for something that we must stand beside. */
export function unitInReach(game: Game, target: Target, suits?: Suits): Unit {
  const unit = unitFor(game, target, suits);
  if (unit.distance <= INTERACTION_RANGE + (unit.combatReach ?? 0)) return unit;
  const { status, hint } = tooFar(unit);
  throw new Refused(status, hint, { distance: unit.distance });
}

function tooFar({ name, distance }: Unit): Failure {
  const hint =
    `${name} is ${distance} yards away, and you must be within ${INTERACTION_RANGE}: sdk.moveTo it.`;
  return failure("too_far", hint, { distance });
}

/** Why the server said nothing to a request made of `unit`: a cause that we can see, or else `otherwise`. */
export function ignoredBy({ state }: Game, unit: Unit, otherwise: Failure): Failure {
  if (!state.self.alive && !unit.roles?.includes("spiritHealer")) return whileDead(state);
  const now = state.unit(unit.guid) ?? unit;
  return now.distance > INTERACTION_RANGE ? tooFar(now) : otherwise;
}

export function whileDead(state: State): Failure {
  const isReleased = state.self.ghost || state.self.battle;
  const first = isReleased ? "" : "sdk.repop() releases your spirit; then ";
  return failure("player_died", `You are dead. ${first}${wayBackToLife(state)}`);
}

export function wayBackToLife({ self: { battle, corpse } }: State): string {
  if (battle) return "sdk.awaitWave() has the spirit guide raise you.";
  const way = corpse?.dungeon
    ? "sdk.enterPortal(state.self.corpse) brings"
    : "sdk.moveTo(state.self.corpse) and sdk.reclaimCorpse() bring";
  return `${way} you back; so does sdk.spiritHealerActivate(healer), at a price.`;
}

/** The item that the arguments begin with, then the other arguments. */
export function itemFor<Rest extends unknown[]>(
  game: Game,
  args: ItemThen<Rest>,
  among: readonly ItemView[] = [...game.state.bag().items, ...game.state.inventory],
): [ItemView, ...Rest] {
  const [first, second] = args;
  if (typeof first === "number") {
    const item = game.state.inventory.find(({ bag, slot }) => bag === first && slot === second);
    if (item) return [item, ...args.slice(2) as Rest];
    throw new Refused(
      "no_item_at_slot",
      `Nothing is in bag ${first}, slot ${second}. See state.bag().items.`,
    );
  }
  const key = keyOf(first);
  const item = among.find(({ guid }) => guid === key) ??
    pick([...new Set(among)], key, itemLabel, { status: "item_not_found", among: "your items" });
  return [item, ...args.slice(1) as Rest];
}

/** A carried item, if the target is one or bears just its name. Otherwise it is something to stand beside. */
export function itemOrUnit(game: Game, target: Target, suits?: Suits): ItemView | Unit {
  return carriedItem(game, target) ?? unitInReach(game, target, suits);
}

export function carriedItem({ state }: Game, target: Target): ItemView | undefined {
  const key = keyOf(target).toLowerCase();
  return state.inventory.find(({ guid, name }) => guid === key || name?.toLowerCase() === key);
}

export function countIn(amount: Amount | undefined): number | undefined {
  return typeof amount === "object" ? amount?.count : amount;
}

export function itemLabel(
  { itemId, name }: { itemId: number; name?: string },
): { id: number; name?: string } {
  return { id: itemId, name };
}

export function spellLabel(
  { spellId, name }: { spellId: number; name?: string },
): { id: number; name?: string } {
  return { id: spellId, name };
}

export function questLabel(
  { questId, title }: { questId: number; title?: string },
): { id: number; name?: string } {
  return { id: questId, name: title };
}
