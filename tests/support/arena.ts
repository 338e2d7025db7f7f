/** A stage with round figures, on which any spell can be written and tried. */
import {
  SpellAttributeEx2,
  SpellAttributeEx3,
  SpellEffectType,
  SpellTarget,
} from "../../data/client/spell_codes.ts";
import { BLANK_EFFECT, BLANK_SPELL } from "../../data/client/spells.ts";
import type { Spell, SpellEffect } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import type { CreatureTemplate } from "../../data/content/creatures.ts";
import { InventoryType, ItemClass, type ItemTemplate } from "../../data/content/items.ts";
import { ITEMS } from "../../data/starter/ids.ts";
import { conductOf, Temper } from "../../world/features/creatures/api.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { CastFailure } from "../../world/protocol/codes/cast_failure.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { CMSG_CAST_SPELL, SMSG_CAST_RESULT, TargetFlag } from "../../world/protocol/messages/spells.ts";
import { triggerSpell } from "../../world/rules/spells/cast.ts";
import { ACTOR, ahead, spawn, startStage } from "./stage.ts";

export const ARENA_ITEMS = { sword: 1, shield: 2, bow: 3, arrow: 4, dirk: 5, reagent: 6 } as const;
/** Swords, bows, daggers and shields. */
const ARENA_SKILLS = [43, 45, 173, 433];

/** A spell with it neither misses nor strikes critically. */
export const SURE = {
  attributesEx2: SpellAttributeEx2.CANNOT_CRIT,
  attributesEx3: SpellAttributeEx3.ALWAYS_HITS,
};

/** It is instant and free, reaches 30 yards, and its auras last ten minutes. */
export function spell(id: number, effects: readonly SpellEffect[], more: Partial<Spell> = {}): Spell {
  const numbered = effects.map((effect, index) => ({ ...effect, index }));
  return {
    ...BLANK_SPELL,
    id,
    name: `Spell ${id}`,
    maxRange: 30,
    durationMs: 600_000,
    effects: numbered,
    ...more,
  };
}

/** By default it reaches whichever unit is chosen. */
export function effect(type: number, amount: number = 0, more: Partial<SpellEffect> = {}): SpellEffect {
  return { ...BLANK_EFFECT, type, basePoints: amount - 1, targetA: SpellTarget.ANY_UNIT, ...more };
}

export function aura(type: number, amount: number = 0, more: Partial<SpellEffect> = {}): SpellEffect {
  return effect(SpellEffectType.APPLY_AURA, amount, { aura: type, ...more });
}

export const AT_ENEMY = { targetA: SpellTarget.ENEMY };
export const AT_SELF = { targetA: SpellTarget.CASTER };

export interface ArenaOptions {
  /** How far north of the player each foe stands. */
  readonly foesAt?: readonly number[];
  readonly foe?: Partial<CreatureTemplate>;
  readonly content?: (sofar: Content) => Partial<Content>;
}

export type Arena = Awaited<ReturnType<typeof startArena>>;

/**
 * The player is a level 1 mage who knows all these spells, with 10,000 health, 1,000 mana and 48 armour. Its
 * sword and its bow each do 100 every 2 s, and its shield blocks 10. The foes are humanoids of level 1 who face
 * it and do not fight back, with 100,000 health, 1,000 mana, no armour, and blows of 100 every 2 s.
 */
export async function startArena(
  spells: readonly Spell[],
  { foesAt = [3], foe, content }: ArenaOptions = {},
) {
  const stage = await startStage((starter) => {
    const own = {
      spells: new Map([...starter.spells, ...spells.map((each) => [each.id, each] as const)]),
      items: new Map([...starter.items, ...arenaItems(starter).map((each) => [each.entry, each] as const)]),
      creatureSpawns: foesAt.map((yards, i) => spawn(i + 1, ACTOR, yards, { orientation: Math.PI })),
      playerStarts: starter.playerStarts.map((start) => ({
        ...start,
        items: Object.values(ARENA_ITEMS).map((item) => ({
          item,
          count: item === ARENA_ITEMS.arrow ? 200 : 1,
        })),
        spells: spells.map(({ id }) => id),
        skills: [...new Set([...start.skills, ...ARENA_SKILLS])],
        levels: start.levels.map(() => ({ stats: [24, 24, 20, 20, 20], baseHealth: 9980, baseMana: 980 })),
      })),
    };
    return { ...own, ...content?.({ ...starter, ...own }) };
  }, {
    [ACTOR]: { health: [100_000, 100_000], meleeDamage: [100, 100], attackTimeMs: 2000, armor: 0, ...foe },
  });
  const { client, world, player, unit } = stage, foes = foesAt.map((_, i) => unit(i + 1));
  for (const each of foes) conductOf(each).temper = Temper.PASSIVE;
  client.face(ahead(1));

  /** Returns the name of the failure, where the world has refused it by the next tick. */
  async function ask(id: number, targets: object): Promise<string | undefined> {
    client.takeAll(SMSG_CAST_RESULT);
    client.send(CMSG_CAST_SPELL, { spell: id, targets: { flags: 0, ...targets } });
    await client.settle();
    const reason = client.takeAll(SMSG_CAST_RESULT)[0]?.failure?.reason;
    return reason === undefined ? undefined : codeName(CastFailure, reason);
  }

  return {
    ...stage,
    foe: foes[0],
    foes,
    cast: (id: number, { guid }: Unit = player) => ask(id, { flags: TargetFlag.UNIT, unit: guid }),
    castAhead: (id: number, yards: number) =>
      ask(id, { flags: TargetFlag.DESTINATION, destination: ahead(yards) }),
    /** At once, and whatever the caster's state. */
    force(caster: Unit, id: number, target: Unit = caster): Promise<void> {
      triggerSpell(world, id, { caster, target });
      return client.settle();
    },
    /** A field as the player's client has it. */
    field: ({ guid }: Unit, index: number) => client.objects.get(guid)!.words[index],
    float: ({ guid }: Unit, index: number) =>
      Number(new Float32Array(client.objects.get(guid)!.words.buffer)[index].toFixed(2)),
  };
}

function arenaItems({ items }: Content): ItemTemplate[] {
  const plain = { ...items.get(ITEMS.sword)!, maxDurability: 0, attackTimeMs: 2000, damages: [] };
  const doing = (damage: number) => ({ damages: [{ min: damage, max: damage, school: 0 }] });
  const worn = (itemClass: number, subclass: number, inventoryType: number) => ({
    ...plain,
    class: itemClass,
    subclass,
    inventoryType,
  });
  const { sword, shield, bow, arrow, dirk, reagent } = ARENA_ITEMS, PROJECTILE = 6;
  return [
    { ...worn(ItemClass.WEAPON, 7, InventoryType.MAIN_HAND), ...doing(98), entry: sword },
    { ...worn(ItemClass.ARMOR, 6, InventoryType.SHIELD), block: 10, entry: shield },
    { ...worn(ItemClass.WEAPON, 2, InventoryType.RANGED), ...doing(98), entry: bow },
    { ...worn(PROJECTILE, 2, InventoryType.AMMO), stackSize: 200, entry: arrow },
    { ...worn(ItemClass.WEAPON, 15, InventoryType.OFF_HAND), ...doing(98), entry: dirk },
    { ...worn(ItemClass.MISC, 0, InventoryType.NONE), entry: reagent },
  ];
}
