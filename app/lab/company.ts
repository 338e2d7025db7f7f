/** The characters of one private world: their leases, their groups, and the bots that play those left over. */
import { type BotOptions, createBot, type PlayerBot } from "../../bridge/bots/mod.ts";
import type { Lease } from "../../bridge/sdk/link.ts";
import type { Sdk } from "../../bridge/sdk/mod.ts";
import { messageOf } from "../../lib/errors.ts";
import { partyOf, type Seat } from "./lineup.ts";
import type { Stage } from "./stage.ts";

const PARTY_SIZE = 5;

export interface CompanyOptions {
  readonly lineup: readonly Seat[];
  /** Of the first seat's randomness. */
  readonly seed: number;
  readonly goal: string;
  onFailure(reason: string): void;
}

export class Company {
  /** By name. */
  readonly bots: Map<string, PlayerBot> = new Map();
  readonly #entered = new Map<Seat, { readonly lease: Lease; readonly sdk: Sdk }>();

  constructor(private readonly options: CompanyOptions) {}

  /** One by one, so that each character's id is its seat's number. */
  async enter(stage: Stage): Promise<void> {
    for (const seat of this.options.lineup) {
      const { name, race, class: calling } = seat, lease = await stage.lease(name);
      const sdk = await stage.clock.run(stage.enter(lease, { name, race, class: calling }));
      this.#entered.set(seat, { lease, sdk });
      await stage.clock.run(this.#group(seat));
    }
  }

  leaseOf(seat: Seat): Lease {
    return this.#entered.get(seat)!.lease;
  }

  sdkOf(seat: Seat): Sdk {
    return this.#entered.get(seat)!.sdk;
  }

  botOptionsOf({ number, role, ambition }: Seat): BotOptions {
    const { seed, goal } = this.options;
    return { seed: seed + number - 1, role, ambition, briefing: goal };
  }

  /** The character must be in the world. */
  startBot(seat: Seat): void {
    const bot = createBot(this.sdkOf(seat), this.botOptionsOf(seat));
    this.bots.set(seat.name, bot);
    bot.play().catch((error) =>
      this.options.onFailure(`the companion ${seat.name} failed: ${messageOf(error)}`)
    );
  }

  async #group(seat: Seat): Promise<void> {
    const party = partyOf(this.options.lineup, seat), leader = this.sdkOf(party[0]);
    if (seat === party[0]) return;
    if (seat === party[PARTY_SIZE]) await leader.convertToRaid();
    await leader.inviteToGroup(seat.name);
    await this.sdkOf(seat).acceptGroupInvite();
  }
}
