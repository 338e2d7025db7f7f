import { messageOf, UserError } from "../../lib/errors.ts";
import { type Handler, type HttpServer, serveVisitors, type VisitorLimits } from "../../lib/http.ts";
import { logger } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import { dialled } from "../addresses.ts";
import type { Parent } from "../process/role.ts";
import type { ControlAccess, ControlRole } from "./access.ts";

/** Auth and world need their sockets for players, so callers may have only a few. */
export const CONTROL_LIMITS: VisitorLimits = {
  connections: 500,
  connectionsPerHost: 100,
  /** A file of accounts may come over a slow line. */
  requestMs: 2 * 60_000,
  /** Longer than the admin waits for an answer, since that wait is silence too. */
  idleMs: 15 * 60_000,
};

export interface ControlServer extends HttpServer {
  /** From the same machine. */
  readonly address: Address;
}

/** Serves a control plane, and tells the supervisor where. */
export async function listenForControl(
  parent: Parent<ControlRole>,
  access: ControlAccess,
  handler: Handler,
): Promise<ControlServer> {
  const server = await listen(parent.role, access, handler),
    address = dialled({ ...access.address, port: server.port });
  void parent.send({ type: "control", address });
  return { ...server, address };
}

async function listen(
  role: ControlRole,
  { address, spare }: ControlAccess,
  handler: Handler,
): Promise<HttpServer> {
  const setting = `control.${role}_port`, { host, port } = address;
  const serveAt = (at: Address): Promise<HttpServer> =>
    serveVisitors(at, handler, () => false, CONTROL_LIMITS);
  try {
    return await serveAt(address);
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw error;
    // Windows reserves ranges of high ports, and refuses those in another way.
    const isTaken = error instanceof Deno.errors.AddrInUse ||
      (error as NodeJS.ErrnoException).code === "EACCES";
    if (!isTaken || !spare) {
      const cause = error instanceof Deno.errors.AddrInUse ? "it is in use." : messageOf(error);
      throw new UserError(`Cannot listen on ${host}, port ${port} (control.bind and ${setting}): ${cause}`);
    }
    const server = await serveAt(spare);
    logger("control").warn(
      "Port {port} is taken, so the {role} process is controlled at {spare}. To fix a port, set {setting}.",
      {
        port,
        role,
        spare: server.port,
        setting,
      },
    );
    return server;
  }
}
