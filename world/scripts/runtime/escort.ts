/** A creature that a player must see safely along a path, or to some end of the script's own. */
import type { Waypoint } from "../../../data/content/creatures.ts";
import { pathKey } from "../../../data/content/behaviour.ts";
import { distance } from "../../../lib/geometry.ts";
import {
  conductOf,
  type Pace,
  pausePath,
  prolongWait,
  setFaction,
  setRoutine,
  walking,
} from "../../features/creatures/api.ts";
import { completeQuestEvent, failQuest, isUnderway } from "../../features/quests/api.ts";
import { respawnNow, spawnIdOf, withdraw } from "../../features/spawns/api.ts";
import type { Player } from "../../kernel/entity.ts";
import { isGhost } from "../../kernel/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { foesOf } from "../../rules/combat/threat.ts";
import { groupMatesOf, isInRewardRange } from "../../rules/parties.ts";
import type { Actor } from "./actor.ts";
import { lacks } from "./faults.ts";
import { Span } from "./span.ts";

export interface EscortPlan {
  /** Taking it starts the escort, which fails if the creature dies or is left behind. */
  readonly quest?: number;
  /** A `waypoint_path`, or "own" for the creature's `script_waypoint`s. With none, the script moves it. */
  readonly path?: number | "own";
  readonly pace?: Pace;
  /** The faction template that it has on the way. */
  readonly faction?: number;
  /** Afterwards it is back in its place at once, and not after its respawn time. */
  readonly returnsAtOnce?: boolean;
  /** What happens at a waypoint, by its number. After the last, the escort ends unless it is paused. */
  readonly at?: Readonly<Record<number, (journey: Journey) => void>>;
  onStart?(journey: Journey): void;
  onFailure?(): void;
}

export interface Escort {
  /** Undefined while none is under way. */
  readonly journey: Journey | undefined;
  /** It does nothing while one is under way, or where the path is missing. */
  start(player: Player): void;
}

const MAX_GAP_YARDS = 66;
const WATCH_MS = 1000;
const SETTING_OUT_MS = 2500;

export function escort(me: Actor, plan: EscortPlan): Escort {
  let last: Journey | undefined;
  const current = (): Journey | undefined => last?.isOver ? undefined : last;
  const start = (player: Player): void => {
    const points = pointsOf(me, plan);
    if (last || !me.isAlive) return;
    if (plan.path !== undefined && !points) return void lacks(me.world, `path ${plan.path}`);
    last = new Journey(me, plan, player, points);
    plan.onStart?.(last);
  };
  me.on({
    onQuestAccepted: (quest, player) => quest === plan.quest && start(player),
    // After a restart or a lost connection the quest is still in the log, and the creature is back here.
    onGossip: ({ player, offer }) => {
      if (plan.quest && isUnderway(player, plan.quest)) {
        offer("I am ready. Let us begin.", () => start(player));
      }
    },
    onWaypoint: (waypoint) => current()?.reach(waypoint),
    onDeath: () => current()?.fail(),
    onFault: () => current()?.fail(),
  });
  return {
    start,
    get journey(): Journey | undefined {
      return current();
    },
  };
}

/** One go at an escort. Its adds go if it fails. */
export class Journey extends Span {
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
    unit.fields.set(UnitField.NPC_FLAGS, 0);
    if (plan.faction) setFaction(unit, plan.faction);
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
    this.#hasSucceeded = true;
    for (const mate of this.#mates()) {
      if (quest && isInRewardRange(world, mate, unit) && !isGhost(mate)) {
        completeQuestEvent(world, mate, quest);
      }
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

  /** The creature goes, unless it is dead, and comes back as its spawn says. */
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

  reach(waypoint: Waypoint): void {
    if (!this.points?.includes(waypoint)) return;
    this.plan.at?.[waypoint.order ?? 0]?.(this);
    if (waypoint !== this.points.at(-1)) return;
    this.after(
      waypoint.waitMs,
      () => this.when(() => !conductOf(this.me.unit).isPathPaused, () => this.#arrive()),
    );
  }

  /** A path whose script gives no credit on the way gives it at its end. */
  #arrive(): void {
    if (!this.#hasSucceeded) this.succeed();
    this.leave();
  }

  /** The group goes on without a player who has left the world. */
  #mates(): readonly Player[] {
    if (!this.player.isGone) this.#party = groupMatesOf(this.player);
    return this.#party.filter(({ isGone }) => !isGone);
  }

  #watch(): void {
    const { me, map } = this;
    if (me.isFighting) return;
    const near = this.#mates().filter((mate) => mate.map === map && distance(mate, me.unit) <= MAX_GAP_YARDS);
    if (near.length === 0 && !this.#hasSucceeded) return this.fail();
    me.attack(near.flatMap(foesOf).find((foe) => !foe.session && distance(foe, me.unit) <= MAX_GAP_YARDS));
  }
}

function pointsOf(
  { world: { content }, unit }: Actor,
  { path }: EscortPlan,
): readonly Waypoint[] | undefined {
  return path === "own"
    ? content.scriptPaths.get(pathKey(unit.entry, 0))
    : content.sharedPaths.get(path ?? -1);
}
