/** What comes before any goal, most urgent first. */
import { ammoToLoad, upgradeCarried, wear } from "./actions/gear.ts";
import { isDrink, isTired, mayRest, rest } from "./actions/resting.ts";
import { revive } from "./actions/reviving.ts";
import { junkOf, makeRoom } from "./actions/trading.ts";
import { walk, walkUpTo } from "./actions/walking.ts";
import type { Bot } from "./bot.ts";
import { styleOf } from "./classes/mod.ts";
import { cast, isCastable, MELEE_YARDS } from "./fighting/casting.ts";
import { fight, mostPressing } from "./fighting/fight.ts";
import { does } from "./fighting/spell_kinds.ts";
import { chooseUpkeep } from "./fighting/style.ts";
import type { Step } from "./goals/goal.ts";
import { isHurried, noteTaken } from "./goals/quest_givers.ts";
import { awayFrom, DANGER_YARDS, dangersInSight, isOverwhelming } from "./knowledge/danger.ts";

export type Reflex = Omit<Step, "run"> & { run(): Promise<unknown> };

const LOOTING_YARDS = 45;
const RETRY_MS = 60_000;
/** A foe that is rooted, afraid or running for help may yet come back. */
const LULL_MS = 2000;
const BREATH_IN_HAND_MS = 20_000;
const BREATHER_MS = 6000;
/** A pursuer gives up before this. */
const FLIGHT_YARDS = 100;
/** Mana that is worth turning into drink, and health that will do for someone in a hurry. */
const PLENTY = { mana: 0.8, health: 0.5 } as const;

const REFLEXES: readonly ((bot: Bot) => Reflex | undefined)[] = [
  returnToLife,
  comeUpForAir,
  flee,
  defend,
  leaveForm,
  clearBags,
  loot,
  recover,
  dress,
  spendTalent,
  openItem,
  keepUp,
  conjure,
];

export function chooseReflex(bot: Bot): Reflex | undefined {
  for (const reflex of REFLEXES) {
    const chosen = reflex(bot);
    if (chosen) return chosen;
  }
}

function returnToLife(bot: Bot): Reflex | undefined {
  if (!bot.self.alive) return { what: "return to life", why: "dead", run: () => revive(bot) };
}

function comeUpForAir(bot: Bot): Reflex | undefined {
  const { drownsAt } = bot.self, shore = bot.atlas.dryLand;
  if (!drownsAt || !shore) return undefined;
  const wayMs = 1000 * bot.distanceTo(shore) / bot.self.runSpeed;
  if (drownsAt - bot.state.now() > wayMs + BREATH_IN_HAND_MS) return undefined;
  return {
    what: "come up for air",
    why: "breath is running out",
    async run(): Promise<void> {
      await walk(bot, shore, "there was air there", { heedless: true });
      await bot.idle(BREATHER_MS);
    },
  };
}

function flee(bot: Bot): Reflex | undefined {
  if (bot.shelf.has("flee")) return undefined;
  const pursuer = bot.attackers().find((each) => isOverwhelming(bot, each));
  const danger = pursuer ?? dangersInSight(bot).find(({ pos }) => bot.distanceTo(pos) < DANGER_YARDS);
  if (!danger) return undefined;
  const refuge =
    (pursuer && bot.nearest(bot.atlas.known(({ pos }) => bot.distanceTo(pos) > FLIGHT_YARDS))?.pos) ??
      awayFrom(danger.pos, bot.self.pos);
  return {
    what: `flee from ${danger.name}`,
    why: "it is far too strong",
    async run(): Promise<void> {
      const end = await walk(bot, refuge, "to get away", {
        heedless: true,
        until: () => pursuer && !bot.self.inCombat,
      });
      if (end === "blocked") bot.shelf.put("flee", RETRY_MS);
    },
  };
}

function defend(bot: Bot): Reflex | undefined {
  if (!bot.self.inCombat) return undefined;
  const foe = mostPressing(bot);
  if (foe) return { what: `fight ${foe.name}`, why: "it is attacking", run: () => fight(bot, foe) };
  if (bot.shelf.has("lull")) return undefined;
  bot.shelf.put("lull", 5 * LULL_MS);
  return {
    what: "stand guard",
    why: "the fight is not over",
    run: () => bot.waitFor(() => !bot.self.inCombat, LULL_MS),
  };
}

/** A beast can neither cast nor see its mana, and creeping is slow. */
function leaveForm(bot: Bot): Reflex | undefined {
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

function clearBags(bot: Bot): Reflex | undefined {
  if (bot.state.bag().freeSlots > 0 || junkOf(bot).length === 0) return undefined;
  return { what: "throw junk away", why: "the bags are full", run: () => makeRoom(bot) };
}

function loot(bot: Bot): Reflex | undefined {
  const corpse = bot.nearest(
    bot.creatures(({ lootable, guid }) => lootable && !bot.shelf.has(`loot ${guid}`)),
  );
  if (!corpse || bot.distanceTo(corpse.pos) > LOOTING_YARDS) return undefined;
  // A corpse at a distance may lie among the living.
  if (isTired(bot) && bot.distanceTo(corpse.pos) > MELEE_YARDS && mayRest(bot)) return undefined;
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

function recover(bot: Bot): Reflex | undefined {
  if (!isTired(bot) || !mayRest(bot) || (isHurried(bot) && bot.health > PLENTY.health)) return undefined;
  return { what: "rest", why: bot.health < bot.mana ? "health is low" : "mana is low", run: () => rest(bot) };
}

function dress(bot: Bot): Reflex | undefined {
  const item = bot.self.inCombat ? undefined : upgradeCarried(bot) ?? ammoToLoad(bot);
  if (item) {
    return {
      what: `equip ${item.name}`,
      why: "it is better than what is worn",
      run: () => wear(bot, item),
    };
  }
}

function spendTalent(bot: Bot): Reflex | undefined {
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

function openItem(bot: Bot): Reflex | undefined {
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

function keepUp(bot: Bot): Reflex | undefined {
  const move = chooseUpkeep(bot, styleOf(bot));
  if (move) return { what: `keep up ${move.spell.name}`, why: move.why, run: () => cast(bot, move) };
}

function conjure(bot: Bot): Reflex | undefined {
  if (bot.self.inCombat || bot.mana < PLENTY.mana || bot.shelf.has("conjure") || bot.countOf(isDrink) > 1) {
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
