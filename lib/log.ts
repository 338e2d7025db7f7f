/** Logs go to stderr, one line each, so that stdout is free for results and for MCP. */
import { configureSync, getLogger, type Logger, type LogRecord } from "@logtape/logtape";
import type { Clock } from "./clock.ts";

export type { Logger };
export const LOG_LEVELS = ["debug", "info", "warning", "error"] as const;
export type LogLevel = typeof LOG_LEVELS[number];

/** Put values in placeholders, as in `log.info("{name} logged on", { name })`, never in the template. */
export function logger(area: string): Logger {
  return getLogger(["mangosaur", area]);
}

/** Until a process calls this, its loggers are silent. */
export function startLogging(level: LogLevel): void {
  configureSync({
    reset: true,
    sinks: { stderr: (record) => console.error("%s", formatRecord(record)) },
    loggers: [
      { category: "mangosaur", lowestLevel: level, sinks: ["stderr"] },
      { category: ["logtape", "meta"], lowestLevel: "error", sinks: ["stderr"] },
    ],
  });
}

export function formatRecord({ timestamp, level, category, message }: LogRecord): string {
  const text = message.map((part, index) => index % 2 === 0 ? part : formatValue(part)).join("");
  return `${new Date(timestamp).toISOString()} ${level.padEnd(7)} ${category.at(-1)}: ${text}`;
}

/** Values may come from players, who must not be able to forge a line or steer a terminal. */
function formatValue(value: unknown): string {
  if (value instanceof Error) return (value.stack ?? value.message).split("\n").map(printable).join("\n  ");
  return printable(
    typeof value === "object" ? Deno.inspect(value, { breakLength: Infinity }) : String(value),
  );
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const THROTTLE_WINDOW_MS = 10_000;
const LINES_PER_WINDOW = 10;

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
