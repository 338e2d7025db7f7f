/** What a player does between fights, without thinking about it. */
import { ammoToLoad, upgradeCarried, wear } from "../actions/gear.ts";
import { isDrink, isTired, mayRest } from "../actions/resting.ts";
import { junkOf, makeRoom } from "../actions/trading.ts";
import { walkUpTo } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { styleOf } from "../classes/mod.ts";
import { cast, isCastable, MELEE_YARDS } from "../fighting/casting.ts";
import { does } from "../fighting/spell_kinds.ts";
import { chooseUpkeep } from "../fighting/style.ts";
import { noteTaken } from "../goals/quest_givers.ts";
import { isTank } from "../party/roles.ts";
import { type Reflex, RETRY_MS } from "./reflex.ts";

const LOOTING_YARDS = 45;
const MANA_TO_CONJURE = 0.8;

/** A beast can neither cast nor see its mana, and creeping is slow. */
export function leaveForm(bot: Bot): Reflex | undefined {
  const form = bot.self.auras.find(({ spellId }) => {
    const spell = bot.state.spell(spellId);
    return spell &&
      (does("mod_stealth")(spell) || (spell.powerType === "mana" && does("mod_shapeshift")(spell)));
  });
  if (form) {
    return {
      what: `leave ${form.name}`,
      why: "the fight is over",
      run: () => bot.sdk.cancelAura(form.spellId),
    };
  }
}

export function clearBags(bot: Bot): Reflex | undefined {
  if (bot.state.bag().freeSlots > 0 || junkOf(bot).length === 0) return undefined;
  return { what: "throw junk away", why: "the bags are full", run: () => makeRoom(bot) };
}

export function loot(bot: Bot): Reflex | undefined {
  const corpse = bot.nearest(
    bot.creatures(({ lootable, guid }) => lootable && !bot.shelf.has(`loot ${guid}`)),
  );
  const reach = bot.party.orders.stayAt ? MELEE_YARDS : LOOTING_YARDS;
  if (!corpse || bot.distanceTo(corpse.pos) > reach) return undefined;
  // A corpse at a distance may lie among the living.
  if (isTired(bot) && !bot.party.leader && bot.distanceTo(corpse.pos) > MELEE_YARDS && mayRest(bot)) {
    return undefined;
  }
  return {
    what: `loot ${corpse.name}`,
    why: "it holds something",
    async run(): Promise<void> {
      const end = await walkUpTo(bot, corpse, "the corpse lies there");
      if (end === "diverted") return;
      const taken = end === "arrived" ? await bot.sdk.lootCorpse(corpse) : undefined;
      if (taken?.ok) taken.window.forEach(({ itemId }) => bot.atlas.kindOf(corpse).yields.add(itemId));
      else bot.shelf.put(`loot ${corpse.guid}`, RETRY_MS);
    },
  };
}

export function dress(bot: Bot): Reflex | undefined {
  const item = bot.self.inCombat ? undefined : upgradeCarried(bot) ?? ammoToLoad(bot);
  if (item) {
    return {
      what: `equip ${item.name}`,
      why: "it is better than what is worn",
      run: () => wear(bot, item),
    };
  }
}

export function spendTalent(bot: Bot): Reflex | undefined {
  if (bot.self.talentPoints === 0 || bot.shelf.has("talents")) return undefined;
  return {
    what: "learn a talent",
    why: "a point is free",
    async run(): Promise<void> {
      const list = await bot.sdk.talentList(),
        open = list.ok ? list.talents.filter(({ learnable }) => learnable) : [];
      const begun = open.find(({ rank }) => rank > 0);
      const isLearnt = open.length > 0 &&
        (await bot.sdk.learnTalent((begun ?? bot.random.pick(open)).talentId)).ok;
      if (!isLearnt) bot.shelf.putAgain("talents", RETRY_MS);
    },
  };
}

export function openItem(bot: Bot): Reflex | undefined {
  const isNew = (questId: number): boolean => !bot.state.quest(questId) && !bot.journal.finished.has(questId);
  const item = bot.carried.find(({ guid, openable, startsQuestId }) =>
    (startsQuestId ? isNew(startsQuestId) : openable) && !bot.shelf.has(guid)
  );
  return item && {
    what: `open ${item.name}`,
    why: item.startsQuestId ? "it begins a quest" : "it holds something",
    async run(): Promise<void> {
      bot.shelf.putAgain(item.guid, RETRY_MS);
      if (item.startsQuestId) await noteTaken(bot, undefined, () => bot.sdk.acceptQuestFromItem(item));
      else await bot.sdk.lootObject(item);
    },
  };
}

export function keepUp(bot: Bot): Reflex | undefined {
  // A change of stance would cost the tank its rage at the start of each fight.
  const move = bot.self.dungeon && bot.self.form && isTank(bot) ? undefined : chooseUpkeep(bot, styleOf(bot));
  if (move) return { what: `keep up ${move.spell.name}`, why: move.why, run: () => cast(bot, move) };
}

export function conjure(bot: Bot): Reflex | undefined {
  if (
    bot.self.inCombat || bot.mana < MANA_TO_CONJURE || bot.shelf.has("conjure") || bot.countOf(isDrink) > 1
  ) {
    return undefined;
  }
  const spell = bot.state.spells().find((each) => does("create_item")(each) && isCastable(bot, each));
  return spell && {
    what: "conjure",
    why: "there is little to drink",
    run(): Promise<boolean> {
      bot.shelf.put("conjure", RETRY_MS / 2);
      return cast(bot, { spell, why: "it costs only mana" });
    },
  };
}
