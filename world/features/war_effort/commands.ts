/** An operator's say over the war effort. */
import {
  type Call,
  type Command,
  command,
  dateOf,
  Level,
  MAX_INT,
  optional,
  refuse,
  whole,
} from "../gm/api.ts";
import { memberOf, needEvents } from "../world_events/api.ts";
import type { Campaign } from "./campaign.ts";
import { countOf, endOf, Phase } from "./state.ts";

/** By `Phase`. */
const PHASES: readonly string[] = [
  "is off",
  "is gathering supplies",
  "is sending its supplies to the front",
  "waits for the gong",
  "is at war",
  "is over, and its war is won",
];

export function warEffortCommands(campaign: Campaign): Command[] {
  const { effort } = campaign;

  function heading(): string {
    const { progress } = campaign, end = endOf(effort, progress);
    const until = end < Infinity ? `, until ${dateOf(end)}` : "";
    return `${effort.name} ${PHASES[progress.phase]} (phase ${progress.phase})${until}.`;
  }

  function enter(call: Call, phase: number): void {
    if (phase === campaign.progress.phase || phase > Phase.DONE) refuse(heading());
    if (phase !== Phase.OFF) needEvents(call.world, [effort.events[phase - 1]]);
    campaign.enter(phase);
    call.say(heading());
  }

  const moving = (verb: string, help: string, next: (phase: number) => number): Command =>
    command({
      name: `wareffort ${verb}`,
      level: Level.ADMINISTRATOR,
      help,
      run: (call) => enter(call, next(campaign.progress.phase)),
    });

  return [
    command({
      name: "wareffort",
      aliases: ["wareffort show"],
      level: Level.GAME_MASTER,
      help: "Shows the war effort's phase, its supplies, and which champions have fallen.",
      isReadOnly: true,
      run(call): void {
        const { progress } = campaign, { creatures } = call.world.content;
        call.say(
          heading(),
          ...effort.supplies.map((each, i) =>
            `${i + 1} - ${each.name}: ${countOf(progress, each)} of ${each.goal}`
          ),
          ...progress.fallen.map((entry) => `${creatures.get(entry)?.name ?? entry} has fallen.`),
        );
      },
    }),
    moving("start", "Begins the gathering of supplies, or takes it up again.", (phase) => {
      return phase === Phase.OFF || phase === Phase.DONE ? Phase.GATHERING : phase;
    }),
    moving("advance", "Moves the war effort on to its next phase.", (phase) => phase + 1),
    moving("stop", "Stops the war effort. What has been gathered stays counted.", () => Phase.OFF),
    command({
      name: "wareffort phase",
      level: Level.ADMINISTRATOR,
      args: { phase: whole(Phase.OFF, Phase.DONE) },
      help: "Sets the phase: 0 off, 1 gathering, 2 transport, 3 gong, 4 war or 5 over.",
      run: (call, { phase }) => enter(call, phase),
    }),
    command({
      name: "wareffort counter",
      level: Level.ADMINISTRATOR,
      args: { supply: memberOf(effort.supplies), amount: optional(whole(-MAX_INT)) },
      help: "Adds to a supply, given by its number or name. With no AMOUNT, meets its goal.",
      run(call, { supply, amount }): void {
        if (campaign.progress.phase !== Phase.GATHERING) refuse(`It takes no supplies now. ${heading()}`);
        campaign.give(supply, amount ?? Math.max(0, supply.goal - countOf(campaign.progress, supply)));
        call.say(`${supply.name}: ${countOf(campaign.progress, supply)} of ${supply.goal}`, heading());
      },
    }),
  ];
}
