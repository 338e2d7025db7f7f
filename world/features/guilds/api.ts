export { guildOf, isGuildMaster } from "./state.ts";
