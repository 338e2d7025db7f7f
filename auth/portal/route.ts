/** What a page is given, and what it gives back. `gate.ts` enforces `access`, and checks every form's token. */
import type { Child } from "hono/jsx";
import type { Account } from "../accounts/store.ts";
import type { Origin } from "./origin.ts";
import type { Services } from "./services.ts";

export type Access = "anyone" | "member" | "staff";

export interface Visit extends Services {
  readonly url: URL;
  readonly origin: Origin;
  /** What stands for `:id` in the route's path. */
  readonly id: string;
  /** Empty unless the request is a POST. */
  readonly form: URLSearchParams;
  readonly account: Account | undefined;
  readonly isStaff: boolean;
  readonly isAddressBanned: boolean;
  /** What each form must send back. */
  formToken(): string;
  logIn(account: Pick<Account, "id" | "salt">): Promise<void>;
  logOut(): Promise<void>;
}

export interface MemberVisit extends Visit {
  readonly account: Account;
}

export interface Page {
  readonly title: string;
  /** Under the title. */
  readonly lead?: Child;
  readonly body: Child;
  readonly status?: number;
  readonly shape?: "front" | "narrow";
}

export type Answer = Page | Response;

export interface Route {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly access: Access;
  answer(visit: Visit): Answer | Promise<Answer>;
}

export function route<A extends Access>(
  method: Route["method"],
  path: string,
  access: A,
  answer: (visit: A extends "anyone" ? Visit : MemberVisit) => Answer | Promise<Answer>,
): Route {
  return { method, path, access, answer };
}

/** Ends a request with a page that says why. */
export class Refusal extends Error {
  constructor(readonly status: number, readonly title: string, message: string) {
    super(message);
  }
}

export const NOTICES = {
  registered: "Your account is made, and you can log on with it in the game.",
  password: "Your password is changed, here and in the game. All other browsers are logged out.",
  left: "You are logged out.",
  filed: "Your ticket is filed. You will be told in the game when it is answered.",
  saved: "The ticket is updated.",
} as const;

/** A notice travels by its key, so that no link can put words of its own on a page. */
export function redirect(path: string, notice?: keyof typeof NOTICES): Response {
  return new Response(null, { status: 303, headers: { location: notice ? `${path}?done=${notice}` : path } });
}
