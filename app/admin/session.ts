/** One command's, or one console's, connection to a deployment. */
import { FIND_WORLD, LIST_REALMS, type ListedRealm } from "../../auth/control/realms.ts";
import { type Call, controlClient, type Login } from "../../lib/control/client.ts";
import { type HttpLine, Unreachable } from "../../lib/control/over_http.ts";
import { checkInput, Refusal } from "../../lib/control/route.ts";
import { UserError } from "../../lib/errors.ts";
import { STATUS } from "../../world/control/routes.ts";
import type { Setup } from "../settings/load.ts";
import type { Admin, TargetFlags } from "./command.ts";
import type { Deployment, KnownWorld } from "./deployment.ts";
import { LocalDeployment } from "./local.ts";
import { askAtTerminal } from "./prompt.ts";
import { chooseRealm, chooseRunningRealm } from "./realm_choice.ts";
import { RemoteDeployment } from "./remote.ts";

interface WorldLink {
  readonly call: Call;
  readonly line: HttpLine;
}

export class Session implements Admin, Disposable {
  /** The console asks in its own way, and ssh then not at all. */
  ask: Admin["ask"] = askAtTerminal;
  readonly deployment: Deployment;
  readonly #isRemote: boolean;
  /** By what `--realm` says. */
  readonly #worlds = new Map<string | undefined, Promise<WorldLink>>();
  #login: Promise<Login> | undefined;

  constructor(readonly setup: Setup, readonly flags: TargetFlags) {
    this.#isRemote = flags.ssh !== undefined || flags.context !== undefined;
    this.deployment = !this.#isRemote ? new LocalDeployment(setup) : new RemoteDeployment(setup, flags, {
      ask: (question, options) => this.ask(question, options),
      mayAsk: () => this.ask === askAtTerminal && Deno.stdin.isTerminal(),
    });
  }

  readonly auth: Call = async (route, input) => {
    checkInput(route, input);
    const answer = await controlClient(this.deployment.auth, await this.#logIn())(route, input);
    this.deployment.reached();
    return answer;
  };

  readonly world: Call = (route, input) => this.#worldOf(this.flags.realm)(route, input);

  /** The same session, as if `--realm` said `named`. Commands that need a realm fall back on `usual`. */
  on(named: string | undefined, usual?: string): Admin {
    const realm = named ?? usual, realmId = (): Promise<number> => this.#realmIdOf(realm);
    return {
      setup: this.setup,
      flags: { ...this.flags, realm },
      auth: this.auth,
      world: this.#worldOf(realm),
      realmId,
      namedRealmId: () => named === undefined ? Promise.resolve(undefined) : realmId(),
      requireLocal: () => this.requireLocal(),
      ask: (question, options) => this.ask(question, options),
    };
  }

  realmId(): Promise<number> {
    return this.#realmIdOf(this.flags.realm);
  }

  namedRealmId(): Promise<number | undefined> {
    return this.on(this.flags.realm).namedRealmId();
  }

  requireLocal(): void {
    if (!this.#isRemote && this.flags.as === undefined) return;
    throw new UserError(
      "This command is the operator's, on the realm's own machine. Leave out --ssh, --context and --as.",
    );
  }

  [Symbol.dispose](): void {
    for (const link of this.#worlds.values()) link.then(({ line }) => line[Symbol.dispose](), () => {});
    this.deployment[Symbol.dispose]();
  }

  async #realmIdOf(realm: string | undefined): Promise<number> {
    return chooseRealm(await this.auth(LIST_REALMS, {}), realm).id;
  }

  #logIn(): Promise<Login> {
    const { as: account } = this.flags;
    return this.#login ??= account === undefined ? this.deployment.operator() : this.#passwordOf(account);
  }

  async #passwordOf(account: string): Promise<Login> {
    const password = Deno.env.get("MANGOSAUR_ACCOUNT_PASSWORD") ||
      await this.ask(`The password of ${account}:`, { isSecret: true });
    if (password) return { account, password };
    throw new UserError("--as needs its password in MANGOSAUR_ACCOUNT_PASSWORD, or a terminal to ask at.");
  }

  #worldOf(realm: string | undefined): Call {
    return async (route, input) => {
      checkInput(route, input);
      const isOld = this.#worlds.has(realm),
        link = this.#worlds.getOrInsertComputed(realm, () => this.#findWorld(realm));
      try {
        return await (await link).call(route, input);
      } catch (error) {
        // A world that has started again has another key, and perhaps another port.
        const found = await link.catch(() => undefined),
          isStale = error instanceof Refusal && error.status === 401;
        if (found && !isStale && !(error instanceof Unreachable)) throw error;
        if (this.#worlds.get(realm) === link) this.#worlds.delete(realm);
        found?.line[Symbol.dispose]();
        // A command that may have arrived is never sent twice.
        if (found && isOld && (isStale || route.method === "GET")) {
          return await this.#worldOf(realm)(route, input);
        }
        throw error;
      }
    };
  }

  async #findWorld(typed: string | undefined): Promise<WorldLink> {
    let realms: ListedRealm[];
    try {
      realms = await this.auth(LIST_REALMS, {});
    } catch (error) {
      // Players can still be warned while the database is away, and a host may run a world and no auth.
      const isAway = !(error instanceof Refusal) || error.status >= 500;
      const own = isAway && /^\d*$/.test(typed ?? "") && this.deployment.ownWorld();
      if (!own) throw error;
      return await this.#link(typed ? Number(typed) : undefined, own).catch(() => Promise.reject(error));
    }
    const { id } = chooseRunningRealm(realms, typed),
      { key, ...address } = await this.auth(FIND_WORLD, { id });
    return await this.#link(id, { address, key });
  }

  /** Machines may use the same port, so the world is asked which realm it runs before it is told anything. */
  async #link(realmId: number | undefined, { address, key }: KnownWorld): Promise<WorldLink> {
    const login = await this.#logIn(), line = this.deployment.lineTo(realmId, address);
    const call = controlClient(line.send, key && "secret" in login ? { secret: key } : login);
    const elsewhere = `Realm ${realmId} runs on another machine. Name that with --ssh HOST.`;
    try {
      const status = await call(STATUS, { seconds: 1 });
      if (status.realmId !== (realmId ?? status.realmId)) throw new UserError(elsewhere);
      this.deployment.reached(status.realmId);
      return { call, line };
    } catch (error) {
      line[Symbol.dispose]();
      throw error instanceof Refusal && error.status === 401 ? new UserError(elsewhere) : error;
    }
  }
}
