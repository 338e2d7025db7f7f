import type { ActionArguments, ActionName } from "../contract/actions.ts";
import type { BridgeEvent, EventData, EventName } from "../contract/events.ts";
import type { ActionResponse } from "../contract/routes.ts";
import { EventTimeoutError, notInWorld, RequestError, TransportError } from "./errors.ts";
import { type Events } from "./events.ts";
import type { Link } from "./link.ts";
import type { State } from "./state.ts";
import { DEFAULT_WAIT_MS } from "./waiting.ts";

/** A few ticks: most answers come within it, and a server sends changed fields this long after a receipt. */
const PROMPT_MS = 300;

/** The events that came after an action. */
export class Heard {
  constructor(readonly events: Events, readonly seq: number) {}

  all<Name extends EventName>(opcode: Name, test?: (data: EventData[Name]) => unknown): EventData[Name][] {
    const named = this.events.since(this.seq).filter((event) => event.opcode === opcode);
    return named.map(({ data }) => data as EventData[Name]).filter((data) => !test || test(data));
  }

  first<Name extends EventName>(
    opcode: Name,
    test?: (data: EventData[Name]) => unknown,
  ): EventData[Name] | undefined {
    return this.all(opcode, test)[0];
  }
}

/** What a helper works with, for the length of one call. */
export class Game {
  constructor(
    readonly link: Link,
    readonly events: Events,
    readonly state: State,
    readonly signal: AbortSignal | undefined,
  ) {}

  /** Tries twice under one id, so that a dropped connection neither loses the action nor doubles it. */
  async act<Name extends ActionName>(
    action: Name,
    args: ActionArguments<Name>,
  ): Promise<ActionResponse<Name>> {
    const body = { ...args, action, id: crypto.randomUUID() };
    try {
      return await this.link.request("POST", "/action", body, this.signal);
    } catch (error) {
      if (!(error instanceof TransportError)) throw error;
      return await this.link.request("POST", "/action", body, this.signal);
    }
  }

  /**
   * For an action whose answer names no request. The answer to an earlier one that was given up on may still be
   * waiting for the realm's database, and must not pass for this one's.
   */
  async actAfterSync<Name extends ActionName>(
    action: Name,
    args: ActionArguments<Name>,
  ): Promise<ActionResponse<Name>> {
    await this.sync();
    return await this.act(action, args);
  }

  heardAfter({ seq }: { seq: number }): Heard {
    return new Heard(this.events, seq);
  }

  /** Sends an action and gives the first truthy `verdict`, or undefined where the server ignored it. */
  async ask<Name extends ActionName, T>(
    action: Name,
    args: ActionArguments<Name>,
    verdict: (heard: Heard) => T,
  ): Promise<NonNullable<T> | undefined> {
    const heard = this.heardAfter(await this.act(action, args));
    return await this.answer(() => verdict(heard));
  }

  /** Sends an action, and gives all that came of it once the server has dealt with it. */
  async settle<Name extends ActionName>(action: Name, args: ActionArguments<Name>): Promise<Heard> {
    const heard = this.heardAfter(await this.act(action, args));
    await this.sync();
    return heard;
  }

  /** Waits for `verdict` until the server is known to have dealt with all that was sent. */
  async answer<T>(verdict: () => T): Promise<NonNullable<T> | undefined> {
    const prompt = await this.until(verdict, PROMPT_MS);
    if (prompt) return prompt;
    await this.sync();
    return await this.until(verdict, PROMPT_MS);
  }

  /** Resolves once the server has dealt with all that was sent, and its answers are here. */
  async sync(): Promise<void> {
    const sent = await this.#syncOnArrival(), heard = this.heardAfter(sent);
    await this.expect(
      "answer from the server",
      () => heard.first("WB_SYNC", (s) => s.syncId === sent.syncId),
    );
  }

  /** As `events.until`, but it throws once the character has left the world. */
  until<T>(look: (event?: BridgeEvent) => T, timeout: number): Promise<NonNullable<T> | undefined> {
    return this.events.until((event) => {
      if (!this.state.inWorld) throw notInWorld();
      return look(event);
    }, { timeout, signal: this.signal });
  }

  async expect<T>(what: string, look: () => T, timeout: number = DEFAULT_WAIT_MS): Promise<NonNullable<T>> {
    const found = await this.until(look, timeout);
    if (found) return found;
    const lost = this.events.connected ? "" : " The event stream is lost.";
    throw new EventTimeoutError(`No ${what} within ${timeout} ms.${lost}`);
  }

  async sleep(ms: number): Promise<void> {
    if (ms > 0) await this.until(() => false, ms);
  }

  waitOutGlobalCooldown(): Promise<void> {
    return this.sleep(this.state.peek().globalCooldownEndsAt - this.state.now());
  }

  /** A hearthstone or a portal may have put the character between two maps, where it can do nothing. */
  async #syncOnArrival(): Promise<ActionResponse<"sync">> {
    for (let waitedMs = 0;; waitedMs += PROMPT_MS) {
      try {
        return await this.act("sync", {});
      } catch (error) {
        const isOnItsWay = error instanceof RequestError && error.code === "not_in_world";
        if (!isOnItsWay || waitedMs >= DEFAULT_WAIT_MS) throw error;
        await this.sleep(PROMPT_MS);
      }
    }
  }

  /** The same, for tidying up after the signal has aborted. */
  unabortable(): Game {
    return new Game(this.link, this.events, this.state, undefined);
  }
}
