import { settlingDeaths } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { settleDeaths } from "../../rules/combat/damage.ts";

/** What plugins do that must wait until nothing else is half done. It is still in the same tick, and its save. */
export class Deeds {
  /** How many rounds of deeds have led to the one under way. */
  chain = 0;
  #waiting: (() => void)[] = [];

  constructor(world: World) {
    world.on(settlingDeaths, () => {
      while (this.#waiting.length > 0) {
        const round = this.#waiting;
        this.#waiting = [];
        this.chain++;
        for (const deed of round) world.guard(undefined, deed);
        // Or whoever they have killed would see it a tick before any plugin heard of it.
        settleDeaths(world);
      }
      this.chain = 0;
    });
  }

  add(deeds: readonly (() => void)[]): void {
    for (const deed of deeds) this.#waiting.push(deed);
  }
}
