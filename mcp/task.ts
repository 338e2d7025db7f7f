/** What an agent in a lab is told of its task. */
import { type Lease, Link } from "../bridge/sdk/link.ts";
import { systemClock } from "../lib/clock.ts";

export interface Standing {
  /** Empty in free play. */
  readonly goal: string;
  /** Of game time. */
  readonly secondsLeft: number;
  readonly verdict?: { readonly success: boolean; readonly reason: string };
}

/** A line for each result. Undefined where there is no task. */
export async function taskLine(lease: Lease | undefined): Promise<string | undefined> {
  if (!lease?.lab) return undefined;
  const standing = await new Link(lease, systemClock).request<Standing>("GET", "/task").catch(() =>
    undefined
  );
  if (!standing?.goal) return undefined;
  const { goal, secondsLeft, verdict } = standing;
  if (!verdict) return `Task, with ${secondsLeft} s of game time left: ${goal}`;
  return `The episode is over: ${
    verdict.success ? "you solved the task" : `failed (${verdict.reason})`
  }. You may stop.`;
}
