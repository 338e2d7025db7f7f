/** One agent on a live realm. */
import { UserError } from "../../lib/errors.ts";
import type { Isolation } from "../../mcp/server.ts";
import { AgentFolder } from "./folder.ts";
import { Leaseholder, type Terms } from "./leaseholder.ts";
import { type McpProcessOptions, runMcpProcess } from "./mcp_process.ts";
import type { AgentRealm } from "./realm.ts";
import { AccountRoster, type RosterTerms } from "./roster.ts";

export interface AgentOptions
  extends Terms, RosterTerms, Pick<McpProcessOptions, "transport" | "logLevel" | "signal"> {
  readonly dir: string;
  readonly realm: AgentRealm;
  readonly isolation: Isolation;
  /** 1 unless given. */
  readonly maxCharacters?: number;
  readonly program?: boolean;
}

/** Rejects where the server failed, or the character could never enter the world. */
export async function runAgent(options: AgentOptions): Promise<void> {
  const { dir, realm, isolation, program, maxCharacters = 1 } = options;
  using folder = new AgentFolder(dir);
  const leaseholder = new Leaseholder(realm, folder, options);
  const roster = maxCharacters > 1 ? new AccountRoster(realm, folder, options) : undefined;
  const fault = await runMcpProcess({
    ...options,
    roster,
    job: { dir, isolation, program, maxCharacters, bridges: realm.bridges },
    connection: () => leaseholder.connection(),
  });
  await Promise.all([leaseholder.endLease(), roster?.releaseAll()]);
  await realm.leave();
  if (fault) throw new UserError(fault);
}
