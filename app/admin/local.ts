import type { Login, Transport } from "../../lib/control/client.ts";
import { HttpLine } from "../../lib/control/over_http.ts";
import type { Address } from "../../lib/net/network.ts";
import { formatAddress } from "../addresses.ts";
import { DIRECT_SECRET } from "../control/direct.ts";
import { throughDatabase } from "../realm/administer.ts";
import { withDatabase } from "../realm/database.ts";
import { StateFolder } from "../realm/state_folder.ts";
import type { Setup } from "../settings/load.ts";
import type { Deployment, KnownWorld } from "./deployment.ts";

/** What the settings name. Auth's routes run on its database, so they need no running realm. */
export class LocalDeployment implements Deployment {
  readonly name = "this machine";

  constructor(private readonly setup: Setup) {}

  readonly auth: Transport = (request) =>
    withDatabase(this.setup, (url) => throughDatabase(url, this.setup.settings.log.level)(request));

  mayBeRunning(): boolean {
    if (this.setup.settings.database.url) return true;
    const holder = new StateFolder(this.setup.stateDir).holder();
    return holder !== undefined && holder.isUp && holder.command !== "admin";
  }

  operator(): Promise<Login> {
    return Promise.resolve({ secret: DIRECT_SECRET });
  }

  ownWorld(): KnownWorld | undefined {
    const holder = new StateFolder(this.setup.stateDir).holder(), address = holder?.controls?.world;
    return address && { address, key: holder.controlSecret };
  }

  lineTo(realmId: number | undefined, address: Address): HttpLine {
    return new HttpLine(
      address,
      (cause) =>
        `Cannot reach the world${realmId ? ` of realm ${realmId}` : ""} at ${
          formatAddress(address)
        }: ${cause}. ` +
        "It may be starting again. If it runs on another machine, add --ssh HOST.",
    );
  }

  reached(): void {}

  [Symbol.dispose](): void {}
}
