/** Trainers and vendors. */
import type { Lesson } from "../../sdk/mod.ts";
import { isAmmo } from "../actions/gear.ts";
import { isLowOnAmmo, isWornOut, junkOf, nextPurchase, trade } from "../actions/trading.ts";
import type { Bot } from "../bot.ts";
import { type Acquaintance, hasRole } from "../knowledge/atlas.ts";
import { mentions } from "../knowledge/directions.ts";
import { type Goal, visit } from "./goal.ts";

/** How many yards each is worth going out of one's way for. */
const WORTH = { lesson: 150, firstLessons: 200, need: 600, passing: 70 } as const;
/** What is not needed is done only in passing. */
const PASSING_YARDS = 70;
const FEW_SLOTS = 2;
const JUNK_WORTH_A_STOP = 3;
const TRADE_AGAIN_MS = 120_000;
const CLASS_TRAINER = 0;
const ALREADY_KNOWN = 2;

export function* trainingGoals(bot: Bot): Iterable<Goal> {
  const { level, money, class: { name: calling } } = bot.self;
  for (const trainer of bot.atlas.known((each) => hasRole(each, "trainer"))) {
    const { seen, lessons } = trainer, title = seen.type === "unit" ? seen.subname : undefined;
    const due = lessons?.filter(({ reqLevel, cost }) => reqLevel <= level && cost <= money);
    if (due ? due.length === 0 : title && !mentions(title, calling)) continue;
    yield {
      key: `train ${trainer.guid}`,
      what: `train with ${seen.name}`,
      why: due
        ? `${due.map(({ name }) => name).join(", ")} can be learnt`
        : "there may be something to learn",
      at: trainer.pos,
      cost: bot.distanceTo(trainer.pos) - (due ? WORTH.lesson * due.length : WORTH.firstLessons),
      plan: () =>
        visit(bot, trainer, `see ${seen.name}`, "a trainer teaches face to face", () => train(bot, trainer)),
    };
  }
}

export function* tradingGoals(bot: Bot): Iterable<Goal> {
  for (const vendor of bot.atlas.known((each) => hasRole(each, "vendor"))) {
    const key = `trade ${vendor.guid}`, distance = bot.distanceTo(vendor.pos);
    if (bot.shelf.has(key)) continue;
    const need = needFor(bot, vendor),
      why = need ?? (distance < PASSING_YARDS ? whimFor(bot, vendor) : undefined);
    if (!why) continue;
    yield {
      key,
      what: `trade with ${vendor.seen.name}`,
      why,
      at: vendor.pos,
      cost: distance - (need ? WORTH.need : WORTH.passing),
      plan: () =>
        visit(bot, vendor, `see ${vendor.seen.name}`, "a vendor deals face to face", async () => {
          await trade(bot, vendor);
          bot.shelf.put(key, TRADE_AGAIN_MS);
          return true;
        }),
    };
  }
}

function needFor(bot: Bot, vendor: Acquaintance): string | undefined {
  if (bot.state.bag().freeSlots <= FEW_SLOTS && junkOf(bot).length >= JUNK_WORTH_A_STOP) {
    return "the bags are full";
  }
  if (hasRole(vendor, "repair") && isWornOut(bot)) return "gear is nearly broken";
  const sellsAmmo = vendor.wares?.some((ware) => isAmmo(ware) && ware.price <= bot.self.money);
  if (sellsAmmo && isLowOnAmmo(bot)) return "ammunition is low";
}

function whimFor(bot: Bot, { wares }: Acquaintance): string | undefined {
  if (!wares) return "the wares are unknown";
  return junkOf(bot).length >= JUNK_WORTH_A_STOP ? "there is junk to sell" : nextPurchase(bot, wares)?.why;
}

async function train(bot: Bot, trainer: Acquaintance): Promise<boolean> {
  let learnt = 0;
  for (const tried = new Set<number>();;) {
    const list = await bot.sdk.trainerList(trainer), isFirstCall = !trainer.lessons && tried.size === 0;
    const lessons: Lesson[] = list.ok && list.trainerType === CLASS_TRAINER ? list.spells : [];
    trainer.lessons = lessons.filter(({ state }) => state !== ALREADY_KNOWN);
    const lesson = lessons.find(({ learnable, affordable, spellId }) =>
      learnable && affordable && !tried.has(spellId)
    );
    if (!lesson) return learnt > 0 || isFirstCall;
    tried.add(lesson.spellId);
    bot.mind.decide("action", `learn ${lesson.name}`, `it costs ${lesson.cost} copper`);
    learnt += Number((await bot.sdk.buySpell(trainer, lesson.spellId)).ok);
  }
}
