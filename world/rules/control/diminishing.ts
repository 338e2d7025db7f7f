/** The same kind of control lasts half as long each time, and not at all the fourth. */
import { Mechanic, SpellFamily } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { auraEnded } from "../auras/auras.ts";
import type { Aura } from "../auras/state.ts";
import { isOfPlayers } from "../ownership.ts";
import type { Cast } from "../spells/state.ts";
import { hasMechanic, isInFamily } from "../spells/traits.ts";

/** Spells that count against each other. */
interface Kind {
  fits(cast: Cast): boolean;
  /** The others wear off only between players and their minions. */
  readonly isForEveryone?: boolean;
}

interface Streak {
  count: number;
  readonly running: Set<Aura>;
  endedAt: number;
}

const KIDNEY_SHOT = 0x20_0000;
const BLIND = 0x100_0000;
const FREEZING_TRAP = 0x8;
const WARLOCK_FEAR = 0x8000_0000;

/** A spell is of the first that it fits. Stuns and roots that come by chance are counted apart. */
const KINDS: readonly Kind[] = [
  { fits: ({ spell }) => isInFamily(spell, SpellFamily.ROGUE, [KIDNEY_SHOT, 0]), isForEveryone: true },
  { fits: ({ spell }) => isInFamily(spell, SpellFamily.ROGUE, [BLIND, 0]), isForEveryone: true },
  {
    fits: ({ spell }) =>
      isInFamily(spell, SpellFamily.HUNTER, [FREEZING_TRAP, 0]) || hasMechanic(spell, Mechanic.FREEZE),
  },
  {
    fits: ({ spell }) =>
      isInFamily(spell, SpellFamily.WARLOCK, [WARLOCK_FEAR, 0]) && spell.mechanic === Mechanic.FEAR,
  },
  { fits: byChance(Mechanic.STUN), isForEveryone: true },
  { fits: by(Mechanic.STUN), isForEveryone: true },
  { fits: by(Mechanic.SLEEP) },
  { fits: by(Mechanic.POLYMORPH) },
  { fits: byChance(Mechanic.ROOT) },
  { fits: by(Mechanic.ROOT) },
  { fits: by(Mechanic.FEAR) },
  { fits: by(Mechanic.CHARM), isForEveryone: true },
  { fits: by(Mechanic.SILENCE) },
  { fits: by(Mechanic.DISARM) },
  { fits: by(Mechanic.KNOCKOUT, Mechanic.SAPPED) },
  { fits: by(Mechanic.BANISH) },
  { fits: by(Mechanic.HORROR) },
];
/** Of a spell's duration, by how many of its kind came before it. */
export const DIMINISHED_SHARES: readonly number[] = [1, 0.5, 0.25, 0];
/** After the last one has ended, early or not. */
const FORGOTTEN_AFTER_MS = 15_000;

const streaks = new Component(() => new Map<Kind, Streak>());

export function diminishingReturns(world: World): void {
  world.on(auraEnded, (aura) => {
    for (const streak of streaks.find(aura.bearer)?.values() ?? []) {
      if (streak.running.delete(aura)) streak.endedAt = world.now;
    }
  });
}

/** How many of this spell's kind its target has lately had. */
export function timesSuffered(world: World, cast: Cast): number {
  return streakOf(world, cast)?.count ?? 0;
}

export function countAgainstNext(world: World, cast: Cast, aura: Aura): void {
  const streak = streakOf(world, cast);
  if (!streak) return;
  streak.count++;
  streak.running.add(aura);
}

function streakOf(world: World, cast: Cast): Streak | undefined {
  const { caster, target } = cast, kind = KINDS.find(({ fits }) => fits(cast));
  if (!kind || !(kind.isForEveryone || (isOfPlayers(caster) && isOfPlayers(target)))) return undefined;
  const streak = streaks.of(target).getOrInsert(kind, { count: 0, running: new Set(), endedAt: world.now });
  if (streak.running.size === 0 && world.now - streak.endedAt > FORGOTTEN_AFTER_MS) streak.count = 0;
  return streak;
}

function by(...mechanics: number[]): Kind["fits"] {
  return ({ spell }) => mechanics.some((each) => hasMechanic(spell, each));
}

function byChance(mechanic: number): Kind["fits"] {
  return ({ spell, isTriggered = false }) => isTriggered && hasMechanic(spell, mechanic);
}
