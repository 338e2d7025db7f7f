export { honorRankOf } from "../../rules/honor_rank.ts";
export { addBonusHonor, honorableKill, honorGained } from "./awards.ts";
