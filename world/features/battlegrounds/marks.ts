/** Marks of honor. Those for which the bags have no room come by mail. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { idOf } from "../../rules/character_ids.ts";
import { Plan } from "../../rules/inventory/plan.ts";
import { newItem } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { rollAmount } from "../../rules/spells/amounts.ts";
import { post } from "../mail/api.ts";
import type { Match } from "./match.ts";

/** The mark and its count are those that the kind's spell would create. */
export function giveMarks(world: World, player: Player, match: Match): void {
  const { name, kind: { marks } } = match.bracket;
  const id = match.sideOf(player) === match.winner ? marks.winner : marks.loser,
    spell = world.content.spells.get(id);
  const effect = spell?.effects.find(({ type }) => type === SpellEffectType.CREATE_ITEM);
  const mark = world.content.items.get(effect?.itemType ?? 0);
  if (!spell || !effect || !mark) return world.countUnsupported(`mark of spell ${id}, which is missing`);
  const earned = Math.max(1, Math.min(mark.stackSize, rollAmount(world, spell, effect, player)));
  const give = (plan: Plan, count: number): number => plan.give([{ item: mark.entry, count }], "npc");
  let fitting = earned;
  while (fitting > 0 && give(new Plan(world, player), fitting)) fitting--;
  if (fitting > 0) transfer(world, player, (plan) => give(plan, fitting));
  if (fitting < earned) {
    post(world, {
      to: idOf(player),
      from: { type: SenderType.CREATURE, id: marks.sender },
      subject: mark.name,
      body: `You earned this in ${name}, and had no room for it.`,
      item: newItem(mark, earned - fitting),
      flags: MailFlag.HAS_BODY,
    });
  }
  world.saving.commit(player);
}
