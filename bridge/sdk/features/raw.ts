/** Single messages. The answer means "sent"; what the game makes of it arrives on `events`. */
import type { ActionArguments, ActionName } from "../../contract/actions.ts";
import type { ActionResponse } from "../../contract/routes.ts";
import type { Game } from "../game.ts";
import { type Target, unitFor } from "../names.ts";
import type { Failure } from "../outcome.ts";

/** An `ActionResponse` is `{ ok: true, action, seq }`. Whatever answers it has a higher `seq`. */
export type Sent = Promise<ActionResponse | Failure>;

/** Any action of the bridge's protocol, such as `action("logout_cancel", {})`. */
export async function action<Name extends ActionName>(
  game: Game,
  name: Name,
  args: ActionArguments<Name>,
): Sent {
  return await game.act(name, args);
}

/** One allowed `CMSG_…` message, with its body as bytes or in hex. */
export async function raw(game: Game, opcode: string, payload: string | Uint8Array = ""): Sent {
  return await game.act("raw", { opcode, payload: typeof payload === "string" ? payload : payload.toHex() });
}

/** Opens a corpse. `lootCorpse` does all the steps. */
export async function loot(game: Game, corpse: Target): Sent {
  return await game.act("loot", { guid: unitFor(game, corpse).guid });
}

/** Opens a corpse and takes all. */
export async function lootAll(game: Game, corpse: Target): Sent {
  return await game.act("loot_all", { guid: unitFor(game, corpse).guid });
}

/** Takes one item from the open corpse. */
export async function lootItem(game: Game, slot: number): Sent {
  return await game.act("loot_item", { slot });
}

/** Takes the money from the open corpse. */
export async function lootMoney(game: Game): Sent {
  return await game.act("loot_money", {});
}

/** Closes the corpse. */
export async function lootRelease(game: Game, corpse: Target): Sent {
  return await game.act("loot_release", { guid: unitFor(game, corpse).guid });
}

/** Asks for a giver's quests. `questsAvailableFrom` waits for them. */
export async function questList(game: Game, npc: Target): Sent {
  return await game.act("quest_list", { guid: unitFor(game, npc).guid });
}

/** Asks to take a quest. `acceptQuestFrom` confirms it. */
export async function questAccept(game: Game, npc: Target, questId: number): Sent {
  return await game.act("quest_accept", { guid: unitFor(game, npc).guid, questId });
}

/** Asks to hand a quest in, which shows its rewards. `turnInQuest` does all the steps. */
export async function questComplete(game: Game, npc: Target, questId: number): Sent {
  return await game.act("quest_complete", { guid: unitFor(game, npc).guid, questId });
}

/** Takes a quest's reward. */
export async function questChooseReward(
  game: Game,
  npc: Target,
  questId: number,
  rewardIndex: number = 0,
): Sent {
  return await game.act("quest_choose_reward", { guid: unitFor(game, npc).guid, questId, rewardIndex });
}
