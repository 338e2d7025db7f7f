import type { Address } from "../lib/net/network.ts";

export const LOOPBACK = "127.0.0.1";
export const MAX_PORT = 65_535;

const HOST_AND_PORT = /^(?:([\w-]+(?:\.[\w-]+)*)|\[([\da-f:.]+)\]):(\d+)$/i;

export function parseAddress(text: string): Address | undefined {
  const [, name, ipv6, digits] = text.match(HOST_AND_PORT) ?? [], port = Number(digits);
  return port >= 1 && port <= MAX_PORT ? { host: name ?? ipv6, port } : undefined;
}

export function formatHost(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

export function formatAddress({ host, port }: Address): string {
  return `${formatHost(host)}:${port}`;
}

/** Where a server that listens on this address is reached from the same machine. */
export function dialled({ host, port }: Address): Address {
  return { host: host === "0.0.0.0" ? LOOPBACK : host === "::" ? "::1" : host, port };
}

export function addressOfUrl(url: string, defaultPort: number): Address | undefined {
  const parsed = URL.parse(url);
  return parsed ? parseAddress(`${parsed.hostname || "localhost"}:${parsed.port || defaultPort}`) : undefined;
}
