import { SpellAttribute } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_LEARNED_SPELL } from "../../protocol/messages/spells.ts";
import { addAura } from "../../rules/auras/auras.ts";

/** It may hold ids that the content lacks; they are kept for content that has them. */
export const known = new Component<Set<number>>();

export function knowsSpell(player: Player, id: number): boolean {
  return known.of(player).has(id);
}

export function learnSpell(world: World, player: Player, id: number): void {
  const spell = world.content.spells.get(id);
  if (!spell || knowsSpell(player, id)) return;
  known.of(player).add(id);
  world.send(player, SMSG_LEARNED_SPELL, { spell: id });
  if (spell.attributes & SpellAttribute.PASSIVE) addAura(world, player, { spell, caster: player });
}
