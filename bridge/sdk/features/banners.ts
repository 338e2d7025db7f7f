/**
 * Arathi Basin and Alterac Valley. Walk to the `at` of one of `state.self.battle.strongholds`, and turn its banner. In
 * the basin, bases held earn the `score` that wins. In the valley, kill a mine's master to take it, and to win, the
 * general who stands behind the other side's last graveyard.
 */
import { distance } from "../../../lib/geometry.ts";
import type { StrongholdView } from "../../contract/battlegrounds.ts";
import type { Game } from "../game.ts";
import { unitInReach, whileDead } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { castFailure } from "../receipts.ts";

/** Long enough for a banner that has just come into sight to be known for one. */
const LOOK_MS = 1500;
const CAST_HINTS: Readonly<Record<string, string>> = {
  interrupted: "Moving or being hurt breaks it off. Deal with those who guard the banner first.",
  try_again: "You cannot touch a banner while you are immune to all harm.",
  bad_targets: "The banner has just been turned. See state.self.battle.strongholds, and try again in 3 s.",
};

/**
 * Opens the banner that you stand beside, which takes some seconds of standing still unhurt. That claims its stronghold,
 * or saves one of yours that was claimed. Fails with `no_banner`, `not_begun`, `own_banner`, `too_far`, `interrupted`,
 * `bad_targets` or `no_effect`.
 */
export async function turnBanner(game: Game): Promise<Outcome<"claimed" | "defended", { name: string }>> {
  const { state } = game, { battle, position } = state.self;
  const strongholds = (): readonly StrongholdView[] => state.self.battle?.strongholds ?? [];
  const [nearest] = strongholds().toSorted((one, other) =>
    distance(position, one.at) - distance(position, other.at)
  );
  if (!battle || !nearest) return failure("no_banner", "You play in no battleground that has banners.");
  if (!state.self.alive) return whileDead(state);
  if (battle.phase !== "running") return failure("not_begun", `The match is ${battle.phase}.`);
  const { name } = nearest,
    now = (): StrongholdView | undefined => strongholds().find((each) => each.name === name);
  if (nearest.kind === "mine" || nearest.state === "burnt") {
    return failure("no_banner", `${name} has no banner to turn.`);
  }
  if (nearest.side === battle.side) {
    return failure("own_banner", `Your side's banner flies over ${name} already.`);
  }
  const banner = await game.until(() => state.unit(now()?.bannerGuid ?? ""), LOOK_MS);
  if (!banner) return failure("no_banner", `The nearest is at ${name}, out of sight: sdk.moveTo its \`at\`.`);
  const heard = game.heardAfter(await game.act("interact", { guid: unitInReach(game, banner).guid }));
  const refusal = await castFailure(game, heard);
  if (refusal) return { ...refusal, hint: CAST_HINTS[refusal.status] ?? refusal.hint };
  await game.sync();
  return now()?.side === battle.side
    ? { ok: true, status: now()?.state === "held" ? "defended" : "claimed", name }
    : failure("no_effect", "The banner shows no change. You may lack the spell that opens it.");
}
