/** The words in which a class's manner of fighting is written. */
import type { UnitView } from "../../sdk/mod.ts";
import { type Bot, leastBy } from "../bot.ts";
import { isCastable, type Move } from "./casting.ts";
import { does, grantsPower, heals, type SpellTest, strength } from "./spell_kinds.ts";

/** Health and mana run from 0 to 1. */
export interface Situation {
  readonly bot: Bot;
  readonly health: number;
  readonly mana: number;
  readonly foe: UnitView;
  readonly foeHealth: number;
  readonly distance: number;
  readonly attackers: number;
}

export interface Tactic {
  readonly spells: SpellTest;
  readonly why: string;
  readonly when?: (now: Situation) => unknown;
}

export interface Style {
  /** Its part in a party. With none, it deals damage. */
  readonly role?: "tank" | "healer";
  /** The stats that it looks for in gear, and the weapon that it relies on. */
  readonly favours: readonly string[];
  readonly weapon?: "mainHand" | "ranged";
  /** What it keeps up between fights. */
  readonly upkeep: readonly SpellTest[];
  /** The first that can be followed is. With none, it closes in and swings. */
  readonly tactics: readonly Tactic[];
  /** With these it keeps its distance, for as long as it can pay for one. */
  readonly standsOffWith?: SpellTest;
}

export const isFresh = ({ foeHealth }: Situation): boolean => foeHealth > 0.5;
export const isOutnumbered = ({ attackers }: Situation): boolean => attackers > 1;
export const isLosing = ({ health, foeHealth, attackers }: Situation): boolean =>
  health < 0.4 && (foeHealth > 0.2 || attackers > 1);
/** A healer keeps enough for a heal. */
export const hasManaToSpare = ({ mana }: Situation): boolean => mana > 0.35;

export const HEAL: Tactic = { spells: heals, why: "health is low", when: isLosing };
export const INTERRUPT: Tactic = {
  spells: does("interrupt_cast"),
  why: "the foe is casting",
  when: ({ foe }) => foe.casting,
};
export const SECOND_WIND: Tactic = {
  spells: grantsPower,
  why: "power is low",
  when: ({ bot: { self } }) => self.inCombat && self.power < 0.2 * self.maxPower,
};

export function chooseMove({ tactics }: Style, now: Situation): Move | undefined {
  const { bot, foe } = now;
  for (const { spells, why, when } of tactics) {
    if (when && !when(now)) continue;
    const castable = bot.state.spells().filter((spell) => spells(spell) && isCastable(bot, spell, foe));
    const spell = leastBy(castable, (each) => -strength(each));
    if (spell) return { spell, foe, why };
  }
}

/** Of several that may displace each other, one is enough. */
export function chooseUpkeep(bot: Bot, { upkeep }: Style): Move | undefined {
  for (const test of upkeep) {
    const kind = bot.state.spells().filter((spell) => !spell.passive && test(spell));
    if (kind.some(({ name }) => bot.self.auras.some((aura) => aura.name === name))) continue;
    const spell = leastBy(kind.filter((each) => isCastable(bot, each)), (each) => -strength(each));
    if (spell) return { spell, why: "it is not up" };
  }
}
