/** The skills of the trades. The valley teaches their first rank alone. */
import type { ClientRow } from "../../client/tables.ts";
import { TRADES } from "../ids/trades.ts";

const Category = { CLASS: 7, SECONDARY: 9, PRIMARY: 11 } as const;
const CAN_BE_UNLEARNT = 0x20;
const STEPS = 16;
const OTHER_CATEGORIES: Readonly<Record<number, number>> = {
  [TRADES.fishing]: Category.SECONDARY,
  [TRADES.lockpicking]: Category.CLASS,
};

export const APPRENTICE_TIER: ClientRow<"skillTiers"> = {
  id: 9001,
  values: Array(STEPS).fill(0),
  maxValues: Array(STEPS).fill(0).with(0, 75),
};

export const TRADE_LINE_ROWS: readonly ClientRow<"skillLines">[] = Object.entries(TRADES).map(([key, id]) => (
  { id, name: key[0].toUpperCase() + key.slice(1), category: OTHER_CATEGORIES[id] ?? Category.PRIMARY }
));

export const TRADE_TERM_ROWS: readonly ClientRow<"skillRaceClasses">[] = TRADE_LINE_ROWS.map((
  { id, category },
) => ({
  id,
  skill: id,
  raceMask: 0,
  classMask: 0,
  flags: category === Category.PRIMARY ? CAN_BE_UNLEARNT : 0,
  minLevel: 0,
  tier: APPRENTICE_TIER.id,
}));
