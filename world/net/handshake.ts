import { ByteWriter } from "../../lib/bytes.ts";
import { secretsMatch } from "../../lib/crypto.ts";
import { worldProof } from "../protocol/cipher.ts";
import type { BodyOf } from "../protocol/message.ts";
import {
  AddonType,
  AuthResult,
  type CMSG_AUTH_SESSION,
  type SMSG_ADDON_INFO,
  SMSG_AUTH_RESPONSE,
} from "../protocol/messages/session.ts";

export interface Account {
  readonly id: number;
  readonly name: string;
  readonly sessionKey: Uint8Array;
  readonly gmLevel: number;
  readonly isBanned: boolean;
}

/** The world's port to the accounts that have logged on. */
export interface AccountDirectory {
  findForWorld(name: string, remoteHost: string): Promise<Account | undefined>;
}

type Claim = BodyOf<typeof CMSG_AUTH_SESSION>;

const BUILDS = [5875, 6005, 6141];
/** Sixteen characters, each of which may take two code units. */
const MAX_ACCOUNT_NAME_LENGTH = 32;
const MAX_ADDONS = 1000;
const BILLING_BYTES = 9;

/** The account, or the `AuthResult` that refuses it. */
export async function authenticate(
  accounts: AccountDirectory,
  claim: Claim,
  serverSeed: number,
  remoteHost: string,
): Promise<Account | number> {
  if (!BUILDS.includes(claim.build)) return AuthResult.VERSION_MISMATCH;
  if (claim.account.length > MAX_ACCOUNT_NAME_LENGTH) return AuthResult.UNKNOWN_ACCOUNT;
  const account = await accounts.findForWorld(claim.account.toUpperCase(), remoteHost);
  if (!account) return AuthResult.UNKNOWN_ACCOUNT;
  const proof = worldProof(claim.account, claim.seed, serverSeed, account.sessionKey);
  if (!secretsMatch(proof, claim.proof)) return AuthResult.FAILED;
  return account.isBanned ? AuthResult.BANNED : account;
}

/** Lets every add-on run. A stock one that was altered would need Blizzard's key, which is not ours to send. */
export function addonAnswers({ addons = [] }: Claim): BodyOf<typeof SMSG_ADDON_INFO> {
  return {
    addons: addons.slice(0, MAX_ADDONS).map(({ isSigned }) =>
      isSigned
        ? { type: AddonType.BLIZZARD, hasInfo: true, info: { keyVersion: 0, update: 0 }, hasUrl: false }
        : { type: AddonType.ENABLED, hasInfo: false, hasUrl: false }
    ),
  };
}

/** With a place of 0 it lets the client in. Only the first answer tells of billing, as in CMaNGOS. */
export function admissionAnswer(place: number, isFirst: boolean): BodyOf<typeof SMSG_AUTH_RESPONSE> {
  const details = new ByteWriter();
  if (isFirst) details.bytes(new Uint8Array(BILLING_BYTES));
  if (place > 0) details.u32(place);
  return { result: place > 0 ? AuthResult.WAIT_QUEUE : AuthResult.OK, details: details.written() };
}
