/** Talents. Each level from the tenth brings a point: see `state.self.talentPoints`. */
import type { TalentView } from "../../contract/sheet.ts";
import type { Game } from "../game.ts";
import { ignoredBy, pick, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { ignored } from "../receipts.ts";

/** Your class's talents, tree by tree. Those that can take a point now are `learnable`. */
export async function talentList(
  game: Game,
): Promise<Outcome<"listed", { freePoints: number; talents: TalentView[] }>> {
  const { talents } = await game.act("talent_list", {});
  return { ok: true, status: "listed", freePoints: game.state.self.talentPoints, talents };
}

/**
 * Spends one point on a talent, by id or name. Fails with `no_such_talent`, `no_points`, `maxed`, `tier_locked`,
 * `needs_talent` or `needs_spell`.
 */
export async function learnTalent(
  game: Game,
  talent: number | string,
): Promise<Outcome<"learned", { talentId: number; name: string; rank: number; freePoints: number }>> {
  const { talents } = await game.act("talent_list", {}), before = game.state.self.talentPoints;
  const wanted = pick(talents, talent, ({ talentId, name }) => ({ id: talentId, name }), {
    status: "no_such_talent",
    among: "your class's talents",
  });
  const { talentId, name, rank, obstacle } = wanted;
  if (obstacle) return failure(obstacle, explain(wanted, talents));
  const isSpent = await game.ask(
    "learn_talent",
    { talentId, rank },
    () => game.state.self.talentPoints < before,
  );
  if (!isSpent) return ignored(game);
  return {
    ok: true,
    status: "learned",
    talentId,
    name,
    rank: rank + 1,
    freePoints: game.state.self.talentPoints,
  };
}

/**
 * Has your class's trainer give all points back. It costs 1 gold, then 5, and 5 more each time, up to 50. Fails with
 * `no_talents`, `not_enough_money` or `wrong_trainer`.
 */
export async function resetTalents(
  game: Game,
  trainer: Target,
): Promise<Outcome<"reset", { cost: number; freePoints: number }>> {
  const unit = unitInReach(game, trainer), before = game.state.self;
  const heard = await game.settle("reset_talents", { guid: unit.guid });
  const { talentPoints, money } = game.state.self;
  if (heard.first("SMSG_BUY_FAILED")) return failure("not_enough_money", `${money} copper is not enough.`);
  if (heard.first("MSG_TALENT_WIPE_CONFIRM")) return failure("no_talents", "You have spent no points.");
  if (talentPoints > before.talentPoints) {
    return { ok: true, status: "reset", cost: before.money - money, freePoints: talentPoints };
  }
  return ignoredBy(
    game,
    unit,
    failure("wrong_trainer", "Only your class's trainer does this, from level 10."),
  );
}

function explain(talent: TalentView, all: readonly TalentView[]): string {
  const required = all.find(({ talentId }) => talentId === talent.reqTalentId);
  return {
    maxed: `${talent.name} has all its ranks.`,
    needs_talent: `It needs more points in ${required?.name}.`,
    needs_spell: "It needs a spell from your trainer first.",
    tier_locked: `It needs ${talent.reqTreePoints} points in ${talent.tree} first.`,
    no_points: "You have no free point. Each level from the tenth brings one.",
  }[talent.obstacle!];
}
