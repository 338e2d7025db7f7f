/** Several players in a realm, who send well-formed messages at random, and to whom things happen at random. */
import { Level } from "../../../lib/access.ts";
import { WireError } from "../../../lib/bytes.ts";
import { distance, stepFrom } from "../../../lib/geometry.ts";
import type { Random } from "../../../lib/random.ts";
import { isUnit } from "../../../world/kernel/entity.ts";
import { CLIENT_MESSAGES } from "../../../world/protocol/catalogue.ts";
import { type ClientMessage, encodePacket } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../../world/rules/combat/damage.ts";
import { itemsOf } from "../../../world/rules/inventory/state.ts";
import { sendTo } from "../../../world/rules/motion/transit.ts";
import { startRealm, type TestRealm } from "../../support/realm.ts";
import type { WireClient } from "../../support/wire_client.ts";
import { drawn, type Vocabulary } from "./layouts.ts";
import { several } from "./values.ts";

export const NAMES: readonly string[] = ["Ann", "Bob", "Cat", "Dan"];
const DAY_MS = 86_400_000;
const REMEMBERED = 12;

/** Those of the character screen are left out, and those at which a connection rightly ends. */
const REQUESTS = [...CLIENT_MESSAGES.values()]
  .filter(({ name }) =>
    !/AUTH_SESSION|CHAR_|PLAYER_LOGIN|LOGOUT_REQUEST|PLAYER_LOGOUT/.test(name)
  ) as ClientMessage[];
/** Messages that belong together share a word, and most need others of their kind before them. */
const TOPICS =
  ("QUEST GUILD|PETITION|TABARD GROUP|RAID|PARTY LOOT TRADE MAIL AUCTION PET_|STABLE ITEM|AMMO|BANK " +
    "CAST|AURA|CHANNELLING CHANNEL|CHAT GOSSIP|TRAINER|LIST_INV|BUY|SELL|REPAIR TAXI BATTLE|PVP|HONOR|HEALER " +
    "INSTANCE|AREATRIGGER DUEL|ATTACK|SELECTION REPOP|CORPSE|RES|SPIRIT GAMEOBJ MOVE TALENT|SKILL|SPELL FRIEND|IGNORE|WHO")
    .split(" ").map((words) => REQUESTS.filter(({ name }) => new RegExp(words).test(name)));

export class Company implements AsyncDisposable {
  readonly clients: WireClient[] = [];
  /** The latest values that the server has sent, by the name of their field. */
  readonly #heard = new Map<string, unknown[]>();
  #topic: readonly ClientMessage[] = REQUESTS;

  private constructor(readonly realm: TestRealm, private readonly random: Random) {}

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
      company.#order(client, `character level ${name} ${random.pick([1, 10, 20, 60])}`);
      company.#order(client, "learn all_myspells");
      company.#order(client, `modify money ${random.pick([50, 1_000_000, 2 ** 31 - 9])}`);
      access = 0;
    }
    await company.pass(100);
    return company;
  }

  vocabularyOf(client: WireClient): Vocabulary {
    const { random, realm } = this, { content } = realm, player = realm.playerOf(client);
    const nearest =
      player?.inSight.toSorted((one, other) => distance(one, player) - distance(other, player)) ?? [];
    const tables = [content.quests, content.spells, content.items, content.creatures, content.areaTriggers];
    return {
      words: [...tables, content.maps].map((table) => random.pick([...table.keys()])),
      guids: [
        ...[0n, random.pick([client.guid, ...client.objects.keys()]), random.pick(this.clients).guid],
        ...Array(4).fill(
          nearest.find((each) => !this.clients.some(({ guid }) => guid === each.guid))?.guid ?? 0n,
        ),
      ],
      texts: [...NAMES, "Guild"],
    };
  }

  anyRequest(client: WireClient): { message: ClientMessage; body: unknown } {
    const { random } = this, message = random.pick(random.chance(70) ? this.#topic : REQUESTS);
    const value = drawn(random, message.layout, this.vocabularyOf(client))?.value;
    const body = this.#plausible(client, value, "");
    try {
      if (value && encodePacket(message, body)) return { message, body };
    } catch (error) {
      // A swapped value may call for a field that was not drawn.
      if (!(error instanceof WireError)) throw error;
    }
    return this.anyRequest(client);
  }

  /** Something that no message brings about, or hardly ever by chance. */
  async meddle(client: WireClient): Promise<void> {
    const { random, realm, realm: { world, content } } = this, player = realm.playerOf(client);
    const other = random.pick(this.clients),
      anyOf = (table: ReadonlyMap<number, unknown>) => random.pick([...table.keys()]);
    this.#topic = random.pick(TOPICS.filter((topic) => topic.length > 0));
    await random.pick<() => unknown>([
      () => this.#travel(),
      () => this.#travel(),
      () =>
        several(
          random,
          1,
          4,
          () => this.#order(client, `additem ${anyOf(content.items)} ${random.int(1, 3)}`),
        ),
      () => this.#order(client, `quest add ${anyOf(content.quests)}`),
      () => this.#order(client, `${random.pick(["learn", "aura", "cast self"])} ${anyOf(content.spells)}`),
      () =>
        this.#order(
          client,
          random.pick(["revive", "guild create Ann Guild", `guild invite ${other.name} Guild`]),
        ),
      () => {
        const victim = random.pick([player, ...player.inSight]);
        if (isUnit(victim)) dealDamage(world, { attacker: player, victim, amount: 99_999 });
      },
      () => {
        client.send(m.CMSG_GROUP_INVITE, { name: other.name });
        other.send(m.CMSG_GROUP_ACCEPT, {});
      },
      () => random.chance(30) ? this.reconnect(client) : this.pass(random.pick([1500, 5000])),
      () => random.chance(10) && realm.clock.setCalendar(realm.clock.unixMs() + random.int(-9, 40) * DAY_MS),
    ])();
  }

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

  #order(client: WireClient, line: string): void {
    void this.realm.server.command(line, { name: "operator", level: Level.CONSOLE, on: client.name });
  }

  /** Most go along, since much takes two. */
  #travel(): void {
    const { random, realm, realm: { content } } = this;
    const servants = content.creatureSpawns.filter(({ entry }) => content.creatures.get(entry)?.npcFlags);
    const triggers = [...content.areaTriggers.values()];
    const { map, x, y, z } = random.pick<{ map: number; x: number; y: number; z: number }>(
      random.pick([servants, servants, content.creatureSpawns, content.gameObjectSpawns, triggers]),
    );
    for (const client of this.clients) {
      if (random.chance(85)) sendTo(realm.world, realm.playerOf(client), { map, x, y, z, orientation: 0 });
    }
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
      const values = this.#heard.getOrInsert(`${typeof value} ${key}`, []);
      if (!values.includes(value) && values.push(value) > REMEMBERED) values.shift();
    } else if (Array.isArray(value)) value.slice(0, REMEMBERED).forEach((each) => this.#hear(each, key));
    else if (value?.constructor === Object && key !== "blocks") {
      for (const [name, each] of Object.entries(value)) this.#hear(each, name);
    }
  }

  /** Swaps most ids for ones that exist, so that requests get past their first check. */
  #plausible(client: WireClient, value: unknown, key: string): unknown {
    const { random, realm } = this,
      { quests, spells, items } = realm.content,
      player = realm.playerOf(client);
    const ids = { quest: quests, spell: spells, entry: items }[key],
      heard = this.#heard.get(`${typeof value} ${key}`);
    if (key === "pose") {
      return { ...stepFrom(player, random.float(0, 6), 1), orientation: Object(value).orientation };
    }
    if (heard && random.chance(50)) {
      return random.pick(heard);
    }
    if (ids && random.chance(80)) return random.pick([...ids.keys()]);
    if (value?.constructor !== Object) return value;
    const fields = Object.entries(value).map(([name, each]) => [name, this.#plausible(client, each, name)]);
    const stack = random.pick([...itemsOf.of(player).keys()]), body = Object.fromEntries(fields);
    const isPlace = typeof body.bag === "number" && "slot" in body && stack !== undefined &&
      random.chance(70);
    return isPlace ? { ...body, bag: stack >> 8, slot: stack & 0xFF } : body;
  }
}
