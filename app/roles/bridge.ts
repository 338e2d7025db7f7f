import { FileAudit } from "../../bridge/server/audit.ts";
import { createBridge } from "../../bridge/server/bridge.ts";
import { serveBridge } from "../../bridge/server/serve.ts";
import { openClientData } from "../../data/client/open.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import type { Network } from "../../lib/net/network.ts";
import { tcp } from "../../lib/net/tcp.ts";
import { formatAddress } from "../addresses.ts";
import type { Jobs } from "../jobs.ts";
import { runService } from "../process/role.ts";

await runService("bridge", async (job) => {
  const { auth, realm, accounts, operatorSecret } = job, network = networkFor(job);
  const audit = new FileAudit(job.auditDir, clock), clientData = await openClientData(job.starterDir);
  const bridge = createBridge({ network, clock, clientData, auth, realm, accounts, operatorSecret, audit });
  const server = serveBridge(bridge, job.address);
  return () => server.close();
});

function networkFor({ auth, world }: Jobs["bridge"]): Network {
  return {
    ...tcp,
    connect(address, attach) {
      const isAuth = formatAddress(address) === formatAddress(auth);
      return tcp.connect(isAuth ? auth : world ?? address, attach).catch((error: unknown) => {
        if (!/requires net access/i.test(String(error))) throw error;
        throw new Error(`the bridge may not dial it. Set bridge.world to "${formatAddress(address)}"`);
      });
    },
  };
}
