/** One side's flag. Wherever it is, it is in one place: on its stand, on a carrier, on the ground, or put away. */
import {
  type FlagBase,
  FlagEvents,
  FlagIcon,
  FlagPlace,
  FlagStates,
} from "../../../../data/client/battlegrounds.ts";
import { otherSide, type Side } from "../../../../data/client/sides.ts";
import type { Timer } from "../../../../lib/timer_queue.ts";
import type { Entity, Player } from "../../../kernel/entity.ts";
import { addAura, removeAuras } from "../../../rules/auras/auras.ts";
import { onGroundAt } from "../../creatures/api.ts";
import { summonObject } from "../../game_objects/api.ts";
import type { Match } from "../match.ts";

type Whereabouts =
  | { readonly is: "away" | "home" }
  | { readonly is: "carried"; readonly by: Player }
  | { readonly is: "dropped"; readonly object: Entity | undefined; readonly timer: Timer };

const ON_THE_GROUND_MS = 10_000;
const PLACES = {
  away: FlagPlace.AT_BASE,
  home: FlagPlace.AT_BASE,
  carried: FlagPlace.CARRIED,
  dropped: FlagPlace.DROPPED,
};

export class Flag {
  #where: Whereabouts = { is: "away" };

  constructor(private readonly match: Match, readonly side: Side, readonly base: FlagBase) {
    this.putAway();
  }

  get isHome(): boolean {
    return this.#where.is === "home";
  }

  get carrier(): Player | undefined {
    return this.#where.is === "carried" ? this.#where.by : undefined;
  }

  standsAs(object: Entity): boolean {
    return this.isHome && object.entry === this.base.stand;
  }

  liesAs(object: Entity): boolean {
    return this.#where.is === "dropped" && this.#where.object === object;
  }

  putAway(): void {
    this.#move({ is: "away" });
  }

  putHome(): void {
    this.#move({ is: "home" });
  }

  giveTo(player: Player): void {
    const { world } = this.match, spell = world.content.spells.get(this.base.carried);
    this.#move({ is: "carried", by: player });
    if (spell) addAura(world, player, { spell, caster: player, durationMs: 0, isKept: false });
  }

  /** At its carrier's feet. `whenLeft` runs if nobody touches it in time. */
  drop(carrier: Player, whenLeft: () => void): void {
    const { match } = this, pose = { ...onGroundAt(carrier, carrier), orientation: carrier.orientation };
    const object = summonObject(match.world, this.base.dropped, match.map, pose);
    this.#move({ is: "dropped", object, timer: match.after(ON_THE_GROUND_MS, whenLeft) });
  }

  /** It is in its new place before the old is cleared, so that the end of its aura is not taken for a drop. */
  #move(to: Whereabouts): void {
    const { match, side, base } = this, { world } = match, from = this.#where;
    this.#where = to;
    if (from.is === "carried") removeAuras(world, from.by, ({ spell }) => spell.id === base.carried);
    if (from.is === "dropped") {
      from.timer.cancel();
      if (from.object?.isGone === false) world.remove(from.object);
    }
    match.ground.setEvent(FlagEvents.stand[side], to.is === "home" ? 0 : undefined);
    match.setState(FlagStates.place[side], PLACES[to.is]);
    match.setState(FlagStates.icon[otherSide(side)], to.is === "carried" ? FlagIcon.SHOWN : FlagIcon.HIDDEN);
  }
}
