/** `/metrics`, `/healthz` and `/readyz`, in front of whatever else a process serves over HTTP. */
import type { Sql } from "../../data/db/connect.ts";
import { secretsMatch } from "../../lib/crypto.ts";
import { bearerOf } from "../../lib/http.ts";
import { Metrics } from "../../lib/metrics.ts";
import { ownUsage } from "../../lib/usage.ts";
import type { Questions } from "../process/questions.ts";
import type { Supervised } from "../realm/supervised.ts";
import { DATABASE_METRICS, HTTP_METRICS, PROCESS_METRICS, SUPERVISOR_METRICS } from "./catalogue.ts";
import { databaseProbe } from "./probe.ts";

const SWITCHING_PROTOCOLS = 101;
const NOT_KEPT = { "cache-control": "no-store" };

export class Monitor {
  readonly metrics: Metrics;
  /** By name. The process is fit for use while all are true. */
  readonly checks = new Map<string, () => boolean | Promise<boolean>>();
  readonly #responses: Record<string, number> = { 200: 0, 401: 0, 500: 0 };

  /** Any of `secrets` opens the metrics. */
  constructor(
    labels: { readonly role: string; readonly realm?: string },
    private readonly secrets: readonly string[],
  ) {
    this.metrics = new Metrics(labels);
    this.metrics.add(PROCESS_METRICS, ownUsage);
    this.metrics.add(HTTP_METRICS, () => this.#responses);
  }

  watchDatabase(sql: Sql): this {
    const probe = databaseProbe(sql);
    this.metrics.add(DATABASE_METRICS, probe);
    this.checks.set("database", async () => (await probe()).isUp);
    return this;
  }

  /** The supervisor has full privilege, so it serves no port, and a child speaks for it. */
  speakFor(supervisor: Questions): this {
    const ask = (): Promise<Record<string, Supervised>> => supervisor.ask("supervised");
    this.metrics.add(SUPERVISOR_METRICS, () => ask().catch(() => ({})));
    return this;
  }

  before<Rest extends unknown[]>(
    handler: (request: Request, ...rest: Rest) => Response | Promise<Response>,
  ): (request: Request, ...rest: Rest) => Promise<Response> {
    return async (request, ...rest) => {
      const own = ["GET", "HEAD"].includes(request.method) && this.#answer(request);
      if (own) return await own;
      const response = await handler(request, ...rest), { status } = response;
      if (status !== SWITCHING_PROTOCOLS) this.#responses[status] = (this.#responses[status] ?? 0) + 1;
      return response;
    };
  }

  #answer(request: Request): Response | Promise<Response> | undefined {
    switch (URL.parse(request.url)?.pathname) {
      case "/healthz":
        return Response.json({ ok: true }, { headers: NOT_KEPT });
      case "/readyz":
        return this.#readiness();
      case "/metrics":
        return this.#scrape(bearerOf(request));
    }
  }

  async #readiness(): Promise<Response> {
    const checks = await Promise.all(
      [...this.checks].map(async ([name, check]) => [name, await check()] as const),
    );
    const ok = checks.every(([, isMet]) => isMet);
    return Response.json({ ok, checks: Object.fromEntries(checks) }, {
      status: ok ? 200 : 503,
      headers: NOT_KEPT,
    });
  }

  #scrape(bearer: string): Response | Promise<Response> {
    if (bearer && this.secrets.some((secret) => secretsMatch(secret, bearer))) return this.metrics.response();
    const error = "Give the secret for metrics as a bearer token.";
    return Response.json({ error }, { status: 401, headers: { "www-authenticate": "Bearer" } });
  }
}
