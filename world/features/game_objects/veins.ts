/** A vein is a chest that fills again a few times. */
import { figureOf } from "../../../data/client/game_objects.ts";
import { ln } from "../../../lib/math.ts";
import { Component } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { skillValue, Trade } from "../../rules/skills.ts";
import type { Use } from "./api.ts";

/** Between its least and its most openings, the chance of another is this, raised to the share that is used. */
const CHANCE_WHEN_SPENT = 0.4096;
const USUAL_SKILL = 175;

const openings = new Component<number>(() => 0);

/** To be asked once each time that a chest has been emptied. */
export function holdsMore(world: World, { player, object, template }: Use): boolean {
  const least = figureOf(template, "leastOpenings"), most = figureOf(template, "mostOpenings");
  const used = openings.of(object) + 1;
  openings.set(object, used);
  if (least === 0 || most <= least || used >= most) return false;
  if (used < least) return true;
  const required = world.content.locks.get(figureOf(template, "lock"))?.keys[0]?.skillValue ?? USUAL_SKILL;
  const roll = world.random.float() - skillValue(player, Trade.MINING) / (required + 25) / 100;
  return roll <= 0 || ln(roll) < ln(CHANCE_WHEN_SPENT) * used / most;
}
