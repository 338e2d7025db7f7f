export { honorRankOf } from "../../rules/honor_rank.ts";
export { addBonusHonor } from "./awards.ts";
