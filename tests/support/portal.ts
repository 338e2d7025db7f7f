/** A visitor of the portal with no browser: it keeps the cookie, and fills in a form's token. */
import assert from "node:assert/strict";
import type { Portal } from "../../auth/portal/portal.ts";

export interface Seen {
  readonly status: number;
  readonly headers: Headers;
  readonly location: string | null;
  readonly html: string;
}

export class Visitor {
  cookie = "";
  headers: Record<string, string> = {};

  /** A portal in another process is reached with `(request) => fetch(request)`. */
  constructor(public portal: Portal, public address = "192.0.2.1", public origin = "http://portal.test") {}

  get(path: string): Promise<Seen> {
    return this.send(path, {});
  }

  async token(): Promise<string> {
    return (await this.get("/login")).html.match(/name="token" value="(\w+)"/)![1];
  }

  async post(path: string, fields: Record<string, string> = {}): Promise<Seen> {
    const body = new URLSearchParams({ token: fields.token ?? await this.token(), ...fields });
    return await this.send(path, { method: "POST", body });
  }

  async register(name: string, password: string = name): Promise<this> {
    const { status, html } = await this.post("/register", { name, password, confirm: password });
    assert.equal(status, 303, html);
    return this;
  }

  async isLoggedIn(): Promise<boolean> {
    return (await this.get("/characters")).status === 200;
  }

  async send(path: string, init: RequestInit): Promise<Seen> {
    const request = new Request(this.origin + path, {
      ...init,
      redirect: "manual",
      headers: { ...this.headers, cookie: this.cookie },
    });
    const response = await this.portal(request, { remoteAddr: { transport: "tcp", hostname: this.address } });
    const { status, headers } = response;
    this.cookie = headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    return { status, headers, location: headers.get("location"), html: await response.text() };
  }
}
