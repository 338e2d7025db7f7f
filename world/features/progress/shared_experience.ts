/** How those who share a kill divide its experience. */
import type { Player } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ratesOf } from "../../rules/rates.ts";
import type { Kill } from "../creatures/api.ts";
import { giveExperience } from "./api.ts";
import { greenRange, killExperience } from "./kill_experience.ts";

/** By how many share the kill. */
const PARTY_RATES = [1, 1, 1, 1.166, 1.3, 1.4];
const RAID_LOSS_PER_MEMBER = 0.05;
const LEAST_RAID_RATE = 0.01;

/** It is worth what it would be to the highest for whom it is not trivial, and is split by level. */
export function shareExperience(world: World, { creature, template, sharers }: Kill): void {
  const living = sharers.filter(isAlive);
  const isChallenged = (player: Player): boolean =>
    levelOf(player) - levelOf(creature) <= greenRange(levelOf(player));
  const earners = living.filter(isChallenged);
  if (earners.length === 0) return;
  const worth = killExperience(
    Math.max(...earners.map(levelOf)),
    levelOf(creature),
    template,
    ratesOf(world).killExperience,
  );
  const rate = PARTY_RATES[living.length] ??
    Math.max(LEAST_RAID_RATE, 1 - RAID_LOSS_PER_MEMBER * living.length);
  const perLevel = worth * rate / living.reduce((sum, player) => sum + levelOf(player), 0);
  const isCarried = earners.length < living.length;
  for (const player of worth > 0 ? earners : []) {
    const share = perLevel * levelOf(player);
    giveExperience(world, player, Math.round(isCarried ? share / 2 + 1 : share), creature, rate);
  }
}
