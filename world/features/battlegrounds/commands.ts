/** Looking into battlegrounds, and trying one out. */
import { bySide, type Side, SIDES } from "../../../data/client/sides.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { sideOf } from "../../rules/places.ts";
import {
  type Command,
  command,
  Level,
  MAX_LISTED,
  oneOf,
  onOff,
  optional,
  refuse,
  whole,
  yourself,
} from "../gm/api.ts";
import { brackets } from "./brackets.ts";
import { begin, cutShort } from "./course.ts";
import { leave } from "./leaving.ts";
import { type Bracket, type Match, matchAround, matches } from "./match.ts";
import { testing } from "./matching.ts";
import { bracketChanged, queueOf } from "./queue.ts";

const allBrackets = (world: World): Bracket[] => [...brackets.of(world).values()].flat();

export const BATTLE_COMMANDS: readonly Command[] = [
  command({
    name: "bg list",
    level: Level.GAME_MASTER,
    help: "Lists the matches that are being played, each with its id, and the queues that are not empty.",
    isReadOnly: true,
    run(call): void {
      const { world } = call;
      const lines = [
        ...matches.of(world).values().map(describeMatch),
        ...allBrackets(world).flatMap((bracket) => describeQueue(world, bracket)),
      ];
      call.say(
        lines.slice(0, MAX_LISTED).join("\n") || "No match is being played, and nobody waits for one.",
      );
    },
  }),
  command({
    name: "bg test",
    aliases: ["debug bg"],
    level: Level.ADMINISTRATOR,
    args: { isOn: optional(onOff) },
    help: "Lets a match be founded for a single player, until it is turned off or the realm restarts.",
    run(call, { isOn }): void {
      const { world } = call, state = testing.of(world);
      state.isOn = isOn ?? !state.isOn;
      for (const bracket of allBrackets(world)) world.emit(bracketChanged, bracket);
      call.say(
        state.isOn ? "One player is now enough for a match." : "A match needs its usual numbers again.",
      );
    },
  }),
  command({
    name: "bg start",
    level: Level.GAME_MASTER,
    args: { id: optional(whole(1)) },
    help: "Opens the gates of a match at once: by default, of the one that you are in.",
    run(call, { id }): void {
      const match = matchMeant(call.world, id, () => call.body);
      if (match.phase !== "preparing") refuse("That match has begun already.");
      begin(call.world, match);
      call.say(`${titleOf(match)} has begun.`);
    },
  }),
  command({
    name: "bg stop",
    level: Level.GAME_MASTER,
    args: { id: optional(whole(1)), winner: optional(oneOf<Side>(bySide((side) => side))) },
    help: "Ends a match, with the winner named or with none: by default, the one that you are in.",
    run(call, { id, winner }): void {
      const match = matchMeant(call.world, id, () => call.body);
      if (match.phase === "over") refuse("That match is over already.");
      cutShort(match, winner);
      call.say(`${titleOf(match)} is over.`);
    },
  }),
  command({
    name: "bg visit",
    level: Level.GAME_MASTER,
    args: { id: whole(1), me: yourself },
    help: "Takes you into a match, in which you take no part. You are sent back when it closes.",
    run(call, { id, me }): void {
      const { world } = call, match = matchMeant(world, id, () => me);
      if (me.map === match.map) refuse("You are there already.");
      leave(world, me, { isExcused: true });
      sendTo(world, me, match.startOf(sideOf(world, me)), match.map);
      call.say(`You are sent to ${titleOf(match)}.`);
    },
  }),
];

function matchMeant(world: World, id: number | undefined, body: () => Player): Match {
  if (id === undefined) {
    return matchAround(world, body()) ?? refuse("You are in no match. Give an id from .bg list");
  }
  return matches.of(world).values().find(({ map }) => map.copy === id) ??
    refuse(`No match has the id ${id}.`);
}

function titleOf({ bracket, number }: Match): string {
  return `${bracket.name} ${number}`;
}

function describeMatch(match: Match): string {
  const sides = SIDES.map((side) => `${side} ${match.seatsOf(side).length} (${match.invited[side]} invited)`);
  const levels = match.bracket.levels.join("-");
  return `${match.map.copy}: ${titleOf(match)}, levels ${levels}, ${match.phase}: ${sides.join(", ")}`;
}

function describeQueue(world: World, bracket: Bracket): string[] {
  const waiting = [...queueOf(world, bracket).parties].filter(({ invitation }) => !invitation);
  const sides = SIDES.map((side) =>
    `${side} ${waiting.reduce((sum, party) => sum + (party.side === side ? party.tickets.size : 0), 0)}`
  );
  return waiting.length > 0
    ? [`Waiting for ${bracket.name}, levels ${bracket.levels.join("-")}: ${sides.join(", ")}`]
    : [];
}
