/** Skinning a beast that has been looted bare. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { CreatureRank } from "../../../data/content/creatures.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { DynamicFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { LootType } from "../../protocol/messages/loot.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import { ownerOf } from "../../rules/ownership.ts";
import { skillValue, Trade } from "../../rules/skills.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castAttempted, castConsidered } from "../../rules/spells/state.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { isWithinTouch, keepCorpse, templateOf } from "../creatures/api.ts";
import { isEmpty, openLoot, rollLoot } from "../loot/api.ts";
import { chanceFromGathering, fumbles, practise } from "./odds.ts";

const TAKING_MS = 60_000;
const COMMON_RANKS: readonly number[] = [CreatureRank.NORMAL, CreatureRank.RARE];

/** What is left of it, once it has been rolled. */
const hides = new Component<Loot>();

export function skinning(world: World): void {
  world.on(unitDied, ({ victim }) => {
    const hasHide = world.content.skinLoot.has(templateOf(victim)?.skinLootId ?? 0) && !ownerOf(victim);
    if (hasHide) victim.fields.setFlag(UnitField.FLAGS, UnitFlag.SKINNABLE, true);
  });
  world.on(castConsidered, (asked) => {
    if (isSkinning(asked.cast)) asked.failure ??= checkCorpse(asked.player, asked.cast.target);
  });
  world.on(castAttempted, (attempt) => {
    const { player, cast } = attempt;
    if (!isSkinning(cast)) return;
    const value = skillValue(player, Trade.SKINNING);
    if (fumbles(world, Trade.SKINNING, value, skillNeeded(cast.target))) {
      attempt.failure ??= CastFailure.TRY_AGAIN;
    }
  });
  addEffectKinds(world, {
    [SpellEffectType.SKINNING]: (_, { caster, target }) => isPlayer(caster) && skin(world, caster, target),
  });
}

function isSkinning({ spell }: Cast): boolean {
  return hasEffect(spell, SpellEffectType.SKINNING);
}

function skillNeeded(beast: Unit): number {
  const level = levelOf(beast);
  return level < 20 ? Math.max(0, 10 * (level - 10)) : 5 * level;
}

function checkCorpse(player: Player, corpse: Unit): number | undefined {
  if (!corpse.fields.hasFlag(UnitField.FLAGS, UnitFlag.SKINNABLE)) return CastFailure.TARGET_UNSKINNABLE;
  if (corpse.fields.hasFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOTABLE)) {
    return CastFailure.TARGET_NOT_LOOTED;
  }
  if (skillValue(player, Trade.SKINNING) < skillNeeded(corpse)) return CastFailure.LOW_CASTLEVEL;
}

/** What finds no room stays on the corpse, to be skinned again for no more skill. */
function skin(world: World, player: Player, corpse: Unit): void {
  const { skinLootId = 0, rank } = templateOf(corpse)!;
  if (!hides.find(corpse)) {
    hides.set(corpse, rollLoot(world, player, world.content.skinLoot.get(skinLootId), [0, 0]));
    const worth = COMMON_RANKS.includes(rank) ? 1 : 2;
    practise(
      world,
      player,
      Trade.SKINNING,
      (value) => worth * chanceFromGathering(Trade.SKINNING, value, skillNeeded(corpse)),
    );
    keepCorpse(world, corpse, TAKING_MS);
  }
  openLoot(world, player, {
    guid: corpse.guid,
    type: LootType.CONTAINER,
    isInReach: () => !corpse.isGone && isWithinTouch(player, corpse),
    held: () => hides.of(corpse),
    keep: (left) => hides.set(corpse, left),
    onClose(): void {
      if (!isEmpty(hides.of(corpse))) return;
      corpse.fields.setFlag(UnitField.FLAGS, UnitFlag.SKINNABLE, false);
      world.after(0, corpse, () => world.remove(corpse));
    },
  });
}
