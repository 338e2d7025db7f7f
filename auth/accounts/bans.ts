/** What a ban may name, and how long it may last, for every path that sets one. */
import { isIPv4, isIPv6 } from "node:net";
import { withoutIpv6Prefix } from "../../lib/net/tcp.ts";

export const MAX_BAN_DAYS = 3650;
export const MAX_BAN_MINUTES = MAX_BAN_DAYS * 24 * 60;
export const MAX_REASON_LENGTH = 255;

/** As the servers write it, since a ban is matched letter for letter. Undefined unless it is one IP address. */
export function bannableAddress(typed: string): string | undefined {
  const host = withoutIpv6Prefix(typed.toLowerCase());
  if (isIPv4(host)) return host;
  return isIPv6(host) ? URL.parse(`http://[${host}]`)?.hostname.slice(1, -1) : undefined;
}
