/** Spell effects that a player casts, each with the check that comes before it. */
import type { SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { SMSG_PET_TAME_FAILURE } from "../../protocol/messages/pets.ts";
import { effectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castConsidered, type Hit } from "../../rules/spells/state.ts";

export interface PetEffect {
  /** A `CastFailure`. */
  check(owner: Player, cast: Cast, effect: SpellEffect): number | undefined;
  take(owner: Player, hit: Hit, amount: number, effect: SpellEffect): void;
}

/** Where the caster is no player, the effect is left to whatever had it before. */
export function addPetEffects(world: World, kinds: Readonly<Record<number, PetEffect>>): void {
  world.on(castConsidered, (asked) => {
    for (const effect of asked.cast.spell.effects) {
      asked.failure ??= kinds[effect.type]?.check(asked.player, asked.cast, effect);
    }
  });
  for (const [type, { take }] of Object.entries(kinds)) {
    const forOthers = effectKinds.of(world).get(Number(type));
    effectKinds.of(world).set(Number(type), (_, hit, amount, effect) => {
      if (isPlayer(hit.caster)) take(hit.caster, hit, amount, effect);
      else forOthers?.(world, hit, amount, effect);
    });
  }
}

/** Tells the player a `TameFailure`, and returns the `CastFailure` that adds nothing to it. */
export function refuseWith(world: World, player: Player, reason: number): number {
  world.send(player, SMSG_PET_TAME_FAILURE, { reason });
  return CastFailure.DONT_REPORT;
}
