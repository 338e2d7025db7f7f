import { type Realm, type RealmStatus, RealmStore } from "./store.ts";

/** What the Postgres store reads from the world's tables. */
export type Activity = Pick<RealmStatus, "isOnline" | "onlineCount" | "characterCount">;
export type ReadActivity = (realmId: number, accountId: number) => Activity;

const ONLINE_AND_EMPTY: ReadActivity = () => ({ isOnline: true, onlineCount: 0, characterCount: 0 });

/** The twin of the Postgres store, for tests and labs. */
export class MemoryRealms extends RealmStore {
  readonly #realms = new Map<number, Realm>();

  constructor(readonly activity: ReadActivity = ONLINE_AND_EMPTY) {
    super();
  }

  list(accountId: number): Promise<RealmStatus[]> {
    const realms = [...this.#realms.values()].sort((one, other) => one.id - other.id);
    return Promise.resolve(realms.map((realm) => ({ ...realm, ...this.activity(realm.id, accountId) })));
  }

  protected put(realm: Realm): Promise<boolean> {
    const isFree = !this.#realms.values().some(({ id, name }) => name === realm.name && id !== realm.id);
    if (isFree) this.#realms.set(realm.id, realm);
    return Promise.resolve(isFree);
  }
}
