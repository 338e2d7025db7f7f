import { KnownSpell } from "../../../data/client/spell_codes.ts";
import type { SavedAura } from "../../../world/features/spellbook/api.ts";
import type { Row } from "../dump.ts";

const WISP = 20584;
/** The world gives a ghost its looks anew. */
const OF_THE_DEAD: readonly number[] = [KnownSpell.GHOST, WISP];
const EFFECTS = [0, 1, 2];

/** From rows of `character_aura` or `pet_aura`, whose amounts are those of all stacks together. */
export function aurasIn(rows: readonly Row[]): SavedAura[] {
  return rows.filter((row) => !OF_THE_DEAD.includes(row.number("spell"))).map((row) => {
    const stacks = Math.max(1, row.number("stackcount"));
    const effects = EFFECTS.filter((index) => row.number("effIndexMask") & 1 << index);
    return {
      spell: row.number("spell"),
      remainingMs: row.number("remaintime"),
      amounts: Object.fromEntries(effects.map((index) => [index, row.number(`basepoints${index}`) / stacks])),
      stacks,
      charges: row.number("remaincharges"),
    };
  });
}
