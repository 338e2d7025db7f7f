import type { Warn } from "../../lib/log.ts";
import type { Link } from "../../lib/net/network.ts";
import { type RealmEntry, RealmFlag } from "../protocol/messages.ts";
import { advertisedHost, isOutOfReach } from "../realms/address.ts";
import type { RealmStatus } from "../realms/store.ts";

/** The tab of the client's realm list that every realm is shown on. */
const CATEGORY = 1;
const MAX_CHARACTER_COUNT = 255;

/** The realms as the client at the other end of `link` sees them. */
export function realmEntries(realms: readonly RealmStatus[], link: Link, warn: Warn): RealmEntry[] {
  return realms.map((realm) => {
    const host = advertisedHost(realm, link);
    if (isOutOfReach(host, link.remoteHost)) {
      warn(
        "A client at {client} was sent to {host} for the realm {name}, which it probably cannot reach. " +
          "Set realm.address to an address that it can.",
        { client: link.remoteHost, host, name: realm.name },
      );
    }
    return {
      id: realm.id,
      name: realm.name,
      type: realm.type,
      flags: realm.isOnline ? 0 : RealmFlag.offline,
      address: `${host}:${realm.port}`,
      population: realm.isOnline ? 2 * realm.onlineCount / realm.playerLimit : 0,
      characterCount: Math.min(realm.characterCount, MAX_CHARACTER_COUNT),
      category: CATEGORY,
    };
  });
}
