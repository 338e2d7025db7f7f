/** Teaching spells and skills, and taking them away. */
import { SpellEffectType } from "../../../data/client/spell_codes/effect_types.ts";
import type { Content } from "../../../data/content/content.ts";
import { TrainerType } from "../../../data/content/creatures.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf } from "../../kernel/units.ts";
import { World } from "../../kernel/world.ts";
import { LANGUAGE_SKILLS, skillsOf, skillState } from "../../rules/skills.ts";
import {
  Call,
  Catalogues,
  type Command,
  command,
  counted,
  Level,
  oneOf,
  optional,
  refuse,
  rowOf,
  selectedPlayer,
  whole,
  yourself,
} from "../gm/api.ts";
import { learnSkill, setSkill, teachableFrom } from "../skills/api.ts";
import { forgetSpell, known, knowsSpell, learnSpell } from "../spellbook/api.ts";
import { report } from "./modify.ts";

const spell = rowOf(Catalogues.spell);
const allRanks = optional(oneOf({ all: true }), false);
const MAX_SKILL = 0x7fff;
/** Of skill lines. */
const TRADE_CATEGORIES: readonly number[] = [9, 11];

/** The spell, and every rank after it. */
function withLaterRanks({ spellRanks }: Content, id: number): number[] {
  const ranks = new Set([id]);
  for (const rank of ranks) {
    for (const [next, { previous }] of spellRanks) if (previous === rank) ranks.add(next);
  }
  return [...ranks];
}

function teach(call: Call, player: Player, spells: readonly number[]): void {
  const before = known.of(player).size;
  for (const id of spells) learnSpell(call.world, player, id);
  call.say(`${player.session.character.name} learns ${counted(known.of(player).size - before, "spell")}.`);
}

/** What the class's trainers teach at any level, without what builds on a talent that the player lacks. */
function classSpells({ content }: World, player: Player): number[] {
  const talents = new Set(content.talents.values().flatMap(({ ranks }) => ranks));
  const lessons = content.trainers.values().filter((each) =>
    each.type === TrainerType.CLASS && each.class === classOf(player)
  )
    .flatMap(({ lessons }) => lessons).toArray().sort((one, other) => one.level - other.level);
  const taught = new Set<number>();
  for (const lesson of lessons) {
    const teaching = content.spells.get(lesson.spell)?.effects.filter(({ type }) =>
      type === SpellEffectType.LEARN_SPELL
    );
    for (const id of teaching?.length ? teaching.map(({ triggerSpell }) => triggerSpell) : [lesson.spell]) {
      const { previous } = content.spellRanks.get(id) ?? {};
      if (!talents.has(id) && (!previous || taught.has(previous) || knowsSpell(player, previous))) {
        taught.add(id);
      }
    }
  }
  return [...taught];
}

export const LEARNING: readonly Command[] = [
  command({
    name: "learn",
    level: Level.ADMINISTRATOR,
    args: { spell, allRanks, player: selectedPlayer },
    help: "Teaches a spell, or it and all later ranks.",
    run(call, { spell: { id }, allRanks, player }): void {
      if (!allRanks && knowsSpell(player, id)) refuse(`${player.session.character.name} knows that already.`);
      teach(call, player, allRanks ? withLaterRanks(call.world.content, id) : [id]);
    },
  }),
  command({
    name: "unlearn",
    level: Level.ADMINISTRATOR,
    args: { spell, allRanks, player: selectedPlayer },
    help: "Takes a spell and its later ranks away, or all of its ranks.",
    run(call, { spell: { id }, allRanks, player }): void {
      const { content } = call.world, { name } = player.session.character, chain = new Set([id]);
      if (allRanks) { for (const each of chain) chain.add(content.spellRanks.get(each)?.previous || each); }
      const lost = withLaterRanks(content, [...chain].at(-1)!).filter((each) => knowsSpell(player, each));
      if (lost.length === 0) refuse(`${name} does not know that.`);
      for (const each of lost.toReversed()) forgetSpell(call.world, player, each);
      call.say(`${name} forgets ${counted(lost.length, "spell")}.`);
    },
  }),
  command({
    name: "learn all_myspells",
    aliases: ["learn all_myclass"],
    level: Level.ADMINISTRATOR,
    args: { me: yourself },
    help: "Teaches you all that your class's trainers would, at any level. Talents are not among it.",
    run(call, { me }): void {
      teach(
        call,
        me,
        classSpells(call.world, me).filter((id) => teachableFrom(call.world, me, id) !== undefined),
      );
    },
  }),
  command({
    name: "learn all_lang",
    level: Level.MODERATOR,
    args: { me: yourself },
    help: "Teaches you every language.",
    run(call, { me }): void {
      const { world } = call, skills = [...LANGUAGE_SKILLS.values()];
      for (const { skill, spell } of world.content.skillAbilities.values()) {
        if (skills.includes(skill)) learnSpell(world, me, spell);
      }
      for (const skill of skills) learnSkill(world, me, skill);
      call.say(`${me.session.character.name} speaks every language.`);
    },
  }),
  command({
    name: "learn all_recipes",
    level: Level.GAME_MASTER,
    args: { profession: rowOf(Catalogues.skill), player: selectedPlayer },
    help: "Teaches a profession at its highest, with all of its recipes.",
    run(call, { profession: { id, name, category }, player }): void {
      const { world } = call;
      if (!TRADE_CATEGORIES.includes(category)) refuse(`${name} is no profession.`);
      const abilities = world.content.skillAbilities.values().filter(({ skill, classMask }) =>
        skill === id && !classMask
      );
      teach(call, player, abilities.map(({ spell }) => spell).toArray());
      const state = skillState(player, id);
      if (state) setSkill(world, player, id, { ...state, value: state.max });
    },
  }),
  command({
    name: "setskill",
    level: Level.ADMINISTRATOR,
    args: {
      skill: rowOf(Catalogues.skill),
      value: whole(1, MAX_SKILL),
      max: optional(whole(1, MAX_SKILL)),
      player: selectedPlayer,
    },
    help: "Sets a skill that a player has. A weapon's maximum follows the level again at the next login.",
    run(call, { skill: { id, name }, value, max, player }): void {
      const state = skillState(player, id) ??
        refuse(`${player.session.character.name} lacks ${name}. Teach its spell first.`);
      if (value > (max ??= state.max)) refuse(`VALUE must not be above the maximum, ${max}.`);
      setSkill(call.world, player, id, { ...state, value, max });
      report(call, player, `${name} is ${value} of ${max}`);
    },
  }),
  command({
    name: "maxskill",
    level: Level.ADMINISTRATOR,
    args: { player: selectedPlayer },
    help: "Raises every skill but the professions to its maximum.",
    run(call, { player }): void {
      const { world } = call;
      for (const id of skillsOf(player)) {
        const state = skillState(player, id)!;
        if (TRADE_CATEGORIES.includes(world.content.skillLines.get(id)?.category ?? 0)) continue;
        setSkill(world, player, id, { ...state, value: state.max });
      }
      report(call, player, "skills are at their maximums");
    },
  }),
];
