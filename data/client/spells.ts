/** From a record of Spell.dbc to a {@link Spell}. */
import type { RowOf } from "./dbc/file.ts";
import { type EffectRecord, SPELLS } from "./dbc/spells.ts";
import { type ClientTables, emptyTables, type Spell, type SpellEffect } from "./tables.ts";

export type SpellRecord = RowOf<typeof SPELLS>;
export type SpellLookups = Pick<
  ClientTables,
  "spellCastTimes" | "spellDurations" | "spellRanges" | "spellRadii"
>;

const UNTIL_REMOVED = -1;
const NO_ITEM_CLASS = -1;
const ZEROS = SPELLS.row.read({ word: () => 0, float: () => 0, text: () => "" });

/** They do nothing and need nothing. Spread over them what differs. */
export const BLANK_SPELL: Spell = packed({
  ...followed(ZEROS, emptyTables()),
  equippedItemClass: NO_ITEM_CLASS,
});
export const BLANK_EFFECT: SpellEffect = packed({
  ...followedEffect(ZEROS.effects[0], 0, emptyTables()),
  baseDice: 1,
  damageMultiplier: 1,
});

/** An index that leads nowhere gives 0, as in CMaNGOS. */
export function spellOf(record: SpellRecord, lookups: SpellLookups): Spell {
  return compactSpell(followed(record, lookups));
}

/** Copies of the blanks all share one compact layout in memory. */
function compactSpell(spell: Spell): Spell {
  const effects = spell.effects?.map((effect) => filled({ ...BLANK_EFFECT }, effect)) ?? BLANK_SPELL.effects;
  return Object.assign(filled({ ...BLANK_SPELL }, spell), { effects });
}

/** Faster than a second spread. */
function filled<T extends object>(blank: T, given: { readonly [Key in keyof T]?: unknown }): T {
  for (const key in given) blank[key] = given[key] as T[typeof key];
  return blank;
}

function followed({ indexes, effects, ...rest }: SpellRecord, lookups: SpellLookups): Spell {
  const castTime = lookups.spellCastTimes.get(indexes.castTime);
  const duration = lookups.spellDurations.get(indexes.duration);
  const range = lookups.spellRanges.get(indexes.range);
  return Object.assign(rest, {
    castTimeMs: castTime?.ms ?? 0,
    castTimePerLevelMs: castTime?.msPerLevel ?? 0,
    minCastTimeMs: castTime?.minMs ?? 0,
    durationMs: lasting(duration?.ms),
    maxDurationMs: lasting(duration?.maxMs),
    minRange: range?.min ?? 0,
    maxRange: range?.max ?? 0,
    rangeFlags: range?.flags ?? 0,
    serverAttributes: 0,
    effects: effects.flatMap((effect, i) => effect.type === 0 ? [] : followedEffect(effect, i, lookups)),
  });
}

function followedEffect(
  { radiusIndex, ...rest }: EffectRecord,
  index: number,
  lookups: SpellLookups,
): SpellEffect {
  const radius = lookups.spellRadii.get(radiusIndex)?.radius ?? 0;
  return Object.assign(rest, { index, radius, bonusCoefficient: 0, attackPowerCoefficient: 0 });
}

/** A few durations are stored negative. */
function lasting(ms: number = 0): number {
  return ms === UNTIL_REMOVED ? ms : Math.abs(ms);
}

/** V8 keeps an object that grew field by field as a hash table, and a parsed one as a plain record. */
function packed<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
