/** A player's skills: those that it starts with, how they keep up with its level, and giving one up. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_UNLEARN_SKILL } from "../../protocol/messages/advancement.ts";
import { SMSG_SET_PROFICIENCY } from "../../protocol/messages/entering.ts";
import { addShownKinds } from "../../rules/auras/kinds.ts";
import { startOf } from "../../rules/places.ts";
import {
  hasSkill,
  proficiencies,
  showSkillBonuses,
  skillsOf,
  type SkillState,
  skillState,
  writeSkill,
} from "../../rules/skills.ts";
import { levelChanged } from "../progress/api.ts";
import { known } from "../spellbook/api.ts";
import { setSkill } from "./api.ts";
import { learnSkillsOf, skillsFromSpells } from "./from_spells.ts";
import { SkillFlag, stateAtLevel, termsOf } from "./lines.ts";
import { practice } from "./practice.ts";

type SavedSkills = readonly (SkillState & { readonly id: number })[];

export const SKILLS: PartFormat<SavedSkills> = {
  name: "skills",
  version: 1,
  shape: [{ value: Number, max: Number, step: Number, id: Number }],
};

/** Wire it before items, which cannot be worn without their skills. */
export function skills(world: World): void {
  world.parts.add({
    ...SKILLS,
    load(player: Player, saved: SavedSkills = []): void {
      for (const { id, ...state } of saved) writeSkill(player, id, state);
      fitToLevel(world, player, [...skillsOf(player), ...startOf(world, player).skills]);
    },
    save: (player) => skillsOf(player).map((id) => ({ id, ...skillState(player, id)! })),
  });
  skillsFromSpells(world);
  practice(world);
  addShownKinds(world, [AuraType.MOD_SKILL, AuraType.MOD_SKILL_TALENT], (_, unit) => {
    if (isPlayer(unit)) showSkillBonuses(unit);
  });

  // Skills and spells each bring the other, and both are loaded only now.
  world.on(entering.loaded, (player) => {
    for (const skill of skillsOf(player)) setSkill(world, player, skill, skillState(player, skill));
    for (const id of [...known.of(player)]) {
      const spell = world.content.spells.get(id);
      if (spell) learnSkillsOf(world, player, spell);
    }
  });
  world.on(entering.proficiencies, (player) => {
    for (const proficiency of proficiencies(player)) world.send(player, SMSG_SET_PROFICIENCY, proficiency);
  });
  world.on(levelChanged, (player) => fitToLevel(world, player, skillsOf(player)));
  world.handle(CMSG_UNLEARN_SKILL, "any", (player, { skill }) => {
    const flags = termsOf(world, player, skill)?.flags ?? 0;
    if (hasSkill(player, skill) && flags & SkillFlag.CAN_BE_UNLEARNT) {
      setSkill(world, player, skill, undefined);
    }
  });
}

function fitToLevel(world: World, player: Player, ids: readonly number[]): void {
  for (const skill of ids) {
    writeSkill(player, skill, stateAtLevel(world, player, skill, skillState(player, skill)));
  }
}
