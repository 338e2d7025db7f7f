import { LIST_REALMS } from "../../auth/control/realms.ts";
import { type Call, controlClient } from "../../lib/control/client.ts";
import type { CommonFlags } from "../commands/start.ts";
import { DIRECT_SECRET } from "../control/direct.ts";
import { throughDatabase } from "../realm/administer.ts";
import { withDatabase } from "../realm/database.ts";
import type { Setup } from "../settings/load.ts";
import type { Admin } from "./command.ts";
import { askAtTerminal } from "./prompt.ts";
import { chooseRealm } from "./realm_choice.ts";

export interface AdminFlags extends CommonFlags {
  readonly realm?: string;
}

export class Session implements Admin {
  readonly auth: Call = controlClient(
    (request) =>
      withDatabase(this.setup, (url) => throughDatabase(url, this.setup.settings.log.level)(request)),
    { secret: DIRECT_SECRET },
  );
  readonly ask = askAtTerminal;

  constructor(readonly setup: Setup, private readonly flags: AdminFlags) {}

  async realmId(): Promise<number> {
    return chooseRealm(await this.auth(LIST_REALMS, {}), this.flags.realm).id;
  }

  async namedRealmId(): Promise<number | undefined> {
    return this.flags.realm === undefined ? undefined : await this.realmId();
  }

  requireLocal(): void {}
}
