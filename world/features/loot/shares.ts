/** Who has a claim on what, where several may loot one corpse or chest. */
import { ItemFlag } from "../../../data/content/items.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import { Considered } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { LootMethod } from "../../protocol/messages/groups.ts";
import { LootSlotType } from "../../protocol/messages/loot.ts";
import { idOf } from "../../rules/character_ids.ts";
import { holds } from "../../rules/conditions.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import type { LootRules } from "../groups/api.ts";
import { isMeantFor } from "./contents.ts";

export type HeldDrop = Loot["drops"][number];

/** Players are kept by their character's id, so that a claim outlasts a relog. */
export interface Claim {
  /** Who could have the item when it dropped. */
  readonly allowed: Set<number>;
  /** Each of them gets one. */
  readonly isForEach: boolean;
  /** A `turn` ends when its holder closes the window, and a `won` item waits for room in the winner's bags. */
  state: "free" | "turn" | "rolled" | "won" | "master";
  holder: number;
}

export interface Share {
  readonly entity: Entity;
  readonly looters: Set<number>;
  readonly rules: LootRules;
  /** A group has won it, though only one of it may be near. */
  readonly isOfGroup: boolean;
  /** By slot. */
  readonly claims: ReadonlyMap<number, Claim>;
  held: Loot;
  /** What is held, or who may take it, has changed. */
  onChange(): void;
}

export interface Terms {
  readonly looters: readonly Player[];
  readonly rules: LootRules;
  readonly isOfGroup: boolean;
  /** Whose turn it is at what is neither rolled for nor handed out. */
  readonly turn?: Player;
}

/** A looter is about to have a claim on something that a group has won. With no `drop`, it is a share of the coins. */
export const shareConsidered = new Considered<{ drop?: HeldDrop }>();

const UNRULED: LootRules = { method: LootMethod.FREE_FOR_ALL, master: 0, threshold: 0 };

/** A group's rules hold among two or more, and without its master at hand it rolls. */
export function rulesAmong(looters: readonly Player[], rules: LootRules = UNRULED): LootRules {
  if (looters.length < 2) return UNRULED;
  const lacksMaster = rules.method === LootMethod.MASTER_LOOT && !looters.map(idOf).includes(rules.master);
  return lacksMaster ? { ...rules, method: LootMethod.GROUP_LOOT } : rules;
}

export function shareOut(
  world: World,
  entity: Entity,
  held: Loot,
  terms: Terms,
  onChange: () => void = () => {},
): Share {
  const claims = new Map(held.drops.map((drop) => [drop.slot, claimOn(world, drop, terms)]));
  const { looters, rules, isOfGroup } = terms;
  return { entity, looters: new Set(looters.map(idOf)), rules, isOfGroup, claims, held, onChange };
}

/** Lets in one who was not there at first, as a chest does. */
export function admit(world: World, share: Share, player: Player): void {
  if (share.looters.has(idOf(player))) return;
  share.looters.add(idOf(player));
  for (const drop of share.held.drops) {
    if (mayHave(world, player, drop, share.isOfGroup)) share.claims.get(drop.slot)!.allowed.add(idOf(player));
  }
}

/** A `LootSlotType`, or undefined where the player is not shown the item. */
export function slotTypeFor(world: World, share: Share, player: Player, drop: HeldDrop): number | undefined {
  const { allowed, state, holder } = share.claims.get(drop.slot)!, id = idOf(player);
  if (state === "master" && holder === id) return LootSlotType.MASTER;
  if (!allowed.has(id) || !isMeantFor(world, player, drop)) return undefined;
  if (state === "rolled" || state === "master") return LootSlotType.BEING_ROLLED;
  return state === "free" || holder === id ? LootSlotType.FREE : undefined;
}

/** Watching what the master has yet to hand out is no reason to come. */
export function hasLootFor(world: World, share: Share, player: Player): boolean {
  const isOfUse = (drop: HeldDrop): boolean => {
    const type = slotTypeFor(world, share, player, drop);
    return type === LootSlotType.BEING_ROLLED
      ? share.claims.get(drop.slot)!.state === "rolled"
      : type !== undefined;
  };
  return share.looters.has(idOf(player)) && (share.held.money > 0 || share.held.drops.some(isOfUse));
}

/** What the player has left lying in its turn is now anyone's. */
export function endTurn(share: Share, player: Player): void {
  for (const claim of share.claims.values()) {
    if (claim.state === "turn" && claim.holder === idOf(player)) claim.state = "free";
  }
  share.onChange();
}

export function present(world: World, ids: Iterable<number>): Player[] {
  return [...ids].flatMap((id) => world.players.get(id) ?? []);
}

function mayHave(world: World, player: Player, drop: HeldDrop, isOfGroup: boolean): boolean {
  return isMeantFor(world, player, drop) && holds(world, player, drop.condition) &&
    !(isOfGroup && shareConsidered.isRefusedIn(world, player, { drop }));
}

function claimOn(world: World, drop: HeldDrop, { looters, rules, turn, isOfGroup }: Terms): Claim {
  const { flags, quality } = world.content.items.get(drop.item)!;
  const allowed = new Set(looters.filter((player) => mayHave(world, player, drop, isOfGroup)).map(idOf));
  const isForEach = (flags & ItemFlag.ONE_FOR_EACH_LOOTER) !== 0;
  const claim: Claim = { allowed, isForEach, state: "free", holder: 0 };
  if (isForEach || rules.method === LootMethod.FREE_FOR_ALL) return claim;
  if (quality >= rules.threshold && !drop.isQuestOnly && rules.method !== LootMethod.ROUND_ROBIN) {
    const isMasters = rules.method === LootMethod.MASTER_LOOT;
    return isMasters ? { ...claim, state: "master", holder: rules.master } : { ...claim, state: "rolled" };
  }
  return turn && allowed.has(idOf(turn)) ? { ...claim, state: "turn", holder: idOf(turn) } : claim;
}
