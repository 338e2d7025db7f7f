/** One swing of a weapon. */
import { Power, ProcFlag, ProcOutcome, School } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { HitFlag, SMSG_ATTACKERSTATEUPDATE, VictimState } from "../../protocol/messages/combat.ts";
import { Hand } from "../spells/traits.ts";
import { chancesOf } from "../stats/chances.ts";
import { addPower } from "../vitals.ts";
import { attackTable, glancingShare, type MeleeOutcome, rageFor, rollOutcome } from "./attack_table.ts";
import { critMultiplier, damageReceived, rollWeaponDamage } from "./bonuses.ts";
import { asAttacker, asDefender } from "./combatants.ts";
import { dealDamage, struck } from "./damage.ts";
import { isImmuneToDamage } from "./immunity.ts";
import { type Blow, mitigate, throughArmor } from "./mitigation.ts";
import { isEvading } from "./threat.ts";

const CRUSHING_MULTIPLIER = 1.5;
/** A swing that is dodged or parried still gives this share of its rage. */
const AVOIDED_RAGE_SHARE = 0.75;

type Outcome = MeleeOutcome | "evade" | "immune";

const LANDS = HitFlag.AFFECTS_VICTIM;
const TOLD_AS: Record<Outcome, readonly [flags: number, victimState: number, procOutcome: number]> = {
  hit: [LANDS, VictimState.HIT, ProcOutcome.HIT],
  crit: [LANDS | HitFlag.CRITICAL, VictimState.HIT, ProcOutcome.CRIT],
  glancing: [LANDS | HitFlag.GLANCING, VictimState.HIT, ProcOutcome.HIT],
  crushing: [LANDS | HitFlag.CRUSHING, VictimState.HIT, ProcOutcome.HIT],
  block: [LANDS | HitFlag.BLOCK, VictimState.HIT, ProcOutcome.HIT | ProcOutcome.BLOCK],
  miss: [HitFlag.MISS, VictimState.UNAFFECTED, ProcOutcome.MISS],
  dodge: [0, VictimState.DODGE, ProcOutcome.DODGE],
  parry: [0, VictimState.PARRY, ProcOutcome.PARRY],
  evade: [HitFlag.MISS | HitFlag.NO_SOUND, VictimState.EVADE, ProcOutcome.EVADE],
  immune: [0, VictimState.IMMUNE, ProcOutcome.IMMUNE],
};

export function swing(world: World, attacker: Unit, victim: Unit, hand: Hand): void {
  const striker = asAttacker(world, attacker, victim, hand),
    defender = asDefender(victim, attacker),
    school = School.PHYSICAL;
  const blow = { attacker, victim, school };
  const outcome = shruggedOff(blow) ?? rollOutcome(attackTable(striker, defender), world.random);
  const plain = Math.round(
    throughArmor(damageReceived(victim, rollWeaponDamage(world, attacker, victim, hand), school, hand), blow),
  );
  const blocked = outcome === "block" ? Math.min(plain, chancesOf.of(victim).blockValue) : 0;
  const shares: Partial<Record<Outcome, () => number>> = {
    hit: () => 1,
    block: () => 1,
    crit: () => critMultiplier(world, attacker, victim),
    crushing: () => CRUSHING_MULTIPLIER,
    glancing: () => world.random.float(...glancingShare(striker, defender)),
  };
  const { damage, absorbed, resisted } = mitigate(
    world,
    blow,
    Math.floor(plain * (shares[outcome]?.() ?? 0)) - blocked,
  );

  const [flags, victimState, procOutcome] = TOLD_AS[outcome], isOffHand = hand === Hand.OFF;
  world.broadcast(attacker, SMSG_ATTACKERSTATEUPDATE, {
    flags: flags | (isOffHand ? HitFlag.OFF_HAND : 0) | (absorbed > 0 ? HitFlag.ABSORB : 0),
    attacker: attacker.guid,
    victim: victim.guid,
    damage,
    parts: [{ school, exactDamage: damage, damage, absorbed, resisted }],
    victimState: blocked > 0 && blocked === plain ? VictimState.BLOCK : victimState,
    attackerState: 0,
    spell: 0,
    blocked,
  });
  const enraging = outcome === "dodge" || outcome === "parry" ? AVOIDED_RAGE_SHARE * plain : damage;
  addPower(attacker, Power.RAGE, rageFor(enraging, levelOf(attacker), "dealt"));
  dealDamage(world, { attacker, victim, amount: damage });
  const deed = ProcFlag.MELEE_SWING | (isOffHand ? ProcFlag.OFF_HAND : ProcFlag.MAIN_HAND);
  world.emit(struck, {
    attacker,
    victim,
    hand,
    deed,
    damage,
    outcome: procOutcome | (absorbed > 0 ? ProcOutcome.ABSORB : 0),
  });
}

function shruggedOff({ victim, school }: Blow): Outcome | undefined {
  if (isEvading(victim)) return "evade";
  if (isImmuneToDamage(victim, school)) return "immune";
}
