/** One go at an escort. Its adds go if it fails. */
import type { Waypoint } from "../../../data/content/creatures.ts";
import { QuestSpecialFlag } from "../../../data/content/quests.ts";
import { distance, type Pose } from "../../../lib/geometry.ts";
import {
  conductOf,
  type Pace,
  pausePath,
  prolongWait,
  setFaction,
  setRoutine,
  templateOf,
  walking,
} from "../../features/creatures/api.ts";
import { completeQuestEvent, failQuest, isUnderway } from "../../features/quests/api.ts";
import { respawnNow, spawnIdOf, withdraw } from "../../features/spawns/api.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { isGhost } from "../../kernel/units.ts";
import { StandState, UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { foesOf } from "../../rules/combat/threat.ts";
import { groupMatesOf, hasLeftForBattle, isInRewardRange } from "../../rules/parties.ts";
import type { Actor } from "./actor.ts";
import type { Puppet } from "./puppet.ts";
import { type AddOptions, Span } from "./span.ts";

export interface EscortPlan {
  /** Taking it starts the escort, which fails if the creature dies or is left behind. */
  readonly quest?: number;
  /** The gossip option with which a player who has that quest starts it. */
  readonly offer?: string;
  /** A `waypoint_path`, or "own" for the creature's `script_waypoint`s. With none, the script moves it. */
  readonly path?: number | "own";
  readonly pace?: Pace;
  /** The faction template that it has on the way. */
  readonly faction?: number;
  /** On the way creatures can attack it, though at home they cannot. */
  readonly isExposed?: boolean;
  /** Afterwards it is back in its place at once, and not after its respawn time. */
  readonly returnsAtOnce?: boolean;
  /** What happens at a waypoint, by its number. After the last, the escort ends unless it is paused. */
  readonly at?: Readonly<Record<number, (journey: Journey) => void>>;
  onStart?(journey: Journey): void;
  onFailure?(): void;
}

/** How far the nearest of the group may be from one that walks a path, and from any other. */
const MAX_GAP_YARDS = { onPath: 66, otherwise: 100 };
const WATCH_MS = 1000;
const SETTING_OUT_MS = 2500;
/** A type flag: it joins the fights of those who escort it. */
const ASSISTS = 0x1000;

export class Journey extends Span {
  /** False once the creature is free for another. */
  holdsCreature = true;
  readonly #services: number;
  #party: readonly Player[];
  #hasSucceeded = false;

  constructor(
    private readonly me: Actor,
    private readonly plan: EscortPlan,
    readonly player: Player,
    private readonly points: readonly Waypoint[] | undefined,
  ) {
    const { world, unit } = me;
    super(world, unit.map, unit);
    this.#party = groupMatesOf(player);
    this.#services = unit.fields.get(UnitField.NPC_FLAGS);
    unit.fields.set(UnitField.NPC_FLAGS, 0);
    if (plan.isExposed) unit.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_CREATURES, false);
    if (plan.faction) setFaction(unit, plan.faction);
    me.pose(StandState.STAND);
    conductOf(unit).isActive = true;
    this.setPace(plan.pace ?? "walk");
    if (points) {
      setRoutine(world, unit, walking(points, "once"));
      prolongWait(world, unit, SETTING_OUT_MS);
    }
    if (plan.quest) this.every(WATCH_MS, WATCH_MS, () => this.#watch());
  }

  setPace(pace: Pace): void {
    conductOf(this.me.unit).pace = pace;
  }

  pause(): void {
    pausePath(this.world, this.me.unit, true);
  }

  resume(): void {
    pausePath(this.world, this.me.unit, false);
  }

  /** The add attacks the creature, and again whenever it has dropped out of the fight. */
  setOn(add: Puppet): void {
    if (!add.isAlive) return;
    if (!add.isFighting) add.attack(this.me.unit);
    this.after(WATCH_MS, () => this.setOn(add));
  }

  /** One at each place, set on the creature. */
  ambush(entry: number, places: readonly Pose[], options?: AddOptions): Puppet[] {
    const adds = this.summonAll(entry, places, options);
    for (const add of adds) this.setOn(add);
    return adds;
  }

  /** Waits until the adds that have been summoned are dead, and then goes on. */
  fightOff(afterwards?: () => void): void {
    this.pause();
    this.whenClear(() => {
      this.resume();
      afterwards?.();
    });
  }

  /** The quest's event is met for those of the group who are near. From here on it cannot fail. */
  succeed(): void {
    const { world, me: { unit }, plan: { quest } } = this;
    if (this.#hasSucceeded) return;
    this.#hasSucceeded = true;
    if (!quest || !((world.content.quests.get(quest)?.specialFlags ?? 0) & QuestSpecialFlag.NEEDS_EVENT)) {
      return;
    }
    for (const mate of this.#mates()) {
      if (isInRewardRange(world, mate, unit) && !isGhost(mate)) completeQuestEvent(world, mate, quest);
    }
  }

  fail(): void {
    const { world, plan: { quest, onFailure } } = this;
    if (this.isOver) return;
    this.dismissAdds();
    this.leave();
    if (this.#hasSucceeded) return;
    for (const mate of this.#mates()) if (quest && isUnderway(mate, quest)) failQuest(world, mate, quest);
    onFailure?.();
  }

  /** Ends it. The creature goes, unless it is dead, and comes back as its spawn says. */
  leave(delayMs: number = 0): void {
    const { world, map, me } = this, spawn = spawnIdOf(me.unit);
    this.pause();
    this.end();
    if (!me.isAlive) return;
    world.after(delayMs, me.unit, () => {
      withdraw(world, me.unit);
      if (this.plan.returnsAtOnce) respawnNow(world, map, "creature", spawn);
    });
  }

  /** Ends it. The creature stays where it is, and can be spoken to again. */
  stay(): void {
    const { unit } = this.me;
    this.end();
    this.holdsCreature = conductOf(unit).isActive = false;
    unit.fields.set(UnitField.NPC_FLAGS, this.#services);
  }

  reach(waypoint: Waypoint): void {
    if (!this.points?.includes(waypoint)) return;
    this.plan.at?.[waypoint.order ?? 0]?.(this);
    if (waypoint !== this.points.at(-1)) return;
    const mayEnd = (): boolean => !conductOf(this.me.unit).isPathPaused;
    this.after(waypoint.waitMs, () =>
      this.when(mayEnd, () => {
        this.succeed();
        this.leave();
      }));
  }

  /** The group goes on without a player who has left the world, or gone to battle. */
  #mates(): readonly Player[] {
    const { world, player, map } = this;
    if (!player.isGone && !hasLeftForBattle(world, player, map)) this.#party = groupMatesOf(player);
    return this.#party.filter(({ isGone }) => !isGone);
  }

  #watch(): void {
    const { me, map } = this, yards = this.points ? MAX_GAP_YARDS.onPath : MAX_GAP_YARDS.otherwise;
    if (me.isFighting) return;
    const near = this.#mates().filter((mate) => mate.map === map && distance(mate, me.unit) <= yards);
    if (near.length === 0 && !this.#hasSucceeded) return this.fail();
    if (!((templateOf(me.unit)!.typeFlags ?? 0) & ASSISTS)) return;
    me.attack(near.flatMap(foesOf).find((foe) => !isPlayer(foe) && distance(foe, me.unit) <= yards));
  }
}
