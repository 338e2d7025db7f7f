import { SEARCH_AUDIT } from "../../../auth/control/audit.ts";
import { type AdminCommands, shortTime, table } from "../command.ts";

interface AuditFlags {
  readonly actor?: string;
  readonly target?: string;
  readonly before?: string;
  readonly limit: string;
}

export const auditCommands: AdminCommands = (parent, act) => {
  parent.command("audit")
    .description("Show what staff and the operator have changed, the newest last.")
    .argument("[text]", "only entries whose action or detail holds this")
    .option("--actor <name>", "only what this account, or operator, did")
    .option("--target <name>", "only what concerns this account, character or address")
    .option("--before <id>", "only entries older than this one")
    .option("--limit <count>", "how many at most, up to 1000", "50")
    .action(act(async (admin, text: string | undefined, { actor, target, before, limit }: AuditFlags) => {
      const query = { text, actor, target, before, limit, realmId: await admin.namedRealmId() };
      const result = (await admin.auth(SEARCH_AUDIT, query)).reverse();
      const rows = result.map(({ id, at, actor, via, realmId, action, targets, detail, ok }) => [
        id,
        shortTime(at),
        actor,
        via,
        realmId,
        action,
        targets.join(","),
        ok === null ? "unknown" : ok ? "done" : "refused",
        detail,
      ]);
      const heads = ["ID", "TIME (UTC)", "ACTOR", "VIA", "REALM", "ACTION", "TARGET", "RESULT", "DETAIL"];
      return { result, text: table(heads, rows, "There is no such entry.") };
    }));
};
