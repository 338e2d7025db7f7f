/** The limits of what is served over HTTP, and of files. */
import { MAX_LINE_BYTES } from "../../app/backup/format.ts";
import { CONTROL_LIMITS as callers } from "../../app/control/listen.ts";
import { MAX_BRAINS_BYTES } from "../../app/inspector/server.ts";
import * as lab from "../../app/lab/door.ts";
import { MAX_RECORD_BYTES } from "../../app/lab/record.ts";
import * as settings from "../../app/settings/sources.ts";
import * as accounts from "../../auth/accounts/import.ts";
import * as portal from "../../auth/portal/limits.ts";
import { LOGINS_PER_ACCOUNT } from "../../auth/portal/store/logins.ts";
import * as tickets from "../../auth/tickets/desk.ts";
import { LIMITS as bridge } from "../../bridge/contract/constants.ts";
import * as audit from "../../bridge/server/audit.ts";
import { BUFFERED_CHARACTERS } from "../../bridge/server/event_stream.ts";
import { MAX_UNSENT_BYTES } from "../../bridge/server/serve.ts";
import * as data from "../../data/client/files.ts";
import { STALL_TIMEOUT_MS } from "../../data/db/embedded/client.ts";
import { MAX_CLIENTS } from "../../data/db/embedded/server.ts";
import * as sql from "../../data/import/limits.ts";
import { MAX_INSPECTED_ROWS, MAX_ROWS } from "../../lib/control/fields.ts";
import * as control from "../../lib/control/plane.ts";
import { VISITOR_LIMITS as visitors } from "../../lib/http.ts";
import * as log from "../../lib/log.ts";
import * as mcp from "../../mcp/http_guard.ts";
import { LIMITS as program } from "../../mcp/program/workspace.ts";
import { HEAP_LIMIT_MB } from "../../mcp/sandbox/confinement.ts";
import { SCRATCHPAD_LIMIT_CHARS } from "../../mcp/scratchpad.ts";
import { MAX_SNIPPET_CHARS } from "../../mcp/tools.ts";
import { n, type Row, size, time } from "./units.ts";

const rate = ({ times, seconds }: { times: number; seconds: number }): string =>
  `${times} in ${time(1000 * seconds)}`;
const { pages, forms, guessesAtAccount, guesses } = portal.LIMITS;

export const BRIDGE: readonly Row[] = [
  ["A request's body", size(bridge.bodyBytes), "Refused"],
  ["A `raw` payload", size(bridge.rawPayloadBytes), "Refused"],
  [
    "Actions of one lease",
    `${bridge.actionBurst} at once, then ${bridge.actionsPerSecond} a second`,
    "Refused",
  ],
  [
    "Leases; streams and waits of one lease",
    `${n(bridge.leases)}; ${bridge.streamsPerLease} and ${bridge.waitsPerLease}`,
    "Refused",
  ],
  ["Ids of actions remembered", n(bridge.rememberedActions), "The oldest goes"],
  [
    "Events kept for resuming",
    `${n(bridge.bufferedEvents)}, and ${n(BUFFERED_CHARACTERS)} characters`,
    "The oldest goes",
  ],
  ["Events not read", size(MAX_UNSENT_BYTES), "Closed"],
  [
    "A login; a wait; an abandoned session",
    [bridge.loginMs, bridge.waitMs, bridge.abandonedMs].map(time).join("; "),
    "Ended",
  ],
];

export const MCP: readonly Row[] = [
  ["A request's body, with `--http`", size(mcp.MAX_BODY_BYTES), "Refused"],
  [
    "A snippet; the scratchpad",
    `${n(MAX_SNIPPET_CHARS)} and ${n(SCRATCHPAD_LIMIT_CHARS)} characters`,
    "Refused",
  ],
  ["A snippet's heap", `${HEAP_LIMIT_MB} MB`, "Its process ends"],
  [
    "A program",
    `${program.files} files, of ${n(program.fileChars)} characters each and ${n(program.totalChars)} in all`,
    "Refused",
  ],
  ["A path in a program", `${program.depth} parts and ${program.pathChars} characters`, "Refused"],
];

export const LAB: readonly Row[] = [
  ["A request's body, to the lab", size(lab.MAX_BODY_BYTES), "Refused"],
  ["What bots report to the inspector at once", size(MAX_BRAINS_BYTES), "Refused"],
  ["A record that is read", size(MAX_RECORD_BYTES), "Refused"],
];

export const PORTAL: readonly Row[] = [
  [
    "Connections",
    `${
      n(visitors.connections)
    }, and ${visitors.connectionsPerHost} from one address unless it is a trusted proxy`,
    "Closed",
  ],
  ["For a request to arrive; silence", `${time(visitors.requestMs)}; ${time(visitors.idleMs)}`, "Closed"],
  ["Pages, and forms, for an address", `${rate(pages)}, and ${rate(forms)}`, "Refused"],
  ["Requests under way in one process", n(portal.MAX_UNDER_WAY), "Refused"],
  [
    "Wrong passwords from an address",
    `${rate(guessesAtAccount)} for one account, and ${rate(guesses)} for all`,
    "Refused",
  ],
  ["New accounts from an address", "`portal.registrations_per_hour`", "Refused"],
  ["A form; a URL", `${size(portal.MAX_FORM_BYTES)}; ${n(portal.MAX_URL_LENGTH)} characters`, "Refused"],
  ["Logins of an account", n(LOGINS_PER_ACCOUNT), "The oldest ends"],
  [
    "Tickets and reports",
    `${tickets.TICKETS_PER_HOUR} an hour for an account, with ${tickets.MAX_ENTRIES} entries of ${
      n(tickets.MAX_TEXT)
    } characters each`,
    "Refused",
  ],
];

export const CONTROL: readonly Row[] = [
  ["Connections", `${n(callers.connections)}, and ${callers.connectionsPerHost} from one address`, "Closed"],
  ["For a request to arrive; silence", `${time(callers.requestMs)}; ${time(callers.idleMs)}`, "Closed"],
  ["A request's body, but for an import of accounts or a plugin", size(control.MAX_BODY_BYTES), "Refused"],
  ["Rows asked for at once; of a world's inspection", `${n(MAX_ROWS)}; ${MAX_INSPECTED_ROWS}`, "Refused"],
  ["Wrong passwords", "As at the logon, for an account from all addresses together", "Locked"],
];

export const DATABASE: readonly Row[] = [
  ["Connections", n(MAX_CLIENTS), "Closed"],
  ["For the password to arrive, or silence within a transaction", time(STALL_TIMEOUT_MS), "Closed"],
];

export const FILES: readonly Row[] = [
  ["The settings file", size(settings.MAX_FILE_BYTES), "Refused"],
  [
    "A CSV file of accounts",
    `${size(accounts.MAX_FILE_BYTES)}, and ${n(accounts.MAX_ACCOUNTS)} rows`,
    "Refused",
  ],
  ["A file of extracted data", size(data.MAX_FILE_BYTES), "Refused"],
  ["A line of a backup", size(MAX_LINE_BYTES), "Refused"],
  [
    "SQL files, given or in an archive",
    `${n(sql.MAX_FILES)}, and ${size(sql.MAX_UNPACKED_BYTES)} unpacked`,
    "Refused",
  ],
  ["An archive, or the SQL files in a tar archive", size(sql.MAX_HELD_BYTES), "Refused"],
  ["One statement", `${size(sql.MAX_STATEMENT_BYTES)}, nested ${sql.MAX_NESTING} deep`, "Refused"],
  [
    "Rows that one statement looks at, and matches",
    `${n(sql.MAX_ROWS_EXAMINED)}, and ${n(sql.MAX_ROWS_MATCHED)}`,
    "Refused",
  ],
  [
    "Parts of a statement's expressions, where `BETWEEN` and `CASE` repeat an operand",
    `${n(sql.MAX_PARTS.inAnyStatement)}, and ${sql.MAX_PARTS.moreForEachByte} more for each of its bytes`,
    "Refused",
  ],
  ["Tables, and columns in each", `${n(sql.MAX_TABLES)}, and ${n(sql.MAX_COLUMNS)}`, "Refused"],
  [
    "Cells written, and their text",
    `${n(sql.MAX_CELLS)}, and ${n(sql.MAX_TOTAL_TEXT)} characters`,
    "Refused",
  ],
  ["One text, one number", `${n(sql.MAX_TEXT_LENGTH)} characters, ${sql.MAX_DIGITS} digits`, "Refused"],
  [
    "The audit of one lease",
    `${audit.FULL_FILES_KEPT} full files of ${size(audit.FILE_BYTES)}, and the current one`,
    "The oldest goes",
  ],
  [
    "Warnings that strangers cause",
    `${log.LINES_PER_WINDOW} lines in ${time(log.THROTTLE_WINDOW_MS)}, for each source`,
    "Only counted",
  ],
];
