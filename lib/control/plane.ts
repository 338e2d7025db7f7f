/** Serves a table of routes. None is reached without a caller, its level, valid input and, to change, an audit. */
import { Level, LEVEL_NAMES } from "../access.ts";
import { secretsMatch } from "../crypto.ts";
import { UserError } from "../errors.ts";
import { bearerOf, bodyLimit, type Handler, isFromBrowser, Router } from "../http.ts";
import type { Warn } from "../log.ts";
import { type Caller, type Change, checkInput, type Handled, Refusal, type Route } from "./route.ts";

/** In lower case, so that no account has its name. */
export const OPERATOR: Caller = { name: "operator", level: Level.CONSOLE };

export const MAX_BODY_BYTES = 16_384;

export interface PlaneOptions {
  readonly routes: readonly Handled[];
  /** Each is the operator's. */
  readonly secrets: readonly string[];
  readonly warn: Warn;
  /** Throws a {@link Refusal} unless the password is the account's. */
  logIn(name: string, password: string): Promise<Caller>;
  /** Records that a change begins, and gives the means to record how it ended. */
  audit(caller: Caller, action: string, change: Change): Promise<(ok: boolean) => Promise<void>>;
}

export function controlPlane(options: PlaneOptions): Handler {
  const router = new Router<{ Variables: { caller: Caller } }>();
  router.use(async (context, next) => {
    context.set("caller", await callerOf(context.req.raw, options));
    await next();
  });
  for (const handled of options.routes) {
    const { method, path, maxBodyBytes: maxSize = MAX_BODY_BYTES } = handled.route;
    const onError = (): never => {
      throw new Refusal(
        413,
        `The request is larger than the limit of ${maxSize.toLocaleString("en")} bytes.`,
      );
    };
    router.on(method, path, bodyLimit({ maxSize, onError }), async ({ req, var: { caller } }) => {
      const given: unknown = method === "GET" ? req.query() : await req.json().catch(() => undefined);
      return Response.json(await carryOut(handled, given, caller, options));
    });
  }
  router.notFound(() => failure(404, "There is no such route, or not with this method."));
  router.onError((error, { req }) => {
    if (error instanceof UserError) {
      return failure(error instanceof Refusal ? error.status : 400, error.message);
    }
    options.warn("Failed to answer {path}: {error}", { path: req.path, error });
    return failure(500, "The server met a fault, perhaps of its database. Its log has the cause.");
  });
  return (request) => router.fetch(request);
}

async function callerOf(request: Request, { secrets, logIn }: PlaneOptions): Promise<Caller> {
  if (isFromBrowser(request)) throw new Refusal(403, "Web pages may not use the control plane.");
  const bearer = bearerOf(request);
  if (bearer && secrets.some((secret) => secretsMatch(secret, bearer))) return OPERATOR;
  if (bearer) throw new Refusal(401, "That is not the operator's secret.");
  const basic = request.headers.get("authorization")?.match(/^Basic +(\S+)$/i)?.[1] ?? "";
  const [, encoded = "", password] = /^([^:]+):(.*)$/.exec(decoded(atob, basic)) ?? [];
  const name = decoded(decodeURIComponent, encoded);
  if (name) return await logIn(name, password);
  throw new Refusal(
    401,
    "Give the operator's secret as a bearer token, or an account by basic authentication.",
  );
}

function decoded(decode: (text: string) => string, text: string): string {
  try {
    return decode(text);
  } catch {
    return "";
  }
}

async function carryOut(
  { route, run }: Handled,
  given: unknown,
  caller: Caller,
  { audit, warn }: PlaneOptions,
): Promise<unknown> {
  // A try that is beyond its caller is audited too, but not a player's: anyone may have an account.
  const isAudited = route.audit && caller.level > Level.PLAYER && route.input.safeParse(given).success;
  if (!isAudited) requireLevel(route, caller);
  if (given === undefined) throw new UserError("The request's body is not JSON.");
  const input = checkInput(route, given);
  // Written first, so that there is no change without its entry.
  const finish = route.audit &&
    await audit(caller, route.path.slice(1).replaceAll("/", " "), route.audit(input));
  let ok = false;
  try {
    requireLevel(route, caller);
    const result = await run(input, caller);
    ok = true;
    return result;
  } finally {
    await finish?.(ok).catch((error: unknown) =>
      warn("Could not end an entry of the audit: {error}", { error })
    );
  }
}

function requireLevel({ level }: Route, caller: Caller): void {
  if (caller.level >= level) return;
  throw new Refusal(
    403,
    `That needs the level ${LEVEL_NAMES[level]}, and ${caller.name} has the level ${
      LEVEL_NAMES[caller.level]
    }.`,
  );
}

function failure(status: number, error: string): Response {
  return Response.json({ error }, {
    status,
    headers: status === 401 ? { "www-authenticate": "Bearer" } : {},
  });
}
