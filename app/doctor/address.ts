/** Whether a client that has logged on can reach the world at the address that the realm list gives it. */
import { isIP } from "node:net";
import { isLoopback } from "../../auth/realms/address.ts";
import { formatHost } from "../addresses.ts";
import type { Settings } from "../settings/schema.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

const CLIENTS_AUTH_PORT = 3724;
const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Gives a host name's IPv4 address, the only kind that the client dials. */
export type Resolve = (host: string) => Promise<string | undefined>;

export async function examineAddress(settings: Settings, resolve: Resolve): Promise<Finding[]> {
  const findings = [
    ...await examineListed(settings, "address", resolve),
    ...await examineListed(settings, "local_address", resolve),
    ...examineBinds(settings),
  ];
  if (!findings.some(({ status }) => status === "fault")) {
    findings.unshift(ok("address", howToLogOn(settings)));
  }
  if (isLoopback(settings.bridge.bind)) return findings;
  const exposed =
    "The bridge speaks plain HTTP, and other machines can reach it. Put it behind a tunnel or a " +
    'TLS proxy, and set bridge.bind to "127.0.0.1".';
  return [...findings, warning("address", exposed)];
}

async function examineListed(
  { realm, auth, world }: Settings,
  key: "address" | "local_address",
  resolve: Resolve,
): Promise<Finding[]> {
  const host = realm[key], setting = `realm.${key} is "${host}"`;
  if (!host) return [];
  const ip = isIP(host) ? host : await resolve(host);
  if (!ip) return [fault("address", `${setting}, which has no IPv4 address. Correct it, or its DNS record.`)];
  if (isLoopback(ip) && !isLoopback(auth.bind) && (key === "address" || realm.local_subnets.length === 0)) {
    const remedy = "Leave it empty, or give the address that they dial.";
    return [fault("address", `${setting}, which sends players on other machines to their own. ${remedy}`)];
  }
  if (!isLoopback(ip) && isLoopback(world.bind)) {
    const remedy = 'Set auth.bind and world.bind to "0.0.0.0", or leave it empty.';
    return [fault("address", `${setting}, but the world listens only on loopback. ${remedy}`)];
  }
  return [];
}

function examineBinds({ realm, auth, world }: Settings): Finding[] {
  const remedy = `Set world.bind to "${auth.bind}".`;
  if (auth.bind === world.bind || EVERY_ADDRESS.includes(world.bind)) return [];
  if (isLoopback(world.bind) && !isLoopback(auth.bind)) {
    return [fault("address", `Other machines can log on, but the world listens only on loopback. ${remedy}`)];
  }
  if (realm.address) return [];
  const cause = `Clients are sent to where they reached auth, but the world listens only on ${world.bind}.`;
  return [(EVERY_ADDRESS.includes(auth.bind) ? warning : fault)("address", `${cause} ${remedy}`)];
}

function howToLogOn({ realm, auth }: Settings): string {
  const port = auth.port === CLIENTS_AUTH_PORT ? "" : `:${auth.port}`;
  const line = (host: string): string => `realmlist.wtf needs: set realmlist ${formatHost(host)}${port}`;
  if (isLoopback(auth.bind)) return `Only this machine can log on. Its ${line(auth.bind)}`;
  const host = realm.address || (EVERY_ADDRESS.includes(auth.bind) ? "THIS-MACHINES-ADDRESS" : auth.bind);
  return `Other machines can log on, if no firewall is in the way. Their ${line(host)}`;
}
