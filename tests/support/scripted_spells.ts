/**
 * An arena for spell scripts. No retail spell data is at hand, so their spells are stand-ins, with the ids, flags
 * and effects that CMaNGOS's code expects of the real ones.
 */
import { AuraType, ProcFlag, SpellEffectType } from "../../data/client/spell_codes.ts";
import type { Spell } from "../../data/client/tables.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { AURA_SLOTS, UnitField } from "../../world/protocol/fields.ts";
import {
  SMSG_PERIODICAURALOG,
  SMSG_SPELL_GO,
  SMSG_SPELLENERGIZELOG,
  SMSG_SPELLHEALLOG,
  SMSG_SPELLNONMELEEDAMAGELOG,
} from "../../world/protocol/messages/spells.ts";
import { type Strike, struck } from "../../world/rules/combat/damage.ts";
import { type ArenaOptions, AT_ENEMY, AT_SELF, aura, effect, spell, startArena } from "./arena.ts";

/** It raises the player's attack power to 1,000. */
export const MIGHT = 900;

export const harm = (id: number, amount = 1, more = {}) =>
  spell(id, [effect(SpellEffectType.SCHOOL_DAMAGE, amount, AT_ENEMY)], more);
export const healing = (id: number, amount = 1, more = {}) =>
  spell(id, [effect(SpellEffectType.HEAL, amount)], more);
export const mana = (id: number, amount = 1) =>
  spell(id, [effect(SpellEffectType.ENERGIZE, amount, AT_SELF)]);
export const dummy = (id: number, amount = 0, more = {}) =>
  spell(id, [effect(SpellEffectType.DUMMY, amount)], more);
/** An aura that does nothing of itself. */
export const marker = (id: number, amount = 0, more = {}) => spell(id, [aura(AuraType.DUMMY, amount)], more);
export const classScript = (id: number, miscValue: number, more = {}) =>
  spell(id, [aura(AuraType.OVERRIDE_CLASS_SCRIPTS, 0, { miscValue })], more);
export const overTime = (id: number, amount: number, more = {}) =>
  spell(id, [aura(AuraType.PERIODIC_DAMAGE, amount, { ...AT_ENEMY, periodMs: 1000 })], {
    durationMs: 1000,
    ...more,
  });
export const reactsTo = (procFlags: number) => ({ procFlags, procChance: 100 });
export const ON_SWING = reactsTo(ProcFlag.MELEE_SWING);
export const WHEN_SWUNG_AT = reactsTo(ProcFlag.MELEE_SWING << 1);

/** `names` are the rows of `spell_scripts`. */
export async function startScripted(
  names: Record<number, string>,
  spells: readonly Spell[],
  options: ArenaOptions = {},
) {
  const arena = await startArena([...spells, spell(MIGHT, [aura(AuraType.MOD_ATTACK_POWER, 986)])], {
    ...options,
    content: (sofar) => ({
      spellRules: new Map(Object.entries(names).map(([id, scriptName]) => [Number(id), { scriptName }])),
      ...options.content?.(sofar),
    }),
  });
  const { client, world, player } = arena;
  return {
    ...arena,
    /** Each gives what the client has been told since it was last asked. */
    damages: () => client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).map(({ spell, damage }) => [spell, damage]),
    heals: () => client.takeAll(SMSG_SPELLHEALLOG).map(({ spell, amount }) => [spell, amount]),
    gains: () => client.takeAll(SMSG_SPELLENERGIZELOG).map(({ spell, amount }) => [spell, amount]),
    ticks: () => client.takeAll(SMSG_PERIODICAURALOG).map(({ ticks }) => ticks[0].amount),
    casts: () => client.takeAll(SMSG_SPELL_GO).map(({ spell }) => spell),
    auras: ({ guid }: Unit = player) =>
      [...client.objects.get(guid)!.words.subarray(UnitField.AURAS, UnitField.AURAS + AURA_SLOTS)].filter((
        id,
      ) => id).sort((one, other) => one - other),
    /** Has auras hear of a swing that hit for 100, or of another deed. */
    strike(attacker: Unit, victim: Unit, more: Partial<Strike> = {}): Promise<void> {
      world.emit(struck, { attacker, victim, deed: ProcFlag.MELEE_SWING, outcome: 1, damage: 100, ...more });
      return client.settle();
    },
  };
}
