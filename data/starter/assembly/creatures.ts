/** A creature's loot, greeting, menu and spell list each have its entry for an id. */
import { PLAIN_TRAITS } from "../../content/behaviour.ts";
import type { Content } from "../../content/content.ts";
import { type CreatureTemplate, NpcFlag } from "../../content/creatures.ts";
import type { Creature } from "../builders/creatures.ts";
import { byEntry, gather } from "./gather.ts";
import { ScriptTables } from "./scripts.ts";

export function creatureTables(
  scripts: ScriptTables,
): Pick<
  Content,
  | "creatures"
  | "creatureLoot"
  | "skinLoot"
  | "vendors"
  | "trainers"
  | "npcTexts"
  | "gossipMenus"
  | "aiEvents"
  | "spellLists"
  | "creatureTraits"
  | "templateSpells"
> {
  const all = gather("creatures"),
    questParties = new Set(gather("quests").flatMap(({ from, to }) => [from, to]));
  return {
    creatures: byEntry(all, (creature) => templateOf(creature, questParties.has(creature.entry))),
    creatureLoot: byEntry(all, ({ loot }) => loot),
    skinLoot: byEntry(all, ({ hide }) => hide),
    vendors: byEntry(all, ({ wares }) => wares),
    trainers: byEntry(all, ({ trainer }) => trainer),
    npcTexts: byEntry(all, ({ entry, greeting }) => greeting ? { id: entry, text: greeting } : undefined),
    gossipMenus: byEntry(
      all,
      ({ entry, greeting }) =>
        greeting ? { texts: [{ textId: entry, condition: 0 }], options: [] } : undefined,
    ),
    aiEvents: byEntry(all, ({ reflexes }) => reflexes && scripts.events(reflexes)),
    spellLists: byEntry(
      all,
      ({ spellList }) => spellList && { supportChance: 100, rangedChance: 100, spells: spellList },
    ),
    templateSpells: byEntry(all, ({ totemSpell }) => totemSpell ? [totemSpell] : undefined),
    creatureTraits: byEntry(
      all,
      ({ entry, spellList, conduct }) =>
        (spellList || conduct) && { ...PLAIN_TRAITS, ...spellList && { spellList: entry }, ...conduct },
    ),
  };
}

function templateOf(creature: Creature, hasQuests: boolean): CreatureTemplate {
  const {
    greeting,
    wares,
    trainer,
    loot,
    hide,
    reflexes: _reflexes,
    spellList: _spellList,
    totemSpell: _totemSpell,
    conduct: _conduct,
    battleEvent: _battleEvent,
    ...template
  } = creature;
  const services = [[greeting, NpcFlag.GOSSIP], [wares, NpcFlag.VENDOR], [trainer, NpcFlag.TRAINER], [
    hasQuests,
    NpcFlag.QUEST_GIVER,
  ]] as const;
  return {
    ...template,
    npcFlags: services.reduce(
      (flags, [isOffered, flag]) => isOffered ? flags | flag : flags,
      template.npcFlags,
    ),
    lootId: loot ? template.entry : 0,
    skinLootId: hide && template.entry,
    gossipMenu: greeting ? template.entry : 0,
  };
}
