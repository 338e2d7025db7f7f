/** What waits for an answer gets one at once, while the bot walks or fights on. */
import type { LootRollView, LootVote } from "../../sdk/mod.ts";
import { gainFrom } from "../actions/gear.ts";
import { unlessBetweenMaps } from "../actions/portals.ts";
import type { Bot } from "../bot.ts";
import { isOrder, type Line, takeOrder } from "./orders.ts";

/** Of a flood of orders, the latest are kept. */
const MAX_WAITING_ORDERS = 4;
const ANSWER_AGAIN_MS = 100;

type Answer = () => Promise<unknown>;

/** It listens until it is disposed of. */
export class Manners implements Disposable {
  readonly #subscriptions: (() => void)[];
  #orders: Line[] = [];
  #isBusy = false;
  #failure?: { readonly error: unknown };

  constructor(private readonly bot: Bot) {
    const { events } = bot.sdk;
    this.#subscriptions = [
      events.on("WB_VIEW", ({ data }) => data.self && this.#attend()),
      // An invitation to a battleground does not last as long as a walk may.
      events.on("SMSG_BATTLEFIELD_STATUS", ({ data }) => data.status === "invited" && bot.party.calls++),
      events.on("SMSG_MESSAGECHAT", ({ data }) => {
        if (!bot.state.inWorld || !isOrder(bot, data)) return;
        this.#orders = [...this.#orders, data].slice(-MAX_WAITING_ORDERS);
        this.#attend();
      }),
    ];
    this.#attend();
  }

  /** Nobody awaits an answer, so what went wrong with one is thrown here. */
  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.error;
  }

  [Symbol.dispose](): void {
    for (const end of this.#subscriptions) end();
  }

  #attend(): void {
    if (!this.bot.state.inWorld) return;
    this.bot.party.noticeLeader();
    const answer = this.#isBusy || this.#failure ? undefined : this.#nextAnswer();
    if (!answer) return;
    this.#isBusy = true;
    answer().catch((error) => unlessBetweenMaps(this.bot, error)).catch((error: unknown) =>
      this.#failure = { error }
    ).then(() => {
      this.#isBusy = false;
      this.#attend();
    });
  }

  #nextAnswer(): Answer | undefined {
    const { bot } = this, { sdk } = bot, { groupInvite, lootRolls, readyCheck, sharedQuest } = bot.self;
    const order = this.#orders.shift(), roll = lootRolls?.at(0);
    if (order) return () => takeOrder(bot, order);
    if (groupInvite && this.#isDue("invitation")) return () => sdk.acceptGroupInvite();
    if (roll && this.#isDue(`roll ${roll.lootGuid} ${roll.slot}`)) {
      return () => sdk.lootRoll(voteOn(bot, roll));
    }
    if (readyCheck && this.#isDue("ready check")) return () => sdk.answerReadyCheck(bot.self.alive);
    if (sharedQuest && this.#isDue("shared quest")) return () => sdk.answerSharedQuest(true);
  }

  /** An answer that the server ignores is not repeated in a tight loop. */
  #isDue(question: string): boolean {
    if (this.bot.shelf.has(question)) return false;
    this.bot.shelf.put(question, ANSWER_AGAIN_MS);
    return true;
  }
}

function voteOn(bot: Bot, roll: LootRollView): LootVote {
  if (bot.state.bag().freeSlots === 0) return "pass";
  return roll.canNeed && gainFrom(bot, roll) > 0 ? "need" : "greed";
}
