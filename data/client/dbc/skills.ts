/** The tables of skills, talents and forms. */
import { group, ids, int, localText, uint, uints } from "./columns.ts";
import { dbc } from "./file.ts";

export const SKILL_LINES = dbc("SkillLine", 22, group({ id: uint(0), category: int(1), name: localText(3) }));

export const SKILL_ABILITIES = dbc(
  "SkillLineAbility",
  15,
  group({
    id: uint(0),
    skill: uint(1),
    spell: uint(2),
    raceMask: uint(3),
    classMask: uint(4),
    requiredValue: uint(7),
    /** The next rank, which takes its place. */
    supersededBy: uint(8),
    /** 1 comes with a trade's skill, and 2 with that of a race or class. */
    acquireMethod: uint(9),
    /** The values of the skill at which its use stops teaching, and starts to teach less. */
    greyAt: uint(10),
    yellowAt: uint(11),
    trainingPoints: uint(14),
  }),
);

export const SKILL_RACE_CLASSES = dbc(
  "SkillRaceClassInfo",
  8,
  group({
    id: uint(0),
    skill: uint(1),
    raceMask: uint(2),
    classMask: uint(3),
    flags: uint(4),
    minLevel: uint(5),
    tier: uint(6),
  }),
);

/** By step, from the first. */
export const SKILL_TIERS = dbc(
  "SkillTiers",
  33,
  group({
    id: uint(0),
    values: uints(1, 16),
    maxValues: uints(17, 16),
  }),
);

export const TALENTS = dbc(
  "Talent",
  21,
  group({
    id: uint(0),
    tab: uint(1),
    row: uint(2),
    column: uint(3),
    /** A spell for each rank. */
    ranks: ids(4, 5),
    requiredTalent: uint(13),
    /** Counted from 0. */
    requiredRank: uint(16),
    requiredSpell: uint(20),
  }),
);

export const TALENT_TABS = dbc(
  "TalentTab",
  15,
  group({
    id: uint(0),
    name: localText(1),
    classMask: uint(12),
    order: uint(13),
  }),
);

export const SHAPESHIFT_FORMS = dbc(
  "SpellShapeshiftForm",
  14,
  group({
    id: uint(0),
    name: localText(2),
    flags: uint(11),
    /** 0 or less is a humanoid. */
    creatureType: int(12),
  }),
);
