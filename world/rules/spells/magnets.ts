/** Auras that draw a spell off their bearer and onto whoever cast them, as a grounding totem does. */
import { AuraType, SpellAttribute, SpellAttributeEx } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { World } from "../../kernel/world.ts";
import { useCharge } from "../auras/auras.ts";
import { auraEffects } from "../auras/state.ts";
import { canAttack } from "../combat/targets.ts";
import type { Cast } from "./state.ts";
import { aimsAtEnemy, handOf } from "./traits.ts";

export function drawnAside(world: World, cast: Cast): Cast {
  const { spell, caster, target } = cast;
  const magnet = auraEffects(target, AuraType.SPELL_MAGNET).find(({ aura }) =>
    canAttack(world, caster, aura.caster)
  );
  if (!magnet || !canBeDrawn(spell)) return cast;
  useCharge(world, magnet.aura);
  return { ...cast, target: magnet.aura.caster };
}

function canBeDrawn(spell: Spell): boolean {
  return aimsAtEnemy(spell) && handOf(spell) === undefined &&
    !(spell.attributes & (SpellAttribute.ABILITY | SpellAttribute.IGNORES_IMMUNITY)) &&
    !(spell.attributesEx & SpellAttributeEx.NEVER_REDIRECTED);
}
