/** What gossip and quests share. */
import { Gender } from "../../../world/protocol/codes/units.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import { QuestStatus, type SMSG_GOSSIP_MESSAGE } from "../../../world/protocol/messages/mod.ts";
import type { OfferedQuest } from "../../contract/events.ts";
import type { Game } from "../game.ts";
import { named } from "../view/values.ts";

const UNTAKEN: readonly number[] = [QuestStatus.AVAILABLE, QuestStatus.CHAT];

/** Fills in the marks that stand for the reader's name, race, class and gender, a world state, and a line break. */
export function personalise({ character, tables, worldStates }: Game, text: string): string {
  const marks: Record<string, string> = {
    b: "\n",
    n: character.name,
    r: named(tables.races, character.race).name,
    c: named(tables.classes, character.class).name,
  };
  return text
    .replace(
      /\$g([^:;$]*):([^;$]*);/gi,
      (_, male, female) => (character.gender === Gender.MALE ? male : female).trim(),
    )
    .replace(/\$(\d+)w/gi, (_, state: string) => String(worldStates.get(Number(state)) ?? 0))
    .replace(/\$([bnrc])/gi, (_, mark: string) => marks[mark.toLowerCase()]);
}

export function offeredQuests(quests: BodyOf<typeof SMSG_GOSSIP_MESSAGE>["quests"]): OfferedQuest[] {
  return quests.map(({ quest, icon, level, title }) => (
    { questId: quest, icon, state: UNTAKEN.includes(icon) ? "available" : "active", level, title }
  ));
}
