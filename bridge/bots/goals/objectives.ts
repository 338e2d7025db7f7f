/** Working on a quest, from its objectives and its text alone. */
import { flatDistance } from "../../../lib/geometry.ts";
import type { GameObjectView, ItemView, QuestLogEntry, QuestObjective, UnitView } from "../../sdk/mod.ts";
import { buy } from "../actions/trading.ts";
import type { Bot } from "../bot.ts";
import type { Kind } from "../knowledge/atlas.ts";
import { directionsIn, mentions, type Spot } from "../knowledge/directions.ts";
import { escort } from "./escorting.ts";
import { type Goal, type Step, visit } from "./goal.ts";
import { attack, choosePrey, guardOf } from "./hunting.ts";
import { isUrgent, isWithinPowers } from "./quest_givers.ts";
import { search } from "./searching.ts";

interface Task {
  readonly bot: Bot;
  readonly key: string;
  readonly quest: QuestLogEntry;
  readonly objective: QuestObjective;
}

type Thing = UnitView | GameObjectView;

/** In yards of walking. */
const WORTH = { haste: 2000, eachLevelEasier: 40 } as const;
/** How long something that was used, or spoken to, is left alone. */
const SPENT_MS = 90_000;
const MAX_MENU_DEPTH = 4;
/** A closed door this near to something is taken to shut it in. */
const ROOM_YARDS = 12;

export function* objectiveGoals(bot: Bot): Iterable<Goal> {
  for (const quest of bot.state.questLog) {
    const { questId, title, level = 0, objectives } = quest;
    if (quest.complete || quest.failed || !(isWithinPowers(bot, level) || isUrgent(bot, quest))) continue;
    for (const [index, objective] of objectives.entries()) {
      if (objective.done) continue;
      const key = `quest ${questId}.${index}`, task = { bot, key, quest, objective };
      const place = leadsFor(task).at(0) ?? bot.self.pos;
      yield {
        key,
        what: `"${title}"`,
        why: `${objective.text}: ${objective.have} of ${objective.required}`,
        cost: bot.distanceTo(place) + WORTH.eachLevelEasier * Math.max(-2, level - bot.self.level) -
          Number(isUrgent(bot, quest)) * WORTH.haste,
        progress: objective.have,
        plan: () => planFor(task),
      };
    }
  }
}

function planFor(task: Task): Step {
  const { bot, key, quest, objective } = task, errand = bot.journal.errands.get(quest.questId);
  if (errand?.isEscort && objective.kind === "event") return escort(bot, quest, errand);
  return stepAtHand(task) ?? search(bot, {
    key,
    what: objective.text,
    leads: leadsFor(task),
    within: objective.kind === "event" ? 1 : undefined,
    isFound: () => stepAtHand(task) || bot.state.quest(quest.questId)?.complete,
  });
}

function stepAtHand(task: Task): Step | undefined {
  const { bot, key } = task, isFresh = ({ guid }: Thing): boolean => !bot.shelf.has(`${key} ${guid}`);
  const suits = (thing: Thing): boolean =>
    isFresh(thing) && serves(task, { ...bot.atlas.kindOf(thing), example: thing });
  const object = bot.nearest(bot.objects(suits));
  if (object) return approach(task, object, () => handle(task, object));
  const friend = bot.nearest(bot.creatures((each) => each.alive && !each.attackable && suits(each)));
  if (friend) return approach(task, friend, () => address(task, friend));
  const prey = choosePrey(bot, suits);
  if (!prey) return purchase(task);
  const tool = task.objective.kind === "kill" && task.objective.text !== prey.name && toolFor(task);
  return tool ? approach(task, prey, () => address(task, prey)) : attack(bot, prey, "the quest calls for it");
}

/** Whether dealing with one of this kind may advance the objective. */
function serves({ objective: { kind, entry, text }, quest }: Task, { example, yields }: Kind): boolean {
  if (kind === "kill") return example.type === "unit" && example.entry === entry;
  if (kind === "interact") return example.type === "gameObject" && example.entry === entry;
  if (kind === "collect" && yields.has(entry)) return true;
  const isNamed = mentions(`${quest.summary} ${text}`, example.name);
  if (example.type !== "gameObject") {
    return isNamed && (kind === "collect" ? example.attackable : example.roles.includes("gossip"));
  }
  if (kind === "event") return isNamed && example.goType !== "questGiver" && Boolean(example.forQuest);
  return example.goType === "chest" && (isNamed || Boolean(example.forQuest && yields.size === 0));
}

/** Where the text says, with places that name the objective first; then wherever such things were seen. */
function leadsFor(task: Task): Spot[] {
  const { bot, quest, objective } = task, told = directionsIn(quest.summary);
  // The last place of several is where the quest is handed in.
  const sites = told.length > 1 ? told.slice(0, -1) : told;
  const named = sites.filter(({ words }) => mentions(words, objective.text));
  const seen = bot.atlas.hauntsOf((kind) => serves(task, kind)).sort((a, b) =>
    bot.distanceTo(a) - bot.distanceTo(b)
  );
  return [...new Set([...named, ...sites]), ...seen, ...directionsIn(quest.details)];
}

function approach({ bot, key }: Task, thing: Thing, deed: () => Promise<unknown>): Step {
  const guard = guardOf(bot, thing);
  if (guard) return attack(bot, guard, `it stands in the way to ${thing.name}`);
  const door = doorBefore(bot, thing);
  if (door) {
    return visit(
      bot,
      door,
      `open ${door.name}`,
      `${thing.name} is behind it`,
      async () => (await bot.sdk.useObject(door)).ok,
    );
  }
  const step = visit(bot, thing, `deal with ${thing.name}`, "the quest calls for it", async () => {
    await deed();
    // A blow breaks off an opening, which is then worth another try.
    return bot.self.inCombat;
  });
  return {
    ...step,
    async run(): Promise<boolean> {
      if (!await step.run()) bot.shelf.put(`${key} ${thing.guid}`, SPENT_MS);
      return true;
    },
  };
}

function doorBefore(bot: Bot, { guid, pos }: Thing): GameObjectView | undefined {
  const doors = bot.objects((each) => each.goType === "door" && !each.open && each.guid !== guid);
  return doors.find((door) =>
    flatDistance(door.pos, pos) < ROOM_YARDS && bot.distanceTo(door.pos) < bot.distanceTo(pos)
  );
}

/** A usable item that came with the quest, or that its text names. */
function toolFor({ bot, quest }: Task): ItemView | undefined {
  const given = bot.journal.errands.get(quest.questId)?.toolIds ?? [];
  return bot.carried.find(({ itemId, name, use }) =>
    use && (given.includes(itemId) || mentions(quest.summary, name))
  );
}

async function handle(task: Task, object: GameObjectView): Promise<void> {
  const { bot } = task, { sdk } = bot, tool = toolFor(task);
  bot.mind.decide("action", `use ${object.name}`, "it is at hand");
  if (object.goType === "chest") {
    const taken = await sdk.lootObject(object);
    if (taken.ok) taken.window.forEach(({ itemId }) => bot.atlas.kindOf(object).yields.add(itemId));
  } else if (!tool || !(await sdk.useItem(tool, object)).ok) await sdk.useObject(object);
}

/** Uses the quest's item on a creature, or else talks with it until the quest moves on. */
async function address(task: Task, creature: UnitView): Promise<void> {
  const { bot, quest } = task, { sdk } = bot, tool = toolFor(task);
  bot.mind.decide(
    "action",
    tool ? `use ${tool.name} on ${creature.name}` : `talk to ${creature.name}`,
    "it is at hand",
  );
  if (tool && (await sdk.useItem(tool, creature)).ok) return;
  const picture = (): string => JSON.stringify(bot.state.quest(quest.questId)), before = picture();
  for (let first = 0; picture() === before; first++) {
    const greeting = await sdk.gossipHello(creature);
    let option = greeting.ok ? greeting.options.at(first) : undefined;
    if (!option) return;
    for (let depth = 0; option && depth < MAX_MENU_DEPTH; depth++) {
      const answer = await sdk.gossipSelect(creature, option.optionId);
      option = answer.ok ? answer.menu?.options.at(0) : undefined;
    }
  }
}

function purchase({ bot, objective }: Task): Step | undefined {
  if (objective.kind !== "collect") return undefined;
  for (const vendor of bot.atlas.known(({ wares }) => wares)) {
    const ware = vendor.wares?.find(({ itemId }) => itemId === objective.entry);
    if (!ware) continue;
    const count = Math.ceil((objective.required - objective.have) / ware.buyCount),
      why = "the quest calls for it";
    return visit(
      bot,
      vendor,
      `buy from ${vendor.seen.name}`,
      why,
      () => buy(bot, vendor, { ware, count, why }),
    );
  }
}
