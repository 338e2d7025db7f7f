/** Counting by where a connection comes from. */
import { isIPv6 } from "node:net";

const IPV6_GROUPS = 8;
/** One subscriber has a whole /64. */
const SUBSCRIBER_GROUPS = 4;

/** Whom a limit counts. */
export function subscriberOf(address: string): string {
  if (!address.includes(":") || !isIPv6(address)) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(IPV6_GROUPS - head.length - tail.length).fill("0"), ...tail];
  return groups.slice(0, SUBSCRIBER_GROUPS).map((group) => parseInt(group, 16).toString(16)).join(":");
}

/** So many for each subscriber at a time. */
export class Places {
  readonly #taken = new Map<string, number>();

  constructor(private readonly limit: number) {}

  /** Returns what gives the place back, which may be called twice. Undefined where none is left. */
  take(address: string): (() => void) | undefined {
    const key = subscriberOf(address), taken = this.#taken.get(key) ?? 0;
    if (taken >= this.limit) return undefined;
    this.#taken.set(key, taken + 1);
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      const left = this.#taken.get(key)! - 1;
      if (left > 0) this.#taken.set(key, left);
      else this.#taken.delete(key);
    };
  }
}
