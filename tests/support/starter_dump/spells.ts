import type { Content } from "../../../data/content/content.ts";
import { keyed, type Tables } from "./cells.ts";

const ONE_IN_ALL = 1, ONE_FOR_EACH_CASTER = 2;

export function spellTables({ spellRanks, spellRules }: Content): Tables {
  const rules = [...spellRules];
  const members = rules.flatMap(([spell, { groups = [] }]) => groups.map((group) => ({ spell, ...group })));
  return {
    spell_chain: keyed(spellRanks, (spell_id, { rank, first, previous, required }) => ({
      spell_id,
      prev_spell: previous,
      first_spell: first,
      rank,
      req_spell: required,
    })),
    spell_group: keyed(
      new Map(members.map(({ id, isPerCaster }) => [id, isPerCaster])),
      (Id, isPerCaster) => ({ Id, Rule: isPerCaster ? ONE_FOR_EACH_CASTER : ONE_IN_ALL }),
    ),
    spell_group_spell: members.map(({ id, spell }) => ({ Id: id, SpellId: spell })),
    spell_threat: rules.flatMap(([entry, { threat }]) =>
      threat ? { entry, Threat: threat.flat, multiplier: threat.multiplier } : []
    ),
    spell_script_target: rules.flatMap(([entry, { targets = [] }]) =>
      targets.map(({ type, id, skippedEffects }) => ({
        entry,
        type,
        targetEntry: id,
        inverseEffectMask: skippedEffects,
      }))
    ),
    spell_scripts: rules.flatMap(([Id, { scriptName }]) => scriptName ? { Id, ScriptName: scriptName } : []),
  };
}
