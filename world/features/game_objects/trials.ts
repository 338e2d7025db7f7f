/** What a lock asks of one who would open it by skill. */
import { figureOf, KeyType, OPENING_EFFECTS } from "../../../data/client/game_objects.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { findOwned, type Item, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { skillValue, Trade } from "../../rules/skills.ts";
import type { Cast } from "../../rules/spells/state.ts";

export interface Trial {
  readonly skill: number;
  readonly required: number;
  /** The player's skill. A skeleton key or a charge has its own strength in place of that. */
  readonly strength: number;
}

/** A lock, herb or vein has given way to a skill. */
export const lockOpened = new GameEvent<
  { readonly player: Player; readonly cast: Cast; readonly trial: Trial }
>();

/** By the kind of lock. The other kinds take no skill. */
const LOCK_SKILLS: Readonly<Record<number, number>> = {
  1: Trade.LOCKPICKING,
  2: Trade.HERBALISM,
  3: Trade.MINING,
};

/** Undefined where the cast opens nothing, or needs no skill to. */
export function trialOf(world: World, player: Player, cast: Cast): Trial | undefined {
  const effect = cast.spell.effects.find(({ type }) => OPENING_EFFECTS.includes(type));
  const skill = effect && LOCK_SKILLS[effect.miscValue];
  if (!skill) return undefined;
  const key = world.content.locks.get(lockAimedAt(world, cast))?.keys
    .find(({ type, index }) => type === KeyType.KIND_OF_LOCK && index === effect.miscValue);
  const strength = cast.item ? effect.basePoints + effect.baseDice : skillValue(player, skill);
  return key && { skill, required: key.skillValue, strength };
}

/** It is the caster's own, or one in the trade window. */
export function itemAimedAt({ caster, itemOwner, itemTarget = NO_GUID }: Cast): Item | undefined {
  const items = itemsOf.of(itemOwner ?? caster);
  return items.get(findOwned(items, itemTarget) ?? -1);
}

function lockAimedAt(world: World, cast: Cast): number {
  const template = cast.objectTarget && world.content.gameObjects.get(cast.objectTarget.entry);
  if (template) return figureOf(template, "lock");
  const item = itemAimedAt(cast);
  return (item && templateOfItem(world, item).lock) ?? 0;
}
