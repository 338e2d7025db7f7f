/** The war effort: what players do that moves it on, and the conditions that ask about it. */
import type { Words } from "../../../data/content/db_scripts.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { ChatType, Language, SMSG_MESSAGECHAT } from "../../protocol/messages/chat.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { creatureAppeared, isCreature, playersInZone } from "../creatures/api.ts";
import { addCommands } from "../gm/api.ts";
import { questRewarded } from "../quests/api.ts";
import { textOf, worldScriptTests, yellToZone } from "../world_events/api.ts";
import { Campaign } from "./campaign.ts";
import { warEffortCommands } from "./commands.ts";
import { daysLeft, isMet, Phase } from "./state.ts";

/** Wire it after world events. */
export function warEffort(world: World): void {
  const effort = world.content.warEffort, campaign = new Campaign(world, effort);
  const { supplies, gong, champions } = effort,
    isIn = (phase: number): boolean => campaign.progress.phase === phase;
  addCommands(world, warEffortCommands(campaign));

  const tests = worldScriptTests.of(world);
  tests.set(effort.daysLeftState, (days) => daysLeft(effort, campaign.progress, world.unixMs) === days);
  for (const supply of supplies) tests.set(supply.state, () => isMet(campaign.progress, supply));

  world.on(questRewarded, ({ player, quest }) => {
    const supply = supplies.find(({ quests }) => quests.includes(quest.id));
    if (supply && isIn(Phase.GATHERING)) campaign.give(supply, quest.requiredItems[0]?.count ?? 0);
    else if (quest.id === gong.quest && isIn(Phase.GONG)) {
      for (const words of gong.tidings) proclaim(world, player, words);
      campaign.enter(Phase.WAR);
    } else return;
    // In one batch with the count, so that no crash has the goods both kept and counted.
    world.saving.hurry(player);
  });
  world.on(creatureAppeared, (unit) => {
    const champion = champions.find(({ entry }) => entry === unit.entry);
    if (champion) yellToZone(world, unit, [champion.greeting]);
  });
  world.on(unitDied, ({ victim }) => {
    const isChampion = isCreature(victim) && champions.some(({ entry }) => entry === victim.entry);
    if (isChampion && isIn(Phase.WAR)) campaign.noteFall(victim.entry);
  });
}

function proclaim(world: World, player: Player, words: Words): void {
  const text = textOf(world, words)?.replaceAll(/\$n/gi, player.session.character.name);
  if (!text) return;
  world.sendToAll(playersInZone(world, player), SMSG_MESSAGECHAT, {
    type: ChatType.BATTLE_NEUTRAL,
    language: Language.UNIVERSAL,
    sender: NO_GUID,
    text,
    tag: 0,
  });
}
