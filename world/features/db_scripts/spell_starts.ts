/** Spell effects that start scripts: `dbscripts_on_event` and `dbscripts_on_spell`. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { World } from "../../kernel/world.ts";
import { addEffectKinds, type EffectKind } from "../../rules/spells/effects.ts";
import { runDbScript, sendEvent } from "./running.ts";

export function spellStarts(world: World): void {
  const startOwn: EffectKind = (_, { spell, caster, target, objectTarget }, _amount, effect) => {
    // A spell with several such effects starts its script once.
    const starting = spell.effects.find(({ type }) => type === SpellEffectType.SCRIPT_EFFECT) ??
      spell.effects.find(({ type }) => type === SpellEffectType.DUMMY);
    if (effect === starting) runDbScript(world, "spell", spell.id, caster, objectTarget ?? target);
  };
  addEffectKinds(world, {
    [SpellEffectType.DUMMY]: startOwn,
    [SpellEffectType.SCRIPT_EFFECT]: startOwn,
    [SpellEffectType.SEND_EVENT]: (_, { caster, target, objectTarget }, _amount, { miscValue: event }) =>
      sendEvent(world, event, caster, objectTarget ?? target),
  });
}
