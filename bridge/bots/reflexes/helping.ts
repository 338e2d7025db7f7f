/** Standing by the party. */
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { cast, NO_LINE_OF_SIGHT } from "../fighting/casting.ts";
import { fight } from "../fighting/fight.ts";
import { chooseCure, looseFoe, partysFoe, patientOutOfRange } from "../party/roles.ts";
import type { Reflex } from "./reflex.ts";

const BEDSIDE_YARDS = 20;
const NO_WAY_TO_PATIENT = "no way to the patient";
const NO_WAY_MS = 10_000;

export function healParty(bot: Bot): Reflex | undefined {
  const move = chooseCure(bot);
  if (move) return { what: `heal ${move.friend?.name}`, why: "health is low", run: () => cast(bot, move) };
  const patient = bot.shelf.has(NO_WAY_TO_PATIENT) ? undefined : patientOutOfRange(bot);
  return patient && {
    what: `go to ${patient.name}`,
    why: "a heal does not reach so far",
    async run(): Promise<void> {
      const within = bot.shelf.has(NO_LINE_OF_SIGHT) ? bot.distanceTo(patient.pos) / 2 : BEDSIDE_YARDS;
      const end = await walk(bot, patient.pos, "to heal", { within, heedless: true });
      bot.shelf.put(NO_LINE_OF_SIGHT, 0);
      if (end === "blocked") bot.shelf.put(NO_WAY_TO_PATIENT, NO_WAY_MS);
    },
  };
}

/** A bot that is attacked sees to that first, unless it is a tank or has its orders. */
export function defendParty(bot: Bot): Reflex | undefined {
  const foe = partysFoe(bot), isOrdered = foe?.guid === bot.party.orders.attackGuid;
  if (!foe || (!isOrdered && bot.attackers().length > 0 && !looseFoe(bot))) return undefined;
  return {
    what: `fight ${foe.name}`,
    why: isOrdered ? "that was the order" : "it is attacking the party",
    async run(): Promise<void> {
      await fight(bot, foe);
      const { party } = bot, isOver = !bot.creature(foe.guid)?.attackable || bot.shelf.has(foe.guid);
      // What comes back to life has the same guid.
      if (isOver && party.orders.attackGuid === foe.guid) {
        party.obey({ ...party.orders, attackGuid: undefined });
      }
    },
  };
}
