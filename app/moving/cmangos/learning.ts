/** What a character has learnt and done: spells, talents, skills, quests and reputation. */
import { AURAS, QUESTS, REPUTATION, SKILLS, SPELLS, TALENTS } from "../../../world/saved_formats.ts";
import { type Move, type Part, part, type Traveller } from "../move.ts";
import { aurasIn } from "./auras.ts";

const QuestStatus = { COMPLETE: 1, INCOMPLETE: 3, FAILED: 5 } as const;
const IN_THE_LOG: readonly number[] = Object.values(QuestStatus);
/** The professions, first aid, cooking, fishing and riding. CMaNGOS tells their step from their maximum. */
const SKILLS_WITH_STEPS = [129, 164, 165, 171, 182, 185, 186, 197, 202, 333, 356, 393, 762];
const SKILL_PER_STEP = 75;

export function learningOf(move: Move, traveller: Traveller): Part[] {
  return [
    ...spellsOf(move, traveller),
    part(AURAS, aurasIn(move.rowsOf(traveller, "character_aura"))),
    skillsOf(move, traveller),
    questsOf(move, traveller),
    reputationOf(move, traveller),
  ];
}

function spellsOf(move: Move, traveller: Traveller): Part[] {
  const { row } = traveller, rows = move.rowsOf(traveller, "character_spell");
  const [known, shelved] = [false, true].map((isDisabled) =>
    rows.filter((spell) => (spell.number("disabled") > 0) === isDisabled).map((spell) =>
      spell.number("spell")
    )
  );
  const cooldowns = move.rowsOf(traveller, "character_spell_cooldown").map((cooldown) => ({
    spell: cooldown.number("SpellId"),
    item: cooldown.number("ItemId"),
    category: cooldown.number("Category"),
    endsAt: cooldown.unixMs("SpellExpireTime"),
    categoryEndsAt: cooldown.unixMs("CategoryExpireTime"),
  }));
  move.counts.spells += rows.length;
  for (const spell of known) move.uses.spells.add(spell);
  return [
    part(SPELLS, { known, cooldowns, foreign: known }),
    part(TALENTS, {
      lastCost: row.number("resettalents_cost"),
      lastResetAt: row.unixMs("resettalents_time"),
      shelved,
    }),
  ];
}

function skillsOf(move: Move, traveller: Traveller): Part {
  const skills = move.rowsOf(traveller, "character_skills").filter((row) => row.number("value") > 0).map(
    (row) => {
      const id = row.number("skill"), max = row.number("max");
      return {
        id,
        value: row.number("value"),
        max,
        step: SKILLS_WITH_STEPS.includes(id) ? Math.ceil(max / SKILL_PER_STEP) : 0,
      };
    },
  );
  move.counts.skills += skills.length;
  return part(SKILLS, skills);
}

function questsOf(move: Move, traveller: Traveller): Part {
  const rows = move.rowsOf(traveller, "character_queststatus");
  const rewarded = rows.filter((row) => row.number("rewarded")).map((row) => row.number("quest"));
  // Handing a quest in leaves it complete, unless it can be repeated.
  const log = rows.filter((row) => IN_THE_LOG.includes(row.number("status")))
    .filter((row) => !row.number("rewarded") || row.number("status") !== QuestStatus.COMPLETE)
    .map((row) => ({
      id: row.number("quest"),
      isForeign: true,
      kills: [1, 2, 3, 4].map((column) => row.number(`mobcount${column}`)),
      hasMetEvent: row.number("explored") > 0 || undefined,
      hasFailed: row.number("status") === QuestStatus.FAILED || undefined,
      deadlineMs: row.unixMs("timer") || undefined,
    }));
  move.counts.quests += new Set([...rewarded, ...log.map(({ id }) => id)]).size;
  for (const { id } of log) move.uses.quests.add(id);
  return part(QUESTS, { log, rewarded });
}

function reputationOf(move: Move, traveller: Traveller): Part {
  const rows = move.rowsOf(traveller, "character_reputation");
  const changes = rows.map((
    row,
  ) => [row.number("faction"), { earned: row.number("standing"), flags: row.number("flags") }]);
  move.counts.reputations += rows.length;
  // It is saved without its sign.
  return part(REPUTATION, {
    changes: Object.fromEntries(changes),
    watched: traveller.row.number("watchedFaction") | 0,
  });
}
