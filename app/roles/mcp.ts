/** Stdin and stdout belong to the launcher's channel, within which the protocol's text travels. */
import { utf8 } from "../../lib/bytes.ts";
import { snippetRuntime } from "../../mcp/sandbox/runtime.ts";
import { type Call, type Connection, type Roster, serveMcp } from "../../mcp/server.ts";
import { answerPassed } from "../agent/relay.ts";
import { Parent } from "../process/role.ts";

const input = new TransformStream<string, Uint8Array>({
  transform: (text, next) => next.enqueue(utf8(text)),
});
const toServer = input.writable.getWriter(), decoder = new TextDecoder();
const parent = new Parent("mcp", (message) => {
  if (message.type === "input") toServer.write(message.text).catch(() => {});
});
const output = new WritableStream<Uint8Array>({
  write: (bytes) => parent.send({ type: "output", text: decoder.decode(bytes, { stream: true }) }),
});

/** Accounts and the operator's secret stay with the launcher, which may have to start the realm first. */
function ask<Answer>(topic: string, about?: unknown): Promise<Answer> {
  return parent.questions.ask(topic, about, Infinity);
}

const connection = (): Promise<Connection> => ask("lease");
const roster: Roster = {
  known: () => ask("known"),
  connection: (recruit) => ask("recruit", recruit),
  release: (name) => ask("release", name),
};

await parent.run(async ({ isOverHttp, reportsCalls, reportsPrints, maxCharacters = 1, ...job }) => {
  snippetRuntime(); // Refuses now, and not at the agent's first snippet.
  const hooks = {
    onCall: reportsCalls ? (call: Call) => void parent.send({ type: "call", call }) : undefined,
    onPrint: reportsPrints ? (line: string) => void parent.send({ type: "print", line }) : undefined,
  };
  const party = maxCharacters > 1 ? { maxCharacters, roster } : undefined;
  const options = { ...job, connection, hooks, party };
  if (isOverHttp) {
    const server = await (await import("../../mcp/http.ts")).openHttpHost(options);
    answerPassed(parent.questions, server.answer);
    await parent.send({ type: "done" });
    return await parent.stopped.then(() => server.close());
  }
  await parent.send({ type: "done" });
  parent.stopped.then(() => toServer.close()).catch(() => {});
  await serveMcp({ ...options, transport: { input: input.readable, output } });
});
