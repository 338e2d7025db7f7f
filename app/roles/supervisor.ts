/** Runs a realm that agents started. It outlives the agent that started it, and stops when the last one leaves. */
import { giveUpNetwork } from "../permissions.ts";
import { Parent } from "../process/role.ts";
import { onStopSignal } from "../process/stop_request.ts";
import { SERVICES } from "../realm/plan.ts";
import { withFreePorts } from "../realm/ports.ts";
import { Claim, StateFolder } from "../realm/state_folder.ts";
import { superviseRealm } from "../realm/supervisor.ts";

const parent = new Parent("supervisor");

await parent.run(async (setup) => {
  const state = new StateFolder(setup.stateDir), claim = state.claim("mcp");
  const report = (): Promise<void> => parent.send({ type: "done" });
  if (!(claim instanceof Claim)) return await report();
  using _held = claim;
  const stop = new AbortController();
  onStopSignal(() => stop.abort());
  void state.shutUsersOutOnceGone().then(() => stop.abort());
  // Agents need no web site, and its port is one that many other programs want.
  const only = SERVICES.filter((role) => role !== "portal");
  const onUp = (): void => {
    giveUpNetwork();
    void report();
  };
  await superviseRealm(claim, () => withFreePorts(setup), { only, signal: stop.signal, onUp });
});
