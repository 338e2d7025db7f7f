import { join } from "node:path";
import { columns } from "../../lib/words.ts";
import { snippetFlags } from "../../mcp/sandbox/confinement.ts";
import { dialled, formatAddress } from "../addresses.ts";
import { contentOptions } from "../content/choice.ts";
import { refuseIfCompiled } from "../installation.ts";
import { launcherFlags, permissionFlags } from "../permissions.ts";
import { addressOf, LASTING_ROLES, planRealm, type ServiceRole } from "../realm/plan.ts";
import type { Setup } from "../settings/load.ts";
import { type CommonFlags, print } from "./start.ts";

/** The flags that each process would get under these settings. It starts nothing and writes nothing. */
export function printPermissions(setup: Setup, only: readonly ServiceRole[], flags: CommonFlags): void {
  refuseIfCompiled("--print-permissions");
  const plan = planRealm(setup, only, () => ""), { databaseUrl } = plan.prepare;
  const table: Record<string, string[]> = {
    launcher: launcherFlags(),
    prepare: permissionFlags("prepare", plan.prepare),
  };
  for (const role of LASTING_ROLES) if (plan[role]) table[role] = permissionFlags(role, plan[role]);
  if (databaseUrl) table.admin = permissionFlags("admin", { databaseUrl });
  table.inspection = permissionFlags("inspection", {});
  table.doctor = permissionFlags("doctor", {
    databaseUrl,
    isReachable: true,
    content: contentOptions(setup),
  });
  if (plan.bridge) {
    const bridge = dialled(addressOf(setup.settings.bridge)), dir = join(setup.stateDir, "agent");
    table.supervisor = permissionFlags("supervisor", setup);
    table.mcp = permissionFlags("mcp", { dir, isolation: "persistent", bridges: [bridge] });
    table.snippet = snippetFlags(formatAddress(bridge));
  }
  print(flags, table, columns(Object.entries(table).map(([role, row]) => [role, row.join(" ")])));
}
