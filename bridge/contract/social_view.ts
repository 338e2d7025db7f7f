/** What channels and guilds add to one's own view. */

export interface SocialView {
  readonly absence?: "away" | "busy";
  readonly channels?: readonly string[];
  /** Rank 0 is the guild master's. */
  readonly guild?: { readonly name?: string; readonly rank: number; readonly rankName?: string };
  /** `sdk.answerGuildInvite` answers it. It lapses in a minute. */
  readonly guildInvite?: { readonly from: string; readonly guild: string };
  /** `sdk.answerCharter` answers it. */
  readonly charterOffer?: { readonly from?: string; readonly guild?: string };
}
