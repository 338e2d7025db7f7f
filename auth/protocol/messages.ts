/** The logon server's messages. Each starts with a one-byte opcode; there is no common length header. */
import { type ByteReader, ByteWriter, utf8 } from "../../lib/bytes.ts";
import {
  bytes,
  cString,
  decode,
  encode,
  f32,
  i32,
  type Layout,
  list,
  mapped,
  padding,
  struct,
  u16,
  u32,
  u8,
  unused,
  type ValueOf,
  whenFlag,
  whenOneOf,
} from "../../lib/layout.ts";
import { KEY_BYTES } from "./group.ts";
import { type ClientAnswer, clientUpperCase } from "./srp6.ts";

export const LogonOpcode = {
  challenge: 0,
  proof: 1,
  reconnectChallenge: 2,
  reconnectProof: 3,
  realmList: 16,
} as const;

export const LogonResult = {
  success: 0,
  banned: 3,
  /** Also sent for a wrong password, since after code 5 the client refuses further tries. */
  unknownAccount: 4,
  busy: 8,
  wrongBuild: 9,
  suspended: 12,
  noAccess: 13,
} as const;

export const RealmType = { pve: 0, pvp: 1, rp: 6, rppvp: 8 } as const;
export const RealmFlag = { offline: 0x02 } as const;

/** 1.12.1, 1.12.2 and 1.12.3. */
export const SUPPORTED_BUILDS: readonly number[] = [5875, 6005, 6141];

export const PIN_FLAG = 0x01;
export const RECONNECT_DATA_BYTES = 16;

const key = bytes(KEY_BYTES), digest = bytes(20);

/** A u16 size, then that many bytes. */
function sized<T>(layout: Layout<T>): Layout<T> {
  return {
    read: (reader) => decode(layout, reader.bytes(reader.u16())),
    write(writer: ByteWriter, value: T): void {
      const body = encode(layout, value);
      writer.u16(body.length);
      writer.bytes(body);
    },
  };
}

function onSuccess<T>(layout: Layout<T>): Layout<T | undefined> {
  return whenOneOf("result", [LogonResult.success], layout);
}

const shortBytes = mapped(list(u8, u8), (items): Uint8Array => Uint8Array.from(items), (data) => [...data]);

const shortText: Layout<string> = {
  read: (reader: ByteReader) => reader.text(reader.u8()),
  write: (writer: ByteWriter, text: string) => shortBytes.write(writer, utf8(text)),
};

/** Up to four letters, last first. */
const tag = mapped(
  bytes(4),
  (data) => String.fromCharCode(...data.toReversed()).replaceAll("\0", ""),
  (text) => utf8(text.padStart(4, "\0")).reverse(),
);

const clientChallenge = struct({
  protocolVersion: u8,
  client: sized(struct({
    game: unused(bytes(4), utf8("WoW\0")),
    major: u8,
    minor: u8,
    patch: u8,
    build: u16,
    platform: tag,
    os: tag,
    locale: tag,
    utcOffsetMinutes: i32,
    address: bytes(4),
    accountName: shortText,
  })),
});

export const clientLayouts = {
  challenge: clientChallenge,
  proof: struct({
    clientPublicKey: key,
    clientProof: digest,
    fileChecksum: digest,
    telemetryKeys: list(u8, bytes(30)),
    securityFlags: u8,
    pin: whenFlag("securityFlags", PIN_FLAG, struct({ salt: bytes(16), hash: digest })),
  }),
  reconnectChallenge: clientChallenge,
  reconnectProof: struct({
    clientData: bytes(RECONNECT_DATA_BYTES),
    clientProof: digest,
    fileChecksum: digest,
    keyCount: padding(1),
  }),
  realmList: struct({ padding: padding(4) }),
};

const realmEntry = struct({
  type: u32,
  flags: u8,
  name: cString,
  /** The text `host:port`. */
  address: cString,
  population: f32,
  characterCount: u8,
  category: u8,
  id: u8,
});

export const serverLayouts = {
  /** A wrong build is refused in this form too, even in answer to a proof. */
  challenge: struct({
    protocolVersion: padding(1),
    result: u8,
    offer: onSuccess(struct({
      serverPublicKey: key,
      generator: shortBytes,
      prime: shortBytes,
      salt: key,
      checksumSalt: bytes(16),
      securityFlags: u8,
      pin: whenFlag("securityFlags", PIN_FLAG, struct({ gridSeed: u32, salt: bytes(16) })),
    })),
  }),
  proof: struct({ result: u8, serverProof: onSuccess(digest), surveyId: onSuccess(u32) }),
  reconnectChallenge: struct({
    result: u8,
    serverData: onSuccess(bytes(RECONNECT_DATA_BYTES)),
    checksumSalt: onSuccess(bytes(16)),
  }),
  reconnectProof: struct({ result: u8 }),
  realmList: sized(struct({ header: padding(4), realms: list(u8, realmEntry), footer: unused(u16, 2) })),
};

export type LogonKind = keyof typeof LogonOpcode;
export type LogonLayouts = Record<LogonKind, Layout<unknown>>;
export type MessageOf<L extends LogonLayouts> = { [K in LogonKind]: { kind: K } & ValueOf<L[K]> }[LogonKind];

export type ClientMessage = MessageOf<typeof clientLayouts>;
export type ServerMessage = MessageOf<typeof serverLayouts>;
export type RealmEntry = ValueOf<typeof realmEntry>;

export function encodeClientMessage(message: ClientMessage): Uint8Array {
  return encodeMessage(clientLayouts, message);
}

export function encodeServerMessage(message: ServerMessage): Uint8Array {
  return encodeMessage(serverLayouts, message);
}

function encodeMessage(layouts: LogonLayouts, message: { kind: LogonKind }): Uint8Array {
  const writer = new ByteWriter();
  writer.u8(LogonOpcode[message.kind]);
  layouts[message.kind].write(writer, message);
  return writer.written();
}

/** The challenge that an English 1.12.1 client on Windows opens with. */
export function challengeFor(
  accountName: string,
  kind: "challenge" | "reconnectChallenge" = "challenge",
  build: number = SUPPORTED_BUILDS[0],
): ClientMessage {
  return {
    kind,
    protocolVersion: kind === "challenge" ? 3 : 2,
    client: {
      ...{ major: 1, minor: 12, patch: 1, build, platform: "x86", os: "Win", locale: "enUS" },
      utcOffsetMinutes: 0,
      address: Uint8Array.of(127, 0, 0, 1),
      accountName: clientUpperCase(accountName),
    },
  };
}

/** The proof of a client that has no files to sum, no telemetry and no PIN. */
export function proofFor({ clientPublicKey, clientProof }: ClientAnswer): ClientMessage {
  const fileChecksum = new Uint8Array(20);
  return { kind: "proof", clientPublicKey, clientProof, fileChecksum, telemetryKeys: [], securityFlags: 0 };
}
