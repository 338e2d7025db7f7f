import { join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { playDemo } from "../../mcp/demo.ts";
import { LOOPBACK } from "../addresses.ts";
import { runAgent } from "../agent/agent.ts";
import { ownClient } from "../agent/own_client.ts";
import { LocalRealm } from "../agent/realm.ts";
import { refuseIfCompiled } from "../installation.ts";
import { launcherStop, whenAborted } from "../process/stop_request.ts";
import { freePort } from "../realm/ports.ts";
import { loadSetup, type Setup } from "../settings/load.ts";
import { type CommonFlags, print } from "./start.ts";

export async function demo(flags: CommonFlags): Promise<void> {
  refuseIfCompiled("The demo");
  const signal = launcherStop(), stateDir = await Deno.makeTempDir({ prefix: "mangosaur-demo-" });
  const narrate = (text: string): void => print(flags, { text }, text);
  try {
    narrate("Starting a throwaway realm, which takes some seconds.");
    await play(await throwawaySetup(stateDir, flags), signal, narrate);
  } finally {
    await Deno.remove(stateDir, { recursive: true });
  }
  narrate("\nThe realm is gone again. For an agent of your own, add `deno task mcp` to an MCP client.");
}

/** The operator's file and environment are left out, since they may name a real database. */
function throwawaySetup(stateDir: string, flags: CommonFlags): Promise<Setup> {
  const ports = ["auth", "world", "bridge"].map((section) => `${section}.port=${freePort(LOOPBACK)}`);
  return loadSetup({
    stateDir,
    config: false,
    set: [...ports, "control.auth_port=0", "control.world_port=0", ...flags.set ?? []],
  }, {});
}

async function play(setup: Setup, signal: AbortSignal, narrate: (text: string) => void): Promise<void> {
  const { transport, connected, close } = ownClient("mangosaur-demo");
  const agent = runAgent({
    wish: {},
    allowGm: false,
    dir: join(setup.stateDir, "agent"),
    realm: new LocalRealm(setup),
    isolation: "persistent",
    logLevel: "error",
    signal,
    transport,
  });
  const script = connected.then((client) => playDemo(client, narrate));
  await Promise.race([script, agent, whenAborted(signal)]).finally(() => {
    close();
    return agent;
  });
  if (signal.aborted) throw new UserError("The demo was stopped.");
}
