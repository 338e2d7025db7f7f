/** One agent on a live realm. */
import { UserError } from "../../lib/errors.ts";
import type { Isolation } from "../../mcp/server.ts";
import { AgentFolder } from "./folder.ts";
import { Leaseholder, type Terms } from "./leaseholder.ts";
import { type McpProcessOptions, runMcpProcess } from "./mcp_process.ts";
import type { AgentRealm } from "./realm.ts";

export interface AgentOptions extends Terms, Pick<McpProcessOptions, "transport" | "logLevel" | "signal"> {
  readonly dir: string;
  readonly realm: AgentRealm;
  readonly isolation: Isolation;
}

/** Rejects where the server failed, or the character could never enter the world. */
export async function runAgent(options: AgentOptions): Promise<void> {
  const { dir, realm, isolation } = options;
  using folder = new AgentFolder(dir);
  const leaseholder = new Leaseholder(realm, folder, options);
  const fault = await runMcpProcess({
    ...options,
    job: { dir, isolation, bridges: realm.bridges },
    connection: () => leaseholder.connection(),
  });
  await leaseholder.endLease();
  await realm.leave();
  if (fault) throw new UserError(fault);
}
