/** Readings of a unit in the arena, taken from what the player's client is told. */
import { DamageClass, School, SpellEffectType } from "../../data/client/spell_codes.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { AURA_SLOTS, UnitField } from "../../world/protocol/fields.ts";
import { HitFlag, SMSG_ATTACKERSTATEUPDATE, VictimState } from "../../world/protocol/messages/combat.ts";
import {
  SMSG_SPELL_GO,
  SMSG_SPELLHEALLOG,
  SMSG_SPELLNONMELEEDAMAGELOG,
  SpellHitFlag,
  SpellMiss,
} from "../../world/protocol/messages/spells.ts";
import { swing } from "../../world/rules/combat/swing.ts";
import { triggerSpell } from "../../world/rules/spells/cast.ts";
import { Hand } from "../../world/rules/spells/traits.ts";
import { setHealth } from "../../world/rules/vitals.ts";
import { type Arena, AT_ENEMY, effect, spell, SURE } from "./arena.ts";

const E = SpellEffectType;
const TRIES = 40;

/** The sure ones do 100. The weapon's are holy, so that no armour counts, and spells get all of spell power. */
export const PROBE = {
  strike: 900,
  shot: 901,
  bolt: 902,
  heal: 903,
  looseShot: 904,
  looseBolt: 905,
} as const;

const STRIKE = { school: School.HOLY, damageClass: DamageClass.MELEE };
const SHOT = { school: School.HOLY, damageClass: DamageClass.RANGED };
const BOLT = { school: School.FIRE, damageClass: DamageClass.MAGIC, family: 3, familyFlagsLow: 1 };
const weapon = [effect(E.WEAPON_DAMAGE, 0, AT_ENEMY)];
const fire = [effect(E.SCHOOL_DAMAGE, 100, { ...AT_ENEMY, bonusCoefficient: 1 })];

export const PROBES = [
  spell(PROBE.strike, weapon, { ...STRIKE, ...SURE }),
  spell(PROBE.shot, weapon, { ...SHOT, ...SURE }),
  spell(PROBE.bolt, fire, { ...BOLT, ...SURE }),
  spell(PROBE.heal, [effect(E.HEAL, 100, { bonusCoefficient: 1 })], { ...BOLT, ...SURE, familyFlagsLow: 2 }),
  spell(PROBE.looseShot, weapon, SHOT),
  spell(PROBE.looseBolt, fire, BOLT),
];

export function aurasShownOn(arena: Arena, unit: Unit): number[] {
  return Array.from({ length: AURA_SLOTS }, (_, slot) => arena.field(unit, UnitField.AURAS + slot)).filter(
    Boolean,
  );
}

/** 0 where it did nothing. */
export async function damageOf(arena: Arena, id: number, caster: Unit, target: Unit): Promise<number> {
  arena.client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG);
  await arena.force(caster, id, target);
  return arena.client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).find(({ spell }) => spell === id)?.damage ?? 0;
}

export async function healingOf(arena: Arena, caster: Unit, target: Unit): Promise<number> {
  await arena.force(caster, PROBE.heal, target);
  return arena.client.takeAll(SMSG_SPELLHEALLOG).at(-1)!.amount;
}

export async function manySwings(arena: Arena, attacker: Unit, victim: Unit) {
  await repeat(arena, victim, () => swing(arena.world, attacker, victim, Hand.MAIN));
  return arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE);
}

/** The commonest outcome of many swings. */
export async function usualSwing(arena: Arena, attacker: Unit, victim: Unit): Promise<string> {
  return commonest((await manySwings(arena, attacker, victim)).map(({ flags, victimState }) => {
    const flag = (["MISS", "CRITICAL", "BLOCK"] as const).find((name) => flags & HitFlag[name]);
    return flag ?? codeName(VictimState, victimState);
  }));
}

/** The commonest outcome of many casts. */
export async function usualCast(arena: Arena, id: number, caster: Unit, target: Unit): Promise<string> {
  await repeat(arena, target, () => triggerSpell(arena.world, id, { caster, target }));
  const logs = arena.client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG);
  if (logs.filter(({ flags }) => flags & SpellHitFlag.CRITICAL).length > TRIES / 2) return "CRITICAL";
  return commonest(
    arena.client.takeAll(SMSG_SPELL_GO).map(({ misses: [miss] }) =>
      miss ? codeName(SpellMiss, miss.reason) : "HIT"
    ),
  );
}

async function repeat({ client }: Arena, victim: Unit, deed: () => void): Promise<void> {
  await client.settle();
  client.inbox.length = 0;
  for (let i = 0; i < TRIES; i++) {
    deed();
    setHealth(victim, Infinity);
  }
  await client.settle();
}

function commonest(outcomes: string[]): string {
  return [...Map.groupBy(outcomes, (each) => each)].sort(([, one], [, other]) =>
    other.length - one.length
  )[0][0];
}
