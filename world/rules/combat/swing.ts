/** One swing of a weapon. */
import { Power, School } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { HitFlag, SMSG_ATTACKERSTATEUPDATE, VictimState } from "../../protocol/messages/combat.ts";
import { combatStats } from "../stats/stats.ts";
import { addPower } from "../vitals.ts";
import { attackTable, glancingShare, type MeleeOutcome, rageFor, rollOutcome } from "./attack_table.ts";
import { asAttacker, asDefender, rollWeaponDamage, throughArmor } from "./combatants.ts";
import { dealDamage } from "./damage.ts";
import { isEvading } from "./threat.ts";

const CRIT_MULTIPLIER = 2;
const CRUSHING_MULTIPLIER = 1.5;
/** A swing that is dodged or parried still gives this share of its rage. */
const AVOIDED_RAGE_SHARE = 0.75;

type Outcome = MeleeOutcome | "evade";

const LOGGED_AS: Record<Outcome, { readonly flags: number; readonly victimState: number }> = {
  hit: { flags: HitFlag.AFFECTS_VICTIM, victimState: VictimState.HIT },
  crit: { flags: HitFlag.AFFECTS_VICTIM | HitFlag.CRITICAL, victimState: VictimState.HIT },
  glancing: { flags: HitFlag.AFFECTS_VICTIM | HitFlag.GLANCING, victimState: VictimState.HIT },
  crushing: { flags: HitFlag.AFFECTS_VICTIM | HitFlag.CRUSHING, victimState: VictimState.HIT },
  block: { flags: HitFlag.AFFECTS_VICTIM | HitFlag.BLOCK, victimState: VictimState.HIT },
  miss: { flags: HitFlag.MISS, victimState: VictimState.UNAFFECTED },
  dodge: { flags: 0, victimState: VictimState.DODGE },
  parry: { flags: 0, victimState: VictimState.PARRY },
  evade: { flags: HitFlag.MISS | HitFlag.NO_SOUND, victimState: VictimState.EVADE },
};

export function swing(world: World, attacker: Unit, victim: Unit): Outcome {
  const striker = asAttacker(attacker), defender = asDefender(victim, attacker);
  const outcome = isEvading(victim) ? "evade" : rollOutcome(attackTable(striker, defender), world.random);
  const plain = Math.round(throughArmor(rollWeaponDamage(world, attacker), attacker, victim));
  const blocked = outcome === "block" ? Math.min(plain, combatStats.of(victim).blockValue) : 0;
  const share = outcome === "glancing"
    ? world.random.float(...glancingShare(striker, defender))
    : shareOf(outcome);
  const damage = Math.floor(plain * share) - blocked;

  world.broadcast(attacker, SMSG_ATTACKERSTATEUPDATE, {
    flags: LOGGED_AS[outcome].flags,
    attacker: attacker.guid,
    victim: victim.guid,
    damage,
    parts: [{ school: School.PHYSICAL, exactDamage: damage, damage, absorbed: 0, resisted: 0 }],
    victimState: blocked > 0 && damage === 0 ? VictimState.BLOCK : LOGGED_AS[outcome].victimState,
    attackerState: 0,
    spell: 0,
    blocked,
  });
  const enraging = outcome === "dodge" || outcome === "parry" ? AVOIDED_RAGE_SHARE * plain : damage;
  addPower(attacker, Power.RAGE, rageFor(enraging, levelOf(attacker), "dealt"));
  dealDamage(world, { attacker, victim, amount: damage });
  return outcome;
}

function shareOf(outcome: Outcome): number {
  if (outcome === "crit") return CRIT_MULTIPLIER;
  if (outcome === "crushing") return CRUSHING_MULTIPLIER;
  return outcome === "hit" || outcome === "block" ? 1 : 0;
}
