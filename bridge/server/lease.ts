/** One agent's right to play one character, and the session in which it does. */
import type { z } from "zod";
import type { ClientEvent } from "../client/events.ts";
import { checkAction, type EndReason, GameClient } from "../client/game_client.ts";
import { type CharacterScreen, realmFull, withCharacterScreen } from "../client/login/character_screen.ts";
import type { Account, ClientOptions } from "../client/options.ts";
import { LIMITS } from "../contract/constants.ts";
import { Refusal } from "../contract/errors.ts";
import type { BridgeEvent } from "../contract/events.ts";
import type { ActionResponse, leaseRequest, sessionRequest, SessionResponse } from "../contract/routes.ts";
import type { View } from "../contract/view.ts";
import { ActionGate } from "./action_gate.ts";
import type { Audit, AuditRecord } from "./audit.ts";
import { EventStream } from "./event_stream.ts";
import { leaseIdOf } from "./secrets.ts";

export type Terms = z.output<typeof leaseRequest>;
export type Wish = z.output<typeof sessionRequest>;

export interface LeaseOptions extends ClientOptions {
  readonly audit: Audit;
  onEvent?(leaseId: string, event: BridgeEvent): void;
}

interface Login {
  readonly character: string;
  readonly abort: AbortController;
  readonly done: Promise<void>;
}

export class Lease {
  readonly id: string;
  readonly events: EventStream;
  readonly #gate: ActionGate;
  #character?: string;
  #wasCreated = false;
  #login?: Login;
  /** In a full realm's queue, and otherwise 0. */
  #place = 0;
  #client?: GameClient;
  #lastUsed = 0;

  constructor(readonly options: LeaseOptions, public terms: Terms) {
    this.id = leaseIdOf(terms.token);
    this.events = new EventStream(options.clock);
    this.#gate = new ActionGate(options.clock);
  }

  /** Whether it is in the world or on its way there. */
  get isActive(): boolean {
    return this.#login !== undefined || this.#client?.isOpen === true;
  }

  get view(): View | undefined {
    return this.#client?.view;
  }

  markUsed(): void {
    this.#lastUsed = this.options.clock.now();
  }

  endIfAbandoned(): void {
    if (this.events.hasListeners) this.markUsed();
    else if (this.options.clock.now() - this.#lastUsed >= LIMITS.abandonedMs) {
      void this.endSession("abandoned");
    }
  }

  /** Requests that overlap share one login. */
  async openSession(wish: Wish): Promise<SessionResponse> {
    const character = this.characterFor(wish);
    if (!this.isActive) {
      const abort = new AbortController();
      const done = this.#logIn({ ...wish, character }, abort.signal).finally(() => this.#login = undefined);
      this.#login = { character, abort, done };
    }
    if (this.#login) await this.#unlessQueued(this.#login.done);
    const { token, account } = this.terms, { name, guid } = this.#openClient().character;
    return {
      ok: true,
      token,
      account,
      character: name,
      guid,
      inWorld: true,
      created: this.#wasCreated,
      seq: this.events.seq,
    };
  }

  characterFor({ character: asked }: Wish): string {
    const kept = this.#character ?? this.#login?.character, character = kept ?? asked;
    if (character === undefined) {
      throw new Refusal("missing_character", "Name the character to play.", "character");
    }
    if (asked !== undefined && asked.toLowerCase() !== character.toLowerCase()) {
      throw new Refusal("character_mismatch", `This lease plays ${character}, and no other.`, "character");
    }
    return character;
  }

  /** Disconnects, at which the world saves the character. */
  async endSession(reason: EndReason): Promise<void> {
    this.#login?.abort.abort(new Refusal("login_failed", `The session was ${reason} while logging in.`));
    await this.#login?.done.catch(() => {});
    this.#client?.close(reason);
  }

  act(name: string, given: unknown, id: string | undefined): ActionResponse {
    this.#gate.admit();
    try {
      const { action, args } = checkAction(name, given);
      return this.#gate.once(id, [action, args], () => {
        const seq = this.events.seq, acknowledgement = this.#openClient().act(action, args) as object;
        this.record("action", { action, id, args, afterSeq: seq });
        return { ok: true, action, token: this.terms.token, seq, ...acknowledgement };
      });
    } catch (error) {
      if (error instanceof Refusal) this.record("action", { action: name, id, refused: error.code });
      throw error;
    }
  }

  record(kind: AuditRecord["kind"], details: object): void {
    this.options.audit.write(this.id, { kind, ts: this.options.clock.unixMs(), ...details });
  }

  /** A request cannot wait as long as a queue may last, so it ends, and the login goes on without it. */
  #unlessQueued(login: Promise<void>): Promise<void> {
    const { promise, reject } = Promise.withResolvers<never>();
    const timer = this.options.clock.after(LIMITS.queuedMs, () => {
      if (this.#place > 0) reject(realmFull(this.#place, "It keeps its place: ask again to go on waiting."));
    });
    return Promise.race([login, promise]).finally(() => timer.cancel());
  }

  async #logIn(wish: Wish & { character: string }, signal: AbortSignal): Promise<void> {
    const account: Account = this.terms;
    const onEvent = (event: ClientEvent): void => {
      const published = this.events.publish(event);
      if (this.terms.auditsEvents) this.record("event", published);
      this.options.onEvent?.(this.id, published);
    };
    const enter = async (screen: CharacterScreen): Promise<GameClient> => {
      const { character, created } = await screen.findOrCreate(wish);
      this.#character = character.name;
      this.#wasCreated = created;
      this.record("session", { character: character.name, created });
      return GameClient.enter(screen, character, {
        onEvent,
        nearsighted: this.terms.nearsighted,
        allowGm: () => this.terms.allowGm,
      });
    };
    this.#client = await withCharacterScreen(
      this.options,
      account,
      enter,
      signal,
      (place) => this.#place = place,
    )
      .finally(() => this.#place = 0);
  }

  #openClient(): GameClient {
    if (this.#client?.isOpen) return this.#client;
    if (this.#login) throw new Refusal("not_in_world", "The character is still logging in.");
    if (this.#client) {
      throw new Refusal("session_gone", "The character has left the world. POST /session brings it back.");
    }
    throw new Refusal("no_session", "Log in first, with POST /session.");
  }
}
