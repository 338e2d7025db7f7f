/** A client for tests of the world: it sends any message, keeps what it is told, and moves the clock as it waits. */
import assert from "node:assert/strict";
import { every } from "../../lib/clock.ts";
import { bearing, between, distance, type Point, pointOf } from "../../lib/geometry.ts";
import type { Link, Peer } from "../../lib/net/network.ts";
import type { VirtualClock } from "../../lib/virtual_clock.ts";
import { TICK_MS } from "../../world/kernel/world.ts";
import { SERVER_MESSAGES } from "../../world/protocol/catalogue.ts";
import { HeaderCipher, worldProof } from "../../world/protocol/cipher.ts";
import { ObjectField, ObjectType, UnitField } from "../../world/protocol/fields.ts";
import { PacketReader } from "../../world/protocol/framing.ts";
import { type Guid, NO_GUID } from "../../world/protocol/guid.ts";
import {
  CLIENT_HEADER_BYTES,
  type ClientMessage,
  decodeBody,
  encodePacket,
  type Message,
  type ServerMessage,
} from "../../world/protocol/message.ts";
import { CMSG_PLAYER_LOGIN } from "../../world/protocol/messages/characters.ts";
import { CMSG_ATTACKSWING } from "../../world/protocol/messages/combat.ts";
import {
  MOVE_REPORTS,
  type MoveName,
  MSG_MOVE_TELEPORT_ACK_CLIENT,
  MSG_MOVE_TELEPORT_ACK_SERVER,
  MSG_MOVE_WORLDPORT_ACK,
  SMSG_MONSTER_MOVE,
  SMSG_NEW_WORLD,
} from "../../world/protocol/messages/movement.ts";
import {
  SMSG_COMPRESSED_UPDATE_OBJECT,
  SMSG_DESTROY_OBJECT,
  SMSG_UPDATE_OBJECT,
} from "../../world/protocol/messages/objects.ts";
import {
  CMSG_AUTH_SESSION,
  CMSG_LOGOUT_REQUEST,
  CMSG_PING,
  SMSG_AUTH_CHALLENGE,
  SMSG_AUTH_RESPONSE,
  SMSG_LOGOUT_COMPLETE,
} from "../../world/protocol/messages/session.ts";
import { BASE_SPEEDS, MoveFlag, type MovementInfo } from "../../world/protocol/movement_info.ts";
import { Opcode } from "../../world/protocol/opcodes.ts";
import type { UpdateBlock } from "../../world/protocol/update_block.ts";

export interface SeenObject {
  readonly guid: Guid;
  readonly type: number;
  readonly words: Uint32Array;
  /** For a creature under way, where it is heading. */
  position: Point;
}

const PATIENCE_MS = 60_000;
const HEARTBEAT_MS = 500;
const PING_MS = 30_000;

export class WireClient implements Peer {
  /** Every message not yet taken by `expect`, oldest first. */
  readonly inbox: { readonly message: Message; readonly body: unknown }[] = [];
  readonly objects = new Map<Guid, SeenObject>();
  guid: Guid = NO_GUID;
  name = "";
  isClosed = false;
  /** Whether it says at once that it has loaded a new map. */
  loadsAtOnce = true;
  readonly #reader = new PacketReader("server");
  #cipher: HeaderCipher | undefined;
  #facing = 0;

  constructor(readonly link: Link, readonly clock: VirtualClock, readonly account: string) {}

  get me(): SeenObject {
    return this.objects.get(this.guid)!;
  }

  /** One of the player's own fields. */
  field(index: number): number {
    return this.me.words[index];
  }

  /** The nearest object in sight with this entry. */
  nearest(entry: number, test: (object: SeenObject) => boolean = () => true): SeenObject {
    const found = [...this.objects.values()].filter((each) =>
      each.words[ObjectField.ENTRY] === entry && each.type === ObjectType.CREATURE && test(each)
    )
      .sort((one, other) =>
        distance(one.position, this.me.position) - distance(other.position, this.me.position)
      );
    assert.ok(found[0], `No creature ${entry} is in sight`);
    return found[0];
  }

  /** Answers the challenge, and returns the `AuthResult`. */
  async handshake(sessionKey: Uint8Array, build: number = 5875): Promise<number> {
    const { seed } = await this.expect(SMSG_AUTH_CHALLENGE), { account } = this;
    this.send(CMSG_AUTH_SESSION, {
      build,
      serverId: 0,
      account,
      seed: 1,
      proof: worldProof(account, 1, seed, sessionKey),
      addons: [],
    });
    this.#cipher = new HeaderCipher(sessionKey);
    this.#reader.cipher = new HeaderCipher(sessionKey);
    const pings = every(
      this.clock,
      PING_MS,
      () => this.isClosed ? pings.cancel() : this.send(CMSG_PING, { sequence: 0, latencyMs: 0 }),
    );
    return (await this.expect(SMSG_AUTH_RESPONSE)).result;
  }

  send<T>(message: ClientMessage<T>, body: T): void {
    this.sendBytes(encodePacket(message, body));
  }

  /** Sends anything, with its first six bytes sealed as a header. */
  sendBytes(packet: Uint8Array): void {
    this.#cipher?.encrypt(packet, 0, CLIENT_HEADER_BYTES);
    this.link.write(packet);
  }

  /** Takes the first such message out of the inbox, waiting for it if need be. */
  async expect<T>(
    message: ServerMessage<T>,
    test: (body: T) => boolean = () => true,
    limitMs: number = PATIENCE_MS,
  ): Promise<T> {
    const find = (): number =>
      this.inbox.findIndex((each) => each.message === message && test(each.body as T));
    await this.clock.until(() => find() >= 0 || this.isClosed, limitMs).catch((cause) => {
      throw new Error(`No ${message.name} came`, { cause });
    });
    assert.ok(find() >= 0, `The connection closed before ${message.name} came`);
    return this.inbox.splice(find(), 1)[0].body as T;
  }

  ask<Q, A>(question: ClientMessage<Q>, body: Q, answer: ServerMessage<A>): Promise<A> {
    this.takeAll(answer);
    this.send(question, body);
    return this.expect(answer);
  }

  /** Takes every such message out of the inbox, without waiting. */
  takeAll<T>(message: ServerMessage<T>): T[] {
    const all = this.inbox.splice(0);
    for (const each of all) if (each.message !== message) this.inbox.push(each);
    return all.filter((each) => each.message === message).map(({ body }) => body as T);
  }

  /** Waits until the world has acted on all that was sent. */
  settle(): Promise<void> {
    return this.clock.advance(2 * TICK_MS);
  }

  async enter(guid: Guid): Promise<void> {
    this.guid = guid;
    this.objects.clear();
    this.send(CMSG_PLAYER_LOGIN, { guid });
    await this.clock.until(() => this.objects.has(guid), PATIENCE_MS);
  }

  async logOut(): Promise<void> {
    await this.ask(CMSG_LOGOUT_REQUEST, {}, SMSG_LOGOUT_COMPLETE);
  }

  async relog(): Promise<void> {
    await this.logOut();
    this.inbox.length = 0;
    await this.enter(this.guid);
  }

  /** Reports a position, however it got there. */
  report(move: MoveName, position: Point = this.me.position, flags: number = 0): void {
    this.me.position = pointOf(position);
    const pose = { ...this.me.position, orientation: this.#facing };
    this.send(MOVE_REPORTS[move], { info: { flags, time: this.clock.now(), pose, fallTime: 0 } });
  }

  face(target: Point): void {
    this.#facing = bearing(this.me.position, target);
    this.report("SET_FACING");
  }

  /** Runs in a straight line, through anything, and stops short by `stopAt`. */
  async runTo(goal: Point, stopAt: number = 0): Promise<void> {
    const from = this.me.position,
      length = distance(from, goal),
      stride = BASE_SPEEDS.run * HEARTBEAT_MS / 1000;
    this.face(goal);
    for (let done = 0; done < length - stopAt;) {
      await this.clock.advance(HEARTBEAT_MS);
      done = Math.min(done + stride, length - stopAt);
      this.report("HEARTBEAT", between(from, goal, done / length), MoveFlag.FORWARD);
    }
    this.report("STOP");
    await this.settle();
  }

  /** Fights with the weapon alone until the creature is dead. */
  async kill(prey: SeenObject): Promise<void> {
    for (let round = 0; prey.words[UnitField.HEALTH] > 0; round++) {
      assert.ok(round < 200, "The fight never ended");
      await this.runTo(prey.position, 2);
      this.send(CMSG_ATTACKSWING, { target: prey.guid });
      await this.clock.advance(HEARTBEAT_MS);
    }
  }

  received(bytes: Uint8Array): void {
    // A refusal comes before the cipher starts.
    if (
      this.#reader.cipher && bytes.length === 5 && bytes[1] === 3 &&
      bytes[2] + 256 * bytes[3] === Opcode.SMSG_AUTH_RESPONSE
    ) this.#reader.cipher = undefined;
    this.#reader.push(bytes);
    for (let packet; (packet = this.#reader.next());) {
      const message = SERVER_MESSAGES.get(packet.opcode)!, body = decodeBody(message, packet.body);
      this.#apply(message, body);
      this.inbox.push({ message, body });
    }
  }

  closed(): void {
    this.isClosed = true;
  }

  #apply(message: Message, body: unknown): void {
    const as = <T>(kind: ServerMessage<T>): T | undefined => message === kind ? body as T : undefined;
    for (const block of (as(SMSG_UPDATE_OBJECT) ?? as(SMSG_COMPRESSED_UPDATE_OBJECT))?.blocks ?? []) {
      this.#applyBlock(block);
    }
    this.objects.delete(as(SMSG_DESTROY_OBJECT)?.guid ?? NO_GUID);
    const walk = as(SMSG_MONSTER_MOVE), teleport = as(MSG_MOVE_TELEPORT_ACK_SERVER);
    if (walk) this.objects.get(walk.guid)!.position = walk.path?.points.at(-1) ?? walk.start;
    if (teleport) this.send(MSG_MOVE_TELEPORT_ACK_CLIENT, { ...teleport, time: 0 });
    if (message === SMSG_NEW_WORLD) this.objects.clear();
    if (message === SMSG_NEW_WORLD && this.loadsAtOnce) this.send(MSG_MOVE_WORLDPORT_ACK, {});
    const moved = body as { guid?: Guid; info?: MovementInfo };
    if (moved.info) this.objects.get(moved.guid!)!.position = pointOf(moved.info.pose);
  }

  #applyBlock({ guid, guids = [], objectType: type, placement, fields }: UpdateBlock): void {
    for (const gone of guids) this.objects.delete(gone);
    if (guid === undefined || !fields) return;
    if (type !== undefined) {
      const { living, pose } = placement!,
        position = living?.spline?.destination ?? living?.info.pose ?? pose;
      this.objects.set(guid, {
        guid,
        type,
        words: new Uint32Array(32 * fields.maskWords),
        position: pointOf(position ?? { x: 0, y: 0, z: 0 }),
      });
    }
    const object = this.objects.get(guid);
    assert.ok(object, `A change came for ${guid}, which was never created`);
    fields.indexes.forEach((index, i) => object.words[index] = fields.values[i]);
  }
}
