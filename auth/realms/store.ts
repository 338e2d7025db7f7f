/** The realm list. `postgres.ts` is the real store, and `memory.ts` its twin. */
import { UserError } from "../../lib/errors.ts";
import { RealmType } from "../protocol/messages.ts";
import { checkAddresses, type RealmAddresses } from "./address.ts";

export const MAX_REALM_ID = 255;
export const MAX_NAME_LENGTH = 32;
export const DEFAULT_REALM = { name: "Mangosaur", port: 8085 } as const;
export const REALM_TYPES = Object.keys(RealmType) as (keyof typeof RealmType)[];
const DEFAULT_PLAYER_LIMIT = 1000;
/** For a list of the realms that counts nobody's characters. */
export const NO_ACCOUNT = 0;

export interface Realm extends RealmAddresses {
  readonly id: number;
  readonly name: string;
  readonly port: number;
  readonly type: number;
  /** The number of players at which the realm shows as most crowded. */
  readonly playerLimit: number;
}

export type RealmOptions = Pick<Realm, "id" | "name" | "port"> & Partial<Realm>;

export interface RealmStatus extends Realm {
  /** Whether a world process holds the realm's lease. */
  readonly isOnline: boolean;
  readonly onlineCount: number;
  /** Of the account that asks. */
  readonly characterCount: number;
}

export abstract class RealmStore {
  /** In order of id. */
  abstract list(accountId: number): Promise<RealmStatus[]>;
  /** False if another realm has the name. */
  protected abstract put(realm: Realm): Promise<boolean>;

  /** Adds the realm, or replaces the one with its id. */
  async registerRealm(options: RealmOptions): Promise<void> {
    const realm = checkedRealm(options);
    if (!await this.put(realm)) throw nameTaken(realm);
  }
}

export function nameTaken({ name }: Realm): UserError {
  return new UserError(`Another realm is named "${name}". Choose another name.`);
}

/** With the defaults for what is left out. */
export function checkedRealm(options: RealmOptions): Realm {
  const { id, name, port, type = RealmType.pve, playerLimit = DEFAULT_PLAYER_LIMIT } = options;
  const { address = "", localAddress = "", localSubnets = [] } = options;
  const realm = { id, name, port, type, playerLimit, address, localAddress, localSubnets };
  checkRealm(realm);
  return realm;
}

function checkRealm(realm: Realm): void {
  if (!Number.isInteger(realm.id) || realm.id < 1 || realm.id > MAX_REALM_ID) {
    throw new UserError(`A realm's id is a whole number from 1 to ${MAX_REALM_ID}, not ${realm.id}.`);
  }
  if (realm.name.trim() === "" || realm.name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(realm.name)) {
    throw new UserError(`A realm's name is one line of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  if (!(realm.playerLimit >= 1)) throw new UserError("A realm's player limit is at least 1.");
  checkAddresses(realm);
}
