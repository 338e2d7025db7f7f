export { type Cue, type ScriptCommand, scriptCommands } from "./cue.ts";
export { chooseAtRandom, eventSent, runDbScript, unsupportedInStep } from "./running.ts";
