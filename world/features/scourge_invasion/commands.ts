/** An operator's say over the invasion. */
import type { City, Front } from "../../../data/content/invasion.ts";
import {
  type Call,
  type Command,
  command,
  counted,
  dateOf,
  Level,
  optional,
  refuse,
  whole,
} from "../gm/api.ts";
import { memberOf, needEvents } from "../world_events/api.ts";
import type { Campaign } from "./campaign.ts";
import type { SavedInvasion } from "./state.ts";

export function invasionCommands(campaign: Campaign): Command[] {
  const { name, event, fronts, cities, milestones } = campaign.invasion, level = Level.ADMINISTRATOR;
  const running = (): SavedInvasion => campaign.saved ?? refuse(`${name} is off. Try .invasion start`);

  function report(call: Call): void {
    const { saved } = campaign;
    if (!saved) return call.say(`${name} is off.`);
    const score = `${counted(saved.battlesWon, "battle")} won of ${milestones.at(-1)!.battles}`;
    if (campaign.isBeaten) return call.say(`${name} is beaten: ${score}.`);
    const lines = [
      ...fronts.map((each) => ofFront(each, saved)),
      ...cities.map((each) => ofCity(each, saved)),
    ];
    call.say(
      `${name} runs since ${dateOf(saved.since)}: ${score}.`,
      ...lines.map((line, i) => `${i + 1} - ${line}.`),
    );
  }

  function ofFront(front: Front, { attacks, lulls }: SavedInvasion): string {
    const attack = attacks[front.event], lull = lulls[front.event];
    if (campaign.campsOf(front).length === 0) return lacksCamps(front);
    if (!attack) return `${front.name} is quiet${lull ? `, until ${dateOf(lull)} at least` : ""}`;
    const left = campaign.standingAt(front).length, camps = Object.values(attack);
    return `${front.name} is under attack: ${left} ${left === 1 ? "necropolis" : "necropolises"} and ` +
      `${counted(camps.length, "camp")}, ${camps.filter(({ seats }) => seats).length} with a cracked shard`;
  }

  function ofCity({ name, zone }: City, { raids }: SavedInvasion): string {
    return raids[zone]?.fellAt
      ? `${name} is quiet, until ${dateOf(raids[zone].nextAt)}`
      : `${name} is being raided`;
  }

  function start(call: Call): void {
    if (campaign.saved) refuse(`${name} has begun already. To begin it afresh, first use .invasion stop`);
    needEvents(call.world, [event]);
    campaign.start();
    report(call);
  }

  function stop(call: Call): void {
    const { battlesWon } = running();
    campaign.stop();
    call.say(`${name} is off. It had ${counted(battlesWon, "battle")} won.`);
  }

  function attack(call: Call, place: Front | City): void {
    const { attacks } = running();
    if (campaign.isBeaten) refuse(`${name} is beaten.`);
    if ("gates" in place) campaign.raid(place);
    else if (attacks[place.event]) refuse(`${place.name} is under attack already.`);
    else if (campaign.campsOf(place).length === 0) refuse(`${lacksCamps(place)}.`);
    else campaign.attack(place);
    report(call);
  }

  function advance(call: Call, chosen: Front | undefined): void {
    const { attacks } = running(), front = chosen ?? fronts.find(({ event }) => attacks[event]);
    if (!front || !attacks[front.event]) {
      refuse(`${front ? `${front.name} is not` : "No front is"} under attack.`);
    }
    campaign.win(front);
    report(call);
  }

  return [
    command({
      name: "invasion",
      aliases: ["invasion show"],
      level: Level.GAME_MASTER,
      help: "Shows the invasion's battles won, and how each front and city stands.",
      isReadOnly: true,
      run: report,
    }),
    command({ name: "invasion start", level, help: "Begins the invasion, on every front.", run: start }),
    command({ name: "invasion stop", level, help: "Ends the invasion, and forgets its battles.", run: stop }),
    command({
      name: "invasion attack",
      level,
      args: { place: memberOf([...fronts, ...cities]) },
      help: "Has a front or a city attacked now, given by its number or name.",
      run: (call, { place }) => attack(call, place),
    }),
    command({
      name: "invasion advance",
      level,
      args: { front: optional(memberOf(fronts)) },
      help: "Counts a battle as won: by default that of the first front under attack.",
      run: (call, { front }) => advance(call, front),
    }),
    command({
      name: "invasion battles",
      level,
      args: { count: whole(0, milestones.at(-1)!.battles) },
      help: "Sets how many battles have been won.",
      run(call, { count }): void {
        running();
        campaign.setBattlesWon(count);
        report(call);
      },
    }),
  ];
}

function lacksCamps({ name, event }: Front): string {
  return `${name} cannot be attacked: event ${event} spawns no necropolis with a camp`;
}
