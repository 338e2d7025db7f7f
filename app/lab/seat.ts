/** An MCP server for the agent of one private world. */
import { type McpProcessOptions, runMcpProcess } from "../agent/mcp_process.ts";
import type { LabProcess } from "./launch.ts";
import type { WorldInfo } from "./server.ts";

/** The most of one text that a trajectory keeps. */
const MAX_NOTED_CHARS = 20_000;

const STEPPED =
  "The world stands still while you think, and between your calls. Time passes only while a snippet " +
  "waits: for a deed, an event or sleep().";

export interface SeatOptions extends Omit<McpProcessOptions, "job" | "connection"> {
  readonly job: Omit<McpProcessOptions["job"], "bridges" | "briefing">;
}

/** Each tool call is in the trajectory by the time that it resolves. */
export async function serveSeat(
  lab: LabProcess,
  world: WorldInfo,
  options: SeatOptions,
): Promise<string | undefined> {
  let noted: Promise<unknown> = Promise.resolve();
  const fault = await runMcpProcess({
    ...options,
    job: { ...options.job, bridges: [lab.address], briefing: briefingFor(world) },
    connection: () => Promise.resolve(world.connection),
    onCall(call): void {
      const note = { type: "call", ...call, texts: call.texts.map((text) => text.slice(0, MAX_NOTED_CHARS)) };
      noted = noted.then(() => lab.ask(`/worlds/${world.id}/notes`, note)).catch(() => {});
      options.onCall?.(call);
    },
  });
  await noted;
  return fault;
}

function briefingFor({ goal, budgetSeconds, connection }: WorldInfo): string {
  return [
    goal && `Your task, within ${budgetSeconds} s of game time: ${goal}`,
    connection.lab?.speed === "stepped" && STEPPED,
  ].filter(Boolean).join("\n");
}
