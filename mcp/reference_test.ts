import assert from "node:assert/strict";
import { help, REFERENCE } from "./reference.ts";

const OF_TYPESCRIPT = "AbortSignal NonNullable Omit Partial Pick Promise Readonly Record RegExp Uint8Array";
const PARAMETERS = "Each Facts Name Rest Status";
/** The bridge's own protocol, and what its name says in full. */
const TOLD_ELSEWHERE =
  "ActionArguments ActionName ActionResponse HealthResponse SessionRequest SessionResponse TokenResponse Listener Nothing";

Deno.test("help knows every type that the reference names", () => {
  const code = REFERENCE.match(/^```ts\n[^]*?```|^- `.*/gm)!.join("\n").replace(
    /\/\*\*[^]*?\*\/|"[^"]*"/g,
    "",
  );
  const excused = [OF_TYPESCRIPT, PARAMETERS, TOLD_ELSEWHERE].join(" ").split(" ");
  const named = [...new Set(code.match(/\b[A-Z][a-z]\w*/g))].filter((name) => !excused.includes(name));
  assert.ok(named.includes("HonorView"));
  assert.deepEqual(
    named.filter((name) => !new RegExp(`^(interface|type) ${name}\\b`, "m").test(help(name))),
    [],
  );
});
