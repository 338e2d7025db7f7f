import { randomInt } from "node:crypto";

/** Below those that the system gives to outgoing connections, one of which could take a port before its server does. */
const FIRST_PORT = 16_000, END_OF_PORTS = 32_768;

const given = new Set<number>();

export function freePort(): number {
  for (;;) {
    const port = randomInt(FIRST_PORT, END_OF_PORTS);
    if (given.has(port)) continue;
    given.add(port);
    try {
      Deno.listen({ hostname: "127.0.0.1", port }).close();
      return port;
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
}
