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
import type { Seat, SeatChoice } from "./lineup.ts";
import type { PrivateWorld } from "./private_world.ts";

export const MAX_BODY_BYTES = 2 ** 20;

export interface DoorOptions {
  readonly address: Address;
  worlds(): readonly PrivateWorld[];
  /** Only a request with this secret reaches these routes. */
  readonly operator?: { readonly secret: string; readonly routes: Router };
}

export interface Door extends AsyncDisposable {
  /** For the first seat that an agent has taken. */
  readonly connection: Connection;
  connectionOf(seat: SeatChoice): Connection;
}

/** Lets an agent in another process, such as the sandbox, play in this world. */
export function serveWorld(world: PrivateWorld): Door {
  const server = serveDoors({ address: { host: LOOPBACK, port: 0 }, worlds: () => [world] });
  const address = { host: LOOPBACK, port: server.port };
  return {
    connection: connectionTo(world, address),
    connectionOf: (seat) => connectionTo(world, address, world.takenSeat(seat)),
    [Symbol.asyncDispose]: () => server.close(),
  };
}

export function connectionTo(world: PrivateWorld, address: Address, seat: Seat = world.lead): Connection {
  const character = { name: seat.name, race: seat.race, class: seat.class };
  return { ...world.leaseOf(seat), character, url: `http://${formatAddress(address)}` };
}

/** The secret of a request says which world and seat it is for. */
export function serveDoors({ address, worlds, operator }: DoorOptions): HttpServer {
  const app = new Router(),
    unknown = new Refusal("unauthorized", "Send a valid secret as `Authorization: Bearer SECRET`.");
  const leasedTo = (secret: string): { world: PrivateWorld; seat: Seat } | undefined =>
    worlds().flatMap((world) => world.taken.map((seat) => ({ world, seat })))
      .find(({ world, seat }) => secretsMatch(secret, world.leaseOf(seat).secret));

  app.use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody }), async ({ req }, next) => {
    if (isFromBrowser(req.raw)) throw new Refusal("origin_refused", "Web pages may not use the lab.");
    if (operator && secretsMatch(bearerOf(req.raw), operator.secret)) return await next();
    const leased = leasedTo(bearerOf(req.raw));
    if (!leased) throw unknown;
    const { world, seat } = leased;
    if (req.path === "/task") return Response.json({ ok: true, ...world.standingOf(seat) });
    return await world.call(
      { method: req.method, path: req.path, body: await req.text() || undefined },
      seat,
    );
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
      leasedTo(request.secret)?.world.openStream(request, listener) ?? failureOf(unknown),
    close: () => Promise.resolve(),
  }, address);
}
