/** Several players of any class, level and wealth in a realm of their own. */
import type { Content } from "../../../data/content/content.ts";
import { Level } from "../../../lib/access.ts";
import type { Random } from "../../../lib/random.ts";
import { type Guid, NO_GUID } from "../../../world/protocol/guid.ts";
import { startRealm, type TestRealm } from "../../support/realm.ts";
import type { WireClient } from "../../support/wire_client.ts";
import type { Vocabulary } from "./layouts.ts";

export const NAMES: readonly string[] = ["Ann", "Bob", "Cat", "Dan"];
const REMEMBERED = 12;

export class Company implements AsyncDisposable {
  readonly clients: WireClient[] = [];
  /** The latest values that the server has sent, by the name of their field, after their kind: `number id`. */
  readonly heard = new Map<string, unknown[]>();
  /** What they have come to deal with. */
  focus: Guid = NO_GUID;

  private constructor(readonly realm: TestRealm, readonly random: Random) {}

  /** The first has that level of access. */
  static async gather(random: Random, count: number, access: number = 0): Promise<Company> {
    const settings = { logoutSeconds: 0, mailDelaySeconds: 0, charterSignatures: 1 };
    const company = new Company(await startRealm({ seed: random.u32(), settings }), random),
      { realm } = company;
    const { race } = random.pick(realm.content.playerStarts);
    for (const name of NAMES.slice(0, count)) {
      const start = random.pick(
        realm.content.playerStarts.filter((each) => each.race === race || name === "Dan"),
      );
      const client = await realm.player({ name, race: start.race, class: start.class, access });
      company.clients.push(company.#watched(client));
      company.order(`character level ${name} ${random.pick([1, 10, 10, 20, 60])}`, name);
      company.order("learn all_myspells", name);
      company.order(`modify money ${random.pick([50, 1_000_000, 2 ** 31 - 9])}`, name);
      access = 0;
    }
    await company.pass(100);
    return company;
  }

  get content(): Content {
    return this.realm.content;
  }

  vocabularyOf(client: WireClient): Vocabulary {
    const { random, content } = this, seen = (): Guid => random.pick([client.guid, ...client.objects.keys()]);
    const tables = [content.quests, content.spells, content.items, content.creatures, content.areaTriggers];
    return {
      words: [...tables, content.maps].map((table) => random.pick([...table.keys()])),
      guids: [NO_GUID, seen(), seen(), random.pick(this.clients).guid, this.focus || seen()],
      texts: [...NAMES, "Guild"],
    };
  }

  /** A GM command, which runs in the next tick. */
  readonly order = (line: string, on?: string): void =>
    void this.realm.server.command(line, { name: "operator", level: Level.CONSOLE, on });

  async reconnect(client: WireClient): Promise<WireClient> {
    client.link.close();
    const again = this.#watched(Object.assign(await this.realm.lobby(client.account), { name: client.name }));
    await again.enter(client.guid);
    return this.clients[this.clients.indexOf(client)] = again;
  }

  /** Lets time pass, and throws what the world's own code threw meanwhile. */
  async pass(ms: number): Promise<void> {
    await this.realm.clock.advance(ms);
    if (this.realm.faults.length > 0) throw this.realm.faults.splice(0)[0];
    for (const client of this.clients) for (const { body } of client.inbox.splice(0)) this.#hear(body, "");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.realm[Symbol.asyncDispose]();
  }

  /** A client throws at what it cannot make sense of, where nothing would catch it. */
  #watched(client: WireClient): WireClient {
    const received = client.received.bind(client);
    client.received = (bytes) =>
      void Promise.try(received, bytes).catch((error) => this.realm.faults.push(error));
    return client;
  }

  #hear(value: unknown, key: string): void {
    if (typeof value === "number" || typeof value === "bigint") {
      const values = this.heard.getOrInsert(`${typeof value} ${key}`, []);
      if (!values.includes(value) && values.push(value) > REMEMBERED) values.shift();
    } else if (Array.isArray(value)) value.slice(0, REMEMBERED).forEach((each) => this.#hear(each, key));
    else if (value?.constructor === Object && key !== "blocks") {
      for (const [name, each] of Object.entries(value)) this.#hear(each, name);
    }
  }
}
