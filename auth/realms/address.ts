/** Which address of a realm a client is told to dial. */
import { BlockList, isIPv4 } from "node:net";
import { UserError } from "../../lib/errors.ts";
import type { Link } from "../../lib/net/network.ts";

export interface RealmAddresses {
  /** Empty for the address at which the client reached the logon server. */
  readonly address: string;
  /** For clients in the local subnets. Empty if they get the same address as all others. */
  readonly localAddress: string;
  /** Such as `192.168.1.0/24`. Empty for loopback and all private networks. */
  readonly localSubnets: readonly string[];
}

type Route = Pick<Link, "remoteHost" | "localHost">;

const PRIVATE_SUBNETS = subnetList(["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"]);
const HOST_NAME = /^[\w-]([\w.-]{0,252})$/;

export function advertisedHost(realm: RealmAddresses, { remoteHost, localHost }: Route): string {
  if (realm.localAddress) {
    const local = realm.localSubnets.length > 0 ? subnetList(realm.localSubnets) : PRIVATE_SUBNETS;
    if (local.check(remoteHost)) return realm.localAddress;
  }
  return realm.address || localHost;
}

/** Whether `host` is loopback and the client elsewhere, or a private address and the client on the Internet. */
export function isOutOfReach(host: string, remoteHost: string): boolean {
  if (isLoopback(remoteHost)) return false;
  return isLoopback(host) || (PRIVATE_SUBNETS.check(host) && !PRIVATE_SUBNETS.check(remoteHost));
}

export function checkAddresses({ address, localAddress, localSubnets }: RealmAddresses): void {
  for (const host of [address, localAddress].filter(Boolean)) {
    if (HOST_NAME.test(host) && host !== "0.0.0.0") continue;
    throw new UserError(
      `${JSON.stringify(host)} cannot be a realm's address. ` +
        "Give the host name or IPv4 address that players dial, with no port.",
    );
  }
  subnetList(localSubnets);
}

export function isLoopback(host: string): boolean {
  return /^(127\.[\d.]+|::1|localhost)$/i.test(host);
}

function subnetList(subnets: readonly string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [, network = "", bits] = subnet.match(/^(.+)\/(\d+)$/) ?? [];
    if (!isIPv4(network) || Number(bits) > 32) {
      throw new UserError(`${JSON.stringify(subnet)} is not an IPv4 subnet such as 192.168.1.0/24.`);
    }
    list.addSubnet(network, Number(bits));
  }
  return list;
}
