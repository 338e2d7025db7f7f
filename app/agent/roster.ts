/** An agent's further characters. An account plays one character at a time, so each has its own. */
import { join } from "node:path";
import { z } from "zod";
import { UserError } from "../../lib/errors.ts";
import { Turns } from "../../lib/turns.ts";
import type { Recruit, Roster } from "../../mcp/party/roster.ts";
import type { Connection } from "../../mcp/server.ts";
import { readRecord, writeRecord } from "../realm/files.ts";
import { type Character, readWish, type Wish } from "./character.ts";
import { type AgentFolder, type Login, newLogin } from "./folder.ts";
import { Leaseholder, type Terms } from "./leaseholder.ts";
import type { AgentRealm } from "./realm.ts";

const VERSION = 1;
/** So that an agent cannot fill a realm with accounts. */
const MAX_ACCOUNTS = 100;
const ARGUMENT_NAMES = { character: "name", race: "race", class: "class" };

/** Which character is on which account is in the folder's own record. */
const record = z.object({ accounts: z.array(z.object({ account: z.string(), password: z.string() })) });

export interface RosterTerms extends Pick<Terms, "login" | "allowGm"> {
  /** The operator's, in place of accounts made for the agent. */
  readonly logins?: readonly Login[];
}

export class AccountRoster implements Roster {
  readonly #file: string;
  readonly #logins: Login[];
  readonly #holders = new Map<string, Leaseholder>();
  readonly #turns = new Turns();

  constructor(readonly realm: AgentRealm, readonly folder: AgentFolder, readonly terms: RosterTerms) {
    this.#file = join(folder.path, "party.json");
    const kept = readRecord<z.infer<typeof record>>(
      this.#file,
      VERSION,
      (read) => record.safeParse(read).success,
    );
    this.#logins = [...terms.logins ?? kept?.accounts ?? []];
  }

  async known(): Promise<Character[]> {
    const { content } = await this.realm.reach();
    return this.#logins.flatMap(({ account }) => this.folder.charactersOn(account, content))
      .map(({ name, race, class: class_ }) => ({ name, race, class: class_ }));
  }

  connection({ name: character, gender, ...kind }: Recruit): Promise<Connection> {
    return this.#turns.take(async () => {
      const wish = readWish({ character, ...kind }, ARGUMENT_NAMES), name = wish.name!;
      const held = this.#holders.get(name);
      if (held) return await held.connection();
      const { allowGm, logins } = this.terms, login = await this.#loginFor(wish);
      const terms = { wish, gender, allowGm, ...logins ? { login } : { ownLogin: login } };
      const holder = new Leaseholder(this.realm, this.folder, terms);
      this.#holders.set(name, holder);
      return await holder.connection().catch((error) =>
        this.#release(name).then(() => Promise.reject(error))
      );
    });
  }

  release(name: string): Promise<void> {
    return this.#turns.take(() => this.#release(name));
  }

  async releaseAll(): Promise<void> {
    await Promise.all([...this.#holders.keys()].map((name) => this.#release(name)));
  }

  async #release(name: string): Promise<void> {
    await this.#holders.get(name)?.endLease();
    this.#holders.delete(name);
  }

  async #loginFor({ name, race, class: class_ }: Wish): Promise<Login> {
    const { content } = await this.realm.reach();
    const namesake = (await this.known()).find((known) => known.name === name);
    if (
      namesake && ((race ?? namesake.race) !== namesake.race || (class_ ?? namesake.class) !== namesake.class)
    ) {
      throw new UserError(`${name} is a ${namesake.race} ${namesake.class}. Leave out race and class.`);
    }
    const namesOn = ({ account }: Login): string[] =>
      this.folder.charactersOn(account, content).map((character) => character.name);
    const own = this.#logins.find((login) => namesOn(login).includes(name!));
    if (own) return own;
    if (namesOn(this.terms.login ?? this.folder.memory).includes(name!)) {
      throw new UserError(`${name} shares an account with your first character, so cannot play beside them.`);
    }
    if (!race || !class_) {
      throw new UserError(`You have no character called ${name}. Give race and class to make one.`);
    }
    return this.#logins.find((login) => namesOn(login).length === 0) ?? this.#addLogin();
  }

  /** It is on disk before the realm hears of it, so that no character is left on an account that nobody knows. */
  #addLogin(): Login {
    if (this.terms.logins || this.#logins.length >= MAX_ACCOUNTS) {
      throw new UserError(
        `Each of your ${this.#logins.length} further accounts has its character. Log one of those in.`,
      );
    }
    const login = newLogin();
    writeRecord(this.#file, VERSION, { accounts: [...this.#logins, login] });
    this.#logins.push(login);
    return login;
  }
}
