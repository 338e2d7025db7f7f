/** The tables of hunters' beasts and warlocks' demons. */

/** All tamed beasts have the figures that are listed under this entry. */
export const ANY_BEAST = 1;
/** Among a creature's `typeFlags`. */
export const TAMEABLE = 0x1;

/** Health, mana and armour have the stats in them already. */
export interface PetLevel {
  readonly level: number;
  readonly health: number;
  readonly mana: number;
  readonly armor: number;
  /** In the order of `Stat`. */
  readonly stats: readonly number[];
}

/** All but the last are by creature entry. */
export interface PetTables {
  /** `pet_levelstats`. */
  readonly petLevels: ReadonlyMap<number, readonly PetLevel[]>;
  /** `petcreateinfo_spell`: what a new pet knows, or the spells that teach it that. */
  readonly petFirstSpells: ReadonlyMap<number, readonly number[]>;
  /** `pet_name_generation`: a name is a beginning and an ending. */
  readonly petNameParts: ReadonlyMap<
    number,
    readonly { readonly text: string; readonly isEnding: boolean }[]
  >;
  /** `spell_pet_auras`, by the owner's spell: the aura that it gives a pet of this entry, or with 0 any pet. */
  readonly petAuras: ReadonlyMap<number, readonly { readonly pet: number; readonly aura: number }[]>;
}
