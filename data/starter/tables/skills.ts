/** The names of the skills. In the valley none needs practice: each is at the most that the level allows. */
import type { ClientRow } from "../../client/tables.ts";
import { COMMON, ORCISH, SKILLS } from "../ids.ts";

const WEAPON = 6, ARMOR = 8, LANGUAGE = 10;
const ALWAYS_AT_MAX = 0x10;
const WORN: readonly number[] = [SKILLS.mail, SKILLS.leather, SKILLS.cloth, SKILLS.shield];

export const SKILL_LINE_ROWS: readonly ClientRow<"skillLines">[] = [
  ...Object.entries(SKILLS).map(([key, id]) => ({
    id,
    name: key[0].toUpperCase() + key.slice(1),
    category: WORN.includes(id) ? ARMOR : WEAPON,
  })),
  { id: COMMON.skill, name: "Common", category: LANGUAGE },
  { id: ORCISH.skill, name: "Orcish", category: LANGUAGE },
];

export const SKILL_TERM_ROWS: readonly ClientRow<"skillRaceClasses">[] = SKILL_LINE_ROWS.map(({ id }) => (
  { id, skill: id, raceMask: 0, classMask: 0, flags: ALWAYS_AT_MAX, minLevel: 0, tier: 0 }
));
