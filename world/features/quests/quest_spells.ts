/** The spells that quests cast, and those that move them on. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { spellLanded } from "../../rules/spells/state.ts";
import { completeQuestEvent, questAccepted, questRewarded, shareCredit } from "./api.ts";

export function questSpells(world: World): void {
  const cast = (player: Player, id: number | undefined): void => {
    if (id) triggerSpell(world, id, { caster: player, target: player });
  };
  world.on(questAccepted, ({ player, quest }) => cast(player, quest.sourceSpell));
  world.on(questRewarded, ({ player, quest }) => cast(player, quest.rewardSpellCast ?? quest.rewardSpell));
  world.on(spellLanded, ({ spell, caster, target, objectTarget }) => {
    const { entry, guid } = objectTarget ?? target;
    if (isPlayer(caster) && entry !== 0) {
      shareCredit(world, caster, objectTarget ?? target, {
        entry: objectTarget ? -entry : entry,
        guid,
        spell: spell.id,
      });
    }
  });
  addEffectKinds(world, {
    [SpellEffectType.QUEST_COMPLETE]: (_, { target }, _amount, { miscValue }) =>
      isPlayer(target) && completeQuestEvent(world, target, miscValue),
  });
}
