import type { Login, Transport } from "../../lib/control/client.ts";
import type { HttpLine } from "../../lib/control/over_http.ts";
import { UserError } from "../../lib/errors.ts";
import type { Address } from "../../lib/net/network.ts";
import { LOOPBACK } from "../addresses.ts";
import { CONTROL_PORTS, CONTROL_SECRET_FILE } from "../control/access.ts";
import { type Setup, typedPath } from "../settings/load.ts";
import type { Admin, TargetFlags } from "./command.ts";
import { checkName, type Context, Contexts } from "./contexts.ts";
import type { Deployment, KnownWorld } from "./deployment.ts";
import { checkHost, lineOverSsh, type SshOptions } from "./ssh.ts";

/** What `--ssh` and `--context` name. Given both, the context learns the host once that has answered. */
export class RemoteDeployment implements Deployment {
  readonly name: string;
  readonly auth: Transport;
  readonly #contexts: Contexts;
  readonly #authLine: HttpLine;
  readonly #ssh: SshOptions;
  #context: Context;

  constructor(
    private readonly setup: Setup,
    private readonly flags: TargetFlags,
    private readonly terminal: Pick<Admin, "ask"> & Pick<SshOptions, "mayAsk">,
  ) {
    this.#contexts = new Contexts(setup.stateDir);
    const context = this.#context = this.#chosenContext(),
      address = { host: LOOPBACK, port: context.authPort };
    this.name = flags.context ?? context.ssh;
    this.#ssh = { configFile: context.sshConfig, mayAsk: () => terminal.mayAsk() };
    this.#authLine = lineOverSsh(context.ssh, address, "auth", this.#ssh);
    this.auth = this.#authLine.send;
  }

  mayBeRunning(): boolean {
    return true;
  }

  async operator(): Promise<Login> {
    const { ssh, secret: known } = this.#context;
    const secret = known ??
      (await this.terminal.ask(`The operator's secret for ${ssh}:`, { isSecret: true }))?.trim();
    if (!secret || !/^[!-~]+$/.test(secret)) {
      throw new UserError(
        `Put the operator's secret in MANGOSAUR_CONTROL__SECRET, or use --as ACCOUNT. It is ${CONTROL_SECRET_FILE}, ` +
          `in the state folder on ${ssh}.`,
      );
    }
    this.#context = { ...this.#context, secret };
    return { secret };
  }

  ownWorld(): KnownWorld {
    return {
      address: { host: LOOPBACK, port: this.setup.settings.control.world_port || CONTROL_PORTS.world },
    };
  }

  lineTo(realmId: number | undefined, address: Address): HttpLine {
    const what = realmId ? `the world of realm ${realmId}` : "the world";
    return lineOverSsh(this.#hostOf(realmId), address, what, this.#ssh);
  }

  reached(realmId?: number): void {
    const { context: name, ssh } = this.flags, old = this.#context;
    if (name === undefined) return;
    const isRealmsHost = realmId !== undefined && ssh !== undefined && this.flags.realm !== undefined;
    this.#context = isRealmsHost ? { ...old, realms: { ...old.realms, [realmId]: ssh } } : old;
    const isNews = JSON.stringify(this.#context) !== JSON.stringify(this.#contexts.all().get(name));
    if (isNews) this.#contexts.set(name, this.#context);
  }

  [Symbol.dispose](): void {
    this.#authLine[Symbol.dispose]();
  }

  #hostOf(realmId: number | undefined): string {
    const { ssh, realm } = this.flags, context = this.#context;
    return (realm === undefined ? undefined : ssh) ?? context.realms[realmId ?? ""] ?? context.ssh;
  }

  #chosenContext(): Context {
    const { context: name, ssh, realm, sshConfig: typed } = this.flags, { control } = this.setup.settings;
    const known = name === undefined
      ? undefined
      : ssh === undefined
      ? this.#contexts.named(name)
      : this.#contexts.all().get(checkName(name));
    const sshConfig = typed === undefined ? known?.sshConfig : typedPath(typed);
    if (ssh !== undefined) checkHost(ssh);
    // With --realm, the host is that realm's.
    if (known && (ssh === undefined || realm !== undefined)) {
      return { ...known, sshConfig, secret: known.secret ?? (control.secret || undefined) };
    }
    const authPort = control.auth_port || CONTROL_PORTS.auth;
    return {
      ssh: ssh!,
      authPort,
      realms: known?.realms ?? {},
      sshConfig,
      secret: control.secret || undefined,
    };
  }
}
