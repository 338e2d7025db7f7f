/** A snippet's `sleep`, `setTimeout` and `setInterval`, which end with their owner. */
import { every, sleep as sleepOn, type Timer } from "../../../lib/clock.ts";
import { currentOwner, ownedClock } from "./owners.ts";

type Callback = (...args: unknown[]) => void;

const cancellers = new Map<number, () => void>();
let lastId = 0;

export function sleep(ms: number): Promise<void> {
  return sleepOn(ownedClock, ms, currentOwner()?.signal);
}

function register(timer: Timer): number {
  const id = ++lastId, signal = currentOwner()?.signal;
  const cancel = (): void => {
    timer.cancel();
    cancellers.delete(id);
    signal?.removeEventListener("abort", cancel);
  };
  cancellers.set(id, cancel);
  signal?.addEventListener("abort", cancel);
  if (signal?.aborted) cancel();
  return id;
}

export function setTimeout(callback: Callback, ms: number = 0, ...args: unknown[]): number {
  const id = register(ownedClock.after(ms, () => {
    clearTimeout(id);
    callback(...args);
  }));
  return id;
}

export function setInterval(callback: Callback, ms: number = 0, ...args: unknown[]): number {
  return register(every(ownedClock, ms, () => callback(...args)));
}

export function clearTimeout(id: number): void {
  cancellers.get(id)?.();
}

export { clearTimeout as clearInterval };
