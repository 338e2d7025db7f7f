/** What comes before any goal. */
import { answerTheCall } from "../battle/mod.ts";
import type { Bot } from "../bot.ts";
import { stepOut } from "./dodging.ts";
import { clearBags, conjure, dress, keepUp, leaveForm, loot, openItem, spendTalent } from "./habits.ts";
import { defendParty, healParty } from "./helping.ts";
import type { Reflex } from "./reflex.ts";
import { comeUpForAir, defend, flee, recover, returnToLife } from "./survival.ts";

/** Most urgent first. */
const REFLEXES: readonly ((bot: Bot) => Reflex | undefined)[] = [
  answerTheCall,
  returnToLife,
  comeUpForAir,
  stepOut,
  flee,
  healParty,
  defendParty,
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
