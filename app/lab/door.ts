/** All that an agent can reach of a private world: its bridge, and what it may know of its task. */
import { Refusal } from "../../bridge/contract/errors.ts";
import { failureOf, failureResponse } from "../../bridge/server/failure.ts";
import { refuseLargeBody } from "../../bridge/server/routes.ts";
import { serveBridge } from "../../bridge/server/serve.ts";
import { secretsMatch } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { bearerOf, bodyLimit, type HttpServer, isFromBrowser, Router } from "../../lib/http.ts";
import type { Address } from "../../lib/net/network.ts";
import type { Connection } from "../../mcp/server.ts";
import { formatAddress, LOOPBACK } from "../addresses.ts";
import type { PrivateWorld } from "./private_world.ts";

const MAX_BODY_BYTES = 2 ** 20;

export interface DoorOptions {
  readonly address: Address;
  worlds(): readonly PrivateWorld[];
  /** Only a request with this secret reaches these routes. */
  readonly operator?: { readonly secret: string; readonly routes: Router };
}

export interface Door extends AsyncDisposable {
  readonly connection: Connection;
}

/** Lets an agent in another process, such as the sandbox, play in this world. */
export function serveWorld(world: PrivateWorld): Door {
  const server = serveDoors({ address: { host: LOOPBACK, port: 0 }, worlds: () => [world] });
  return {
    connection: connectionTo(world, { host: LOOPBACK, port: server.port }),
    [Symbol.asyncDispose]: () => server.close(),
  };
}

export function connectionTo({ lease, character }: PrivateWorld, address: Address): Connection {
  return { ...lease, character, url: `http://${formatAddress(address)}` };
}

/** The secret of a request says which world it is for. */
export function serveDoors({ address, worlds, operator }: DoorOptions): HttpServer {
  const app = new Router(),
    unknown = new Refusal("unauthorized", "Send a valid secret as `Authorization: Bearer SECRET`.");
  const leasedTo = (secret: string): PrivateWorld | undefined =>
    worlds().find((world) => secretsMatch(secret, world.lease.secret));

  app.use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody }), async ({ req }, next) => {
    if (isFromBrowser(req.raw)) throw new Refusal("origin_refused", "Web pages may not use the lab.");
    if (operator && secretsMatch(bearerOf(req.raw), operator.secret)) return await next();
    const world = leasedTo(bearerOf(req.raw));
    if (!world) throw unknown;
    if (req.path === "/task") return Response.json({ ok: true, ...world.standing });
    return await world.call({ method: req.method, path: req.path, body: await req.text() || undefined });
  });
  if (operator) app.route("/", operator.routes);
  app.notFound(() =>
    failureResponse({ ok: false, error: "not_found", hint: "docs/lab.md lists the routes." })
  );
  app.onError((error) =>
    error instanceof UserError
      ? Response.json({ ok: false, error: "refused", hint: error.message }, { status: 400 })
      : failureResponse(failureOf(error))
  );
  return serveBridge({
    fetch: async (request) => await app.fetch(request as Request),
    openStream: (request, listener) =>
      leasedTo(request.secret)?.openStream(request, listener) ?? failureOf(unknown),
    close: () => Promise.resolve(),
  }, address);
}
