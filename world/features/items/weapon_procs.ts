/** The spells that a weapon, or its enchantment, has a chance to cast on a hit. */
import { ProcOutcome } from "../../../data/client/spell_codes.ts";
import { ItemSpellTrigger } from "../../../data/content/items.ts";
import { isPlayer } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { struck } from "../../rules/combat/damage.ts";
import { usableGear } from "../../rules/gear.ts";
import { MS_PER_PERCENT, USUAL_PROCS_PER_MINUTE } from "../../rules/inventory/enchantments.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";

export function weaponProcs(world: World): void {
  world.on(struck, ({ attacker, victim, hand, outcome, isProc }) => {
    if (
      !isPlayer(attacker) || hand === undefined || isProc || !(outcome & (ProcOutcome.HIT | ProcOutcome.CRIT))
    ) return;
    const weapon = usableGear(attacker)[EquipmentSlot.MAIN_HAND + hand];
    if (!weapon) return;
    for (const { spell: id, trigger, procsPerMinute } of weapon.spells) {
      if (trigger !== ItemSpellTrigger.ON_HIT) continue;
      const stated = world.content.spells.get(id)?.procChance ?? 0;
      const rate = procsPerMinute ?? (stated > 100 ? USUAL_PROCS_PER_MINUTE : undefined);
      if (!world.random.chance(rate === undefined ? stated : rate * weapon.attackTimeMs / MS_PER_PERCENT)) {
        continue;
      }
      triggerSpell(world, id, { caster: attacker, target: victim, isProc: true });
    }
  });
}
