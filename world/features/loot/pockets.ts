/** Picking the pockets of the living. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { LootFailure, LootType } from "../../protocol/messages/loot.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { castConsidered } from "../../rules/spells/state.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { isWithinTouch, templateOf } from "../creatures/api.ts";
import { isEmpty, rollLoot } from "./contents.ts";
import { openLoot, refuseLoot } from "./window.ts";

const RESTOCK_MS = 600_000;
const COPPER_PER_POINT = 10;

const pockets = new Component<{ held: Loot; readonly restocksAt: number }>();

export function pocketLoot(world: World): void {
  world.on(castConsidered, (asked) => {
    const { spell, target } = asked.cast;
    const isPicking = hasEffect(spell, SpellEffectType.PICKPOCKET);
    if (isPicking && !templateOf(target)?.pocketLootId) asked.failure ??= CastFailure.TARGET_NO_POCKETS;
  });
  addEffectKinds(world, {
    [SpellEffectType.PICKPOCKET]: (_, { caster, target }) => isPlayer(caster) && pick(world, caster, target),
  });
}

function pick(world: World, thief: Player, victim: Unit): void {
  const pocket = pocketOf(world, thief, victim);
  if (isEmpty(pocket.held)) return refuseLoot(world, thief, victim.guid, LootFailure.ALREADY_PICKPOCKETED);
  openLoot(world, thief, {
    guid: victim.guid,
    type: LootType.CONTAINER,
    isInReach: () => !victim.isGone && isAlive(victim) && isWithinTouch(thief, victim),
    held: () => pocket.held,
    keep: (left) => pocket.held = left,
  });
}

function pocketOf(world: World, thief: Player, victim: Unit): { held: Loot } {
  if (world.now >= (pockets.find(victim)?.restocksAt ?? 0)) {
    const points = (unit: Unit): number => world.random.int(0, Math.floor(levelOf(unit) / 2));
    const money = COPPER_PER_POINT * (points(victim) + points(thief));
    const table = world.content.pocketLoot.get(templateOf(victim)?.pocketLootId ?? 0);
    pockets.set(victim, {
      held: rollLoot(world, thief, table, [money, money]),
      restocksAt: world.now + RESTOCK_MS,
    });
  }
  return pockets.of(victim);
}
