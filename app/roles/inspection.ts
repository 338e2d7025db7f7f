/** It has no permission and no secret. The launcher passes it the protocol's text, and looks things up for it. */
import { PassThrough, Writable } from "node:stream";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { setImmediate } from "node:timers/promises";
import { inspectionServer } from "../../mcp/inspect/server.ts";
import { INSPECTION } from "../../world/control/routes.ts";
import { Parent } from "../process/role.ts";

const input = new PassThrough();
const parent = new Parent("inspection", (message) => message.type === "input" && input.write(message.text));
const output = new Writable({
  decodeStrings: false,
  write: (text: string, _encoding, done) => void parent.send({ type: "output", text }).then(() => done()),
});

await parent.run(async () => {
  const looks = new Set<Promise<unknown>>();
  const server = inspectionServer(INSPECTION, (path, input) => {
    const look = parent.questions.ask("look", { path, input });
    looks.add(look);
    return look.finally(() => looks.delete(look));
  });
  // What was asked before the input's end is still answered.
  parent.questions.answerers.set("finish", async () => {
    do await Promise.allSettled(looks).then(() => setImmediate()); while (looks.size > 0);
    await new Promise((resolve) => output.end(resolve));
  });
  await server.connect(new StdioServerTransport(input, output));
  await parent.send({ type: "done" });
  await parent.stopped;
});
