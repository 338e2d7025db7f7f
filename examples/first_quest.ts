/** Takes the nearest quest, kills what it asks for, loots, and hands it in. docs/sdk.md says how to run it. */
import type { Failure, Sdk } from "../bridge/sdk/mod.ts";
import { playFromCommandLine } from "./enter.ts";

const RESPAWN_PATIENCE_MS = 120_000;
const FIGHT_PATIENCE_MS = 90_000;

export async function finishFirstQuest(sdk: Sdk, tell: (line: string) => void): Promise<void> {
  const giver = await sdk.waitForNearby({ questGiver: "available" });
  must(await sdk.moveTo(giver));
  const { quest } = must(await sdk.acceptQuestFrom(giver));
  tell(`${quest.title}: ${quest.summary}`);

  for (const { entry, have, required } of quest.objectives.filter(({ kind }) => kind === "kill")) {
    for (let killed = have; killed < required; killed++) {
      const foe = await sdk.waitForNearby({ entry, alive: true }, { timeout: RESPAWN_PATIENCE_MS });
      const { xp } = must(await sdk.killTarget(foe, { timeout: FIGHT_PATIENCE_MS }));
      const loot = await sdk.lootCorpse(foe);
      tell(
        `Killed ${foe.name} for ${xp} xp; loot: ${
          loot.ok ? loot.items.map(({ name }) => name) : loot.status
        }`,
      );
    }
  }

  must(await sdk.moveTo({ x: giver.x, y: giver.y }, { within: 3 }));
  const { xp, money } = must(await sdk.turnInQuest(giver, quest.questId));
  tell(`Handed in for ${xp} xp and ${money} copper.`);
}

/** The SDK returns what the game refuses. This script has no plan for that, so it gives up. */
function must<Success extends { ok: true }>(outcome: Success | Failure): Success {
  if (outcome.ok) return outcome;
  throw new Error(`${outcome.status}: ${outcome.hint}`);
}

if (import.meta.main) await playFromCommandLine((sdk) => finishFirstQuest(sdk, console.log));
