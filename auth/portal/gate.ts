/** All that a request passes on its way to a page: limits, the login, the form's token and the level. */
import { Level } from "../../lib/access.ts";
import { subscriberOf } from "../../lib/net/subscribers.ts";
import type { BrowserCookie } from "./cookies.ts";
import { LIMITS } from "./limits.ts";
import { isCrossSite, type Origin } from "./origin.ts";
import { type Answer, redirect, Refusal, type Route, type Visit } from "./route.ts";
import type { Services } from "./services.ts";

export interface Arrival {
  readonly request: Request;
  readonly origin: Origin;
  readonly cookie: BrowserCookie;
  readonly id: string;
}

/** The account is read afresh each time, so a new level, ban or password counts at once. */
export async function receive(services: Services, { request, origin, cookie, id }: Arrival): Promise<Visit> {
  const { accounts, logins, tallies } = services, isPost = request.method === "POST";
  await tallies.take(isPost ? LIMITS.forms : LIMITS.pages, subscriberOf(origin.address));
  const name = cookie.value && await logins.accountNameOf(cookie.value);
  const { account, isAddressBanned } = await accounts.lookUp(name ?? "", origin.address);
  const endLogin = async (): Promise<void> => void (cookie.value && await logins.end(cookie.value));
  return {
    ...services,
    url: new URL(request.url),
    origin,
    id,
    form: new URLSearchParams(isPost ? await request.text() : ""),
    account,
    isStaff: account !== undefined && account.gmLevel >= Level.GAME_MASTER &&
      account.bannedUntil === undefined,
    isAddressBanned,
    formToken: () => cookie.formToken(),
    async logIn(who): Promise<void> {
      await endLogin();
      cookie.keep(await logins.start(who));
    },
    async logOut(): Promise<void> {
      await endLogin();
      cookie.renew();
    },
  };
}

export async function admit(route: Route, visit: Visit, { request, cookie }: Arrival): Promise<Answer> {
  const { form, url, origin, account, isStaff } = visit;
  if (route.method === "POST" && (isCrossSite(request, origin) || !cookie.accepts(form.get("token") ?? ""))) {
    throw new Refusal(
      403,
      "That form has expired",
      "Nothing was changed. Go back, reload the page and send it again. This site needs its one cookie.",
    );
  }
  if (route.access !== "anyone" && !account) {
    return redirect(`/login?${new URLSearchParams({ next: url.pathname })}`);
  }
  if (route.access === "staff" && !isStaff) {
    throw new Refusal(403, "For staff only", "This page needs the account of a game master.");
  }
  return await route.answer(visit);
}
