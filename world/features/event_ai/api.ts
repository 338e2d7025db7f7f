export { type AiAction, aiActions, instanceDataSet, type Turn } from "./mind.ts";
export { unsupportedInEvent } from "./firing.ts";
