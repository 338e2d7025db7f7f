/** The skills page, which a client reads from its own fields. */
import { PlayerField, SKILL_SLOTS, SKILL_STRIDE } from "../../../world/protocol/fields.ts";
import { CMSG_UNLEARN_SKILL } from "../../../world/protocol/messages/mod.ts";
import type { SkillView } from "../../contract/sheet.ts";
import type { Actions, Game } from "../game.ts";
import { named } from "../view/values.ts";

export function skills(game: Game): Actions<"skill_list" | "unlearn_skill"> {
  return {
    skill_list: () => ({
      skills: Array.from({ length: SKILL_SLOTS }, (_, slot) => skillIn(game, slot)).flat(),
    }),
    unlearn_skill: ({ skillId }) => game.send(CMSG_UNLEARN_SKILL, { skill: skillId }),
  };
}

/** Each of a slot's three words holds two numbers. */
function skillIn({ self, tables }: Game, slot: number): SkillView | [] {
  const [identity, progress, bonuses] = self.fields.subarray(PlayerField.SKILLS + SKILL_STRIDE * slot);
  if (identity === 0) return [];
  const { id: skillId, name } = named(tables.skillLines, identity & 0xffff);
  return {
    skillId,
    name,
    value: progress & 0xffff,
    max: progress >>> 16,
    bonus: (bonuses << 16 >> 16) + (bonuses >> 16),
  };
}
