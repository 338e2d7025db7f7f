/** Buying spells from trainers. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { TrainerSpell } from "../../contract/events.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";

export function trainers(game: Game): Actions<"trainer_list" | "trainer_buy_spell"> {
  game.relay("SMSG_TRAINER_LIST", ({ trainer, type, greeting, lessons }) => ({
    guid: String(trainer),
    trainerType: type,
    greeting,
    spells: lessons.map((lesson) => describeLesson(game, lesson)),
  }));
  game.relay(
    "SMSG_TRAINER_BUY_SUCCEEDED",
    ({ trainer, spell }) => ({ guid: String(trainer), spellId: spell }),
  );
  game.relay("SMSG_TRAINER_BUY_FAILED", ({ trainer, spell, reason }) => (
    { guid: String(trainer), spellId: spell, reason, reasonName: reasonFor(m.LessonFailure, reason) }
  ));
  return {
    trainer_list: ({ guid }) => game.send(m.CMSG_TRAINER_LIST, { trainer: BigInt(guid) }),
    trainer_buy_spell: ({ guid, spellId }) =>
      game.send(m.CMSG_TRAINER_BUY_SPELL, { trainer: BigInt(guid), spell: spellId }),
  };
}

/** What a trainer lists is mostly a spell that teaches another. */
function describeLesson(
  game: Game,
  lesson: BodyOf<typeof m.SMSG_TRAINER_LIST>["lessons"][number],
): TrainerSpell {
  const teaching = game.tables.spells.get(lesson.spell)?.effects.find(({ type }) =>
    type === SpellEffectType.LEARN_SPELL
  );
  const { spellId, name, rank, description } = game.tooltips.spell(teaching?.triggerSpell ?? lesson.spell);
  return {
    spellId: lesson.spell,
    teachesSpellId: spellId,
    name,
    rank,
    description,
    state: lesson.state,
    cost: lesson.cost,
    reqLevel: lesson.level,
    reqSkill: lesson.skill,
    reqSkillValue: lesson.skillValue,
    reqSpellIds: lesson.requiredSpells.filter((id) => id !== 0),
  };
}
