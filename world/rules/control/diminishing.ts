/** The same kind of control lasts half as long each time, and not at all the fourth. */
import { Mechanic } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Cast } from "../spells/state.ts";
import { hasMechanic } from "../spells/traits.ts";

/** Stuns and charms wear off on everyone, and the rest only between players. */
const ON_EVERYONE: readonly number[] = [Mechanic.STUN, Mechanic.CHARM];
const MECHANICS: readonly number[] = [
  Mechanic.STUN,
  Mechanic.SLEEP,
  Mechanic.POLYMORPH,
  Mechanic.ROOT,
  Mechanic.FEAR,
  Mechanic.CHARM,
  Mechanic.SILENCE,
  Mechanic.DISARM,
  Mechanic.FREEZE,
  Mechanic.KNOCKOUT,
  Mechanic.SAPPED,
  Mechanic.BANISH,
  Mechanic.HORROR,
];
const SHARES = [1, 0.5, 0.25, 0];
/** After the last one has ended. */
const FORGOTTEN_AFTER_MS = 15_000;

const recent = new Component(() => new Map<string, { count: number; endedAt: number }>());

/** The duration that a harmful aura gets now, which counts against the next. 0 means that the target is immune. */
export function diminished(
  world: World,
  { spell, caster, target, isTriggered }: Cast,
  durationMs: number,
): number {
  const mechanic = MECHANICS.find((each) => hasMechanic(spell, each));
  if (mechanic === undefined || !(ON_EVERYONE.includes(mechanic) || (isPlayer(caster) && isPlayer(target)))) {
    return durationMs;
  }
  // Stuns and roots that come by chance are counted apart from those that are chosen.
  const group = `${mechanic} ${
    Boolean(isTriggered) && (mechanic === Mechanic.STUN || mechanic === Mechanic.ROOT)
  }`;
  const last = recent.of(target).get(group),
    count = last && world.now - last.endedAt <= FORGOTTEN_AFTER_MS ? last.count : 0;
  const shortened = durationMs * SHARES[count];
  if (shortened > 0) recent.of(target).set(group, { count: count + 1, endedAt: world.now + shortened });
  return shortened;
}
