/** Auras that give their caster an item when their bearer dies, as Drain Soul gives a shard. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import { World } from "../../kernel/world.ts";
import { auraKinds } from "../../rules/auras/kinds.ts";
import type { AuraEffect } from "../../rules/auras/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { isTappedBy, templateOf } from "../creatures/api.ts";
import { killExperience } from "../progress/api.ts";

const SOUL_SHARD = 6265;

/** What each caster has had of a dead unit, so that two auras give one item. */
const given = new Component(() => new Set<string>());

export function deathItems(world: World): void {
  auraKinds.of(world).set(AuraType.CHANNEL_DEATH_ITEM, {
    remove(
      _world: World,
      { aura: { caster, bearer }, effect: { itemType: item }, amount }: AuraEffect,
    ): void {
      const gift = `${caster.guid} ${item}`;
      if (
        isAlive(bearer) || !isPlayer(caster) || caster.isGone || amount <= 0 || given.of(bearer).has(gift)
      ) return;
      if (item === SOUL_SHARD && !isWorthyKill(world, caster, bearer)) return;
      given.of(bearer).add(gift);
      reportRefusal(
        world,
        caster,
        transfer(world, caster, (plan) => plan.give([{ item, count: amount }], "spell")),
      );
    },
  });
}

function isWorthyKill(world: World, player: Player, victim: Unit): boolean {
  const template = templateOf(victim);
  return template !== undefined && isTappedBy(world, victim, player) &&
    killExperience(levelOf(player), levelOf(victim), template) > 0;
}
