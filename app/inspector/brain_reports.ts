/** Bots run in a process of their own, and tell the realm's inspector what they have decided. */
import type { Fleet, Member } from "../../bridge/bots/fleet.ts";
import { type Clock, every, type Timer } from "../../lib/clock.ts";
import { formatAddress } from "../addresses.ts";
import type { InspectorAccess } from "./access.ts";

const REPORT_EVERY_MS = 1000;

export function keepReportingBrains(fleet: Fleet, access: InspectorAccess, clock: Clock): Timer {
  // A report that is lost, as while the bridge restarts, is made up for by the next.
  return every(clock, REPORT_EVERY_MS, () => void reportBrains(fleet, access).catch(() => {}));
}

export function brainsOf({ members }: Fleet): Record<string, Member["bot"]["decisions"]> {
  return Object.fromEntries(members.map(({ name, bot }) => [name, bot.decisions]));
}

export async function reportBrains(fleet: Fleet, { address, secret }: InspectorAccess): Promise<void> {
  const response = await fetch(`http://${formatAddress(address)}/api/brains`, {
    method: "PUT",
    headers: { authorization: `Bearer ${secret}` },
    body: JSON.stringify(brainsOf(fleet)),
    signal: AbortSignal.timeout(REPORT_EVERY_MS * 5),
  });
  await response.bytes();
}
