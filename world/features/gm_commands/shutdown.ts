/** Ending the world's process after a countdown, which the client shows in its own words. */
import type { Timer } from "../../../lib/timer_queue.ts";
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { ServerNotice, SMSG_SERVER_MESSAGE } from "../../protocol/messages/session.ts";
import {
  type Command,
  command,
  duration,
  END_PROCESS,
  Level,
  optional,
  refuse,
  spoken,
  whole,
} from "../gm/api.ts";

interface Countdown {
  readonly isRestart: boolean;
  /** It is silent, and at zero waits until nobody is in the world. */
  readonly waitsForIdle: boolean;
  secondsLeft: number;
  readonly timer: Timer;
}

const MINUTE = 60, HOUR = 3600;
const MAX_EXIT_CODE = 125;
/** With less than the first number of seconds left, players are reminded at each multiple of the second. */
const REMINDERS = [
  [16, 1],
  [5 * MINUTE, 15],
  [15 * MINUTE, MINUTE],
  [30 * MINUTE, 5 * MINUTE],
  [12 * HOUR, HOUR],
  [Infinity, 12 * HOUR],
];

const state = new Resource<{ countdown?: Countdown }>(() => ({}));

/** Undefined while none runs. */
export function describeCountdown(world: World): string | undefined {
  const { countdown } = state.of(world);
  if (!countdown) return undefined;
  const { isRestart, secondsLeft, waitsForIdle } = countdown;
  const when = secondsLeft > 0 ? `in ${spoken(secondsLeft)}` : "now";
  return `The server ${isRestart ? "restarts" : "shuts down"} ${when}${
    waitsForIdle ? ", once nobody is in the world" : ""
  }.`;
}

export function remind(world: World, players: readonly Player[]): void {
  const { countdown } = state.of(world);
  if (!countdown || countdown.waitsForIdle) return;
  world.sendToAll(players, SMSG_SERVER_MESSAGE, {
    type: countdown.isRestart ? ServerNotice.RESTART_TIME : ServerNotice.SHUTDOWN_TIME,
    text: spoken(countdown.secondsLeft),
  });
}

function begin(world: World, secondsLeft: number, isRestart: boolean, waitsForIdle: boolean): void {
  const endIfDue = (): void => {
    if (countdown.secondsLeft > 0 || (waitsForIdle && world.players.size > 0)) return;
    timer.cancel();
    state.of(world).countdown = undefined;
    world.errands.ask(END_PROCESS, { isRestart });
  };
  const timer = world.every(1000, undefined, () => {
    const left = countdown.secondsLeft = Math.max(0, countdown.secondsLeft - 1);
    const [, step] = REMINDERS.find(([below]) => left < below)!;
    if (left > 0 && left % step === 0) remind(world, [...world.players.values()]);
    endIfDue();
  });
  const countdown: Countdown = { isRestart, waitsForIdle, secondsLeft, timer };
  state.of(world).countdown?.timer.cancel();
  state.of(world).countdown = countdown;
  if (secondsLeft > 0) remind(world, [...world.players.values()]);
  // In a later tick, so that the answer and the audit leave first.
  else world.after(0, undefined, () => state.of(world).countdown === countdown && endIfDue());
}

function pair(name: string, isRestart: boolean, waitsForIdle: boolean): Command[] {
  const deed = isRestart ? "restarts the world" : "stops the server";
  return [
    command({
      name: `server ${name}`,
      level: Level.ADMINISTRATOR,
      args: { delay: duration, exit_code: optional(whole(0, MAX_EXIT_CODE)) },
      help: waitsForIdle
        ? `Silently ${deed} after DELAY, as soon as nobody is in the world. EXIT_CODE is ignored.`
        : `Counts DELAY down for all to see, then saves everyone and ${deed}. EXIT_CODE is ignored.`,
      run(call, { delay }): void {
        begin(call.world, delay, isRestart, waitsForIdle);
        call.say(describeCountdown(call.world)!);
      },
    }),
    command({
      name: `server ${name} cancel`,
      level: Level.ADMINISTRATOR,
      help: "Stops the countdown.",
      run(call): void {
        const { world } = call, countdown = state.of(world).countdown ?? refuse("No countdown is running.");
        countdown.timer.cancel();
        state.of(world).countdown = undefined;
        const type = countdown.isRestart ? ServerNotice.RESTART_CANCELLED : ServerNotice.SHUTDOWN_CANCELLED;
        world.sendToAll([...world.players.values()], SMSG_SERVER_MESSAGE, { type, text: "" });
        call.say(`The ${countdown.isRestart ? "restart" : "shutdown"} is cancelled.`);
      },
    }),
  ];
}

export const SHUTDOWN: readonly Command[] = [
  ...pair("shutdown", false, false),
  ...pair("restart", true, false),
  ...pair("idleshutdown", false, true),
  ...pair("idlerestart", true, true),
];
