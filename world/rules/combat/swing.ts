/** One swing of a weapon. */
import { Power, ProcFlag, ProcOutcome, School } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { HitFlag, SMSG_ATTACKERSTATEUPDATE, VictimState } from "../../protocol/messages/combat.ts";
import { Hand } from "../spells/traits.ts";
import { meleeStyleOf } from "../stats/base.ts";
import { chancesOf } from "../stats/chances.ts";
import { handShare, weaponsOf } from "../stats/weapons.ts";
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

/** What a swing does in one school, before the attack table has its say. */
interface Part extends Blow {
  readonly plain: number;
}

export function swing(world: World, attacker: Unit, victim: Unit, hand: Hand): void {
  const striker = asAttacker(world, attacker, victim, hand), defender = asDefender(victim, attacker);
  const rolled = rollParts(world, attacker, victim, hand), plain = sumOf(rolled, "plain");
  const physical = rolled.find(({ school }) => school === School.PHYSICAL);
  const table = attackTable(striker, physical ? defender : { ...defender, block: 0 });
  const outcome = shruggedOff(victim, rolled) ?? rollOutcome(table, world.random);
  const blocked = outcome === "block" ? Math.min(physical!.plain, chancesOf.of(victim).blockValue) : 0;
  const shares: Partial<Record<Outcome, () => number>> = {
    hit: () => 1,
    block: () => 1,
    crit: () => critMultiplier(world, attacker, victim),
    crushing: () => CRUSHING_MULTIPLIER,
    glancing: () => world.random.float(...glancingShare(striker, defender)),
  };
  const share = shares[outcome]?.() ?? 0;
  const parts = rolled.map((part) => {
    const left = mitigate(world, part, Math.floor(part.plain * share) - (part === physical ? blocked : 0));
    return { ...left, school: part.school, exactDamage: left.damage };
  });
  const damage = sumOf(parts, "damage"), absorbed = sumOf(parts, "absorbed");

  const [flags, victimState, procOutcome] = TOLD_AS[outcome], isOffHand = hand === Hand.OFF;
  world.broadcast(attacker, SMSG_ATTACKERSTATEUPDATE, {
    flags: flags | (isOffHand ? HitFlag.OFF_HAND : 0) | (absorbed > 0 ? HitFlag.ABSORB : 0),
    attacker: attacker.guid,
    victim: victim.guid,
    damage,
    parts,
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

/** Attack power adds only to the first of a weapon's kinds of damage. */
function rollParts(world: World, attacker: Unit, victim: Unit, hand: Hand): Part[] {
  const part = (school: number, amount: number, flatShare: number): Part => {
    const blow = { attacker, victim, school };
    const received = throughArmor(damageReceived(victim, amount, school, hand, flatShare), blow);
    return { ...blow, plain: isImmuneToDamage(victim, school) ? 0 : Math.round(received) };
  };
  const [first, ...further] = weaponsOf.of(attacker)[hand]?.item?.damages ?? [];
  const school = first?.school ?? meleeStyleOf(attacker).school ?? School.PHYSICAL;
  return [
    part(school, rollWeaponDamage(world, attacker, victim, hand), 1),
    ...further.map(({ school, min, max }) =>
      part(school, handShare(attacker, hand) * world.random.float(min, max), 0)
    ),
  ];
}

function shruggedOff(victim: Unit, parts: readonly Part[]): Outcome | undefined {
  if (isEvading(victim)) return "evade";
  if (parts.every(({ school }) => isImmuneToDamage(victim, school))) return "immune";
}

function sumOf<Key extends string>(parts: readonly Record<Key, number>[], key: Key): number {
  return parts.reduce((sum, part) => sum + part[key], 0);
}
