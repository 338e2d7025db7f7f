/** A browser's one cookie. It is a login where the database knows it, and is always the key of its forms' token. */
import { parse, serialize } from "hono/utils/cookie";
import { hmacSha256, randomSecret, secretsMatch } from "../../lib/crypto.ts";
import { LOGIN_SECONDS } from "./store/logins.ts";

export class BrowserCookie {
  /** The `Set-Cookie` header, once the value has changed. */
  header: string | undefined;
  readonly #name: string;
  #value: string | undefined;

  constructor({ headers }: Request, private readonly isSecure: boolean) {
    // The prefix keeps a sibling domain, and plain HTTP, from planting one.
    this.#name = isSecure ? "__Host-mangosaur" : "mangosaur";
    this.#value = parse(headers.get("cookie") ?? "", this.#name)[this.#name]?.match(/^[\da-f]{64}$/)?.[0];
  }

  get value(): string | undefined {
    return this.#value;
  }

  keep(login: string): void {
    this.#set(login, LOGIN_SECONDS);
  }

  /** One that is no login, and ends when the browser closes. */
  renew(): string {
    return this.#set(randomSecret());
  }

  formToken(): string {
    return hmacSha256(this.#value ?? this.renew(), "form").toHex();
  }

  accepts(token: string): boolean {
    return this.#value !== undefined && secretsMatch(token, this.formToken());
  }

  #set(value: string, maxAge?: number): string {
    const options = { path: "/", httpOnly: true, sameSite: "Lax", secure: this.isSecure, maxAge } as const;
    this.header = serialize(this.#name, value, options);
    return this.#value = value;
  }
}
