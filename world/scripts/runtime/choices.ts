/** The ways in which a script picks one of a creature's enemies. */
import { byDistance, enemiesOf, opponentOf } from "../../features/creatures/api.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { canAttack } from "../../rules/combat/targets.ts";
import { healthOf } from "../../rules/vitals.ts";

/** The enemies come most hated first. */
type Chooser = (enemies: Unit[], creature: Unit, world: World) => Unit | undefined;

const atRandom: Chooser = (enemies, _, { random }) => enemies.length > 0 ? random.pick(enemies) : undefined;

const CHOOSERS = {
  "most hated": (enemies) => enemies[0],
  "second most hated": (enemies) => enemies[1],
  "anyone": atRandom,
  "anyone but the tank": (enemies, creature, world) =>
    atRandom(enemies.filter((enemy) => enemy !== opponentOf(creature)), creature, world),
  "nearest": (enemies, creature) => byDistance(creature, enemies)[0],
  "furthest": (enemies, creature) => byDistance(creature, enemies).at(-1),
  "weakest": (enemies) => enemies.toSorted((one, other) => healthOf(one) - healthOf(other))[0],
} satisfies Record<string, Chooser>;

export type Choice = keyof typeof CHOOSERS;

export function choose(
  world: World,
  creature: Unit,
  choice: Choice,
  test: (enemy: Unit) => boolean = () => true,
): Unit | undefined {
  const enemies = enemiesOf(creature).filter((enemy) => canAttack(world, creature, enemy) && test(enemy));
  return CHOOSERS[choice](enemies, creature, world);
}
