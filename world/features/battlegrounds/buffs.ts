/** The boons that lie on a battleground, each for the first who walks into it. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Entity } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { objectActivated, templateOfObject } from "../game_objects/api.ts";
import { spawned, withdraw } from "../spawns/api.ts";
import { matchAround } from "./match.ts";

/** A boon is a trap with no diameter, whose cooldown holds its reach instead. */
const BOON_YARDS = 3;
const CHECK_MS = 250;

export function buffs(world: World): void {
  world.on(spawned, ({ entity }) => {
    const template = matchAround(world, entity) && templateOfObject(world, entity);
    if (template?.type !== GameObjectType.TRAP || figureOf(template, "diameter")) return;
    if (figureOf(template, "cooldownSeconds") === BOON_YARDS) {
      world.every(CHECK_MS, entity, () => offer(world, entity));
    }
  });
}

function offer(world: World, boon: Entity): void {
  const user = boon.viewers.find((player) => isAlive(player) && distance(player, boon) <= BOON_YARDS);
  if (!user) return;
  world.emit(objectActivated, { user, object: boon });
  withdraw(world, boon);
}
