/** A store that fails, lags and dies, and that checks the books at every commit. */
import assert from "node:assert/strict";
import { Random } from "../../../lib/random.ts";
import { type Lot, LOTS } from "../../../world/features/auctions/lots.ts";
import { LETTERS } from "../../../world/features/mail/api.ts";
import { recordKey, type SaveBatch } from "../../../world/kernel/saved.ts";
import { World } from "../../../world/kernel/world.ts";
import type { Message } from "../../../world/protocol/message.ts";
import { AuctionNews, SMSG_AUCTION_COMMAND_RESULT } from "../../../world/protocol/messages/auctions.ts";
import { MailFlag, SenderType, SMSG_SEND_MAIL_RESULT } from "../../../world/protocol/messages/mail.ts";
import { HOUR_MS } from "../market.ts";
import { TestRealm } from "../realm.ts";
import { audit, type Holdings } from "./audit.ts";

const POSTAGE = 30;
const CUT_PERCENT = 5;
/** Of wares that a vendor buys for 100, in a house that asks 5% for each two hours. */
const DEPOSIT_PER_ITEM_AND_HOUR = 2.5;

/** The test's own sums. They are kept among the realm's counters, so a crash takes them back with all else. */
export const Tally = { FEES: "test fees", CONFIRMED: "test confirmations" } as const;

export class Books {
  /** Confirmations that clients have had. */
  confirmed = 0;
  readonly counts = { commits: 0, failures: 0, crashes: 0 };
  /** The world has died, and nothing more of it is stored. */
  isCrashed = false;
  /** No more commits fail. */
  isCalm = false;
  #opening: Holdings | undefined;
  #failsUntil = 0;
  readonly #rows = new Map<string, string>();
  readonly #counters: Record<string, number> = {};

  constructor(
    private readonly realm: TestRealm,
    private readonly random: Random,
    private readonly lootedEntry: number,
  ) {
    const { store, clock } = realm, save = store.save.bind(store);
    const commit = async (batch: SaveBatch): Promise<void> => {
      await save(batch);
      this.#enter(batch);
    };
    store.save = async (batch) => {
      if (!this.#opening) return await commit(batch);
      await new Promise<void>((resolve) => clock.after(random.pick([1, 5, 20, 300]), resolve));
      if (this.isCrashed) return;
      const fate = this.isCalm ? "works" : this.#drawFate();
      // A commit that fails, or that the world does not outlive, may have gone through all the same.
      if (fate === "works" || random.chance(50)) await commit(batch);
      if (fate === "crashes") this.isCrashed = true;
      if (fate !== "works") throw new Error("The database is away");
    };
  }

  /** From now on the sums must hold. */
  open(): void {
    this.#opening = audit(this.#rows.values());
  }

  /** Notes each fee as the rules state it, from the lots and letters that this world makes. */
  watch(world: World): void {
    const add = (name: string, amount: number): number =>
      world.counters[name] = (world.counters[name] ?? 0) + amount;
    const lots = world.records.of(LOTS), letters = world.records.of(LETTERS);
    let ended: Lot;
    spy(
      lots,
      "set",
      (id, { item, endsAt }) =>
        lots.get(id) ||
        add(Tally.FEES, DEPOSIT_PER_ITEM_AND_HOUR * item.count * (endsAt - world.unixMs) / HOUR_MS),
    );
    spy(lots, "delete", (id) => ended = lots.get(id)!);
    spy(letters, "set", (id, { from, flags, subject, body = "" }) => {
      if (letters.get(id) || flags & (MailFlag.RETURNED | MailFlag.PAYMENT)) return;
      const cut = (bid: number = 0): number => Math.floor(bid * CUT_PERCENT / 100),
        news = Number(subject.split(":")[2]);
      if (from.type === SenderType.PLAYER) add(Tally.FEES, POSTAGE);
      else if (news === AuctionNews.SOLD) add(Tally.FEES, cut(Number(body.split(":")[1])) - ended.deposit);
      else if (news === AuctionNews.CANCELLED) add(Tally.FEES, cut(ended.highest?.bid));
    });
    spy(world, "send", (_, message, body) => isConfirmation(message, body) && add(Tally.CONFIRMED, 1));
  }

  /** Loot is a player's own progress, of which a crash may take the last seconds, so it is counted apart. */
  get looted(): number {
    return audit(this.#rows.values()).items[this.lootedEntry] ?? 0;
  }

  checkConfirmations(): void {
    assert.ok(
      this.confirmed <= (this.#counters[Tally.CONFIRMED] ?? 0),
      "Something was confirmed before its commit",
    );
  }

  #drawFate(): "works" | "fails" | "crashes" {
    const { random, realm: { clock } } = this;
    if (random.chance(1)) this.#failsUntil = clock.now() + random.pick([1, 1, 4000]);
    if (random.chance(1)) {
      this.counts.crashes++;
      return "crashes";
    }
    if (clock.now() >= this.#failsUntil) return "works";
    this.counts.failures++;
    return "fails";
  }

  #enter({ characters, records = [], counters }: SaveBatch): void {
    this.counts.commits++;
    Object.assign(this.#counters, counters);
    for (const { id, parts } of characters) {
      if (parts.inventory) this.#rows.set(`character ${id}`, parts.inventory.json);
    }
    for (const record of records.filter(({ kind }) => kind === LETTERS.name || kind === LOTS.name)) {
      if (record.json === undefined) this.#rows.delete(recordKey(record));
      else this.#rows.set(recordKey(record), record.json);
    }
    if (!this.#opening) return;
    try {
      const { coins, items: { [this.lootedEntry]: _, ...items } } = audit(this.#rows.values());
      assert.deepEqual({ coins: coins + (counters[Tally.FEES] ?? 0), items }, this.#opening);
    } catch (error) {
      this.realm.faults.push(error);
    }
  }
}

export function isConfirmation(message: Message, body: unknown): boolean {
  return (message === SMSG_SEND_MAIL_RESULT || message === SMSG_AUCTION_COMMAND_RESULT) &&
    (body as { result: number }).result === 0;
}

/** Has `before` called ahead of each call of a method. */
function spy<T extends object, Name extends keyof T>(
  object: T,
  name: Name,
  before: T[Name] extends (...args: infer Args) => unknown ? (...args: Args) => unknown : never,
): void {
  object[name] = new Proxy(object[name] as object, {
    apply: (
      method,
      self,
      args,
    ) => (Reflect.apply(before, self, args), Reflect.apply(method as () => void, self, args)),
  }) as T[Name];
}
