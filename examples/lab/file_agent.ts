/** Solves `first-blood`: deno task eval --agent examples/lab/file_agent.ts --task first-blood */
import type { Sdk, State } from "../../bridge/sdk/mod.ts";

// The sandbox provides these. Types are erased before the file runs, and it may import nothing else.
declare const sdk: Sdk, state: State, task: { readonly goal: string };

console.log(task.goal);
const foe = state.closest({ name: "Bristly Shoat", alive: true });
if (foe) await sdk.killTarget(foe);
