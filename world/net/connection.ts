import { ByteReader, WireError } from "../../lib/bytes.ts";
import { randomBytes } from "../../lib/crypto.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Link, Peer } from "../../lib/net/network.ts";
import { TokenBucket } from "../../lib/token_bucket.ts";
import type { Packet } from "../protocol/framing.ts";
import type { Guid } from "../protocol/guid.ts";
import { decodeBody } from "../protocol/message.ts";
import { ACCOUNT_DATA_TYPES } from "../protocol/messages/account_data.ts";
import * as screen from "../protocol/messages/characters.ts";
import { CMSG_NAME_QUERY, SMSG_NAME_QUERY_RESPONSE } from "../protocol/messages/queries.ts";
import * as session from "../protocol/messages/session.ts";
import { Opcode, opcodeName } from "../protocol/opcodes.ts";
import type { Applicant } from "./admission.ts";
import { Channel } from "./channel.ts";
import { ChannelOutlet } from "./channel_outlet.ts";
import { type Account, addonAnswers, admissionAnswer, authenticate } from "./handshake.ts";

import type { Lobby, Seat, SeatHolder } from "./lobby.ts";
import { Stay } from "./stay.ts";

export const HANDSHAKE_MS = 30_000;
/** A client pings every 30 seconds. */
export const SILENCE_MS = 5 * 60_000;
/** Each is a query, on the connections to the database that saving needs too. */
export const SCREEN_REQUESTS_PER_SECOND = 5;
export const SCREEN_REQUEST_BURST = 100;

/** What is answered here, besides the handshake and pings, and never reaches the simulation. */
export const LOBBY_OPCODES: readonly number[] = [
  Opcode.CMSG_NAME_QUERY,
  Opcode.CMSG_CHAR_ENUM,
  Opcode.CMSG_CHAR_CREATE,
  Opcode.CMSG_CHAR_DELETE,
  Opcode.CMSG_CHAR_RENAME,
  Opcode.CMSG_PLAYER_LOGIN,
];

/** One client, from the handshake through the character screen to the world and back. */
export class Connection implements Peer, SeatHolder, Applicant {
  readonly #channel: Channel;
  readonly #seed = new ByteReader(randomBytes(4)).u32();
  readonly #screenRequests: TokenBucket;
  #account: Account | undefined;
  #stay: Stay | undefined;
  /** A client sends its settings, once for each type, when its character has already left. */
  #lastStay: { readonly characterId: number; latePackets: number } | undefined;
  /** The request being answered. Further packets wait for it, so that they are answered in order. */
  #request: Promise<void> | undefined;
  #isClosed = false;
  /** In the queue, where nothing but a ping is answered. 0 once it is let in. */
  #place = 0;
  #isGreeted = false;

  constructor(
    private readonly lobby: Lobby,
    private readonly link: Link,
    private readonly onKnown: () => void,
    private readonly onFinished: () => void,
  ) {
    this.#screenRequests = new TokenBucket(
      SCREEN_REQUESTS_PER_SECOND,
      SCREEN_REQUEST_BURST,
      lobby.clock.now(),
    );
    this.#channel = new Channel(link, lobby.clock, () => this.#drop("it does not read what it is sent"));
    this.#channel.send(session.SMSG_AUTH_CHALLENGE, { seed: this.#seed });
  }

  get isAuthenticated(): boolean {
    return this.#account !== undefined;
  }

  received(bytes: Uint8Array): void {
    try {
      this.#channel.take(bytes);
      this.#readPackets();
    } catch (error) {
      this.#drop(messageOf(error));
    }
  }

  closed(): void {
    this.#isClosed = true;
    this.#stay?.end("disconnect");
    void this.#settled().then(() => {
      const { seats } = this.lobby, account = this.#account;
      if (account && seats.get(account.id) === this) seats.delete(account.id);
      if (account) this.lobby.admission.leave(account.id, this);
      this.onFinished();
    });
  }

  /** The character leaves as after any lost connection, so a second login is no way out of a fight. */
  yieldSeat(): Promise<void> {
    this.#close();
    this.#stay?.end("disconnect");
    return this.#settled();
  }

  evict(): Promise<void> {
    this.#stay?.end("evict");
    return this.yieldSeat();
  }

  seat(): Seat | undefined {
    if (!this.#account) return undefined;
    const { id: accountId, name, gmLevel } = this.#account;
    const setLevel = (level: number): void => {
      this.#account = { ...this.#account!, gmLevel: level };
      this.#stay?.setLevel(level);
    };
    return {
      accountId,
      accountName: name,
      level: gmLevel,
      host: this.link.remoteHost,
      setLevel,
      evict: () => this.evict(),
    };
  }

  moveTo(place: number): void {
    this.#place = place;
    if (this.#isGreeted) this.#channel.send(session.SMSG_AUTH_RESPONSE, admissionAnswer(place, false));
  }

  dropIfSilent(): void {
    const silentMs = this.lobby.clock.now() - this.#channel.lastHeardAt;
    if (silentMs > (this.#account ? SILENCE_MS : HANDSHAKE_MS)) this.#drop("it has been silent for too long");
  }

  async #settled(): Promise<void> {
    await this.#request;
    await this.#stay?.ended;
  }

  #close(): void {
    this.#isClosed = true;
    this.link.close();
  }

  #drop(cause: string): void {
    if (!this.#isClosed) this.lobby.warn("Dropped {host}: {cause}", { host: this.link.remoteHost, cause });
    this.#close();
  }

  #readPackets(): void {
    for (let packet; !this.#isClosed && !this.#request && (packet = this.#channel.next());) {
      this.#request = this.#route(packet)
        ?.then(() => {
          this.#request = undefined;
          this.#readPackets();
        })
        .catch((error) => this.#drop(messageOf(error)));
    }
  }

  /** Returns a promise where the answer takes time. */
  #route(packet: Packet): Promise<void> | undefined {
    const { opcode, body } = packet;
    if ((opcode === Opcode.CMSG_AUTH_SESSION) === this.isAuthenticated) {
      throw new WireError(`${opcodeName(opcode)} came out of order`);
    }
    if (!this.#account) return this.#authenticate(body);
    if (opcode === Opcode.CMSG_PING) {
      this.#channel.send(session.SMSG_PONG, decodeBody(session.CMSG_PING, body));
    } else if (this.#place > 0) return;
    else if (opcode === Opcode.CMSG_NAME_QUERY) {
      this.#tellName(decodeBody(CMSG_NAME_QUERY, body).guid);
    } else if (this.#stay) this.#stay.forward(packet);
    else return this.#atCharacterScreen(this.#account.id, packet);
  }

  async #authenticate(body: Uint8Array): Promise<void> {
    const { accounts, seats, admission } = this.lobby, claim = decodeBody(session.CMSG_AUTH_SESSION, body);
    const account = await authenticate(accounts, claim, this.#seed, this.link.remoteHost);
    if (typeof account === "number" || !admission.isOpenTo(account.gmLevel)) {
      const result = typeof account === "number" ? account : session.AuthResult.UNAVAILABLE;
      this.#channel.send(session.SMSG_AUTH_RESPONSE, { result, details: new Uint8Array(0) });
      return this.#close();
    }
    if (this.#isClosed) return;
    this.#account = account;
    this.onKnown();
    const older = seats.get(account.id);
    seats.set(account.id, this);
    this.#place = admission.arrive(account.id, account.gmLevel, this);
    await older?.yieldSeat();
    this.#channel.startCipher(account.sessionKey);
    this.#channel.send(session.SMSG_ADDON_INFO, addonAnswers(claim));
    this.#channel.send(session.SMSG_AUTH_RESPONSE, admissionAnswer(this.#place, true));
    this.#isGreeted = true;
  }

  async #atCharacterScreen(accountId: number, { opcode, body }: Packet): Promise<void> {
    const characters = this.lobby.screen, channel = this.#channel;
    if (LOBBY_OPCODES.includes(opcode) && !this.#screenRequests.take(this.lobby.clock.now())) {
      throw new WireError(
        `it made more than ${SCREEN_REQUESTS_PER_SECOND} requests a second at the character screen`,
      );
    }
    switch (opcode) {
      case Opcode.CMSG_CHAR_ENUM:
        return channel.send(screen.SMSG_CHAR_ENUM, { characters: await characters.list(accountId) });
      case Opcode.CMSG_CHAR_CREATE: {
        const wanted = decodeBody(screen.CMSG_CHAR_CREATE, body);
        return channel.send(screen.SMSG_CHAR_CREATE, { result: await characters.create(accountId, wanted) });
      }
      case Opcode.CMSG_CHAR_DELETE: {
        const { guid } = decodeBody(screen.CMSG_CHAR_DELETE, body);
        return channel.send(screen.SMSG_CHAR_DELETE, { result: await characters.delete(accountId, guid) });
      }
      case Opcode.CMSG_CHAR_RENAME: {
        const wanted = decodeBody(screen.CMSG_CHAR_RENAME, body);
        return channel.send(screen.SMSG_CHAR_RENAME, await characters.rename(accountId, wanted));
      }
      case Opcode.CMSG_PLAYER_LOGIN: {
        const { guid } = decodeBody(screen.CMSG_PLAYER_LOGIN, body),
          release = await this.lobby.absences.claim(Number(guid));
        return this.#enterWorld(accountId, guid).finally(() =>
          void Promise.resolve(this.#stay?.ended).then(release)
        );
      }
      case Opcode.CMSG_UPDATE_ACCOUNT_DATA:
        if (!this.#lastStay || this.#lastStay.latePackets++ >= ACCOUNT_DATA_TYPES) return;
        return this.lobby.ticker.submit({
          kind: "packet",
          characterId: this.#lastStay.characterId,
          packet: { opcode, body: body.slice() },
        });
      default:
        this.lobby.countIgnored(opcode);
    }
  }

  async #enterWorld(accountId: number, guid: Guid): Promise<void> {
    const { ticker, saves } = this.lobby, channel = this.#channel;
    const character = await this.lobby.screen.load(accountId, guid);
    if (!character) {
      return channel.send(screen.SMSG_CHARACTER_LOGIN_FAILED, { result: screen.LoginFailure.NO_CHARACTER });
    }
    if (this.#isClosed) return;
    const { name, gmLevel } = this.#account!;
    const outlet = new ChannelOutlet(
      channel,
      saves,
      () => this.#drop("it has waited too long for the database"),
    );
    this.#stay = new Stay(ticker, saves, character, { name, level: gmLevel }, outlet);
    void this.#stay.ended.then((how) => {
      this.#stay = undefined;
      this.#lastStay = { characterId: character.id, latePackets: 0 };
      if (how === "left") channel.send(session.SMSG_LOGOUT_COMPLETE, {});
      else if (how === "refused") {
        channel.send(screen.SMSG_CHARACTER_LOGIN_FAILED, { result: screen.LoginFailure.FAILED });
      } else this.#close();
    });
  }

  #tellName(guid: Guid): void {
    const character = this.lobby.roster.get(Number(guid));
    if (character) this.#channel.send(SMSG_NAME_QUERY_RESPONSE, { ...character, guid, realm: "" });
  }
}
