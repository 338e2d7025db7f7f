/** A snippet's process. It shows that it is confined, takes a lease, and runs snippets until stdin closes. */
import type { Lease } from "../../../bridge/sdk/link.ts";
import { createSdk, type Sdk } from "../../../bridge/sdk/mod.ts";
import { help } from "../../reference.ts";
import { fitted, notify, send } from "./channel.ts";
import { Evaluator } from "./evaluator.ts";
import { enterLab, inTheGame } from "./game_time.ts";
import { linesOf, type ToChild } from "./messages.ts";
import { currentOwner, isStop, ownedClock } from "./owners.ts";
import * as routines from "./routines.ts";
import { scratchpad, takeAnswer } from "./scratchpad.ts";
import { findHoles } from "./self_check.ts";
import { show } from "./show.ts";
import * as timers from "./timers.ts";

const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

interface Player {
  readonly sdk: Sdk;
  readonly evaluator: Evaluator;
  /** Settles once the view has arrived, or the first try at it has failed. */
  readonly viewed: Promise<unknown>;
}

function join(lease: Lease): Player {
  const { lockstep, builtIns } = enterLab(lease);
  const sdk = createSdk({
    ...lease,
    lockstep,
    clock: ownedClock,
    signal: () => currentOwner()?.signal,
    onHint: (hint) => send({ type: "hint", text: fitted(hint).text }),
    sponsor: () => {
      const owner = currentOwner();
      return owner && { run: (listener) => owner.run(listener), release: owner.hold() };
    },
  });
  const evaluator = new Evaluator({
    ...timers,
    ...builtIns,
    sdk,
    state: sdk.state,
    events: sdk.events,
    routines,
    help,
    scratchpad,
    connect: () => sdk.events.open().then(() => sdk),
    get signal(): AbortSignal | undefined {
      return currentOwner()?.signal;
    },
  });
  return { sdk, evaluator, viewed: sdk.events.open().catch(() => {}) };
}

async function run(
  player: Player,
  { id, snippet, limitMs }: Extract<ToChild, { type: "run" }>,
): Promise<void> {
  await player.viewed;
  const { text, isError } = await inTheGame(() => player.evaluator.run(id, snippet, limitMs))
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
  if (message.type === "answer") takeAnswer(message);
  else if (message.type === "cancel") player?.evaluator.cancel(message.id);
  else if (message.type === "run") player && run(player, message);
  else if (!player) player = join(message.lease);
  else player = { ...player, viewed: player.sdk.useLease(message.lease).catch(() => {}) };
}
exit(0);
