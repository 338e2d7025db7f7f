/** A snippet's `scratchpad`. The file is the MCP server's, so each call is a request to that. */
import { send } from "./channel.ts";
import { outsideTheGame } from "./game_time.ts";
import { MAX_TEXT_CHARS, type ScratchpadRequest, type ToChild } from "./messages.ts";

const waiting = new Map<number, PromiseWithResolvers<string>>();
let lastId = 0;

function ask(request: ScratchpadRequest): Promise<string> {
  return outsideTheGame(() => {
    const answer = Promise.withResolvers<string>();
    waiting.set(++lastId, answer);
    send({ type: "scratchpad", id: lastId, request });
    return answer.promise;
  });
}

export function takeAnswer({ id, text, isError }: Extract<ToChild, { type: "answer" }>): void {
  if (isError) waiting.get(id)?.reject(new Error(text));
  else waiting.get(id)?.resolve(text);
  waiting.delete(id);
}

function checked(text: unknown): string {
  if (typeof text !== "string") {
    throw new TypeError("The scratchpad takes text; JSON.stringify other values.");
  }
  if (text.length > MAX_TEXT_CHARS) throw new RangeError("That is more than the scratchpad holds.");
  return text;
}

export const scratchpad = {
  read: (): Promise<string> => ask({ verb: "read" }),
  write: (content: string): Promise<string> => ask({ verb: "write", content: checked(content) }),
  append: (content: string): Promise<string> => ask({ verb: "append", content: checked(content) }),
  edit: (old: string, replacement: string, replaceAll: boolean = false): Promise<string> =>
    ask({ verb: "edit", old: checked(old), new: checked(replacement), replaceAll: Boolean(replaceAll) }),
};
