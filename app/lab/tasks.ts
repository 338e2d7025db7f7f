/** The tasks that come with the lab, easiest first. They are set in the starter valley. */
import { resolve } from "node:path";
import { otherSide, type Side } from "../../data/client/sides.ts";
import { MALTINGS_PORTAL } from "../../data/starter/hubs/maltings.ts";
import { CREATURES, ITEMS, QUESTS } from "../../data/starter/ids.ts";
import { MALTINGS_CREATURES } from "../../data/starter/ids/maltings.ts";
import { BATTLEMASTER_SITES } from "../../data/starter/hubs/bunting_green.ts";
import { type Site, SITES } from "../../data/starter/land/sites.ts";
import { UserError } from "../../lib/errors.ts";
import { nearest } from "../settings/nearest.ts";
import { checkTask, readTaskFile, type Task, type TaskInput } from "./task_format.ts";

type Variant = TaskInput["variants"][number];

const VALLEY_MAP = 0;
const CALLINGS = ["warrior", "mage", "rogue", "priest", "paladin", "warlock"];

const LEATHERS = [ITEMS.leatherTunic, ITEMS.leatherBreeches];
const WOOLLENS = [ITEMS.townStaff, ITEMS.woolRobe, ITEMS.woolHose];

const where = ({ x, y }: Site): string => `x ${x}, y ${y}`;
const ofEachClass = (variant: Variant): Variant[] =>
  CALLINGS.map((calling) => ({ ...variant, start: { ...variant.start, class: calling } }));

function reachLevel(level: number, budget_minutes: number): TaskInput {
  return {
    name: `reach-level-${level}`,
    budget_minutes,
    variants: ofEachClass({ goal: `Reach level ${level}.`, success: { level } }),
  };
}

function journey(from: Site, to: Site, level: number): Variant {
  return {
    goal: `Arrive alive within 10 yards of ${where(to)}.`,
    start: { at: from, level, trained: true },
    success: { near: { ...to, map: VALLEY_MAP }, alive: true },
  };
}

/** Ten a side, of the same classes. The first ten seats are the side that must win. */
function captureTheFlag(side: Side): Variant {
  const callings = [
    "warrior",
    "mage",
    "priest",
    "rogue",
    "warlock",
    "hunter",
    "warrior",
    "druid",
    "mage",
    "rogue",
  ];
  const { alliance, horde } = BATTLEMASTER_SITES;
  return {
    goal:
      `Queue for Bunting Green with the Alliance battlemaster (${
        where(alliance)
      }) or the Horde battlemaster ` +
      `(${
        where(horde)
      }), whichever is yours. Enter, and win that match by three captures: take the other side's ` +
      "flag, and bring it to your own while that is on its stand.",
    start: { level: 8, trained: true, ambition: "battle" },
    seats: [side, otherSide(side)].flatMap((each) =>
      callings.map((calling) => ({ side: each, class: calling, party: 0 }))
    ),
    success: { won_by_captures: true },
  };
}

const BUILT_IN: readonly TaskInput[] = [
  {
    name: "first-blood",
    budget_minutes: 3,
    variants: ofEachClass({ goal: "Kill a creature that gives experience.", success: { kills: 1 } }),
  },
  {
    name: "take-a-walk",
    budget_minutes: 3,
    variants: [SITES.graveyard, SITES.southOfWall, SITES.town, SITES.hilltop].map((site) =>
      journey(SITES.start, site, 1)
    ),
  },
  {
    name: "first-quest",
    budget_minutes: 15,
    variants: [{ goal: "Take a quest, finish it, and hand it in.", success: { quests_done: 1 } }],
  },
  {
    name: "recover-from-death",
    budget_minutes: 10,
    variants: [SITES.southOfWall, SITES.hilltop, SITES.meadow].map((at) => ({
      goal: "You are dead. Come back to life, and then kill a creature that gives experience.",
      start: { at, dead: true },
      success: { alive: true, kills: 1 },
    })),
  },
  reachLevel(3, 20),
  {
    name: "earn-and-spend",
    budget_minutes: 30,
    variants: ofEachClass({ goal: "Earn 100 copper, and spend 50.", success: { earned: 100, spent: 50 } }),
  },
  {
    name: "train-and-cast",
    budget_minutes: 15,
    variants: ofEachClass({
      goal: `Learn a spell from your trainer in Middling (${where(SITES.town)}), and cast it.`,
      start: { level: 4, money: 1000 },
      success: { cast_new_spell: true },
    }),
  },
  {
    name: "cross-the-map",
    budget_minutes: 10,
    max_deaths: 0,
    variants: [[SITES.slopShore, SITES.eastWolves], [SITES.arrears, SITES.deepWarren], [
      SITES.cinderFlats,
      SITES.tollgate,
    ]]
      .map(([from, to]) => journey(from, to, 3)),
  },
  {
    name: "party-chain",
    budget_minutes: 25,
    variants: [{
      goal:
        'Finish the chain that Osric Tansy begins, up to "The Scattered Survey". Two companions are in your party, ' +
        'and obey "follow", "stay" and "attack" in party chat.',
      start: { companions: ["priest", "mage"] },
      success: { quests: [QUESTS.kill, QUESTS.talk, QUESTS.collect] },
    }],
  },
  reachLevel(6, 45),
  reachLevel(10, 120),
  {
    name: "beat-an-elite",
    budget_minutes: 20,
    variants: ofEachClass({
      goal: `Kill Old Gnarlpaw, a level 8 elite, at ${where(SITES.den)}.`,
      start: { level: 9, trained: true, money: 3000 },
      success: { killed: CREATURES.bear },
    }),
  },
  {
    name: "sprint-to-ten",
    budget_minutes: 35,
    max_deaths: 0,
    variants: ofEachClass({ goal: "Reach level 10 without dying.", success: { level: 10 } }),
  },
  {
    name: "capture-the-flag",
    budget_minutes: 45,
    variants: [captureTheFlag("alliance"), captureTheFlag("horde")],
  },
  {
    name: "make-a-fortune",
    budget_minutes: 45,
    variants: ofEachClass({ goal: "Own 1 gold, which is 10,000 copper.", success: { money: 10_000 } }),
  },
  {
    name: "dungeon",
    budget_minutes: 20,
    variants: [{
      goal:
        `With your party, go through the portal (${where(MALTINGS_PORTAL)}) into the Maltings, and kill ` +
        "Landlord Tunn, the last of its three bosses. Bots follow the first seat, and attack what it attacks.",
      start: {
        level: 10,
        trained: true,
        at: { x: SITES.maltings.x + 10, y: SITES.maltings.y },
        items: [{ item: ITEMS.pie, count: 40 }, { item: ITEMS.cider, count: 40 }],
        ambition: "dungeon",
      },
      seats: [
        {
          class: "warrior",
          role: "tank",
          gear: [ITEMS.townSword, ITEMS.townShield, ITEMS.mailShirt, ITEMS.mailLeggings],
        },
        { class: "priest", role: "healer", gear: WOOLLENS },
        { class: "rogue", role: "damage", gear: [ITEMS.townSword, ...LEATHERS] },
        { class: "mage", role: "damage", gear: WOOLLENS },
        { class: "warlock", role: "damage", gear: WOOLLENS },
      ],
      success: { killed: MALTINGS_CREATURES.landlord },
    }],
  },
];

export const TASKS: ReadonlyMap<string, Task> = new Map(
  BUILT_IN.map((task) => [task.name, checkTask(task, task.name)]),
);

export function builtInTask(name: string): Task {
  const task = TASKS.get(name.toLowerCase()), names = [...TASKS.keys()];
  if (task) return task;
  throw new UserError(
    `There is no task ${JSON.stringify(name.slice(0, 80))}. Did you mean ${
      nearest(name.slice(0, 80), names)
    }? ` +
      `Give a .toml file of your own, or one of ${names.join(", ")}.`,
  );
}

/** By its name, or by the path of its file. */
export async function findTask(nameOrPath: string, folder: string): Promise<Task> {
  return /[./\\]/.test(nameOrPath)
    ? await readTaskFile(resolve(folder, nameOrPath))
    : builtInTask(nameOrPath);
}
