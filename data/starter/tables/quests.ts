import type { QuestTemplate } from "../../content/quests.ts";
import { AREAS, CREATURES, ITEMS, QUESTS } from "../ids.ts";
import { PLACES, where } from "../places.ts";

export const QUEST_ROWS: readonly QuestTemplate[] = [
  quest(QUESTS.kill, "Shoats in the Turnips", 170, {
    details: "You look as if you could use a day's work, $N. A litter of Bristly Shoats has got into our " +
      "turnips, and we have nothing else to winter on.$B$BTurnip Meadow lies 60 yards east of me " +
      `${where(PLACES.meadow)}. The shoats will not start a fight, so take them one at a time. Kill four, ` +
      "and keep the hides: Bram Oddny, here in camp, pays for them.",
    objectives:
      `Kill 4 Bristly Shoats in Turnip Meadow ${where(PLACES.meadow)}, then return to Osric Tansy ` +
      `in Tansy Camp ${where(PLACES.warden)}.`,
    requestItemsText: "I can still hear chewing, $N.",
    offerRewardText: "Quiet at last. We shall be sick of turnips by spring, and glad of it. This is yours.",
    nextInChain: QUESTS.talk,
    requiredKills: [{ creature: CREATURES.shoat, count: 4 }],
    rewardItems: [{ item: ITEMS.potion, count: 1 }],
    rewardMoney: 45,
  }),
  quest(QUESTS.talk, "Word from the Wall", 80, {
    details:
      "My scout, Corwin Sedge, was due back yesterday with his survey of the valley.$B$BHe keeps watch " +
      "on our side of the Old Wall, near its western tower: 115 yards north of here and 45 to the west " +
      `${where(PLACES.lookout)}. The way is safe. Ask what is keeping him.`,
    objectives: `Speak to Corwin Sedge, south of the Old Wall's western tower ${where(PLACES.lookout)}.`,
    offerRewardText: "Osric sent you? I am well enough. It is the survey that is missing, and I dare not " +
      "go home without it.",
    previousQuest: QUESTS.kill,
    nextInChain: QUESTS.collect,
    rewardMoney: 15,
  }),
  quest(QUESTS.collect, "The Scattered Survey", 360, {
    details:
      "The Mudwicks took my satchel while I slept, and now each of them has a page to wrap his lunch " +
      "in.$B$BThe wall has no gate, so go round its western tower. The Diggings lie 90 yards north of the " +
      `wall's middle ${where(PLACES.diggings)}. The Mudwick Grubbers there attack whoever comes within 20 ` +
      "yards: fight them singly, and rest in between. Their overseers, further north, hit harder. Search the " +
      "bodies. With three pages I can draw the rest from memory.",
    objectives:
      `Loot 3 Muddy Survey Pages from Mudwick Grubbers in the Diggings ${where(PLACES.diggings)}, ` +
      `north of the Old Wall, and bring them to Corwin Sedge ${where(PLACES.lookout)}.`,
    requestItemsText: "Three pages, $N. Never mind the gravy.",
    offerRewardText:
      "The brook, the knoll, the whole north rim! You have saved me a month of walking. Take " +
      "whichever of these suits a $C best.",
    level: 3,
    previousQuest: QUESTS.talk,
    requiredItems: [{ item: ITEMS.surveyPage, count: 3 }],
    rewardChoices: [ITEMS.rewardSword, ITEMS.rewardStaff, ITEMS.rewardBoots].map((item) => ({
      item,
      count: 1,
    })),
    rewardMoney: 75,
  }),
];

export const QUEST_STARTERS: ReadonlyMap<number, readonly number[]> = new Map<number, number[]>([
  [CREATURES.warden, [QUESTS.kill, QUESTS.talk]],
  [CREATURES.scout, [QUESTS.collect]],
]);

export const QUEST_ENDERS: ReadonlyMap<number, readonly number[]> = new Map<number, number[]>([
  [CREATURES.warden, [QUESTS.kill]],
  [CREATURES.scout, [QUESTS.talk, QUESTS.collect]],
]);

function quest(id: number, title: string, experience: number, rest: Partial<QuestTemplate>): QuestTemplate {
  return {
    id,
    title,
    details: "",
    objectives: "",
    requestItemsText: "",
    offerRewardText: "",
    zone: AREAS.valley,
    level: 2,
    minLevel: 1,
    requiredClasses: 0,
    requiredRaces: 0,
    previousQuest: 0,
    nextInChain: 0,
    requiredKills: [],
    requiredItems: [],
    rewardItems: [],
    rewardChoices: [],
    rewardMoney: 0,
    rewardMoneyAtMaxLevel: experience * 6 / 10,
    ...rest,
  };
}
