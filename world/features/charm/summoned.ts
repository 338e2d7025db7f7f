/** A creature that a spell brings for its caster to possess, as Eye of Kilrogg does. It goes when that ends. */
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { addAura, auraEnded, removeAuras } from "../../rules/auras/auras.ts";
import { minionOf } from "../../rules/ownership.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { channelEnded } from "../../rules/spells/state.ts";
import { despawn, summonBySpell } from "../creatures/api.ts";

const summonedBy = new Component<Spell>();

export function possessedSummons(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.SUMMON_POSSESSED]: (_, hit, _amount, effect) => {
      const { spell, caster, destination = caster } = hit;
      const puppet = summonBySpell(world, hit, effect.miscValue, destination);
      if (!puppet) return;
      summonedBy.set(puppet, spell);
      const possession = { ...effect, type: SpellEffectType.APPLY_AURA, aura: AuraType.MOD_POSSESS };
      addAura(world, puppet, { spell, caster, effects: [possession], durationMs: -1 });
    },
  });
  world.on(channelEnded, ({ spell, caster }) => {
    const puppet = minionOf(caster, "charmed");
    if (puppet && summonedBy.find(puppet) === spell) {
      removeAuras(world, puppet, (aura) => aura.spell === spell);
    }
  });
  world.on(auraEnded, ({ spell, bearer }) => summonedBy.find(bearer) === spell && despawn(world, bearer));
}
