/** An MCP client's HTTP requests, on their way from the process that holds the port through the launcher to the server's. */
import type { Questions } from "../process/questions.ts";

const TOPIC = "an MCP request";
/** A call lasts as long as its snippet may. Where the server ends, so does the port's process. */
const NO_TIMEOUT_MS = Infinity;

interface Passed {
  readonly url: string;
  readonly status?: number;
  readonly headers: [string, string][];
  readonly body: string;
}

async function passed(message: Request | Response): Promise<Passed> {
  const headers = [...message.headers].filter(([name]) => name !== "authorization");
  return { url: message.url, headers, body: await message.text() };
}

export async function passOn(launcher: Questions, request: Request): Promise<Response> {
  const { body, status, headers } = await launcher.ask<Passed>(TOPIC, await passed(request), NO_TIMEOUT_MS);
  return new Response(body || null, { status, headers });
}

export function relay(port: Questions, server: Questions): void {
  port.answerers.set(TOPIC, (request: Passed) => server.ask(TOPIC, request, NO_TIMEOUT_MS));
}

export function answerPassed(launcher: Questions, answer: (request: Request) => Promise<Response>): void {
  launcher.answerers.set(TOPIC, async ({ url, headers, body }: Passed): Promise<Passed> => {
    const response = await answer(new Request(url, { method: "POST", headers, body }));
    return { ...await passed(response), status: response.status };
  });
}
