/** Requests to which the game answers in many ways, or not at all. */
import type { ActionArguments, ActionName } from "../contract/actions.ts";
import type { Game, Heard } from "./game.ts";
import { Refused } from "./outcome.ts";
import { inWords } from "./receipts.ts";

const GUILD_HINTS: Record<string, string> = {
  invalid_name:
    "A guild's name is 2 to 24 letters, digits and single spaces, and a rank's at most 15 characters. You cannot name yourself.",
  not_allowed: "Your rank lacks the right, or that is not done to a guild master.",
  rank_too_high: "You can act only on ranks below your own.",
};

/** All that came of it. A refusal in words ends the helper. */
export async function request<Name extends ActionName>(
  game: Game,
  action: Name,
  args: ActionArguments<Name>,
): Promise<Heard> {
  const heard = await game.settle(action, args);
  const notice = heard.first("SMSG_NOTIFICATION");
  if (notice) throw new Refused("refused", notice.text);
  return heard;
}

/** The same, for a request to a guild, which has codes of its own. */
export async function guildRequest<Name extends ActionName>(
  game: Game,
  action: Name,
  args: ActionArguments<Name>,
  hints: Record<string, string> = {},
): Promise<Heard> {
  const heard = await request(game, action, args);
  const refusal = heard.first("SMSG_GUILD_COMMAND_RESULT", ({ reason }) => reason !== "ok")?.reason;
  if (refusal) throw new Refused(refusal, hints[refusal] ?? GUILD_HINTS[refusal] ?? inWords(refusal));
  return heard;
}

/** Ends the helper unless the answer came, with one of these reasons. */
export function demand(answer: { reason: string } | undefined, good: readonly string[] = ["ok"]): void {
  if (!answer) throw new Refused("ignored", "The server did not answer.");
  if (!good.includes(answer.reason)) throw new Refused(answer.reason, inWords(answer.reason));
}
