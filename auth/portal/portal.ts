/** The players' web site, as one handler. All that it remembers is in Postgres. */
import { bodyLimit, Router } from "../../lib/http.ts";
import { logger, throttledWarnings } from "../../lib/log.ts";
import { ASSETS } from "./assets.ts";
import { BrowserCookie } from "./cookies.ts";
import { admit, type Arrival, receive } from "./gate.ts";
import { MAX_FORM_BYTES, MAX_UNDER_WAY, MAX_URL_LENGTH } from "./limits.ts";
import { originOf, proxyList } from "./origin.ts";
import { failurePage, outageOf, refusalFor } from "./pages/failure.tsx";
import { render } from "./parts/layout.tsx";
import { type Page, Refusal, type Route, route, type Visit } from "./route.ts";
import { ROUTES } from "./routes.ts";
import { type PortalOptions, servicesOn } from "./services.ts";
import { TooOften } from "./store/tallies.ts";

/** As `Deno.serve` gives it. */
export interface Peer {
  readonly remoteAddr?: { readonly transport: string; readonly hostname?: string };
}

export type Portal = (request: Request, peer?: Peer) => Promise<Response>;

/** No page has a script, a frame or anything from elsewhere. */
const HEADERS: Readonly<Record<string, string>> = {
  "content-security-policy":
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "referrer-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};
const HTTPS_ONLY = "max-age=15552000";

const NOWHERE = route("GET", "*", "anyone", () => {
  throw new Refusal(404, "There is no such page", "The address may be mistyped, or out of date.");
});

export function createPortal(options: PortalOptions): Portal {
  const services = servicesOn(options), { settings, clock } = options;
  const proxies = proxyList(settings.trustedProxies), warn = throttledWarnings(logger("portal"), clock);
  let underWay = 0;

  const respond = (page: Page, visit?: Visit): Response =>
    new Response(render(page, settings.title, visit), {
      status: page.status,
      headers: { "content-type": "text/html; charset=utf-8" },
    });

  const serve = async (found: Route, arrival: Arrival): Promise<Response> => {
    let visit: Visit | undefined;
    try {
      if (++underWay > MAX_UNDER_WAY) throw new Refusal(503, "The site is busy", "Try again in a moment.");
      if (arrival.request.url.length > MAX_URL_LENGTH) {
        throw new Refusal(414, "That address is too long", `It may have ${MAX_URL_LENGTH} characters.`);
      }
      visit = await receive(services, arrival);
      const answer = await admit(found, visit, arrival);
      return answer instanceof Response ? answer : respond(answer, visit);
    } catch (error) {
      const refusal = refusalFor(error), response = respond(failurePage(refusal), visit);
      if (error instanceof TooOften) response.headers.set("retry-after", String(error.waitSeconds));
      const cause = outageOf(error);
      if (cause !== undefined) warn("Cannot use the database: {cause}", { cause });
      else if (refusal.status === 500) warn("A fault at {path}: {error}", { path: found.path, error });
      return response;
    } finally {
      underWay--;
    }
  };

  const router = new Router<{ Bindings: Pick<Arrival, "origin" | "cookie"> }>({ strict: false });
  const tooLarge = new Refusal(413, "That is too much", `A form may hold ${MAX_FORM_BYTES / 1024} KB.`);
  router.use(bodyLimit({ maxSize: MAX_FORM_BYTES, onError: () => respond(failurePage(tooLarge)) }));
  for (const asset of ASSETS) router.get(asset.path, () => asset.respond());
  for (const each of [...ROUTES, NOWHERE]) {
    router.on(
      each === NOWHERE ? "ALL" : each.method,
      each.path,
      ({ req, env }) => serve(each, { ...env, request: req.raw, id: req.param("id") ?? "" }),
    );
  }
  // Only a body that breaks off comes this far.
  router.onError(() => new Response(null, { status: 400 }));

  return async (request, peer) => {
    const origin = originOf(request, peer?.remoteAddr?.hostname ?? "", proxies);
    const cookie = new BrowserCookie(request, origin.isSecure);
    const response = await router.fetch(request, { origin, cookie }), { headers } = response;
    for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
    if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
    if (origin.isSecure) headers.set("strict-transport-security", HTTPS_ONLY);
    if (cookie.header) headers.set("set-cookie", cookie.header);
    return response;
  };
}
