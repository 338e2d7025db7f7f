/** Logging on as far as the character screen, and what can be done there. */
import type { ClientMessage, ServerMessage } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { LIMITS } from "../../contract/constants.ts";
import { Refusal } from "../../contract/errors.ts";
import type { CharacterSummary } from "../../contract/routes.ts";
import type { Named } from "../../contract/view.ts";
import { Connection } from "../connection.ts";
import type { Account, ClientOptions } from "../options.ts";
import { reasonFor } from "../reasons.ts";
import { Deadline } from "./deadline.ts";
import { keepAlive, shakeHands } from "./handshake.ts";
import { logOn } from "./logon.ts";

const PLAIN_LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };

const CREATE_HINTS: Readonly<Record<number, string>> = {
  [m.CharacterResult.NAME_IN_USE]: "Someone else has this name. Choose another.",
  [m.CharacterResult.CREATE_FAILED]: "This realm may not have that class for that race.",
  [m.CharacterResult.OTHER_FACTION]: "An account's characters here must all be of one faction.",
  [m.CharacterResult.TOO_MANY_CHARACTERS]: "The account has ten characters already.",
};

/** Race and class are ids or names, and count only where the character must be made. */
export interface CharacterWish {
  readonly character: string;
  readonly race?: number | string;
  readonly class?: number | string;
  readonly gender?: number;
}

export function realmFull(place: number, advice: string): Refusal {
  return new Refusal(
    "realm_full",
    `The realm is full, and this account is number ${place} in its queue. ${advice}`,
  );
}

/**
 * Logs on, does `work` within the login's time, and disconnects unless `work` entered the world. With `onQueued`
 * it waits in a full realm's queue for however long, and tells each place, and then 0. Without, it gives up.
 */
export async function withCharacterScreen<T>(
  options: ClientOptions,
  account: Account,
  work: (screen: CharacterScreen) => Promise<T>,
  signal?: AbortSignal,
  onQueued?: (place: number) => void,
): Promise<T> {
  const deadline = new Deadline(options.clock, LIMITS.loginMs, signal);
  const connection = new Connection(options.tally), screen = new CharacterScreen(options, connection);
  const turnedAway = Promise.withResolvers<never>();
  let isKept = false, wasQueued = false;
  const wait = (place: number): void => {
    if (!onQueued) return turnedAway.reject(realmFull(place, "Try again later."));
    if (!wasQueued) keepAlive(connection, options.clock);
    wasQueued = true;
    deadline.pause();
    onQueued(place);
  };
  try {
    const { sessionKey, world } = await logOn(options, account, deadline);
    await Promise.all([
      deadline.race(
        Promise.race([shakeHands(connection, account.account, sessionKey, wait), turnedAway.promise]),
      ),
      deadline.connect(options.network, "world server", world, (link) => connection.attach(link)),
    ]);
    if (wasQueued) {
      deadline.restart();
      onQueued!(0);
    } else keepAlive(connection, options.clock);
    const result = await deadline.race(work(screen));
    isKept = screen.isLeft;
    return result;
  } finally {
    deadline.cancel();
    if (!isKept) connection.close();
  }
}

export class CharacterScreen {
  /** Set by whoever takes the connection into the world. */
  isLeft = false;

  constructor(readonly options: ClientOptions, readonly connection: Connection) {}

  async list(): Promise<CharacterSummary[]> {
    const { characters } = await this.#ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM);
    return characters.map(({ guid, name, race, class: classId, gender, level }) => (
      { guid: String(guid), name, race, class: classId, gender, level }
    ));
  }

  async findOrCreate(wish: CharacterWish): Promise<{ character: CharacterSummary; created: boolean }> {
    const found = await this.#find(wish.character);
    if (found) return { character: found, created: false };
    await this.#create(wish);
    return { character: await this.#demand(wish.character), created: true };
  }

  async delete(name: string): Promise<CharacterSummary> {
    const character = await this.#demand(name);
    const { result } = await this.#ask(
      m.CMSG_CHAR_DELETE,
      { guid: BigInt(character.guid) },
      m.SMSG_CHAR_DELETE,
    );
    if (result === m.CharacterResult.DELETED) return character;
    throw new Refusal("char_delete_failed", `The realm refused: ${reasonFor(m.CharacterResult, result)}.`);
  }

  async #create(wish: CharacterWish): Promise<void> {
    const { races, classes } = this.options.clientData.tables;
    const { result } = await this.#ask(m.CMSG_CHAR_CREATE, {
      name: wish.character,
      race: idOf("race", wish.race, [...races.values()]),
      class: idOf("class", wish.class, [...classes.values()]),
      gender: wish.gender ?? 0,
      appearance: PLAIN_LOOKS,
    }, m.SMSG_CHAR_CREATE);
    if (result === m.CharacterResult.CREATED) return;
    const refusal = `The realm would not make ${wish.character}: ${reasonFor(m.CharacterResult, result)}.`;
    throw new Refusal("char_create_failed", `${refusal} ${CREATE_HINTS[result] ?? ""}`.trim());
  }

  async #find(name: string): Promise<CharacterSummary | undefined> {
    return (await this.list()).find((each) => each.name.toLowerCase() === name.toLowerCase());
  }

  async #demand(name: string): Promise<CharacterSummary> {
    const character = await this.#find(name);
    if (character) return character;
    throw new Refusal("character_not_found", `The account has no character named ${name}.`, "character");
  }

  #ask<Question, Answer>(
    question: ClientMessage<Question>,
    body: Question,
    answer: ServerMessage<Answer>,
  ): Promise<Answer> {
    this.connection.send(question, body);
    return this.connection.next(answer);
  }
}

/** An id goes to the server as it is, since the server may know more than our tables do. */
function idOf(param: string, given: number | string | undefined, known: readonly Named[]): number {
  if (typeof given === "number") return given;
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const match = known.find(({ name }) => letters(name) === letters(given ?? ""));
  if (match) return match.id;
  const choices = known.map(({ id, name }) => `${name} (${id})`).join(", ");
  const fault = given
    ? `There is no ${param} ${JSON.stringify(given)} here`
    : `A new character needs a ${param}`;
  throw new Refusal("invalid_race_class", `${fault}. This realm offers: ${choices}.`, param);
}
