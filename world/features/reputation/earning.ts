/** What kills, quests and spells are worth in reputation. */
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { ReputationSource } from "../../../data/content/character_tables.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { about, auraTotal } from "../../rules/auras/state.ts";
import { isDungeon, teamOf } from "../../rules/places.ts";
import { rankWith } from "../../rules/reputation.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { creatureKilled } from "../creatures/api.ts";
import { greenRange } from "../progress/api.ts";
import { questRewarded } from "../quests/api.ts";
import { addReputation } from "./standings.ts";

interface Deed {
  readonly source: ReputationSource;
  readonly faction: number;
  readonly amount: number;
  /** How many levels the player is past the last at which it gives its full worth. */
  readonly outgrownBy?: number;
}

const QUEST_GRACE_LEVELS = 5;
const PERCENT_LOST_PER_LEVEL = 20;
const LEAST_PERCENT = 20;

export function earning(world: World): void {
  addSummedKinds(world, [AuraType.MOD_REPUTATION_GAIN, AuraType.MOD_FACTION_REPUTATION_GAIN]);
  addEffectKinds(world, {
    [SpellEffectType.REPUTATION]: (_, { target }, amount, { miscValue: faction }) => {
      if (!isPlayer(target)) return;
      addReputation(world, target, faction, worthOf(world, target, { source: "spell", faction, amount }));
    },
  });
  world.on(creatureKilled, ({ creature, sharers }) => {
    const share = isDungeon(world, creature.map.id) ? 1 : 1 / Math.max(1, sharers.filter(isAlive).length);
    for (const player of sharers) rewardKill(world, player, creature, share);
  });
  world.on(questRewarded, ({ player, quest }) => rewardQuest(world, player, quest));
}

function rewardKill(world: World, player: Player, creature: Unit, share: number): void {
  const level = levelOf(player), outgrownBy = level - greenRange(level) - levelOf(creature);
  for (const row of world.content.killReputation.get(creature.entry) ?? []) {
    if (row.team && row.team !== teamOf(world, player)) continue;
    const amount = Math.trunc(share * worthOf(world, player, { ...row, source: "kill", outgrownBy }));
    const parent = row.reachesParent ? world.content.factions.get(row.faction)?.parent : undefined;
    if (rankWith(player, row.faction) <= row.lastRank) addReputation(world, player, row.faction, amount);
    if (parent) addReputation(world, player, parent, Math.trunc(amount / 2));
  }
}

function rewardQuest(world: World, player: Player, quest: QuestTemplate): void {
  const outgrownBy = quest.level > 0 ? levelOf(player) - QUEST_GRACE_LEVELS - quest.level : 0;
  for (const reward of quest.rewardReputation ?? []) {
    const amount = worthOf(world, player, { ...reward, source: "quest", outgrownBy });
    addReputation(world, player, reward.faction, amount, !reward.staysWithFaction);
  }
}

/** A bonus raises a gain, and softens a loss. */
function worthOf(world: World, player: Player, { source, faction, amount, outgrownBy = 0 }: Deed): number {
  const bonus = auraTotal(player, AuraType.MOD_REPUTATION_GAIN) +
    (source === "kill" ? auraTotal(player, AuraType.MOD_FACTION_REPUTATION_GAIN, about(faction)) : 0);
  const bonusPercent = Math.max(0, 100 + Math.sign(amount) * bonus);
  const levelPercent = Math.max(LEAST_PERCENT, 100 - PERCENT_LOST_PER_LEVEL * Math.max(0, outgrownBy));
  const rate = Math.max(0, world.content.reputationRates.get(faction)?.[source] ?? 1);
  return Math.trunc(Math.fround(amount * bonusPercent * levelPercent * rate / (100 * 100)));
}
