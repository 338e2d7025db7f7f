/** Founding a guild. Buy a charter, have others sign it (nine, on most realms), and turn it in. */
import type { Guid } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { type Target, unitFor, unitInReach } from "../names.ts";
import { failure, type Outcome, Refused } from "../outcome.ts";
import { goodsReceived, ignored, inventoryRefusal } from "../receipts.ts";
import { demand, guildRequest } from "../requests.ts";

const CHARTER_ITEM = 5863;

/** Costs 10 silver, at someone with the role `petitioner`. Fails with `name_taken` or `invalid_name`. */
export async function buyCharter(game: Game, seller: Target, guildName: string): Promise<Outcome<"bought">> {
  const heard = await guildRequest(game, "charter_buy", {
    guid: unitInReach(game, seller).guid,
    name: guildName,
  });
  for (const refusal of heard.all("SMSG_BUY_FAILED")) demand(refusal);
  if (goodsReceived(game, heard).length > 0) return { ok: true, status: "bought" };
  return inventoryRefusal(heard) ?? ignored(game);
}

/** Who has signed yours. */
export async function readCharter(
  game: Game,
): Promise<Outcome<"read", { guild?: string; signers: (string | undefined)[]; needed?: number }>> {
  const heard = await guildRequest(game, "charter_show", { guid: charterOf(game) });
  return { ok: true, status: "read", signers: [], ...heard.first("SMSG_PETITION_SHOW_SIGNATURES") };
}

/** The signatures stay. */
export async function renameCharter(game: Game, guildName: string): Promise<Outcome<"renamed">> {
  await guildRequest(game, "charter_rename", { guid: charterOf(game), name: guildName });
  return { ok: true, status: "renamed" };
}

/** Asks a player in sight to sign. `SMSG_PETITION_SIGN_RESULTS` or `MSG_PETITION_DECLINE` is the answer. */
export async function offerCharter(game: Game, player: Target): Promise<Outcome<"offered">> {
  await guildRequest(game, "charter_offer", { guid: charterOf(game), toGuid: unitFor(game, player).guid });
  return { ok: true, status: "offered" };
}

/** Answers `state.self.charterOffer`. Whoever signs is in the guild once it is founded. */
export async function answerCharter(game: Game, accept: boolean): Promise<Outcome<"signed" | "declined">> {
  if (!game.state.self.charterOffer) return failure("no_offer", "Nobody has asked you to sign a charter.");
  const heard = await guildRequest(game, "charter_response", { accept });
  if (accept) demand(heard.first("SMSG_PETITION_SIGN_RESULTS"));
  return { ok: true, status: accept ? "signed" : "declined" };
}

/** Fails with `need_more_signatures` or `name_taken`. */
export async function turnInCharter(game: Game): Promise<Outcome<"founded">> {
  const heard = await guildRequest(game, "charter_turn_in", { guid: charterOf(game) });
  demand(heard.first("SMSG_TURN_IN_PETITION_RESULTS"));
  return { ok: true, status: "founded" };
}

function charterOf({ state }: Game): Guid {
  const charter = state.inventory.find(({ itemId }) => itemId === CHARTER_ITEM);
  if (!charter) throw new Refused("no_charter", "You carry no charter. See sdk.buyCharter.");
  return charter.guid;
}
