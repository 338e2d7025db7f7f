/** Gets an agent its lease. This side holds the operator's secret, which the MCP server never sees. */
import type { LeaseResponse } from "../../bridge/contract/routes.ts";
import { RequestError } from "../../bridge/sdk/errors.ts";
import { Link } from "../../bridge/sdk/link.ts";
import { systemClock } from "../../lib/clock.ts";
import { sha256 } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import type { Connection } from "../../mcp/server.ts";
import type { ContentKind } from "../content/choice.ts";
import { type Character, chooseCharacter, type Wish } from "./character.ts";
import type { AgentFolder, Login } from "./folder.ts";
import type { AgentRealm, Reached } from "./realm.ts";

export interface Terms {
  readonly wish: Wish;
  /** In place of the agent's own account. */
  readonly login?: Login;
  /** Another account of the agent's own, which is made if need be. */
  readonly ownLogin?: Login;
  /** Of a character that must be made. */
  readonly gender?: number;
  readonly allowGm: boolean;
}

export class Leaseholder {
  readonly #login: Login;
  /** Names that the realm would not make. One may be of the other realm, or made up and taken. */
  readonly #refused = new Set<string>();
  #character: Character | undefined;
  #content: ContentKind | undefined;
  #operator: Link | undefined;
  #hasEntered = false;

  constructor(readonly realm: AgentRealm, readonly folder: AgentFolder, readonly terms: Terms) {
    this.#login = terms.login ?? terms.ownLogin ?? folder.memory;
    // A wish that contradicts the folder is refused before anything starts.
    this.#choose();
  }

  /** Starts the realm and makes the account and the character, as far as those are missing. */
  async connection(): Promise<Connection> {
    const reached = await this.realm.reach(), { url } = reached;
    if (reached.content !== this.#content) this.#startAfresh(reached.content);
    const character = this.#character ??= this.#choose();
    const { account, password } = this.#login;
    // A lease keeps to one character, and the same token finds the same session and audit file again.
    const token = sha256(this.folder.memory.seed, ` ${account} ${character.name}`).toHex();
    const operator = linkTo(url, token, reached.operatorSecret);
    const terms = { account, password, allowGm: this.terms.allowGm };
    const { secret } = await operator.request<LeaseResponse>("POST", "/lease", terms).catch(explainSecret);
    this.#operator = operator;
    if (!this.#hasEntered) await this.#enter(linkTo(url, token, secret), reached, character);
    return { url, token, secret, character };
  }

  async endLease(): Promise<void> {
    await this.#operator?.request("DELETE", "/lease", {}).catch(() => {});
  }

  #startAfresh(content: ContentKind | undefined): void {
    this.#content = content;
    this.#character = undefined;
    this.#hasEntered = false;
    this.#refused.clear();
  }

  #choose(): Character {
    const known = this.folder.charactersOn(this.#login.account, this.#content);
    const { name, race, class: class_ } = chooseCharacter(
      this.terms.wish,
      known.filter(({ name }) => !this.#refused.has(name)),
    );
    return { name, race, class: class_ };
  }

  /** A character is remembered only once it exists, so that a refused one does not spoil the next run. */
  async #enter(lease: Link, reached: Reached, character: Character): Promise<void> {
    const { name, race, class: class_ } = character, { account, password } = this.#login;
    const logIn = (): Promise<unknown> =>
      lease.request("POST", "/session", { character: name, race, class: class_, gender: this.terms.gender });
    try {
      await logIn().catch(async (refusal: unknown) => {
        if (this.terms.login || codeOf(refusal) !== "logon_refused") throw refusal;
        if (!reached.createAccount) throw new UserError(NEEDS_ACCOUNT);
        await reached.createAccount(account, password).catch(() => Promise.reject(refusal));
        await logIn();
      });
    } catch (error) {
      if (codeOf(error) === "char_create_failed" || codeOf(error) === "invalid_race_class") {
        this.#refused.add(name);
        this.#character = undefined;
      }
      throw error;
    }
    this.folder.remember(account, character, this.#content);
    this.#hasEntered = true;
  }
}

const NEEDS_ACCOUNT = "This bridge plays on a realm elsewhere, where no account can be made from here. " +
  "Give one with --account, and its password in MANGOSAUR_ACCOUNT_PASSWORD.";

function linkTo(url: string, token: string, secret: string): Link {
  return new Link({ url, token, secret }, systemClock, (request) => fetch(request));
}

function codeOf(error: unknown): string | undefined {
  return error instanceof RequestError ? error.code : undefined;
}

function explainSecret(error: unknown): never {
  if (codeOf(error) !== "unauthorized") throw error;
  throw new UserError("The bridge refused the operator's secret. Check MANGOSAUR_BRIDGE__SECRET.");
}
