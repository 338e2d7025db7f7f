import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { limit, line, whole } from "../../lib/control/fields.ts";
import { answer, handle, type Handled, route } from "../../lib/control/route.ts";
import type { AuditEntry, AuditStore } from "../audit/store.ts";
import { realmId } from "./fields.ts";

const MAX_TEXT = 100;

export const SEARCH_AUDIT = route({
  method: "GET",
  path: "/audit",
  level: Level.ADMINISTRATOR,
  summary: "Searches the audit, newest first, from before the id `before`.",
  input: z.strictObject({
    actor: line("An actor's name", MAX_TEXT).optional(),
    target: line("A target's name", MAX_TEXT).optional(),
    text: line("The text to look for", MAX_TEXT).optional(),
    realmId: realmId.optional(),
    before: whole("An entry's id", 1).optional(),
    limit,
  }),
  answer: answer<AuditEntry[]>(),
});

export function auditRoutes(audit: AuditStore): Handled[] {
  return [handle(SEARCH_AUDIT, (query) => audit.search(query))];
}
