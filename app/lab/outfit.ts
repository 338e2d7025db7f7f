/** Makes a new character what its seat says. It runs inside the simulation, so a replay does alike. */
import { SpellEffectType } from "../../data/client/spell_codes.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { learnSpell } from "../../world/features/spellbook/api.ts";
import type { Player } from "../../world/kernel/entity.ts";
import { classOf, levelOf } from "../../world/kernel/units.ts";
import type { World } from "../../world/kernel/world.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { equip } from "../../world/rules/inventory/moves.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { healthOf, restoreVitals } from "../../world/rules/vitals.ts";
import type { Seat } from "./lineup.ts";

/** Gives the entries of the gear that it cannot wear. */
export function outfit(world: World, player: Player, seat: Seat): number[] {
  const { level, trained, money, items, gear = [], dead } = seat;
  const experience = world.content.experienceForLevel.slice(0, level - 1).reduce(
    (sum, each) => sum + each,
    0,
  );
  giveExperience(world, player, experience);
  if (trained) train(world, player);
  const unworn = gear.filter((item) =>
    transfer(
      world,
      player,
      (plan) => plan.give([{ item, count: 1 }], "npc") || equip(plan, plan.receipts[0].position),
    )
  );
  if (gear.length > 0) restoreVitals(player, 1);
  transfer(world, player, (plan) => plan.earn(money) || plan.give(items, "npc"));
  if (dead) dealDamage(world, { attacker: player, victim: player, amount: healthOf(player) });
  return unworn;
}

function train(world: World, player: Player): void {
  const { trainers, spells } = world.content;
  const lessons = [...trainers.values()].filter((trainer) => trainer.class === classOf(player))
    .flatMap(({ lessons }) => lessons);
  for (const lesson of lessons) {
    const taught = spells.get(lesson.spell)?.effects.find(({ type }) => type === SpellEffectType.LEARN_SPELL)
      ?.triggerSpell;
    const spell = spells.get(taught ?? lesson.spell);
    if (spell && (lesson.level || spell.spellLevel) <= levelOf(player)) learnSpell(world, player, spell.id);
  }
}
