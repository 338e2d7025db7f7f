export { type Cue, type ScriptCommand, scriptCommands } from "./cue.ts";
export { chooseAtRandom, runDbScript, unsupportedInStep } from "./running.ts";
