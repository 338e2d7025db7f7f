/** The characters that this process plays. Code gets the SDK of the character that its owner belongs to. */
import type { Lease } from "../../../bridge/sdk/link.ts";
import type { Lockstep } from "../../../bridge/sdk/lockstep.ts";
import { createSdk, type Sdk } from "../../../bridge/sdk/mod.ts";
import { fitted, send } from "./channel.ts";
import { activeOwners, currentOwner, ownedClock } from "./owners.ts";

type Handles = Pick<Sdk, "state" | "events"> & { readonly sdk: Sdk };

export class Seats {
  readonly #first: Sdk;
  readonly #named = new Map<string, Sdk>();
  /** Settles once every view has arrived, or the first try at it has failed. */
  viewed: Promise<unknown>;

  constructor(lease: Lease, lockstep?: Lockstep) {
    this.#first = sdkFor(lease, "", lockstep);
    this.viewed = this.#first.events.open().catch(() => {});
  }

  get current(): Sdk {
    const character = currentOwner()?.character;
    const sdk = character === undefined ? this.#first : this.#named.get(character);
    if (!sdk) throw new Error(`${character} is logged out.`);
    return sdk;
  }

  /** A snippet's `chars`. */
  get all(): Record<string, Handles> {
    return Object.fromEntries(
      [...this.#named].map(([name, sdk]) => [name, { sdk, state: sdk.state, events: sdk.events }]),
    );
  }

  renewFirst(lease: Lease): void {
    this.#awaitView(this.#first.useLease(lease));
  }

  /** With no lease, it names the first. */
  seat(character: string, lease?: Lease): void {
    if (!lease) return void this.#named.set(character, this.#first);
    const known = this.#named.get(character), sdk = known ?? sdkFor(lease, `[${character}] `);
    this.#named.set(character, sdk);
    this.#awaitView(known ? sdk.useLease(lease) : sdk.events.open());
  }

  unseat(character: string): void {
    for (const owner of activeOwners()) {
      if (owner.character === character) owner.stop(`${character} logged out.`);
    }
    this.#named.get(character)?.close();
    this.#named.delete(character);
  }

  #awaitView(view: Promise<unknown>): void {
    this.viewed = Promise.allSettled([this.viewed, view]).then(() => {});
  }
}

function sdkFor(lease: Lease, tag: string, lockstep?: Lockstep): Sdk {
  return createSdk({
    ...lease,
    lockstep,
    clock: ownedClock,
    signal: () => currentOwner()?.signal,
    onHint: (hint) => send({ type: "hint", text: fitted(tag + hint).text }),
    sponsor: () => {
      const owner = currentOwner();
      return owner && { run: (listener) => owner.run(listener), release: owner.hold() };
    },
  });
}
