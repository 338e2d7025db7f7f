/** A snippet's process. It shows that it is confined, takes a lease, and runs snippets until stdin closes. */
import type { Lease } from "../../../bridge/sdk/link.ts";
import type { Events, Sdk, State } from "../../../bridge/sdk/mod.ts";
import { linesOf } from "../../../lib/lines.ts";
import { help } from "../../reference.ts";
import { fitted, notify, send } from "./channel.ts";
import { Evaluator } from "./evaluator.ts";
import { enterLab, inTheGame } from "./game_time.ts";
import { type Run, type ToChild } from "./messages.ts";
import { currentOwner, isStop } from "./owners.ts";
import { ProgramRuntime } from "./program/runtime.ts";
import * as routines from "./routines.ts";
import { scratchpad, takeAnswer } from "./scratchpad.ts";
import { Seats } from "./seats.ts";
import { findHoles } from "./self_check.ts";
import { show } from "./show.ts";
import * as timers from "./timers.ts";

const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

interface Player {
  readonly seats: Seats;
  readonly evaluator: Evaluator;
  readonly program: ProgramRuntime;
}

function join(lease: Lease): Player {
  const { lockstep, builtIns } = enterLab(lease);
  const seats = new Seats(lease, lockstep);
  const evaluator = new Evaluator({
    ...timers,
    ...builtIns,
    get sdk(): Sdk {
      return seats.current;
    },
    get state(): State {
      return seats.current.state;
    },
    get events(): Events {
      return seats.current.events;
    },
    routines: { list: routines.list, start: routines.start, stop: routines.stop, stopAll: routines.stopAll },
    help,
    scratchpad,
    connect: () => seats.current.events.open().then(() => seats.current),
    get signal(): AbortSignal | undefined {
      return currentOwner()?.signal;
    },
  });
  return { seats, evaluator, program: new ProgramRuntime(evaluator) };
}

function obey(player: Player, message: ToChild): void {
  const { seats, evaluator } = player;
  switch (message.type) {
    case "answer":
      return takeAnswer(message);
    case "cancel":
      return evaluator.cancel(message.id);
    case "ping":
      return void send({ type: "pong", id: message.id });
    case "run":
      return void run(player, message);
    case "lease":
      return seats.renewFirst(message.lease);
    case "seat":
      evaluator.offer("chars", () => seats.all);
      return seats.seat(message.character, message.lease);
    case "files":
      return player.program.useFiles(message.files);
    case "unseat":
      return seats.unseat(message.character);
  }
}

async function run({ seats, evaluator, program }: Player, order: Run): Promise<void> {
  const { id, work } = order;
  const start = (name: string): Promise<unknown> =>
    "verb" in work ? program.obey(work) : evaluator.startSnippet(name, work);
  await seats.viewed;
  const { text, isError } = await inTheGame(() => evaluator.run(order, start))
    .then((value) => ({ text: show(value), isError: false }))
    .catch((error) => ({ text: show(error), isError: true }));
  // A turn of the event loop, so that a rejection that the snippet left behind rides on its own result.
  await new Promise((resolve) => setTimeout(resolve));
  send({ type: "result", id, isError, ...fitted(text), routines: routines.list().map(({ name }) => name) });
}

function reportStray(error: unknown): void {
  if (!isStop(error)) notify(`Nothing caught this error (is an await missing?): ${show(error)}`);
}

function captureOutput(): void {
  for (const method of CONSOLE_METHODS) {
    console[method] = (...values: unknown[]) =>
      send({ type: "output", ...fitted(values.map(show).join(" ")) });
  }
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportStray(event.reason);
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    reportStray(event.error);
  });
}

const { exit } = Deno, { parse } = JSON;
let player: Player | undefined;
send({ type: "confinement", holes: findHoles() });
captureOutput();
for await (const line of linesOf(Deno.stdin.readable, Infinity)) {
  const message: ToChild = parse(line);
  if (player) obey(player, message);
  else if (message.type === "lease") player = join(message.lease);
}
exit(0);
