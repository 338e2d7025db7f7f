/** An MCP server for the agent of one seat in a private world. */
import { type McpProcessOptions, runMcpProcess } from "../agent/mcp_process.ts";
import type { LabClient } from "./launch.ts";
import { inWords, partyOf } from "./lineup.ts";
import type { SeatInfo, WorldInfo } from "./server.ts";

/** The most of one text that a trajectory keeps. */
const MAX_NOTED_CHARS = 20_000;

const STEPPED =
  "The world stands still while you think, and between your calls. Time passes only while a snippet " +
  "waits: for a deed, an event or sleep().";
const RIVAL = "The verdict says whether the other side has solved the task.";
const SHARED = "Other agents play here too, and time passes only while all of you wait.";

export interface SeatOptions extends Omit<McpProcessOptions, "job" | "connection"> {
  readonly job: Omit<McpProcessOptions["job"], "bridges" | "briefing">;
}

/** Each tool call is in the trajectory by the time that it resolves. */
export async function serveSeat(
  lab: LabClient,
  world: WorldInfo,
  seat: SeatInfo,
  options: SeatOptions,
): Promise<string | undefined> {
  let noted: Promise<unknown> = Promise.resolve();
  const fault = await runMcpProcess({
    ...options,
    job: { ...options.job, bridges: [lab.address], briefing: briefingFor(world, seat) },
    connection: () => Promise.resolve(seat.connection!),
    onCall(call): void {
      const note = {
        type: "call",
        seat: seat.number,
        ...call,
        texts: call.texts.map((text) => text.slice(0, MAX_NOTED_CHARS)),
      };
      noted = noted.then(() => lab.ask(`/worlds/${world.id}/notes`, note)).catch(() => {});
      options.onCall?.(call);
    },
  });
  await noted;
  return fault;
}

export function takenSeatsOf({ seats }: WorldInfo): SeatInfo[] {
  return seats.filter(({ connection }) => connection);
}

function briefingFor({ goal, budgetSeconds, seats, connection: { lab } }: WorldInfo, seat: SeatInfo): string {
  const party = partyOf(seats, seat), isStepped = lab?.speed === "stepped";
  return [
    goal && `Your task, within ${budgetSeconds} s of game time: ${goal}`,
    seats.length > 1 && `You are ${inWords(seat)}.`,
    party.length > 1 && `Your group, with its leader first: ${party.map(inWords).join(", ")}.`,
    seat.side !== seats[0].side && RIVAL,
    isStepped && STEPPED,
    isStepped && lab.isShared && SHARED,
  ].filter(Boolean).join("\n");
}
