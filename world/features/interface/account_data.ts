/** A copy of the client's settings, bindings, macros and layout. The server never reads what they say. */
import { WireError } from "../../../lib/bytes.ts";
import { md5 } from "../../../lib/crypto.ts";
import { compressed, decode, encode, remainingBytes, struct, u32 } from "../../../lib/layout.ts";
import type { Player } from "../../kernel/entity.ts";
import { characterDeleted, sentAfterLogout } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { Records } from "../../kernel/records.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import type { World } from "../../kernel/world.ts";
import { type BodyOf, decodeBody } from "../../protocol/message.ts";
import {
  ACCOUNT_DATA_TYPES,
  CMSG_REQUEST_ACCOUNT_DATA,
  CMSG_UPDATE_ACCOUNT_DATA,
  SMSG_UPDATE_ACCOUNT_DATA,
} from "../../protocol/messages/account_data.ts";
import { Allowance } from "../chat/api.ts";

/** Kept as it came, so that one packet's limit is its limit too. Both texts are base64. */
interface Copy {
  readonly size: number;
  readonly stream: string;
  readonly digest: string;
}

/** By type. They are records, since a client sends its last changes when its character has left. */
interface Copies {
  readonly owner: number;
  readonly byType: Readonly<Record<number, Copy | undefined>>;
}

const OF_ACCOUNTS: PartFormat<Copies> = {
  name: "account data",
  version: 1,
  shape: { owner: Number, byType: { "*": { size: Number, stream: String, digest: String } } },
};
const OF_CHARACTERS: PartFormat<Copies> = {
  name: "character account data",
  version: 1,
  shape: OF_ACCOUNTS.shape,
};

/** Settings, bindings and macros. */
const ACCOUNT_WIDE: readonly number[] = [0, 2, 4];
const PLAIN = compressed(remainingBytes, 0xffff);
const PACKED = struct({ size: u32, stream: remainingBytes });
/** The type and the size. */
const HEAD_BYTES = 8;
const DIGEST_WORDS = 4;

const allowance = new Allowance(4 * ACCOUNT_DATA_TYPES);

export function accountData(world: World): void {
  const ofCharacters = world.records.of(OF_CHARACTERS);
  world.records.of(OF_ACCOUNTS);
  for (const { owner } of [...ofCharacters.values()]) {
    if (!world.roster.get(owner)) ofCharacters.delete(owner);
  }
  world.on(characterDeleted, (id) => ofCharacters.delete(id));

  world.handle(CMSG_UPDATE_ACCOUNT_DATA, "any", (player, body) => {
    if (allowance.take(world, player)) keep(world, player.session.character, body);
  });
  world.on(sentAfterLogout, ({ character, packet }) => {
    if (packet.body.length >= HEAD_BYTES) {
      keep(world, character, decodeBody(CMSG_UPDATE_ACCOUNT_DATA, packet.body));
    }
  });
  world.handle(CMSG_REQUEST_ACCOUNT_DATA, "any", (player, { type }) => {
    if (type >= ACCOUNT_DATA_TYPES || !allowance.take(world, player)) return;
    const { size = 0, stream = "" } = copyOf(world, player.session.character, type) ?? {};
    world.send(player, SMSG_UPDATE_ACCOUNT_DATA, { type, size, stream: Uint8Array.fromBase64(stream) });
  });
}

/** For each type in turn its MD5, or zeros. A client asks for those that differ from its own files. */
export function accountDataDigests(world: World, { session: { character } }: Player): number[] {
  return Array.from({ length: ACCOUNT_DATA_TYPES }, (_, type) => {
    const copy = copyOf(world, character, type),
      digest = copy && new DataView(Uint8Array.fromBase64(copy.digest).buffer);
    return Array.from({ length: DIGEST_WORDS }, (_, word) => digest?.getUint32(4 * word, true) ?? 0);
  }).flat();
}

function shelfOf(
  world: World,
  { id, accountId }: CharacterIdentity,
  type: number,
): [Records<Copies>, number] {
  return ACCOUNT_WIDE.includes(type)
    ? [world.records.of(OF_ACCOUNTS), accountId]
    : [world.records.of(OF_CHARACTERS), id];
}

function copyOf(world: World, character: CharacterIdentity, type: number): Copy | undefined {
  const [records, owner] = shelfOf(world, character, type);
  return records.get(owner)?.byType[type];
}

/** What cannot be inflated leaves the older copy as it is. */
function keep(
  world: World,
  character: CharacterIdentity,
  body: BodyOf<typeof CMSG_UPDATE_ACCOUNT_DATA>,
): void {
  const { type, size, stream } = body, text = size > 0 ? textIn(body) : undefined;
  if (type >= ACCOUNT_DATA_TYPES || (size > 0 && !text)) return;
  const [records, owner] = shelfOf(world, character, type);
  const copy = text && { size, stream: stream.toBase64(), digest: md5(text).toBase64() };
  if (copy?.digest === copyOf(world, character, type)?.digest) return;
  records.set(owner, { owner, byType: { ...records.get(owner)?.byType, [type]: copy } });
}

/** It ends at a zero byte, if it has one. */
function textIn(body: BodyOf<typeof CMSG_UPDATE_ACCOUNT_DATA>): Uint8Array | undefined {
  try {
    const plain = decode(PLAIN, encode(PACKED, body));
    return plain.includes(0) ? plain.subarray(0, plain.indexOf(0)) : plain;
  } catch (error) {
    if (!(error instanceof WireError)) throw error;
  }
}
