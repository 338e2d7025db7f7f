/** A duel, and clearing up after it. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { SMSG_DUEL_COMPLETE, SMSG_DUEL_WINNER } from "../../protocol/messages/duels.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { stopAttack, victimOf } from "../../rules/combat/auto_attack.ts";
import { setComboPoints } from "../../rules/combat/combo.ts";
import { endFeud, foesOf } from "../../rules/combat/threat.ts";
import { minionsOf, ownerOf } from "../../rules/ownership.ts";
import { interruptCast, triggerSpell } from "../../rules/spells/cast.ts";
import { casting } from "../../rules/spells/state.ts";
import { isHarmful } from "../../rules/spells/traits.ts";

export interface Duel {
  /** The challenger first. */
  readonly players: readonly [Player, Player];
  /** The duel's timers stop when it is gone. */
  readonly flag: Entity;
  stage: "asked" | "counting down" | "fighting" | "decided";
}

export const duelOf = new Component<Duel>();

export function hasBegun(duel: Duel | undefined): boolean {
  return duel?.stage === "fighting" || duel?.stage === "decided";
}

export function opponentIn({ players: [first, second] }: Duel, player: Player): Player {
  return player === first ? second : first;
}

/** With no `outcome`, it is called off. */
export function endDuel(
  world: World,
  duel: Duel,
  outcome?: { readonly loser: Player; readonly hasFled: boolean },
): void {
  for (const player of duel.players) {
    duelOf.set(player, undefined);
    player.fields.setGuid(PlayerField.DUEL_FLAG, NO_GUID);
    player.fields.set(PlayerField.DUEL_TEAM, 0);
  }
  if (hasBegun(duel)) {
    for (const player of duel.players) {
      makePeace(world, player, opponentIn(duel, player));
    }
  }
  world.remove(duel.flag);
  world.sendToAll(duel.players, SMSG_DUEL_COMPLETE, { wasDecided: outcome !== undefined });
  if (!outcome) return;
  const { loser, hasFled } = outcome;
  const winner = opponentIn(duel, loser);
  world.sendToAll([...new Set([...duel.players, ...loser.viewers])], SMSG_DUEL_WINNER, {
    hasFled,
    winner: winner.session.character.name,
    loser: loser.session.character.name,
  });
  if (!hasFled && world.content.spells.has(KnownSpell.GROVEL)) {
    triggerSpell(world, KnownSpell.GROVEL, { caster: loser, target: loser });
  }
}

/** Frees the player and its minions of all that the other side did to them. Fights with anyone else go on. */
function makePeace(world: World, player: Player, opponent: Player): void {
  // A minion that is gone by now, or one that a charm has turned, still counts.
  const isOpposed = (unit: Unit): boolean => unit === opponent || ownerOf(unit) === opponent;
  for (const unit of [player, ...minionsOf(player).filter((each) => each !== opponent)]) {
    removeAuras(world, unit, ({ spell, caster }) => isHarmful(spell) && caster !== unit && isOpposed(caster));
    const victim = victimOf(unit);
    const aimedAt = casting.find(unit)?.cast.target;
    if (victim && isOpposed(victim)) stopAttack(world, unit);
    if (aimedAt && aimedAt !== unit && isOpposed(aimedAt)) interruptCast(world, unit);
    for (const foe of foesOf(unit).filter(isOpposed)) endFeud(unit, foe);
  }
  const marked = world.entities.get(player.fields.guid(PlayerField.COMBO_TARGET));
  if (marked && isUnit(marked) && isOpposed(marked)) setComboPoints(player, player, 0);
}
