/** A creature's blow from behind may daze a player. */
import { KnownSpell, ProcFlag } from "../../../data/client/spell_codes.ts";
import { clamp } from "../../../lib/math.ts";
import { isPlayer } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import type { Attacker, Defender } from "../combat/attack_table.ts";
import { asAttacker, asDefender } from "../combat/combatants.ts";
import { struck } from "../combat/damage.ts";
import { isFacing } from "../combat/targets.ts";
import { isOfPlayers } from "../ownership.ts";
import { triggerSpell } from "../spells/cast.ts";
import { Hand } from "../spells/traits.ts";

const FULL_CHANCE_LEVEL = 30;
const FULL_CHANCE = 20;
const MAX_CHANCE = 40;
const PER_SKILL_POINT = 0.16;

export function dazeChance({ weaponSkill }: Attacker, { level, defence }: Defender): number {
  const plain = level < FULL_CHANCE_LEVEL ? 0.65 * level + 0.5 : FULL_CHANCE;
  return clamp(plain + PER_SKILL_POINT * (weaponSkill - defence), 0, MAX_CHANCE);
}

export function dazing(world: World): void {
  if (!world.content.spells.has(KnownSpell.DAZED)) return;
  world.on(struck, ({ attacker, victim, deed, damage, hand = Hand.MAIN }) => {
    if (!(deed & ProcFlag.MELEE_SWING) || damage === 0) return;
    if (isOfPlayers(attacker) || !isPlayer(victim) || isFacing(victim, attacker)) return;
    if (
      world.random.chance(dazeChance(asAttacker(world, attacker, victim, hand), asDefender(victim, attacker)))
    ) {
      triggerSpell(world, KnownSpell.DAZED, { caster: attacker, target: victim, isProc: true });
    }
  });
}
