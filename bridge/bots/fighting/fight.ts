/** One fight, from the approach to the end. */
import { distance, isInArc } from "../../../lib/geometry.ts";
import type { UnitView } from "../../sdk/mod.ts";
import { consume, isHealingPotion, isManaPotion } from "../actions/resting.ts";
import { BESIDE_YARDS, walk } from "../actions/walking.ts";
import { type Bot, leastBy } from "../bot.ts";
import { styleOf } from "../classes/mod.ts";
import { harmAt, harmToLeave, refugesRound } from "../knowledge/harm.ts";
import {
  chooseMoveInParty,
  hangsBack,
  isLeaderOnLesserFoe,
  looseFoe,
  patientOutOfRange,
} from "../party/roles.ts";
import { cast, isLoaded, MELEE_YARDS, type Move, NO_LINE_OF_SIGHT } from "./casting.ts";
import { has } from "./spell_kinds.ts";
import type { Situation } from "./style.ts";

/** A foe that loses no health for this long is out of reach, or evading. */
const STALEMATE_MS = 40_000;
const SHUNNED_MS = 60_000;
/** Cooldowns end with no event. */
const LONGEST_PAUSE_MS = 1000;
const DESPERATE = { health: 0.25, mana: 0.1 } as const;
const FACING_ARC = Math.PI / 2;
/** How far inside a spell's range to stand, and how near is too near to stay at range. */
const RANGE_MARGIN_YARDS = 3;
const CLOSE_QUARTERS_YARDS = 12;
const ARMS_LENGTH_YARDS = 4;

export async function fight(bot: Bot, { guid }: UnitView): Promise<void> {
  const { state, party } = bot, { calls } = party, seq = bot.sdk.events.seq;
  let lowest = Infinity, hurtAt = state.now();
  for (let foe = bot.creature(guid); foe?.attackable && bot.self.alive; foe = bot.creature(guid)) {
    if (foe.health < lowest) [lowest, hurtAt] = [foe.health, state.now()];
    if (!foe.inCombat && bot.attackers().length > 0 && guid !== party.orders.attackGuid) return;
    if (state.now() - hurtAt > STALEMATE_MS || !await takeTurn(bot, foe)) {
      bot.shelf.putAgain(guid, SHUNNED_MS);
      break;
    }
    if (party.calls !== calls || isNeededElsewhere(bot, foe)) break;
  }
  if (bot.self.shootingGuid) await bot.sdk.stopShooting();
  if (bot.self.attackingGuid) await bot.sdk.attackStop();
  const foe = bot.creature(guid);
  if (!foe || foe.alive || foe.tappedByOther) return;
  bot.journal.kills++;
  const gains = bot.sdk.events.since(seq).filter(({ opcode }) => opcode === "SMSG_LOG_XPGAIN");
  bot.atlas.kindOf(foe).isWorthless = gains.length === 0;
}

/** One blow, spell or stretch of the way, for a fight that may have to be left at any moment. */
export async function fightOneTurn(bot: Bot, foe: UnitView): Promise<boolean> {
  if (bot.self.moving && (bot.distanceTo(foe.pos) <= MELEE_YARDS || moveAgainst(bot, foe))) {
    await bot.sdk.stop();
  }
  return await takeTurn(bot, foe);
}

/** The weakest of those who are attacking us. */
export function mostPressing(bot: Bot): UnitView | undefined {
  const attackers = bot.attackers().filter(({ guid, pos }) =>
    !bot.shelf.has(guid) || bot.distanceTo(pos) <= MELEE_YARDS
  );
  return leastBy(
    attackers,
    (each) => each.health / each.maxHealth + Number(each.elite ?? 0) + bot.distanceTo(each.pos) / 100,
  );
}

function isNeededElsewhere(bot: Bot, foe: UnitView): boolean {
  return (looseFoe(bot, foe) ?? foe).guid !== foe.guid || patientOutOfRange(bot) !== undefined ||
    harmToLeave(bot) !== undefined || isLeaderOnLesserFoe(bot, foe);
}

/** False where the foe cannot be reached. */
async function takeTurn(bot: Bot, foe: UnitView): Promise<boolean> {
  const { self, sdk } = bot, now = situation(bot, foe);
  if (self.impairments?.some((each) => ["stunned", "feared", "confused"].includes(each))) {
    return await pause(bot, foe);
  }
  if (now.health < DESPERATE.health && await consume(bot, isHealingPotion, "health is nearly gone")) {
    return true;
  }
  if (
    now.mana < DESPERATE.mana && now.foeHealth > now.health &&
    await consume(bot, isManaPotion, "mana is gone")
  ) return true;
  const isFacing = isInArc({ ...self.pos, orientation: self.pos.o }, foe.pos, FACING_ARC);
  const isHidden = self.stealthed && moveAgainst(bot, foe);
  if (now.distance <= MELEE_YARDS && !isHidden && (self.attackingGuid !== foe.guid || !isFacing)) {
    bot.mind.decide("action", `swing at ${foe.name}`, "it is within reach");
    await sdk.attackStart(foe);
  }
  const move = await afterGlobalCooldown(bot, foe);
  if (move) return await cast(bot, move) || await pause(bot, foe);
  const reach = preferredRange(bot, now);
  const isComing = foe.targetGuid === self.guid && foe.moving;
  const { stayAt, attackGuid } = bot.party.orders,
    isHeld = self.rooted || (stayAt && attackGuid !== foe.guid);
  if (now.distance <= reach || isComing || isHeld || hangsBack(bot, foe)) return await pause(bot, foe);
  if (reach === MELEE_YARDS && harmAt(bot, foe.pos)) {
    const [refuge] = refugesRound(bot, foe.pos, [ARMS_LENGTH_YARDS]);
    if (refuge) await walk(bot, refuge, `to get at ${foe.name} from a safe side`, { heedless: true });
    return await pause(bot, foe);
  }
  const end = await walk(bot, foe.pos, `to get at ${foe.name}`, {
    within: Math.max(BESIDE_YARDS, reach - RANGE_MARGIN_YARDS),
    heedless: self.inCombat,
    until: () => hasNewOpening(bot, foe),
  });
  return end !== "blocked" && (bot.distanceTo(self.pos) > 0 || await pause(bot, foe));
}

/** Chooses once it can be cast, since the foe may be dead by then. */
async function afterGlobalCooldown(bot: Bot, foe: UnitView): Promise<Move | undefined> {
  const wait = bot.state.peek().globalCooldownEndsAt - bot.state.now(), move = moveAgainst(bot, foe);
  if (!move || wait <= 0) return move;
  await bot.sdk.events.until(() => !bot.creature(foe.guid)?.alive, { timeout: wait });
  return moveAgainst(bot, foe);
}

function moveAgainst(bot: Bot, { guid }: UnitView): Move | undefined {
  const foe = bot.creature(guid);
  return foe?.attackable && bot.self.alive ? chooseMoveInParty(situation(bot, foe)) : undefined;
}

function situation(bot: Bot, foe: UnitView): Situation {
  const { health, mana, self } = bot;
  return {
    bot,
    health,
    mana,
    foe,
    foeHealth: foe.health / foe.maxHealth,
    distance: distance(self.pos, foe.pos),
    attackers: bot.attackers().length,
  };
}

function hasNewOpening(bot: Bot, before: UnitView): boolean {
  const foe = bot.creature(before.guid);
  if (!foe?.attackable) return true;
  return distance(foe.pos, before.pos) > bot.distanceTo(foe.pos) / 2 || moveAgainst(bot, foe) !== undefined;
}

function preferredRange(bot: Bot, now: Situation): number {
  const { standsOffWith } = styleOf(bot), { power, powerType } = bot.self;
  if (!standsOffWith || bot.shelf.has(NO_LINE_OF_SIGHT) || now.distance < CLOSE_QUARTERS_YARDS) {
    return MELEE_YARDS;
  }
  const ranges = bot.state.spells().filter((spell) =>
    standsOffWith(spell) &&
    (has("needs_ranged_weapon")(spell)
      ? isLoaded(bot)
      : spell.powerType === powerType && (spell.cost ?? 0) <= power)
  ).map(({ range = 0 }) => range);
  return Math.max(MELEE_YARDS, ...ranges);
}

/** Until something happens to either of us. */
async function pause(bot: Bot, { guid }: UnitView): Promise<true> {
  await bot.sdk.events.until((event) => {
    if (event?.opcode !== "WB_VIEW") return false;
    const { self, objects, moved } = event.data;
    return self ?? objects?.[guid] ?? moved?.[guid] ?? (objects && harmToLeave(bot));
  }, { timeout: LONGEST_PAUSE_MS });
  return true;
}
