export { addReputation } from "./standings.ts";
