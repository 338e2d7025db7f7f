/** Trainers. Stand beside one. Costs are in copper. */
import { TRAINER_SPELL_STATE } from "../../contract/constants.ts";
import type { TrainerSpell } from "../../contract/events.ts";
import type { Game } from "../game.ts";
import { ignoredBy, named, pick, spellLabel, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { ignored, inWords } from "../receipts.ts";

export type Lesson = TrainerSpell & { readonly learnable: boolean; readonly affordable: boolean };

/** What a trainer teaches. An empty list is an answer. Fails with `not_a_trainer` or `wrong_trainer`. */
export async function trainerList(
  game: Game,
  trainer: Target,
): Promise<Outcome<"listed", { trainerType: number; spells: Lesson[] }>> {
  const unit = unitInReach(game, trainer), { guid, name, roles } = unit;
  const list = await game.ask("trainer_list", { guid }, (heard) => {
    return heard.first("SMSG_TRAINER_LIST", (shown) => shown.guid === guid);
  });
  if (!list) {
    const refusal = roles?.includes("trainer")
      ? failure("wrong_trainer", `${name} will not teach you. A class's trainer teaches that class alone.`)
      : failure("not_a_trainer", `${name} teaches nothing.`);
    return ignoredBy(game, unit, refusal);
  }
  const spells = list.spells.map((spell) => ({
    ...spell,
    learnable: spell.state === TRAINER_SPELL_STATE.learnable,
    affordable: spell.cost <= game.state.money,
  }));
  return { ok: true, status: "listed", trainerType: list.trainerType, spells };
}

/**
 * Learns a spell, by its `spellId` in the list or by name, which means the rank that you can learn now. Fails with
 * `not_taught_here`, or with `buy_failed` and a `reason`: 0 unavailable, 1 not enough money, 2 not enough skill.
 */
export async function buySpell(
  game: Game,
  trainer: Target,
  spell: number | string,
): Promise<Outcome<"learned", { spellId: number; teachesSpellId: number; name?: string; cost: number }>> {
  const { guid } = unitInReach(game, trainer), list = await trainerList(game, guid);
  if (!list.ok) return list;
  const lesson = lessonFor(list.spells, spell), { spellId, teachesSpellId, name, cost } = lesson;
  const heard = await game.settle("trainer_buy_spell", { guid, spellId });
  const isOurs = (receipt: { spellId: number }): boolean => receipt.spellId === spellId;
  if (heard.first("SMSG_TRAINER_BUY_SUCCEEDED", isOurs)) {
    return { ok: true, status: "learned", spellId, teachesSpellId, name, cost };
  }
  const refusal = heard.first("SMSG_TRAINER_BUY_FAILED", isOurs);
  if (!refusal) return ignored(game);
  const { reason, reasonName } = refusal;
  return failure("buy_failed", `${inWords(reasonName)} ${obstacleTo(game, lesson)}`, {
    spellId,
    reason,
    reasonName,
  });
}

function lessonFor(lessons: readonly Lesson[], wanted: number | string): Lesson {
  const ranks = named(lessons, String(wanted), ({ name }) => name);
  if (new Set(ranks.map(({ name }) => name)).size === 1 && typeof wanted === "string") {
    const unknown = ranks.filter(({ state }) => state !== TRAINER_SPELL_STATE.known);
    return unknown.find(({ learnable }) => learnable) ?? unknown.sort((a, b) => a.reqLevel - b.reqLevel)[0] ??
      ranks[0];
  }
  return pick(lessons, wanted, spellLabel, {
    status: "not_taught_here",
    among: "what this trainer teaches",
  });
}

function obstacleTo({ state }: Game, lesson: Lesson): string {
  if (lesson.state === TRAINER_SPELL_STATE.known) return "You know it already.";
  if (lesson.learnable) return `It costs ${lesson.cost}, and you have ${state.money}.`;
  if (lesson.reqLevel > state.self.level) return `It needs level ${lesson.reqLevel}.`;
  return "It needs a spell or a skill first (see reqSpellIds and reqSkill in sdk.trainerList), " +
    "or it would be a third primary profession.";
}
