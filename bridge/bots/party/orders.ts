/** Hearing `follow`, `stay` and `attack`. */
import type { Bot } from "../bot.ts";

export interface Line {
  readonly kind: string;
  readonly senderGuid: string;
  readonly message: string;
}

const ORDER = /^\s*(follow|stay|attack)(?: me| here)?[\s.!]*$/i;
const HEARD_IN: readonly string[] = ["party", "raid", "raid_leader", "whisper", "say"];
const REACTION_MS = 200;

export function isOrder({ party }: Bot, { kind, senderGuid, message }: Line): boolean {
  return HEARD_IN.includes(kind) && party.has(senderGuid) && ORDER.test(message);
}

/** The answer goes the way that the order came. */
export async function takeOrder(bot: Bot, { kind, senderGuid, message }: Line): Promise<void> {
  const { sdk, party } = bot;
  // A target that was chosen just before the order is shown just after it.
  await sdk.events.until(() => false, { timeout: REACTION_MS });
  const speaker = party.members.find(({ guid }) => guid === senderGuid);
  if (!speaker) return;
  const answer = party.leader
    ? obey(bot, ORDER.exec(message)![1].toLowerCase(), senderGuid)
    : "I am leading.";
  if (kind === "whisper") await sdk.whisper(speaker.name, answer);
  else if (kind === "say") await sdk.say(answer);
  else await sdk.groupSay(answer, kind === "party" ? "party" : "raid");
}

function obey(bot: Bot, order: string, speakerGuid: string): string {
  const { party, self } = bot;
  if (order === "follow") {
    party.obey({ followGuid: speakerGuid });
    return "Following.";
  }
  if (!self.alive) return "I am dead.";
  if (order === "stay") {
    party.obey({ stayAt: self.pos });
    return "Staying here.";
  }
  const foe = bot.creature(party.inSight(speakerGuid)?.targetGuid ?? "");
  if (!foe?.attackable) return "Select an enemy that I can see.";
  bot.shelf.put(foe.guid, 0);
  party.obey({ ...party.orders, attackGuid: foe.guid });
  return `Attacking ${foe.name}.`;
}
