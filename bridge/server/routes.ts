/** The HTTP routes. `docs/bridge.md` describes them. */
import type { z } from "zod";
import { bearerOf, bodyLimit, type Handler, isFromBrowser, Router } from "../../lib/http.ts";
import { parseJson } from "../../lib/json.ts";
import { check } from "../contract/check.ts";
import { LIMITS } from "../contract/constants.ts";
import { Refusal } from "../contract/errors.ts";
import {
  actionEnvelope,
  characterDeleteRequest,
  type CharacterDeleteResponse,
  charactersRequest,
  type CharactersResponse,
  type HealthResponse,
  leaseRequest,
  type LeaseResponse,
  sessionRequest,
  tokenRequest,
  type TokenResponse,
  waitRequest,
  type WaitResponse,
} from "../contract/routes.ts";
import { failureOf, failureResponse } from "./failure.ts";
import type { Leases } from "./leases.ts";
import { type Caller, demandHolder, demandOperator, type Secrets } from "./secrets.ts";

export interface Services {
  readonly secrets: Secrets;
  readonly leases: Leases;
  health(caller: Caller): HealthResponse;
}

type App = Router<{ Variables: { caller: Caller } }>;
type RequestSchema = z.ZodType<{ token: string }>;
type AddRoute = <Schema extends RequestSchema>(
  method: "POST" | "DELETE",
  path: string,
  schema: Schema,
  answer: (request: z.output<Schema>) => TokenResponse | Promise<TokenResponse>,
) => void;

export function createRoutes(services: Services): Handler {
  const app: App = new Router();
  app.use((context, next) => {
    if (isFromBrowser(context.req.raw)) {
      throw new Refusal("origin_refused", "Web pages may not use the bridge.");
    }
    context.set("caller", services.secrets.identify(bearerOf(context.req.raw)));
    return next();
  });
  app.use(bodyLimit({ maxSize: LIMITS.bodyBytes, onError: refuseLargeBody }));
  app.get("/health", (context) => Response.json(services.health(context.get("caller"))));
  app.get("/events", () => {
    throw new Refusal("upgrade_required", "Open /events as a WebSocket.");
  });
  addOperatorRoutes(routesFor(app, demandOperator), services);
  addLeaseRoutes(routesFor(app, demandHolder), services);
  app.notFound(() =>
    failureResponse({ ok: false, error: "not_found", hint: "docs/bridge.md lists the routes." })
  );
  app.onError((error) => failureResponse(failureOf(error)));
  return (request) => app.fetch(request);
}

function addOperatorRoutes(route: AddRoute, { leases, secrets }: Services): void {
  route("POST", "/lease", leaseRequest, (request): LeaseResponse => {
    const { id, terms } = leases.grant(request);
    return { ok: true, token: terms.token, account: terms.account, secret: secrets.forLease(id) };
  });
  route("DELETE", "/lease", tokenRequest, async ({ token }) => {
    await leases.revoke(leases.use(token));
    return { ok: true, token };
  });
  route("POST", "/characters", charactersRequest, async ({ token }): Promise<CharactersResponse> => {
    const characters = await leases.visitScreen(leases.use(token), (screen) => screen.list());
    return { ok: true, token, enum: { count: characters.length, characters } };
  });
  route(
    "POST",
    "/character-delete",
    characterDeleteRequest,
    async (request): Promise<CharacterDeleteResponse> => {
      const lease = leases.use(request.token);
      const { name } = await leases.visitScreen(lease, (screen) => screen.delete(request.character));
      lease.record("session", { character: name, deleted: true });
      return { ok: true, token: request.token, character: name, deleted: true };
    },
  );
}

function addLeaseRoutes(route: AddRoute, { leases }: Services): void {
  route("POST", "/session", sessionRequest, (wish) => leases.openSession(leases.use(wish.token), wish));
  route("DELETE", "/session", tokenRequest, async ({ token }) => {
    const lease = leases.use(token);
    if (!lease.isActive) throw new Refusal("no_session", "The character is not in the world.");
    await lease.endSession("deleted");
    return { ok: true, token };
  });
  route(
    "POST",
    "/action",
    actionEnvelope,
    ({ token, action, id, ...args }) => leases.use(token).act(action, args, id),
  );
  route(
    "POST",
    "/wait",
    waitRequest,
    async ({ token, seenSeq, until, since, ...wish }): Promise<WaitResponse> => {
      const lease = leases.use(token), stream = lease.events, reason = await stream.wait(seenSeq, until);
      const events = wish.events
        ? stream.framesAfter(since, lease.view).map((frame) => JSON.parse(frame))
        : undefined;
      return { ok: true, token, reason, now: stream.clock.unixMs(), seq: stream.seq, events };
    },
  );
}

function routesFor(app: App, demand: (caller: Caller, token: string) => void): AddRoute {
  return (method, path, schema, answer) => {
    app.on(method, path, async (context) => {
      const request = check(schema, await context.req.text().then(parseJson).catch(refuseBadJson));
      demand(context.get("caller"), request.token);
      return Response.json(await answer(request));
    });
  };
}

export function refuseLargeBody(): never {
  throw new Refusal("body_too_large", `A body holds at most ${LIMITS.bodyBytes} bytes.`);
}

export function refuseBadJson(): never {
  throw new Refusal("invalid_json", "The body must be a JSON object.");
}
