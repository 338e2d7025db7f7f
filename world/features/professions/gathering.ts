/** Herbs, veins and locks can be fumbled, and each teaches a player once. */
import { Component } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { castAttempted } from "../../rules/spells/state.ts";
import { lockOpened, trialOf } from "../game_objects/api.ts";
import { chanceFromGathering, fumbles, practise } from "./odds.ts";

/** The characters whom an object has taught. */
const taught = new Component(() => new Set<number>());

export function gathering(world: World): void {
  world.on(castAttempted, (attempt) => {
    const trial = trialOf(world, attempt.player, attempt.cast);
    if (trial && fumbles(world, trial.skill, trial.strength, trial.required)) {
      attempt.failure ??= CastFailure.TRY_AGAIN;
    }
  });
  world.on(lockOpened, ({ player, cast: { item, objectTarget: object }, trial: { skill, required } }) => {
    const { id } = player.session.character;
    if (item || (object && taught.of(object).has(id))) return;
    if (object) taught.of(object).add(id);
    practise(world, player, skill, (value) => chanceFromGathering(skill, value, required));
  });
}
