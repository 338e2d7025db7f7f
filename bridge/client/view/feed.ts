/**
 * Publishes the view's changes, and then the events that came with them. Both are worked out only when they are
 * published, which may ask the server for names; the feed then waits for those and works them out again.
 */
import type { Clock, Timer } from "../../../lib/clock.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import { logger } from "../../../lib/log.ts";
import { Opcode } from "../../../world/protocol/opcodes.ts";
import { LiveView } from "../../contract/live_view.ts";
import { BRIDGE_OPCODES } from "../../contract/constants.ts";
import type { View } from "../../contract/view.ts";
import type { ClientEvent, ClientEventData, ClientEventName } from "../events.ts";
import { patchFor, type ViewSource, wholeView } from "./patch.ts";

/** A server may never answer a query. */
const MAX_HOLD_MS = 1000;
/** What a server sends before it lets us into the world must not pile up without end. */
const MAX_QUEUED_EVENTS = 10_000;
const OPCODE_IDS = { ...Opcode, ...BRIDGE_OPCODES };
const log = logger("client");

export class Feed {
  #view?: LiveView;
  readonly #touched = new Set<Guid>();
  readonly #strayed = new Set<Guid>();
  readonly #awaited = new Set<unknown>();
  #queued: (() => ClientEvent)[] = [];
  #mode: "paused" | "whole" | "patches" | "ended" = "paused";
  #isScheduled = false;
  #hold?: Timer;

  constructor(
    private readonly clock: Clock,
    private readonly source: ViewSource,
    private readonly publish: (event: ClientEvent) => void,
  ) {}

  /** As of the last event published. The next one may change it. */
  get view(): View | undefined {
    return this.#view?.current;
  }

  /** `data` may be called more than once. */
  emit<Name extends ClientEventName>(opcode: Name, data: () => ClientEventData[Name]): void {
    if (this.#mode === "ended" || this.#queued.length >= MAX_QUEUED_EVENTS) return;
    this.#queued.push(() => eventOf(opcode, data()));
    this.#schedule();
  }

  /** The object came, changed or went. */
  touch(guid: Guid): void {
    this.#touched.add(guid);
    this.#schedule();
  }

  /** Nothing but its place has changed. */
  touchPlace(guid: Guid): void {
    this.#strayed.add(guid);
    this.#schedule();
  }

  touchAll(): void {
    for (const guid of this.source.guids()) this.touch(guid);
  }

  /** Holds the feed until the query is settled or cancelled. */
  expect(query: unknown): void {
    this.#awaited.add(query);
  }

  settle(query: unknown): void {
    // An answer that comes late may concern anything that has been published without it.
    if (this.#awaited.delete(query)) this.#schedule();
    else this.touchAll();
  }

  cancel(query: unknown): void {
    if (this.#awaited.delete(query)) this.#schedule();
  }

  /** Between two maps there is no view. */
  pause(): void {
    this.#flush(true);
    if (this.#mode !== "ended") this.#mode = "paused";
  }

  /** Goes on with the whole view. */
  restart(): void {
    if (this.#mode !== "ended") this.#mode = "whole";
    this.#schedule();
  }

  end(data: ClientEventData["WB_SESSION_ENDED"]): void {
    if (this.#mode === "patches") this.#flush(true);
    this.#hold?.cancel();
    this.#mode = "ended";
    const wasInWorld = this.view !== undefined;
    this.#view = undefined;
    if (wasInWorld) this.publish(eventOf("WB_SESSION_ENDED", data));
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      this.#flush(false);
    });
  }

  #flush(isOverdue: boolean): void {
    if (this.#mode === "paused" || this.#mode === "ended") return;
    if (this.#hold && this.#awaited.size > 0 && !isOverdue) return;
    const events = [() => this.#viewEvent(), ...this.#queued].flatMap(workOut);
    if (this.#awaited.size > 0 && !isOverdue) {
      this.#hold ??= this.clock.after(MAX_HOLD_MS, () => this.#flush(true));
      return;
    }
    this.#hold?.cancel();
    this.#hold = undefined;
    this.#awaited.clear();
    this.#touched.clear();
    this.#strayed.clear();
    this.#queued = [];
    this.#mode = "patches";
    for (const event of events) {
      if (event.opcode === "WB_SESSION_STATE") this.#view = event.data.view && new LiveView(event.data.view);
      if (event.opcode === "WB_VIEW") this.#view?.apply(event.data);
      this.publish(event);
    }
  }

  #viewEvent(): ClientEvent | undefined {
    if (this.#mode === "whole" || !this.view) {
      return eventOf("WB_SESSION_STATE", { inWorld: true, view: wholeView(this.source) });
    }
    const patch = patchFor(this.view, this.source, { touched: this.#touched, strayed: this.#strayed });
    return Object.keys(patch).length > 0 ? eventOf("WB_VIEW", patch) : undefined;
  }
}

function eventOf<Name extends ClientEventName>(opcode: Name, data: ClientEventData[Name]): ClientEvent {
  return { opcode, opcodeId: OPCODE_IDS[opcode], data } as ClientEvent;
}

/** Whatever a server sends costs at most its own event, never the process. */
function workOut(event: () => ClientEvent | undefined): ClientEvent | [] {
  try {
    return event() ?? [];
  } catch (error) {
    log.error("An event was lost: {error}", { error });
    return [];
  }
}
