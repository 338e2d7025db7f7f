/** Whether a spell can be cast now, and casting it. */
import { distance } from "../../../lib/geometry.ts";
import type { KnownSpell, UnitView } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import { has, hitsArea } from "./spell_kinds.ts";

export interface Move {
  readonly spell: KnownSpell;
  readonly foe?: UnitView;
  /** On whom a helpful spell is cast, if not on ourselves. */
  readonly friend?: UnitView;
  readonly why: string;
}

export const MELEE_YARDS = 4.8;
/** A spell's least range is measured between two bodies, and ours between their middles. */
const BODIES_YARDS = 3.5;
const DYING = 0.2;
const REFUSED_MS = 3000;
/** A swing at the slowest. */
const QUEUED_MS = 2500;
const OUTRANKED_MS = 300_000;
export const NO_LINE_OF_SIGHT = "no line of sight";

export function isCastable(bot: Bot, spell: KnownSpell, foe?: UnitView): boolean {
  if (!isReady(bot, spell)) return false;
  if (!isAimed(spell) && !hitsArea(spell)) return !bears(bot.self, spell);
  return foe !== undefined && suitsFoe(bot, spell, foe);
}

export function isCastableOn(bot: Bot, spell: KnownSpell, friend: UnitView): boolean {
  const { target, range = 0 } = spell;
  return (target === "friend" || target === "any") && distance(bot.self.pos, friend.pos) <= range &&
    !bears(friend, spell) && isReady(bot, spell);
}

function isReady(bot: Bot, spell: KnownSpell): boolean {
  const { self, state } = bot, { spellId, cost = 0, formIds } = spell;
  if (spell.passive || bot.shelf.has(`spell ${spellId}`)) return false;
  const means = spell.powerType === "health"
    ? self.health - 1
    : Number(spell.powerType === self.powerType) * self.power;
  if (cost > means || state.cooldowns().some((each) => each.spellId === spellId)) return false;
  if (formIds && !formIds.includes(self.form?.id ?? 0)) return false;
  if (spell.reagents?.some(({ itemId, count }) => bot.countOf((item) => item.itemId === itemId) < count)) {
    return false;
  }
  if (has("not_in_combat")(spell) && self.inCombat) return false;
  if (has("needs_stealth")(spell) && !self.stealthed) return false;
  return !has("needs_ranged_weapon")(spell) || isLoaded(bot);
}

export function isLoaded(bot: Bot): boolean {
  return bot.carried.some(({ itemId }) => itemId === bot.self.ammoId);
}

/** False where the game refused it. The spell is then left alone for a while. */
export async function cast(bot: Bot, { spell, foe, friend = bot.self, why }: Move): Promise<boolean> {
  const { sdk, shelf } = bot, { spellId } = spell, targetGuid = isAimed(spell) ? foe?.guid : friend.guid;
  bot.mind.decide("action", `cast ${spell.name}`, why);
  if (has("next_swing")(spell)) {
    shelf.put(`spell ${spellId}`, QUEUED_MS);
    return (await sdk.action("cast_spell", { spellId, targetGuid })).ok;
  }
  const { ok, status } = await sdk.castSpell(spellId, spell.target === "self" ? undefined : targetGuid);
  if (status === "line_of_sight") shelf.put(NO_LINE_OF_SIGHT, REFUSED_MS);
  if (!ok) shelf.put(`spell ${spellId}`, status === "aura_bounced" ? OUTRANKED_MS : REFUSED_MS);
  return ok;
}

function isAimed({ target }: KnownSpell): boolean {
  return target === "enemy" || target === "ground";
}

function suitsFoe({ self, shelf }: Bot, spell: KnownSpell, foe: UnitView): boolean {
  const { range = 0, minRange = 0, effects = [] } = spell, gap = distance(self.pos, foe.pos);
  const reach = isAimed(spell) ? range : Math.max(...effects.map(({ radius = 0 }) => radius));
  if (gap > reach || (minRange > 0 && gap < minRange + BODIES_YARDS)) return false;
  if (gap > MELEE_YARDS && shelf.has(NO_LINE_OF_SIGHT)) return false;
  if (has("auto_repeat")(spell)) return self.shootingGuid !== foe.guid;
  if (has("finisher")(spell) && self.combo?.targetGuid !== foe.guid) return false;
  if (has("needs_dying_target")(spell) && foe.health >= DYING * foe.maxHealth) return false;
  const isOnlyLasting = effects.every(({ aura }) => aura) ||
    effects.some(({ kind }) => kind === "periodic_damage");
  return !(isOnlyLasting && bears(foe, spell)) && !bears(self, spell);
}

function bears({ auras }: UnitView, { name }: KnownSpell): boolean {
  return auras.some((aura) => aura.name === name);
}
