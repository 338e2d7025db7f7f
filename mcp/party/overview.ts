/** What `state_summary` and `recent_events` show of all the characters at once. */
import type { BridgeEvent } from "../../bridge/contract/events.ts";
import type { Sdk, State } from "../../bridge/sdk/mod.ts";
import { feedOf, type RenderEvent } from "../feed.ts";
import { condition } from "../summary/mod.ts";
import type { Party } from "./party.ts";

/** How far apart two characters may hear of one thing. */
const SAME_MOMENT_MS = 500;

interface Heard extends BridgeEventHead {
  readonly event: BridgeEvent;
  readonly state: State;
  readonly by: string[];
}

type BridgeEventHead = Pick<BridgeEvent, "opcode" | "ts">;

export function rollUp({ players, options }: Party): string {
  const lines = [...players].map(([name, { sdk }]) =>
    sdk?.state.inWorld
      ? describeCharacter(sdk.state)
      : `${name} has left the world; a call that names them brings them back.`
  );
  return [`${players.size} of ${options.maxCharacters} characters are logged in:`, ...lines].join("\n- ");
}

export function describeCharacter(state: State): string {
  const { name, level, race, class: class_, health, maxHealth, powerType, power, maxPower } = state.self;
  const { position: { x, y }, area, map } = state.self;
  return `${name}, level ${level} ${race.name} ${class_.name}, health ${health}/${maxHealth}, ` +
    `${powerType} ${power}/${maxPower}, at x ${x.toFixed(0)}, y ${
      y.toFixed(0)
    }, ${area.name} (map ${map}). ` +
    condition(state);
}

/** An event that several heard is one line. Each line ends with who heard it. */
export function mergedFeed(
  party: Party,
  limit: number,
  includeMovement: boolean,
  render: RenderEvent,
): string {
  const alike = new Map<string, Heard[]>();
  for (const [name, { sdk }] of party.players) if (sdk) gather(name, sdk, alike);
  const heard = [...alike.values()].flat().sort((a, b) => a.ts - b.ts || a.event.seq - b.event.seq);
  return feedOf(
    heard,
    limit,
    includeMovement,
    ({ event, state, by }) => `${render(event, state)} [${by.join(", ")}]`,
  );
}

function gather(name: string, { events, state }: Sdk, alike: Map<string, Heard[]>): void {
  for (const event of events.since(0)) {
    const { opcode, ts, data } = event, key = opcode + JSON.stringify(data), others = alike.get(key) ?? [];
    const same = others.find((other) =>
      Math.abs(other.ts - ts) <= SAME_MOMENT_MS && !other.by.includes(name)
    );
    if (same) same.by.push(name);
    else others.push({ opcode, ts, event, state, by: [name] });
    alike.set(key, others);
  }
}
