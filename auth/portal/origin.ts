/** Where a request comes from, as far as it can be believed. */
import { BlockList, isIP, isIPv6 } from "node:net";
import { UserError } from "../../lib/errors.ts";

export interface Origin {
  /** The visitor's IP address. Empty where the host does not tell. */
  readonly address: string;
  /** The portal's host and port, as the visitor typed them. */
  readonly host: string;
  readonly isSecure: boolean;
}

export function proxyList(entries: readonly string[]): BlockList {
  const list = new BlockList();
  for (const entry of entries) {
    const [, network = "", bits] = entry.match(/^([^/]+)(?:\/(\d+))?$/) ?? [],
      most = isIPv6(network) ? 128 : 32;
    if (!isIP(network) || Number(bits) > most) {
      throw new UserError(`${JSON.stringify(entry)} is not an IP address, or a subnet such as 10.0.0.0/8.`);
    }
    list.addSubnet(network, Number(bits ?? most), familyOf(network));
  }
  return list;
}

export function isListed(proxies: BlockList, address: string): boolean {
  return isIP(address) > 0 && proxies.check(address, familyOf(address));
}

/** Each proxy adds its peer to the end of `X-Forwarded-For`, so all before the first stranger may be forged. */
export function originOf({ url, headers }: Request, peer: string, proxies: BlockList): Origin {
  const { host, protocol } = new URL(url);
  const isTrusted = (address: string): boolean => isListed(proxies, address);
  const forwarded = (name: string): string[] =>
    isTrusted(bare(peer)) && headers.get(`x-forwarded-${name}`)?.split(",").map((each) => each.trim()) || [];
  const hops = forwarded("for").map(bare);
  let address = bare(peer);
  while (isTrusted(address) && isIP(hops.at(-1) ?? "")) address = hops.pop()!;
  return {
    address,
    host: URL.parse(`http://${forwarded("host")[0] ?? host}`)?.host ?? host,
    isSecure: protocol === "https:" || forwarded("proto")[0] === "https",
  };
}

/** Whether the browser says that another site's page sent it. Over plain HTTP it sends only `Origin`. */
export function isCrossSite({ headers }: Request, { host }: Origin): boolean {
  const site = headers.get("sec-fetch-site"), origin = headers.get("origin");
  if (site) return site !== "same-origin" && site !== "none";
  return origin !== null && URL.parse(origin)?.host !== host;
}

/** Without the port that some proxies add, and without the IPv6 form of an IPv4 address. */
function bare(address: string): string {
  return address.replace(/^\[(.+)\](:\d+)?$/, "$1").replace(/^(?:::ffff:)?([\d.]+)(:\d+)?$/i, "$1")
    .toLowerCase();
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIPv6(address) ? "ipv6" : "ipv4";
}
