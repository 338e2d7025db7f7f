import { messageOf, UserError } from "../../lib/errors.ts";
import { type Handler, type HttpServer, serveHttp } from "../../lib/http.ts";
import { logger } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import { dialled } from "../addresses.ts";
import type { Parent } from "../process/role.ts";
import type { ControlAccess, ControlRole } from "./access.ts";

export interface ControlServer extends HttpServer {
  /** From the same machine. */
  readonly address: Address;
}

/** Serves a control plane, and tells the supervisor where. */
export function listenForControl(
  parent: Parent<ControlRole>,
  access: ControlAccess,
  handler: Handler,
): ControlServer {
  const server = listen(parent.role, access, handler),
    address = dialled({ ...access.address, port: server.port });
  void parent.send({ type: "control", address });
  return { ...server, address };
}

function listen(role: ControlRole, { address, spare }: ControlAccess, handler: Handler): HttpServer {
  const setting = `control.${role}_port`, { host, port } = address;
  try {
    return serveHttp(address, handler);
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw error;
    // Windows reserves ranges of high ports, and refuses those in another way.
    const isTaken = error instanceof Deno.errors.AddrInUse || error instanceof Deno.errors.PermissionDenied;
    if (!isTaken || !spare) {
      const cause = error instanceof Deno.errors.AddrInUse ? "it is in use." : messageOf(error);
      throw new UserError(`Cannot listen on ${host}, port ${port} (control.bind and ${setting}): ${cause}`);
    }
    const server = serveHttp(spare, handler);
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
