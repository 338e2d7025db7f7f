/** The control planes of a `serve` that a test has started. */
import { join } from "node:path";
import { authorizationOf, type Login } from "../../lib/control/client.ts";
import type { Served, Site } from "./processes.ts";

export class Planes {
  readonly ports: Readonly<Record<string, number>>;

  constructor(private readonly site: Site, { task }: Served) {
    const controls: Record<string, { port: number }> = JSON.parse(task.stdout).controls;
    this.ports = {
      ...site.ports,
      ...Object.fromEntries(Object.entries(controls).map(([role, { port }]) => [role, port])),
    };
  }

  secret(name: "control" | "metrics" | "bridge" = "control"): string {
    return Deno.readTextFileSync(join(this.site.stateDir, `${name}.secret`));
  }

  /** `request` is such as `GET /status`. The caller is the operator, unless another is given; null is nobody. */
  async call(
    role: string,
    request: string,
    input: Record<string, unknown> = {},
    login: Login | null = { secret: this.secret() },
  ): Promise<{ status: number; body: ReturnType<typeof JSON.parse> }> {
    const [method, path] = request.split(" "), isGet = method === "GET";
    const query = isGet ? `?${new URLSearchParams(input as Record<string, string>)}` : "";
    const response = await fetch(`http://127.0.0.1:${this.ports[role]}${path}${query}`, {
      method,
      body: isGet ? undefined : JSON.stringify(input),
      headers: login ? { authorization: authorizationOf(login) } : {},
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }

  async online(): Promise<string[]> {
    return (await this.call("world", "GET /players")).body.map(({ name }: { name: string }) => name);
  }
}
