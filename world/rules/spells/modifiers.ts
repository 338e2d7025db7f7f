/** Talents and buffs that change the figures of other spells. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { FamilyMask } from "../../../data/content/spell_rules.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_SET_FLAT_SPELL_MODIFIER, SMSG_SET_PCT_SPELL_MODIFIER } from "../../protocol/messages/spells.ts";
import { auraKinds } from "../auras/kinds.ts";
import { about, type Aura, type AuraEffect, auraEffects } from "../auras/state.ts";
import { ownerOf, roleOf, wielderOf } from "../ownership.ts";
import { isInFamily, ruleOf } from "./traits.ts";

const TYPES = [AuraType.ADD_FLAT_MODIFIER, AuraType.ADD_PCT_MODIFIER];
const FAMILY_BITS = 64;

export function modified(world: World, unit: Unit, spell: Spell, modifier: number, value: number): number {
  const talented = roleOf(unit) === "pet" ? ownerOf(unit)! : wielderOf(unit);
  const [flat, percent] = TYPES.map((type) =>
    auraEffects(talented, type, about(modifier)).reduce(
      (sum, each) => affects(world, each, spell) ? sum + each.amount : sum,
      0,
    )
  );
  return (value + flat) * Math.max(0, 1 + percent / 100);
}

/** The auras that change this spell, and have charges that casting it uses up. */
export function chargedModifiersOf(world: World, unit: Unit, spell: Spell): Set<Aura> {
  const used = TYPES.flatMap((type) => auraEffects(unit, type)).filter((each) =>
    each.aura.charges > 0 && affects(world, each, spell)
  );
  return new Set(used.map(({ aura }) => aura));
}

export function isModifier({ effect }: AuraEffect): boolean {
  return TYPES.some((type) => type === effect.aura);
}

export function affects(world: World, each: AuraEffect, spell: Spell): boolean {
  return isInFamily(spell, each.aura.spell.family, familyMaskOf(world, each));
}

export function spellModifiers(world: World): void {
  const change = (_: World, each: AuraEffect): void => {
    if (world.isPlaced(each.aura.bearer)) tellClient(world, each);
  };
  for (const type of TYPES) auraKinds.of(world).set(type, { apply: change, remove: change });
  world.on(
    entering.shown,
    (player) => TYPES.flatMap((type) => auraEffects(player, type)).forEach((each) => tellClient(world, each)),
  );
}

function familyMaskOf(world: World, { aura, effect }: AuraEffect): FamilyMask {
  return ruleOf(world.content, aura.spell, "affects")?.[effect.index] ?? [effect.itemType, 0];
}

/** A client works out costs and cast times for its tooltips itself. */
function tellClient(world: World, changed: AuraEffect): void {
  const { bearer } = changed.aura, { aura: type, miscValue: modifier } = changed.effect;
  if (!isPlayer(bearer)) return;
  for (let familyBit = 0; familyBit < FAMILY_BITS; familyBit++) {
    const hasBit = (each: AuraEffect): boolean =>
      (familyMaskOf(world, each)[familyBit >> 5] >>> (familyBit & 31) & 1) === 1;
    if (!hasBit(changed)) continue;
    const amount = auraEffects(bearer, type, about(modifier)).filter(hasBit).reduce(
      (sum, each) => sum + each.amount,
      0,
    );
    world.send(
      bearer,
      type === AuraType.ADD_FLAT_MODIFIER ? SMSG_SET_FLAT_SPELL_MODIFIER : SMSG_SET_PCT_SPELL_MODIFIER,
      { familyBit, modifier, amount },
    );
  }
}
