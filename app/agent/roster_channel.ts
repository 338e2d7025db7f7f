/** A roster across the launcher's channel: the accounts stay with the launcher, and the MCP server asks. */
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Recruit, Roster } from "../../mcp/party/roster.ts";

type Request =
  | { readonly verb: "known" }
  | { readonly verb: "connection"; readonly recruit: Recruit }
  | { readonly verb: "release"; readonly name: string };

export interface RosterQuestion {
  readonly type: "roster";
  readonly id: number;
  readonly request: Request;
}

export interface RosterAnswer {
  readonly type: "roster";
  readonly id: number;
  readonly value?: unknown;
  readonly refusal?: string;
}

export async function answerFrom(
  roster: Roster,
  { type, id, request }: RosterQuestion,
): Promise<RosterAnswer> {
  try {
    if (request.verb === "known") return { type, id, value: await roster.known() };
    if (request.verb === "release") return { type, id, value: await roster.release(request.name) };
    return { type, id, value: await roster.connection(request.recruit) };
  } catch (error) {
    return { type, id, refusal: messageOf(error) };
  }
}

export class RemoteRoster implements Roster {
  readonly #waiting = new Map<number, (answer: RosterAnswer) => void>();
  #lastId = 0;

  constructor(readonly send: (question: RosterQuestion) => unknown) {}

  readonly known: Roster["known"] = () => this.#ask({ verb: "known" });
  readonly connection: Roster["connection"] = (recruit) => this.#ask({ verb: "connection", recruit });
  readonly release: Roster["release"] = (name) => this.#ask({ verb: "release", name });

  hear(answer: RosterAnswer): void {
    this.#waiting.get(answer.id)?.(answer);
    this.#waiting.delete(answer.id);
  }

  async #ask<Value>(request: Request): Promise<Value> {
    const { value, refusal } = await new Promise<RosterAnswer>((resolve) => {
      this.#waiting.set(++this.#lastId, resolve);
      this.send({ type: "roster", id: this.#lastId, request });
    });
    if (refusal !== undefined) throw new UserError(refusal);
    return value as Value;
  }
}
