/** `recent_events`: one line for each event. */
import { QUIET_OPCODES } from "../bridge/contract/constants.ts";
import type { BridgeEvent } from "../bridge/contract/events.ts";
import type { Sdk, State } from "../bridge/sdk/mod.ts";
import type { Hooks } from "./hooks.ts";

const LONGEST_LINE_CHARS = 500;
const FEED_LIMIT_CHARS = 24_000;

export type RenderEvent = (event: BridgeEvent, state: State) => string;

/** What players wrote stays inside JSON strings, so that it cannot pass for another line. */
export function renderEvent({ seq, ts, opcode, data }: BridgeEvent, state: State): string {
  const json = JSON.stringify(data, (key, value) => {
    if (typeof value === "number") return Math.round(value * 10) / 10;
    const name = /guid$/i.test(key) && typeof value === "string" && state.nameOf(value);
    return name ? `${value} (${name})` : value;
  });
  const shown = json.length > LONGEST_LINE_CHARS
    ? `${json.slice(0, LONGEST_LINE_CHARS).toWellFormed()}… (cut)`
    : json;
  return `#${seq} ${Math.max(0, Math.round((state.now() - ts) / 1000))}s ago ${opcode} ${shown}`;
}

export function eventRenderer(hooks: Hooks): RenderEvent {
  return (event, state) => {
    const usual = renderEvent(event, state);
    return hooks.renderEvent?.(event, usual, state) ?? usual;
  };
}

export function feed(
  { events, state }: Sdk,
  limit: number,
  includeMovement: boolean,
  render: RenderEvent,
): string {
  return feedOf(events.since(0), limit, includeMovement, (event) => render(event, state));
}

export function feedOf<Entry extends Pick<BridgeEvent, "opcode">>(
  entries: readonly Entry[],
  limit: number,
  includeMovement: boolean,
  render: (entry: Entry) => string,
): string {
  const kept = entries.filter(({ opcode }) => opcode !== "WB_SYNC");
  const wanted = kept.filter(({ opcode }) => includeMovement || !QUIET_OPCODES.includes(opcode));
  let used = 0;
  const lines = wanted.slice(-limit).reverse().map(render)
    .filter((line) => (used += line.length) <= FEED_LIMIT_CHARS).reverse();
  const hidden = `hidden: ${wanted.length - lines.length} older, ${kept.length - wanted.length} of movement`;
  return [`${lines.length} events, newest last; ${hidden}.`, ...lines].join("\n");
}
