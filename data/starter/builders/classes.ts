import type { Spell, SpellEffect } from "../../client/tables.ts";
import type { ItemAmount } from "../../content/items.ts";
import type { Growth } from "../tables/levels.ts";
import type { Creature } from "./creatures.ts";
import { PASSIVE, spell } from "./spells.ts";

export interface PlayerClass {
  readonly id: number;
  readonly name: string;
  readonly powerType: number;
  readonly spellFamily: number;
  readonly races: readonly number[];
  readonly growth: Growth;
  readonly gear: readonly number[];
  readonly supplies?: readonly ItemAmount[];
  readonly skills: readonly number[];
  /** It starts with those of level 1, and buys the rest from its trainer. */
  readonly spells: readonly Spell[];
  /** Bought like the others. They need a pet, or bring one. */
  readonly petSpells?: readonly Spell[];
  /** Only its other spells cast these. */
  readonly triggered?: readonly Spell[];
  /** Those that its spells summon. */
  readonly creatures?: readonly Creature[];
  /** One of these ends another from the same caster. */
  readonly rivals?: readonly number[];
  /** By spell: the threat that it causes beyond its damage. */
  readonly threats?: Readonly<Record<number, number>>;
  readonly talents: { readonly tab: string; readonly choices: readonly Spell[] };
}

export const TALENT_LEVEL = 10;
export const Form = { CAT: 1, BEAR: 5, BOLD: 17, WARY: 18 } as const;

export function passiveTalent(id: number, name: string, says: string, ...does: SpellEffect[]): Spell {
  return spell(id, name, { says, level: TALENT_LEVEL, is: [PASSIVE], does });
}
