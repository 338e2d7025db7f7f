/** Carries a control plane's requests. Unlike `fetch`, it hands no secret to a proxy that the environment names. */
import { Agent, type IncomingMessage, request as httpRequest } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { UserError } from "../errors.ts";
import type { Address } from "../net/network.ts";
import type { ControlRequest, ControlResponse } from "./client.ts";

/** A person may be typing a password for ssh, or 100,000 accounts may be on their way. */
const PATIENCE_MS = { GET: 60_000, POST: 600_000 };

/** Nothing answered, or not as a control plane does. */
export class Unreachable extends UserError {}

/** One connection, which is opened when it is needed, and again after it is lost. */
export class HttpLine implements Disposable {
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });

  /** `explain` gives the message for a failure. */
  constructor(
    { host, port }: Address,
    private readonly explain: (cause: string) => string,
    dial: () => Duplex = () => connect(port, host),
  ) {
    this.#agent.createConnection = dial;
  }

  readonly send = async (request: ControlRequest): Promise<ControlResponse> => {
    try {
      const response = await this.#exchange(request), body = await text(response);
      if (response.headers["content-type"]?.startsWith("application/json")) {
        return { status: response.statusCode!, body };
      }
      throw new Error("another program answers there");
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const causes: Record<string, string> = {
        ECONNREFUSED: "nothing is listening",
        ABORT_ERR: "no answer came in time",
      };
      throw new Unreachable(this.explain(causes[code ?? ""] ?? message));
    }
  };

  [Symbol.dispose](): void {
    this.#agent.destroy();
  }

  #exchange({ method, path, authorization, body }: ControlRequest): Promise<IncomingMessage> {
    const signal = AbortSignal.timeout(method === "GET" ? PATIENCE_MS.GET : PATIENCE_MS.POST);
    const headers = { authorization, "content-type": "application/json" };
    return new Promise((resolve, reject) => {
      httpRequest({ agent: this.#agent, method, path, headers, signal }, resolve).on("error", reject).end(
        body,
      );
    });
  }
}
