/** The auras that come from what is worn: items' own, their enchantments', and those of sets. */
import type { Spell } from "../../../data/client/tables.ts";
import { ItemSpellTrigger } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { usableGear, wornItems } from "../../rules/gear.ts";
import { gearChanged } from "../../rules/inventory/mirror.ts";
import { skillValue } from "../../rules/skills.ts";

/** By spell id, how many pieces grant it. */
const granted = new Component<ReadonlyMap<number, number>>(() => new Map());

export function equipSpells(world: World): void {
  world.on(gearChanged, (player) => {
    const before = granted.of(player), now = new Map<number, number>();
    for (const id of [...gearSpells(player), ...setBonuses(world, player)]) {
      now.set(id, (now.get(id) ?? 0) + 1);
    }
    granted.set(player, now);
    removeAuras(world, player, ({ spell: { id } }) => before.has(id) && before.get(id) !== now.get(id));
    for (const [id, pieces] of now) {
      const spell = world.content.spells.get(id);
      if (!spell) world.countUnsupported(`item spell ${id}, which is missing`);
      else if (!aurasOn.of(player).some((aura) => aura.spell === spell)) grant(world, player, spell, pieces);
    }
  });
}

/** Pieces with the same spell make one aura, as strong as all of theirs. */
function grant(world: World, player: Player, spell: Spell, pieces: number): void {
  const amounts = spell.effects.filter(({ aura }) => aura !== 0).map(({ basePoints, baseDice }) =>
    pieces * (basePoints + baseDice)
  );
  addAura(world, player, { spell, caster: player, amounts: pieces > 1 ? amounts : undefined });
}

function gearSpells(player: Player): number[] {
  return usableGear(player).flatMap((item) => item?.spells ?? [])
    .filter(({ trigger }) => trigger === ItemSpellTrigger.ON_EQUIP).map(({ spell }) => spell);
}

/** A broken piece still counts towards its set. */
function setBonuses({ content }: World, player: Player): number[] {
  return [...Map.groupBy(wornItems(content, player), (item) => item?.itemSet ?? 0)].flatMap(([id, worn]) => {
    const set = content.itemSets.get(id);
    if (!set || (set.requiredSkill && skillValue(player, set.requiredSkill) < set.requiredSkillValue)) {
      return [];
    }
    return set.bonuses.filter(({ pieces }) => pieces <= worn.length).map(({ spell }) => spell);
  });
}
