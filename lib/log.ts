/** Logs go to stderr, one line each, so that stdout is free for results and for MCP. */
import { configureSync, getLogger, type Logger, type LogRecord } from "@logtape/logtape";
import type { Clock } from "./clock.ts";

export type { Logger };
export const LOG_LEVELS = ["debug", "info", "warning", "error"] as const;
export type LogLevel = typeof LOG_LEVELS[number];
export const LOG_FORMATS = ["text", "json"] as const;
export type LogFormat = typeof LOG_FORMATS[number];

/** What a value of such a name holds is never written. */
const SECRET_NAME = /password|secret|verifier|sessionKey|authorization|cookie/i;
/** Nor is the password in a URL, or what follows "Bearer", wherever a library's message has one. */
const SECRET_IN_TEXT = /(?<=\b[a-z]+:\/\/[^\s:/@]*:)[^\s/]+(?=@)|(?<=\bBearer )[!-~]{16,}/g;
const HIDDEN = "[hidden]";

/** By level. */
export const linesLogged: Record<string, number> = Object.fromEntries(LOG_LEVELS.map((level) => [level, 0]));

let currentFormat: LogFormat = "text";

/** Put values in placeholders, as in `log.info("{name} logged on", { name })`, never in the template. */
export function logger(area: string): Logger {
  return getLogger(["mangosaur", area]);
}

/** Until a process calls this, its loggers are silent. */
export function startLogging(level: LogLevel, format: LogFormat = "text"): void {
  currentFormat = format;
  const lineOf = format === "json" ? formatAsJson : formatRecord;
  configureSync({
    reset: true,
    sinks: {
      stderr(record): void {
        linesLogged[record.level] = (linesLogged[record.level] ?? 0) + 1;
        writeToLog(lineOf(record));
      },
    },
    loggers: [
      { category: "mangosaur", lowestLevel: level, sinks: ["stderr"] },
      { category: ["logtape", "meta"], lowestLevel: "error", sinks: ["stderr"] },
    ],
  });
}

/** A line that a full disk has no room for is lost, and nothing else is. */
export function writeToLog(line: string): void {
  try {
    console.error("%s", line);
  } catch {
    // There is nowhere to say so.
  }
}

/** For the processes that this one starts, which write to the same place. */
export function logFormat(): LogFormat {
  return currentFormat;
}

export function formatRecord(record: LogRecord): string {
  const { timestamp, level, category } = record;
  return `${new Date(timestamp).toISOString()} ${level.padEnd(7)} ${category.at(-1)}: ${textOf(record)}`;
}

export function formatAsJson(record: LogRecord): string {
  const { timestamp, level, category, properties } = record;
  const values = Object.entries(properties).map(([name, value]) => [
    name,
    SECRET_NAME.test(name)
      ? HIDDEN
      : ["number", "boolean"].includes(typeof value)
      ? value
      : formatValue(value),
  ]);
  return JSON.stringify({
    time: new Date(timestamp).toISOString(),
    level,
    area: category.at(-1),
    message: textOf(record),
    values: Object.fromEntries(values),
  });
}

function textOf({ message, properties = {} }: LogRecord): string {
  const secrets = Object.entries(properties).filter(([name]) => SECRET_NAME.test(name)).map(([, value]) =>
    value
  );
  return message.map((part, index) =>
    index % 2 === 0 ? part : secrets.includes(part) ? HIDDEN : formatValue(part)
  ).join("");
}

/** Values may come from players, who must not be able to forge a line or steer a terminal. */
function formatValue(value: unknown): string {
  const lines = value instanceof Error
    ? (value.stack ?? value.message).split("\n")
    : [typeof value === "object" ? Deno.inspect(value, { breakLength: Infinity }) : String(value)];
  return lines.map(printable).join("\n  ").replace(SECRET_IN_TEXT, HIDDEN);
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export const THROTTLE_WINDOW_MS = 10_000;
export const LINES_PER_WINDOW = 10;

export type Warn = (template: string, values: Record<string, unknown>) => void;

/** Warnings that a stranger can cause: a few get through, and the rest are counted. */
export function throttledWarnings(log: Logger, clock: Clock): Warn {
  let windowStart = -Infinity, count = 0;
  return (template, values) => {
    if (clock.now() - windowStart >= THROTTLE_WINDOW_MS) {
      const hidden = count - LINES_PER_WINDOW;
      if (hidden > 0) log.warn("{hidden} more warnings were left out", { hidden });
      windowStart = clock.now();
      count = 0;
    }
    if (++count <= LINES_PER_WINDOW) log.warn(template, values);
  };
}
