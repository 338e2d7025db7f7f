/** Tanking, healing and dealing damage. */
import { distance } from "../../../lib/geometry.ts";
import type { UnitView } from "../../sdk/mod.ts";
import { type Bot, leastBy } from "../bot.ts";
import type { Role } from "../calling.ts";
import { styleOf } from "../classes/mod.ts";
import { isCastableOn, MELEE_YARDS, type Move, NO_LINE_OF_SIGHT } from "../fighting/casting.ts";
import {
  all,
  buffs,
  does,
  heals,
  hitsArea,
  instant,
  type SpellTest,
  strength,
  wounds,
} from "../fighting/spell_kinds.ts";
import { chooseMove, type Situation, type Tactic } from "../fighting/style.ts";

/** How far a bot goes to help. */
const HELP_YARDS = 60;
const AT_HAND_YARDS = 8;
const HEAD_START = "head start";
const FIGHT_BEGUN = "fight begun";
const HEAD_START_MS = 4000;
/** In a dungeon a tank has no rage to spare for these. */
const LITTLE_THREAT: readonly SpellTest[] = [buffs, wounds];
/** Below this a healer spends no mana on harm. */
const HEALERS_RESERVE = 0.6;
/** The first that the most hurt member's health is below, and that can be cast. */
const CURES: readonly { readonly spells: SpellTest; readonly below: number }[] = [
  { spells: heals, below: 0.6 },
  { spells: does("periodic_heal"), below: 0.75 },
  { spells: does("school_absorb"), below: 0.5 },
];
/** Blows there are so heavy that each cure comes this much sooner. */
const DUNGEON_CAUTION = 0.12;
const NEEDS_A_HEALER = CURES[0].below;
const taunts = does("attack_me", "mod_taunt");

/** Whom the party wants fought: what was ordered, or else the one that the bot's role picks of its attackers. */
export function partysFoe(bot: Bot): UnitView | undefined {
  const { party, shelf } = bot, { attackGuid = "", stayAt } = party.orders;
  if (party.members.length === 0) return undefined;
  const ordered = bot.creature(attackGuid);
  if (ordered?.attackable && !shelf.has(attackGuid)) return ordered;
  const foes = bot.creatures(({ attackable, inCombat, targetGuid, guid, pos }) =>
    attackable && inCombat && party.has(targetGuid) && !shelf.has(guid) &&
    bot.distanceTo(pos) < (stayAt ? MELEE_YARDS : HELP_YARDS)
  );
  const chosenGuid = party.inSight(party.guide?.guid ?? "")?.targetGuid;
  const chosen = isTank(bot)
    ? bot.nearest(foes.filter(({ elite }) => elite))
    : foes.find(({ guid }) => guid === chosenGuid);
  return chosen ?? bot.nearest(foes);
}

/** A tank leaves a foe that it holds for one that is upon a companion, and any lesser foe for an elite that is. */
export function looseFoe(bot: Bot, held?: UnitView): UnitView | undefined {
  const loose = isTank(bot) ? partysFoe(bot) : undefined;
  if (!loose || !held || (loose.elite && !held.elite)) return loose;
  // To run after what is still on its way would drag the elite about.
  const isOnItsWay = held.elite && loose.moving && !loose.elite && bot.distanceTo(loose.pos) > AT_HAND_YARDS;
  return held.targetGuid === bot.self.guid && !isOnItsWay ? loose : undefined;
}

/** The others leave an elite for the lesser foe that the leader has turned to. */
export function isLeaderOnLesserFoe(bot: Bot, foe: UnitView): boolean {
  if (!foe.elite || roleOf(bot) !== "damage" || !bot.party.leader || bot.attackers().length > 0) return false;
  const wanted = partysFoe(bot);
  return wanted !== undefined && !wanted.elite &&
    wanted.guid === bot.party.inSight(bot.party.guide!.guid)?.targetGuid;
}

/** A healer keeps both its mana and its distance while an elite is on someone else. */
export function hangsBack(bot: Bot, foe: UnitView): boolean {
  return Boolean(foe.elite) && roleOf(bot) === "healer" && bot.party.has(foe.targetGuid);
}

/** What the role calls for comes before the class's own tactics. */
export function chooseMoveInParty(now: Situation): Move | undefined {
  const { bot } = now, style = styleOf(bot);
  if (bot.party.companions.length === 0) return chooseMove(style, now);
  if (isTank(bot)) {
    const own = style.tactics.filter(({ spells }) => !bot.self.dungeon || !LITTLE_THREAT.includes(spells));
    return chooseMove({ ...style, tactics: [...tanksTactics(bot), ...own] }, now);
  }
  if (roleOf(bot) === "damage" && givesHeadStart(bot, now.foe)) return undefined;
  const move = chooseCure(bot) ?? chooseMove(style, now);
  const isWaste = roleOf(bot) === "healer" && bot.party.leader &&
    (bot.self.dungeon || (now.mana < HEALERS_RESERVE && now.attackers === 0)) &&
    move?.spell.target === "enemy" && move.spell.powerType === "mana";
  return isWaste ? undefined : move;
}

/** Whoever has pulled an elite gets a few seconds to take hold of it. */
function givesHeadStart({ shelf, party, self }: Bot, foe: UnitView): boolean {
  if (!foe.elite || !self.dungeon || !party.leader) return false;
  if (foe.health === foe.maxHealth && !shelf.has(FIGHT_BEGUN)) shelf.put(HEAD_START, HEAD_START_MS);
  shelf.put(FIGHT_BEGUN, 2 * HEAD_START_MS);
  return shelf.has(HEAD_START);
}

export function chooseCure(bot: Bot): Move | undefined {
  const friend = mostHurt(bot), isInADungeonFight = bot.self.dungeon && friend?.inCombat;
  if (!friend) return undefined;
  for (const { spells, below } of CURES) {
    if (healthOf(friend) >= below + (isInADungeonFight ? DUNGEON_CAUTION : 0)) continue;
    const castable = bot.state.spells().filter((spell) => spells(spell) && isCastableOn(bot, spell, friend));
    const spell = leastBy(castable, (each) => -strength(each));
    if (spell) return { spell, friend, why: `${friend.name} is hurt` };
  }
}

/** Someone whom a healer must walk up to. */
export function patientOutOfRange(bot: Bot): UnitView | undefined {
  const friend = bot.party.orders.stayAt ? undefined : mostHurt(bot);
  if (!friend || healthOf(friend) >= NEEDS_A_HEALER) return undefined;
  if (bot.shelf.has(NO_LINE_OF_SIGHT) && bot.distanceTo(friend.pos) > MELEE_YARDS) return friend;
  const ranges = bot.state.spells().filter(heals).map(({ range = 0 }) => range).filter(Boolean);
  return ranges.length > 0 && distance(bot.self.pos, friend.pos) > Math.max(...ranges) ? friend : undefined;
}

function mostHurt(bot: Bot): UnitView | undefined {
  if (roleOf(bot) !== "healer") return undefined;
  const near = bot.party.companions.filter(({ pos }) => bot.distanceTo(pos) < HELP_YARDS);
  return near.length > 0 ? leastBy([...near, bot.self], healthOf) : undefined;
}

function tanksTactics(bot: Bot): Tactic[] {
  const { state, party } = bot;
  const isAmongSeveral = (): boolean =>
    bot.creatures(({ attackable, inCombat, pos }) =>
      attackable && inCombat && bot.distanceTo(pos) < AT_HAND_YARDS
    ).length > 1;
  const when = ({ foe }: Situation): boolean => party.has(foe.targetGuid);
  const stances = state.spells().filter(taunts).flatMap(({ formIds = [] }) => formIds);
  const allowsTaunts: SpellTest = ({ effects = [] }) =>
    effects.some(({ formId = 0 }) => stances.includes(formId));
  return [
    { spells: taunts, why: "the foe is upon a companion", when },
    {
      spells: allowsTaunts,
      why: "to be able to taunt",
      when: (now) => when(now) || (now.foe.elite && now.foe.inCombat),
    },
    { spells: all(hitsArea, instant), why: "to hold them all", when: isAmongSeveral },
  ];
}

export function isTank(bot: Bot): boolean {
  return roleOf(bot) === "tank";
}

export function roleOf(bot: Bot): Role {
  return bot.calling.role ?? styleOf(bot).role ?? "damage";
}

function healthOf({ health, maxHealth }: UnitView): number {
  return health / maxHealth;
}
