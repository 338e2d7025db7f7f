/** World messages, drawn from their layouts and spoilt: in a stream, to the world, and to the bridge's client. */
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { GameClient } from "../../../bridge/client/game_client.ts";
import { withCharacterScreen } from "../../../bridge/client/login/character_screen.ts";
import { PacketTally } from "../../../bridge/client/options.ts";
import { concatBytes, WireError } from "../../../lib/bytes.ts";
import { encode, remainingBytes } from "../../../lib/layout.ts";
import type { Random } from "../../../lib/random.ts";
import { CLIENT_MESSAGES, SERVER_MESSAGES } from "../../../world/protocol/catalogue.ts";
import { ObjectType } from "../../../world/protocol/fields.ts";
import { type Packet, PacketReader } from "../../../world/protocol/framing.ts";
import { decodeBody, encodePacket, type Message } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { UpdateType } from "../../../world/protocol/update_block.ts";
import { u32 } from "../../support/made_client/bytes.ts";
import { inPieces, noise, spoilt } from "../inputs/bytes.ts";
import { Company } from "../inputs/company.ts";
import { drawn, type Vocabulary } from "../inputs/layouts.ts";
import { oddWord, several } from "../inputs/values.ts";
import { REFUSED, type Target, type Trial } from "../trial.ts";

const CATALOGUES = { client: CLIENT_MESSAGES, server: SERVER_MESSAGES };
const FROM_CLIENT = [...CLIENT_MESSAGES.values()];
const FROM_SERVER = [...SERVER_MESSAGES.values(), ...Array<Message>(30).fill(m.SMSG_UPDATE_OBJECT)];
const AT_THE_SCREEN = FROM_CLIENT.filter(({ name }) => /CHAR_|PLAYER_LOGIN|PING|NAME_QUERY/.test(name));
const MAX_BODY_BYTES = 10_000;

export const target: Target = {
  quickCases: 3,
  play: (trial) => [streams, toTheWorld, toTheBridge][trial.number % 3](trial),
};

function anyBody(
  random: Random,
  message: Message,
  spoilPercent: number,
  vocabulary?: Vocabulary,
): Uint8Array {
  const perhapsSpoilt = (bytes: Uint8Array): Uint8Array =>
    random.chance(spoilPercent) ? spoilt(random, bytes) : bytes;
  const sound = (): Uint8Array => {
    if (message === m.CMSG_AUTH_SESSION) return greeting(random);
    if (message === m.CMSG_UPDATE_ACCOUNT_DATA) {
      return concatBytes(u32(random.int(0, 8)), packed(noise(random, 300)));
    }
    if (message === m.SMSG_UPDATE_OBJECT && random.chance(60)) return changeOfFields(random, vocabulary);
    if (message !== m.SMSG_COMPRESSED_UPDATE_OBJECT) {
      return drawn(random, message.layout, vocabulary)?.bytes ?? noise(random, 60);
    }
    return packed(anyBody(random, m.SMSG_UPDATE_OBJECT, spoilPercent, vocabulary));
  };
  return perhapsSpoilt(sound()).slice(0, MAX_BODY_BYTES);
}

function packed(plain: Uint8Array): Uint8Array {
  return concatBytes(u32(plain.length), deflateSync(plain));
}

/** Its list of add-ons is compressed, and is spoilt before that. */
function greeting(random: Random): Uint8Array {
  const addons = spoilt(
    random,
    concatBytes(...several(random, 0, 9, () => Uint8Array.of(65, 0, 1, ...u32(7, 0)))),
  );
  const head = concatBytes(u32(5875, 0), Uint8Array.of(65, 0), u32(1), new Uint8Array(20));
  return concatBytes(head, packed(addons));
}

/** A layout alone seldom gives one for an object that is known. */
function changeOfFields(random: Random, vocabulary?: Vocabulary): Uint8Array {
  const maskWords = random.pick([1, 6, 41, 255]);
  const indexes = [...new Set(several(random, 0, 40, () => random.int(0, 32 * maskWords - 1)))].sort((a, b) =>
    a - b
  );
  const block = {
    type: random.pick([UpdateType.VALUES, UpdateType.VALUES, UpdateType.CREATE]),
    guid: random.pick(vocabulary?.guids ?? [1n]),
    objectType: random.pick(Object.values(ObjectType)),
    placement: { flags: 0 },
    fields: { maskWords, indexes, values: indexes.map(() => oddWord(random)) },
  };
  return encode(m.SMSG_UPDATE_OBJECT.layout, { blocks: [block] });
}

function packetOf(message: Message, body: Uint8Array): Uint8Array {
  return encodePacket({ ...message, layout: remainingBytes }, body);
}

async function streams(trial: Trial): Promise<void> {
  const { random } = trial;
  for (let count = 0; count < 1500; count++) {
    const sender = random.pick(["client", "server"] as const),
      all = sender === "client" ? FROM_CLIENT : FROM_SERVER;
    const sound = concatBytes(
      ...several(random, 1, 2, () => random.pick(all)).map((each) =>
        packetOf(each, anyBody(random, each, 50))
      ),
    );
    const bytes = random.chance(15) ? spoilt(random, sound) : sound, reader = new PacketReader(sender);
    await trial.feed(bytes, () => {
      for (const piece of inPieces(random, bytes)) {
        reader.push(piece);
        for (let packet: Packet | undefined; (packet = reader.next());) {
          const message = CATALOGUES[sender].get(packet.opcode);
          if (message) decodeBody(message, packet.body);
        }
      }
    }, WireError);
  }
}

/** A refusal costs the sender its connection, and nobody else theirs. */
async function toTheWorld(trial: Trial): Promise<void> {
  const { random } = trial;
  await using company = await Company.gather(random, 2);
  const { realm, clients } = company;
  let newcomer = await realm.lobby();
  for (let count = 0; count < 300; count++) {
    const client = random.chance(15) ? newcomer : clients[0], isInWorld = client !== newcomer;
    const message = random.pick(isInWorld ? FROM_CLIENT : AT_THE_SCREEN);
    const body = anyBody(random, message, 30, company.vocabularyOf(clients[0]));
    await trial.feed([message.name, body.toHex()], async () => {
      client.sendBytes(packetOf(message, body));
      await company.pass(50);
      assert.ok(!clients[1].isClosed, "A bystander was disconnected");
      if (client.isClosed) return REFUSED;
    });
    if (newcomer.isClosed) newcomer = await realm.lobby(newcomer.account);
    if (clients[0].isClosed || !realm.playerOf(clients[0])) await company.reconnect(clients[0]);
  }
}

async function toTheBridge(trial: Trial): Promise<void> {
  const { random } = trial, tally = new PacketTally();
  await using company = await Company.gather(random, 1);
  const { realm, realm: { network, clock, clientData, auth } } = company;
  const options = { network, clock, clientData, auth, tally }, account = await realm.addAccount();
  const { connection, client } = await clock.run(withCharacterScreen(options, account, async (screen) => {
    const { character } = await screen.findOrCreate({ character: "Tess", race: "human", class: "warlock" });
    const client = await GameClient.enter(screen, character, { onEvent: (event) => JSON.stringify(event) });
    return { connection: screen.connection, client };
  }));
  // What it sends in answer is nonsense, at which the world would hang up.
  connection.send = (message, body) => void encodePacket(message, body);
  const known = company.vocabularyOf(company.clients[0]), self = BigInt(client.character.guid);
  const vocabulary = { ...known, guids: [...known.guids, self, self, self] };
  for (let count = 0; count < 600 && client.isOpen; count++) {
    const message = random.pick(FROM_SERVER), body = anyBody(random, message, 20, vocabulary);
    if (message === m.SMSG_LOGOUT_COMPLETE && random.chance(80)) continue;
    await trial.feed([message.name, body.toHex()], async () => {
      const before = tally.undecodable[message.name];
      connection.dispatch({ opcode: message.opcode, body });
      if (random.chance(30)) await company.pass(50);
      JSON.stringify(client.view?.self);
      if (tally.undecodable[message.name] !== before) return REFUSED;
    });
  }
  client.close();
}
