/** Calls the routes of a control plane. */
import type { z } from "zod";
import { utf8 } from "../bytes.ts";
import { checkInput, Refusal, type Route } from "./route.ts";

export type Login = { readonly secret: string } | { readonly account: string; readonly password: string };

/** A request as plain data, so that it can also cross a pipe. */
export interface ControlRequest {
  readonly method: string;
  /** With its query. */
  readonly path: string;
  readonly authorization: string;
  readonly body?: string;
}

export interface ControlResponse {
  readonly status: number;
  readonly body: string;
}

export type Transport = (request: ControlRequest) => Promise<ControlResponse>;

export type Call = <Input extends z.ZodType, Answer>(
  route: Route<Input, Answer>,
  input: NoInfer<z.input<Input>>,
) => Promise<Answer>;

export function controlClient(transport: Transport, login: Login): Call {
  return async (route, input) => {
    checkInput(route, input);
    const { method, path } = route, authorization = authorizationOf(login);
    const { status, body } = await transport(
      method === "GET"
        ? { method, authorization, path: `${path}?${queryOf(input as object)}` }
        : { method, authorization, path, body: JSON.stringify(input) },
    );
    const parsed = JSON.parse(body);
    if (status === 200) return parsed;
    throw new Refusal(status as Refusal["status"], String(parsed.error));
  };
}

/** A name may hold a colon, which basic authentication takes for the name's end, so it is percent-encoded. */
export function authorizationOf(login: Login): string {
  if ("secret" in login) return `Bearer ${login.secret}`;
  return `Basic ${utf8(`${encodeURIComponent(login.account)}:${login.password}`).toBase64()}`;
}

function queryOf(input: object): URLSearchParams {
  return new URLSearchParams(Object.entries(input).filter(([, value]) => value !== undefined));
}

export function toRequest(origin: string, { method, path, authorization, body }: ControlRequest): Request {
  const headers = { authorization, "content-type": "application/json" };
  return new Request(origin + path, { method, headers, body });
}

export async function fromResponse(response: Response): Promise<ControlResponse> {
  return { status: response.status, body: await response.text() };
}
