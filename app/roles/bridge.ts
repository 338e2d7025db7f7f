import { FileAudit } from "../../bridge/server/audit.ts";
import { type Bridge, createBridge } from "../../bridge/server/bridge.ts";
import { serveBridge } from "../../bridge/server/serve.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import type { Address, Attach, Link, Network } from "../../lib/net/network.ts";
import { tcp } from "../../lib/net/tcp.ts";
import { formatAddress } from "../addresses.ts";
import { openInTurn } from "../content/client_data.ts";
import type { Jobs } from "../jobs.ts";
import { BRIDGE_METRICS } from "../monitoring/catalogue.ts";
import { Monitor } from "../monitoring/monitor.ts";
import { runService } from "../process/role.ts";

await runService("bridge", async (job, parent) => {
  const { auth, realm, realmId, accounts, operatorSecret } = job, network = networkFor(job);
  const clientData = await openInTurn(job.content, parent.turn), audit = new FileAudit(job.auditDir, clock);
  const options = { network, clock, clientData, auth, realm, realmId, accounts, operatorSecret, audit };
  const bridge = job.inspector
    ? (await import("../inspector/realm_inspector.ts")).inspectedBridge(job.inspector, options)
    : createBridge(options);
  const monitor = new Monitor({ role: "bridge" }, [job.metricsSecret]);
  monitor.metrics.add(BRIDGE_METRICS, bridge.counts);
  const server = serveBridge(
    { ...bridge, fetch: monitor.before(bridge.fetch) as Bridge["fetch"] },
    job.address,
  );
  return () => server.close();
});

/** Dials what the permissions name, where the realm list names the same place in another way. */
function networkFor({ auth, world }: Jobs["bridge"]): Network {
  let authIp: string | undefined;
  return {
    ...tcp,
    async connect(address: Address, attach: Attach): Promise<Link> {
      const isAuth = formatAddress(address) === formatAddress(auth);
      const listed = address.host === authIp ? { host: auth.host, port: address.port } : address;
      const link = await tcp.connect(isAuth ? auth : world ?? listed, attach).catch((error: unknown) => {
        if (!/requires net access/i.test(String(error))) throw error;
        throw new Error(`the bridge may not dial it. Set bridge.world to "${formatAddress(address)}"`);
      });
      if (isAuth) authIp = link.remoteHost;
      return link;
    },
  };
}
