/** A battleground's map holds the flag by itself, as any land does that is not safe for the player's side. */
export { isFlagged } from "../../rules/combat/pvp.ts";
export { holdPvpFlag, pausePvpTimer } from "./flags.ts";
export { playersInTheOpen } from "./guards.ts";
