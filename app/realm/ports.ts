import { sha256 } from "../../lib/crypto.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Address } from "../../lib/net/network.ts";
import type { Setup } from "../settings/load.ts";

/** Below the ports that systems hand out by themselves. */
const SPARE_PORTS = { first: 20_000, count: 10_000 };

export function freePort(host: string): number {
  using listener = Deno.listen({ hostname: host, port: 0 });
  return listener.addr.port;
}

/** Throws unless each section of the settings can listen on its address, all at once. */
export function checkPorts(addresses: ReadonlyMap<string, Address>): void {
  using listeners = new DisposableStack();
  const sectionByPort = new Map<number, string>();
  for (const [section, { host, port }] of addresses) {
    try {
      listeners.use(Deno.listen({ hostname: host, port }));
      sectionByPort.set(port, section);
    } catch (error) {
      throw new UserError(refusal(error, section, { host, port }, sectionByPort.get(port)));
    }
  }
}

function refusal(error: unknown, section: string, { host, port }: Address, twin: string | undefined): string {
  if (twin) return `The settings ${twin}.port and ${section}.port are both ${port}. Change one.`;
  if (error instanceof Deno.errors.AddrInUse) {
    return `Port ${port} (the setting ${section}.port) is in use. Stop the program that has it, or choose ` +
      `another, as with MANGOSAUR_${section.toUpperCase()}__PORT.`;
  }
  if (error instanceof Deno.errors.AddrNotAvailable) {
    return `${host} (the setting ${section}.bind) is not an address of this machine. 0.0.0.0 is all of them.`;
  }
  return `Cannot listen on ${host}, port ${port} (${section}.bind and ${section}.port): ${messageOf(error)}`;
}

/** Follows from the folder alone, since an agent's permissions are fixed before its realm has started. */
export function spareBridgePort(stateDir: string): number {
  return SPARE_PORTS.first + new DataView(sha256(stateDir).buffer).getUint32(0) % SPARE_PORTS.count;
}

/** Agents find their realm through the state folder, so it can step aside where a port is taken. */
export function withFreePorts({ stateDir, settings }: Setup): Setup {
  const { auth, world, bridge } = settings = structuredClone(settings);
  if (isTaken(auth)) auth.port = freePort(auth.bind);
  if (isTaken(world)) world.port = freePort(world.bind);
  if (isTaken(bridge)) bridge.port = spareBridgePort(stateDir);
  return { stateDir, settings };
}

function isTaken({ bind, port }: { bind: string; port: number }): boolean {
  try {
    Deno.listen({ hostname: bind, port }).close();
    return false;
  } catch (error) {
    return error instanceof Deno.errors.AddrInUse;
  }
}

export function requireFreePort({ host, port }: Address, flag: string): void {
  if (isTaken({ bind: host, port })) throw new UserError(`Port ${port} is in use. Give ${flag} another.`);
}
