/**
 * A camp as it stands in the world. The deaths of its minions crack its shard. Cultists then mend that, until
 * players have called out and slain the shadow of each.
 */
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Camps } from "../../../data/content/invasion.ts";
import type { Pose } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { addAura } from "../../rules/auras/auras.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { maxHealthOf, restoreVitals, setHealth } from "../../rules/vitals.ts";
import { attack, castSpell, despawn, playersNear, utter } from "../creatures/api.ts";
import { textOf } from "../world_events/api.ts";
import { Garrison, ringAround } from "./garrison.ts";
import type { CampSite } from "./layout.ts";
import type { SavedCamp, Seat } from "./state.ts";
import { Troupe } from "./troupe.ts";

const PULSE_SECONDS = 5;
const CULTIST_YARDS = 7;
/** So long after it cracked, a shard has its health and its cultists back. */
const MENDING_SECONDS = 3600;
const SHADOW_GRACE_MS = 5000;
const NEARBY_YARDS = 60;

/** On a cultist: what a player does to call out its shadow. */
export const challengeOf = new Component<(player: Player) => void>();

export class Camp {
  readonly #rules: Camps;
  readonly #troupe: Troupe;
  readonly #garrison: Garrison;
  #shard: Unit | undefined;
  /** By seat, its cultist or its shadow. */
  readonly #seated: (Unit | undefined)[] = [];

  /** `save` is given undefined when the camp falls. */
  constructor(
    private readonly world: World,
    private readonly site: CampSite,
    private saved: SavedCamp,
    private readonly save: (saved: SavedCamp | undefined) => void,
  ) {
    const { garrisons } = this.#rules = world.content.invasion.camps;
    this.#troupe = new Troupe(world, site.circle.map);
    const kinds = garrisons[saved.garrison % garrisons.length];
    this.#garrison = new Garrison(world, this.#troupe, site, kinds, () => this.#zap());
    this.#raiseShard();
    this.#troupe.repeat([PULSE_SECONDS, PULSE_SECONDS], () => this.#pulse());
  }

  disband(): void {
    this.#troupe.disband();
  }

  #change(change: Partial<SavedCamp>): void {
    this.save(this.saved = { ...this.saved, ...change });
    if (this.#shard) this.#showHealth(this.#shard);
  }

  #raiseShard(): void {
    const { shard, crackedShard } = this.#rules, entry = this.saved.seats ? crackedShard : shard;
    if (this.#shard) despawn(this.world, this.#shard);
    this.#shard = this.#troupe.summonFixture(entry, this.site.circle, (unit) => this.#showHealth(unit));
    if (this.saved.seats) this.#troupe.repeat([MENDING_SECONDS, MENDING_SECONDS], () => this.#mend());
  }

  #showHealth(shard: Unit): void {
    const { damage, seats } = this.saved, most = maxHealthOf(shard);
    const left = seats
      ? most * seats.filter((seat) => seat !== "empty").length / seats.length
      : most - damage;
    setHealth(shard, Math.max(1, Math.ceil(left)));
  }

  /** A camp that nobody sees raises nothing. */
  #pulse(): void {
    if (!this.#shard || this.#shard.viewers.length === 0) return;
    this.#showHealth(this.#shard);
    this.#garrison.reinforce(this.#shard);
    this.#fillSeats();
  }

  #zap(): void {
    if (this.saved.seats || !this.#shard) return;
    const damage = this.saved.damage + this.#rules.damagePerMinion;
    if (damage < maxHealthOf(this.#shard)) return this.#change({ damage });
    this.#change({ damage, seats: Array<Seat>(this.#rules.cultists).fill("cultist") });
    this.#raiseShard();
    this.#fillSeats();
  }

  /** A shadow that is in a fight stays. */
  #mend(): void {
    const seats = this.saved.seats!.map((seat, index): Seat => {
      const shadow = seat === "shadow" ? this.#seated[index] : undefined;
      if (shadow && isInCombat(shadow)) return seat;
      if (shadow) this.#vacate(index);
      return "cultist";
    });
    this.#change({ seats });
  }

  #fillSeats(): void {
    const { seats } = this.saved;
    if (!seats || !this.#shard) return;
    ringAround(this.#shard, seats.length, CULTIST_YARDS).forEach((pose, index) => {
      const unit = this.#seated[index];
      if (seats[index] === "empty" || (unit && !unit.isGone && isAlive(unit))) return;
      this.#seated[index] = seats[index] === "cultist"
        ? this.#seatCultist(index, pose)
        : this.#troupe.summon(this.#rules.shadow, pose, { onDeath: () => this.#slay(index) });
    });
  }

  #seatCultist(index: number, pose: Pose): Unit | undefined {
    const { world } = this, spell = world.content.spells.get(this.#rules.chant ?? 0);
    const cultist = this.#troupe.summonFixture(this.#rules.cultist, pose, (unit) => restoreVitals(unit, 1));
    if (!cultist) return undefined;
    cultist.fields.setFlag(UnitField.NPC_FLAGS, NpcFlag.GOSSIP, true);
    challengeOf.set(cultist, (player) => this.#callOut(index, player));
    if (spell) castSpell(world, cultist, { spell, target: this.#shard, isTriggered: true });
    return cultist;
  }

  #vacate(index: number): void {
    const unit = this.#seated[index]!;
    challengeOf.set(unit, undefined);
    despawn(this.world, unit);
    this.#seated[index] = undefined;
  }

  #callOut(index: number, player: Player): void {
    const { world } = this, { price, taunts } = this.#rules;
    const refusal = transfer(world, player, (plan) => plan.take([price]));
    if (refusal) return reportRefusal(world, player, refusal);
    // In one batch with the seat, so that what has been paid for is there after a crash.
    world.saving.hurry(player);
    this.#vacate(index);
    this.#change({ seats: this.saved.seats!.with(index, "shadow") });
    this.#fillSeats();
    const shadow = this.#seated[index], taunt = textOf(world, world.random.pick(taunts));
    if (!shadow) return;
    if (taunt) utter(world, shadow, playersNear(shadow, NEARBY_YARDS), ChatType.MONSTER_SAY, taunt, player);
    shadow.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS, true);
    world.after(SHADOW_GRACE_MS, shadow, () => {
      shadow.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS, false);
      if (playersNear(shadow, NEARBY_YARDS).includes(player)) attack(world, shadow, player);
    });
  }

  #slay(index: number): void {
    const { world } = this, seats = this.saved.seats!.with(index, "empty");
    if (seats.some((seat) => seat !== "empty")) return this.#change({ seats });
    const spell = world.content.spells.get(this.#rules.blessing);
    for (const player of playersNear(this.#shard!, NEARBY_YARDS).filter(isAlive)) {
      if (spell) addAura(world, player, { spell, caster: player });
      world.saving.hurry(player);
    }
    this.save(undefined);
  }
}
