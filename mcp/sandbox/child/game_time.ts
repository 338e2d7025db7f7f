/** Time and chance as a snippet has them: the wall's on a live realm, and the world's own in a lab. */
import type { Lease } from "../../../bridge/sdk/link.ts";
import { Lockstep } from "../../../bridge/sdk/lockstep.ts";
import { type Clock, systemClock } from "../../../lib/clock.ts";
import { Random } from "../../../lib/random.ts";

let lockstep: Lockstep | undefined;

/** Gives what takes the place of the built-ins in a snippet's scope. */
export function enterLab(lease: Lease): { lockstep?: Lockstep; builtIns?: object } {
  if (!lease.lab) return {};
  const clock = lockstep = new Lockstep(lease, lease.lab), random = new Random(lease.lab.seed);
  Math.random = () => random.float();
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    clock.after(ms, () => controller.abort(new DOMException("Signal timed out.", "TimeoutError")));
    return controller.signal;
  };
  const GameDate = new Proxy(Date, {
    apply: () => String(new Date(clock.unixMs())),
    construct: (target, args, kind) =>
      Reflect.construct(target, args.length > 0 ? args : [clock.unixMs()], kind),
    get: (target, name) => name === "now" ? () => clock.unixMs() : Reflect.get(target, name),
  });
  const startedAt = clock.now();
  return { lockstep, builtIns: { Date: GameDate, performance: { now: () => clock.now() - startedAt } } };
}

export function gameClock(): Clock {
  return lockstep ?? systemClock;
}

/** Something outside the game, which in a lab takes no game time. */
export function outsideTheGame<T>(work: () => Promise<T>): Promise<T> {
  return lockstep ? lockstep.inTurn(work) : work();
}

/** A lab's world moves while a snippet runs, and has answered all of it when it ends. */
export async function inTheGame<T>(work: () => Promise<T>): Promise<T> {
  if (!lockstep) return await work();
  await lockstep.catchUp();
  return await lockstep.waitOut(work()).finally(() => lockstep!.catchUp());
}
