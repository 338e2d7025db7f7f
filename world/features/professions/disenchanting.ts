/** An item becomes its dust in one step, with no loot window, so that neither can be lost or kept twice. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { LootRow } from "../../../data/content/loot.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { isBanked, type Position } from "../../rules/inventory/positions.ts";
import { findOwned, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { rollLoot } from "../loot/api.ts";
import { practiseRecipe } from "./crafting.ts";

const { DISENCHANT } = SpellEffectType;

export function disenchanting(world: World): void {
  world.on(castConsidered, (asked) => {
    const { player, cast } = asked;
    if (hasEffect(cast.spell, DISENCHANT) && !victimOf(world, player, cast)) {
      asked.failure ??= CastFailure.CANT_BE_DISENCHANTED;
    }
  });
  addEffectKinds(world, {
    [DISENCHANT]: (_, hit) => isPlayer(hit.caster) && disenchant(world, hit.caster, hit),
  });
}

function victimOf(
  world: World,
  player: Player,
  { itemTarget = NO_GUID }: Cast,
): { position: Position; table: readonly LootRow[] } | undefined {
  const items = itemsOf.of(player), position = findOwned(items, itemTarget);
  if (position === undefined || isBanked(position)) return undefined;
  const { disenchantLootId = 0, containerSlots } = templateOfItem(world, items.get(position)!);
  const table = world.content.disenchantLoot.get(disenchantLootId);
  return table && containerSlots === 0 ? { position, table } : undefined;
}

function disenchant(world: World, player: Player, cast: Cast): void {
  const victim = victimOf(world, player, cast);
  if (!victim) return;
  const { drops } = rollLoot(world, player, victim.table, [0, 0]);
  const refusal = transfer(world, player, (plan) => {
    plan.lift(victim.position, 1);
    return plan.give(drops, "loot");
  });
  if (refusal) reportRefusal(world, player, refusal);
  else practiseRecipe(world, player, cast.spell);
}
