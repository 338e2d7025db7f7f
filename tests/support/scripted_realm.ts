/**
 * The real logon server before a world server that does only what a test tells it to. It is for what our own
 * world never does: replaying another server, ill-formed packets, silence.
 */
import { MemoryAccounts } from "../../auth/accounts/memory.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { MemoryRealms } from "../../auth/realms/memory.ts";
import { startAuthServer } from "../../auth/server.ts";
import type { ClientEvent, ClientEventData, ClientEventName } from "../../bridge/client/events.ts";
import { type GameClient, logIn } from "../../bridge/client/game_client.ts";
import type { ClientOptions } from "../../bridge/client/options.ts";
import type { MapGeography } from "../../data/client/geography.ts";
import { starterTables } from "../../data/starter/client_tables.ts";
import { floatToBits } from "../../lib/bytes.ts";
import { remainingBytes } from "../../lib/layout.ts";
import { MemoryNetwork } from "../../lib/net/memory.ts";
import type { Link, Peer } from "../../lib/net/network.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { CLIENT_MESSAGES } from "../../world/protocol/catalogue.ts";
import { HeaderCipher } from "../../world/protocol/cipher.ts";
import { FIELD_COUNTS, ObjectField, ObjectType, UnitField } from "../../world/protocol/fields.ts";
import { PacketReader } from "../../world/protocol/framing.ts";
import * as wire from "../../world/protocol/message.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { BASE_SPEEDS } from "../../world/protocol/movement_info.ts";
import { type UpdateBlock, UpdateFlag, UpdateType } from "../../world/protocol/update_block.ts";

export const PASSWORD = "hunter2pass";
export const ORIGIN = { x: 0, y: 0, z: 0, orientation: 0 };
const AUTH = { host: "127.0.0.1", port: 3724 }, WORLD = { host: "127.0.0.1", port: 8085 };

export const PLAIN: MapGeography = {
  groundHeight: () => 0,
  areaAt: () => 0,
  liquidAt: () => undefined,
  isIndoors: () => false,
  isInSight: () => true,
  findRoute: (from, to) => ({ status: "complete", points: [from, to] }),
};

type Fields = Readonly<Record<number, number>>;

export function valuesBlock(guid: bigint, fields: Fields): UpdateBlock {
  const maskWords = Math.ceil(FIELD_COUNTS[ObjectType.PLAYER] / 32);
  const indexes = Object.keys(fields).map(Number);
  return { type: UpdateType.VALUES, guid, fields: { maskWords, indexes, values: Object.values(fields) } };
}

export function createBlock(guid: bigint, objectType: ObjectType, fields: Fields = {}): UpdateBlock {
  const living = { info: { flags: 0, time: 0, pose: ORIGIN, fallTime: 0 }, speeds: BASE_SPEEDS };
  const basics = {
    [ObjectField.SCALE]: floatToBits(1),
    [UnitField.HEALTH]: 50,
    [UnitField.FACTION_TEMPLATE]: 1,
  };
  const placement = { flags: UpdateFlag.LIVING, living };
  return { ...valuesBlock(guid, { ...basics, ...fields }), type: UpdateType.CREATE, objectType, placement };
}

export class ScriptedRealm {
  readonly clock: VirtualClock = new VirtualClock();
  readonly network: MemoryNetwork = new MemoryNetwork();
  readonly accounts: MemoryAccounts = new MemoryAccounts(this.clock);
  readonly characters: m.ListedCharacter[] = [];
  readonly peers: ScriptedPeer[] = [];
  land: MapGeography = PLAIN;
  /** What the world says to `CMSG_AUTH_SESSION`, and what it does on `CMSG_PLAYER_LOGIN`. */
  authResult: number = m.AuthResult.OK;
  enter: (peer: ScriptedPeer, guid: bigint) => void = (peer, guid) =>
    peer.update(createBlock(guid, ObjectType.PLAYER));

  readonly options: ClientOptions = {
    network: this.network,
    clock: this.clock,
    auth: AUTH,
    clientData: { tables: starterTables(), geography: { map: () => this.land } },
  };

  /** With the accounts ANN and BOB. */
  static async start(): Promise<ScriptedRealm> {
    const realm = new ScriptedRealm(), { network, clock, accounts } = realm, realms = new MemoryRealms();
    for (const name of ["ann", "bob"]) await createAccount(accounts, name, PASSWORD);
    await realms.registerRealm({ id: 1, name: "Scripted", port: WORLD.port });
    await startAuthServer({ network, clock, accounts, realms, address: AUTH });
    await network.listen(WORLD, (link) => new ScriptedPeer(realm, link));
    return realm;
  }

  /** The latest connection. */
  get peer(): ScriptedPeer {
    return this.peers[this.peers.length - 1];
  }

  addCharacter(name: string, guid: bigint = BigInt(this.characters.length + 1)): void {
    const appearance = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
    this.characters.push({
      ...{
        guid,
        name,
        race: 1,
        class: 1,
        gender: 0,
        appearance,
        level: 1,
        zone: 0,
        map: 0,
        position: ORIGIN,
      },
      ...{ guild: 0, flags: 0, isFirstLogin: true, pet: { displayId: 0, level: 0, family: 0 }, gear: [] },
    });
  }
}

export class ScriptedPeer implements Peer {
  readonly heard: { readonly name: string; readonly body: unknown; readonly at: number }[] = [];
  readonly #reader = new PacketReader("client");
  readonly #answers = new Map<number, (body: never) => void>();
  #sealer?: HeaderCipher;
  isOpen = true;

  constructor(readonly realm: ScriptedRealm, readonly link: Link) {
    const { characters } = realm;
    realm.peers.push(this);
    this.answer(m.CMSG_AUTH_SESSION, ({ account }) => this.#admit(account));
    this.answer(m.CMSG_PING, ({ sequence }) => this.tell(m.SMSG_PONG, { sequence }));
    this.answer(m.CMSG_CHAR_ENUM, () => this.tell(m.SMSG_CHAR_ENUM, { characters }));
    this.answer(m.CMSG_PLAYER_LOGIN, ({ guid }) => realm.enter(this, guid));
    this.answer(m.CMSG_CHAR_CREATE, ({ name }) => {
      realm.addCharacter(name);
      this.tell(m.SMSG_CHAR_CREATE, { result: m.CharacterResult.CREATED });
    });
    this.answer(m.CMSG_CHAR_DELETE, ({ guid }) => {
      characters.splice(characters.findIndex((each) => each.guid === guid), 1);
      this.tell(m.SMSG_CHAR_DELETE, { result: m.CharacterResult.DELETED });
    });
    this.tell(m.SMSG_AUTH_CHALLENGE, { seed: 7 });
  }

  answer<T>(message: wire.ClientMessage<T>, handler: (body: T) => void): void {
    this.#answers.set(message.opcode, handler);
  }

  tell<T>(message: wire.ServerMessage<T>, body: T): void {
    const packet = wire.encodePacket(message, body);
    this.#sealer?.encrypt(packet, 0, wire.SERVER_HEADER_BYTES);
    this.link.write(packet);
  }

  tellBytes(opcode: number, hex: string): void {
    this.tell(
      { name: "SMSG_PONG", opcode, sender: "server", layout: remainingBytes },
      Uint8Array.fromHex(hex),
    );
  }

  update(...blocks: UpdateBlock[]): void {
    this.tell(m.SMSG_UPDATE_OBJECT, { blocks });
  }

  bodiesOf<T>(message: wire.ClientMessage<T>): T[] {
    return this.heard.filter(({ name }) => name === message.name).map(({ body }) => body as T);
  }

  received(bytes: Uint8Array): void {
    this.#reader.push(bytes);
    for (let packet; (packet = this.#reader.next());) {
      const message = CLIENT_MESSAGES.get(packet.opcode);
      if (!message) continue;
      const body = wire.decodeBody(message, packet.body);
      this.heard.push({ name: message.name, body, at: this.realm.clock.now() });
      this.#answers.get(packet.opcode)?.(body as never);
    }
  }

  closed(): void {
    this.isOpen = false;
  }

  async #admit(account: string): Promise<void> {
    const result = this.realm.authResult, found = await this.realm.accounts.findForWorld(account, WORLD.host);
    if (found && result === m.AuthResult.OK) {
      this.#sealer = new HeaderCipher(found.sessionKey);
      this.#reader.cipher = new HeaderCipher(found.sessionKey);
    }
    this.tell(m.SMSG_AUTH_RESPONSE, { result, details: new Uint8Array(result === m.AuthResult.OK ? 9 : 0) });
  }
}

/** Logs Ann's character in with the client alone, and collects its events. */
export async function enterScripted(
  realm: ScriptedRealm,
): Promise<{ client: GameClient; events: ClientEvent[] }> {
  const events: ClientEvent[] = [], onEvent = (event: ClientEvent): void => void events.push(event);
  const login = { account: "ann", password: PASSWORD, character: "Anna", race: 1, class: 1, onEvent };
  return { client: await realm.clock.run(logIn(realm.options, login)), events };
}

export function dataOf<Name extends ClientEventName>(
  events: readonly ClientEvent[],
  name: Name,
): ClientEventData[Name][] {
  return events.filter(({ opcode }) => opcode === name).map(({ data }) => data as ClientEventData[Name]);
}
