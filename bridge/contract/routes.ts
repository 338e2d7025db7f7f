/**
 * The routes' requests and answers. Every request carries `Authorization: Bearer SECRET`, the WebSocket's too,
 * and all but `GET` have a JSON body. A failure is an `ErrorResponse`.
 */
import { z } from "zod";
import { type Acknowledgement, type ActionArguments, type ActionName } from "./actions.ts";
import { characterName } from "./parameters.ts";
import { LIMITS } from "./constants.ts";
import type { ErrorResponse } from "./errors.ts";
import type { BridgeEvent } from "./events.ts";
import type { Guid } from "./view.ts";

const MAX_CREDENTIAL = 16;

const token = z.string().min(LIMITS.minToken).max(LIMITS.maxToken);
const credential = z.string().min(1).max(MAX_CREDENTIAL);
/** An id, or a name in any letter case, such as `night elf`. */
const idOrName = z.union([z.int().min(1).max(0xFF), z.string().min(1).max(32)]);

/** `DELETE /lease` and `DELETE /session`. */
export const tokenRequest = z.strictObject({ token });

export const leaseRequest = tokenRequest.extend({
  account: credential,
  password: credential,
  allowGm: z.boolean().default(false),
  nearsighted: z.boolean().default(false),
  auditsEvents: z.boolean().default(true),
});

/** Race, class and gender count only where the character must be made. After the first, `token` is enough. */
export const sessionRequest = tokenRequest.extend({
  character: characterName.optional(),
  race: idOrName.optional(),
  class: idOrName.optional(),
  gender: z.int().min(0).max(1).default(0),
});

/** The account is that of the token's lease. */
export const charactersRequest = tokenRequest;
export const characterDeleteRequest = tokenRequest.extend({ character: characterName });

/** The action's own arguments stand beside these. */
export const actionEnvelope = z.looseObject({
  token,
  action: z.string().max(64),
  id: z.string().min(1).max(LIMITS.actionId).optional(),
});

const cursor = z.string().regex(/^[0-9a-f]{1,64}:\d{1,15}$/, "a cursor is RUN:SEQ");

/** `until` is in the bridge's clock, like an event's `ts`. */
export const waitRequest = tokenRequest.extend({
  seenSeq: z.int().min(0),
  until: z.number().min(0),
  /** Asks for the events that a stream opened with `since` would begin with. */
  events: z.boolean().default(false),
  since: cursor.optional(),
});

export const eventsQuery = z.object({ token, since: cursor.optional() });

export type TokenRequest = z.input<typeof tokenRequest>;
export type LeaseRequest = z.input<typeof leaseRequest>;
export type SessionRequest = z.input<typeof sessionRequest>;
export type CharacterDeleteRequest = z.input<typeof characterDeleteRequest>;
export type WaitRequest = z.input<typeof waitRequest>;
export type ActionRequest<Name extends ActionName> =
  & { token: string; action: Name; id?: string }
  & ActionArguments<Name>;

export interface TokenResponse {
  readonly ok: true;
  readonly token: string;
}

export interface HealthResponse {
  readonly ok: true;
  readonly protocol: number;
  /** The game client's build. */
  readonly build: number;
  /** False once the bridge is shutting down. */
  readonly ready: boolean;
  readonly now: number;
  readonly startedAtMs: number;
  readonly uptimeMs: number;
  /** The rest is for the operator alone. */
  readonly leases?: number;
  readonly sessions?: number;
  /** Server packets that the client has no use for, and those that it could not read, by opcode. */
  readonly droppedByOpcode?: Readonly<Record<string, number>>;
  readonly undecodableByOpcode?: Readonly<Record<string, number>>;
}

export interface LeaseResponse extends TokenResponse {
  readonly account: string;
  readonly secret: string;
}

export interface SessionResponse extends TokenResponse {
  readonly account: string;
  readonly character: string;
  readonly guid: Guid;
  readonly inWorld: true;
  /** Whether this login made the character. */
  readonly created: boolean;
  /** A stream that has reached this `seq` has seen the character in the world. */
  readonly seq: number;
}

export interface CharacterSummary {
  readonly guid: Guid;
  readonly name: string;
  readonly race: number;
  readonly class: number;
  readonly gender: number;
  readonly level: number;
}

export interface CharactersResponse extends TokenResponse {
  readonly enum: { readonly count: number; readonly characters: readonly CharacterSummary[] };
}

export interface CharacterDeleteResponse extends TokenResponse {
  readonly character: string;
  readonly deleted: true;
}

export type ActionResponse<Name extends ActionName = ActionName> = Acknowledgement<Name> & TokenResponse & {
  readonly action: Name;
  /** The latest event before the action: whatever answers it has a higher `seq`. */
  readonly seq: number;
};

/** Comes when there is an event past `seenSeq`, at `until`, or after `LIMITS.waitMs`. */
export interface WaitResponse extends TokenResponse {
  readonly reason: "event" | "time";
  readonly now: number;
  readonly seq: number;
  /** Where they were asked for. */
  readonly events?: readonly BridgeEvent[];
}

export interface StreamRequest {
  readonly token: string;
  readonly secret: string;
  readonly since?: string;
}

/** What listens to `/events`, over a WebSocket or within one process. */
export interface StreamListener {
  /** One `BridgeEvent` as JSON. */
  message(frame: string): void;
  /** Called once, whichever side closed. */
  closed(): void;
}

/** Opens `/events` within one process. Frames arrive only after it has returned. */
export type OpenStream = (
  request: StreamRequest,
  listener: StreamListener,
) => { readonly ok: true; close(): void } | ErrorResponse;
