/** What an agent in a lab is told of its task. */
import { type Lease, Link } from "../bridge/sdk/link.ts";
import { systemClock } from "../lib/clock.ts";

export interface Standing {
  /** Empty in free play. */
  readonly goal: string;
  /** Of game time. */
  readonly secondsLeft: number;
  readonly verdict?: { readonly success: boolean; readonly reason: string };
  /** It sits on the other side from the first seat, whose verdict this is. */
  readonly isRival?: boolean;
}

/** A line for each result. Undefined where there is no task. */
export async function taskLine(lease: Lease | undefined): Promise<string | undefined> {
  if (!lease?.lab) return undefined;
  const standing = await new Link(lease, systemClock).request<Standing>("GET", "/task").catch(() =>
    undefined
  );
  if (!standing?.goal) return undefined;
  return standingInWords(standing);
}

export function standingInWords({ goal, secondsLeft, verdict, isRival }: Standing): string {
  if (!verdict) return `Task, with ${secondsLeft} s of game time left: ${goal}`;
  const [solved, failed] = isRival
    ? ["the other side solved the task", "the other side failed"]
    : ["you solved the task", "failed"];
  return `The episode is over: ${verdict.success ? solved : `${failed} (${verdict.reason})`}. You may stop.`;
}
