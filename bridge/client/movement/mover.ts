/** Our own body: it walks, swims, turns and jumps, and tells the server as a retail client would. */
import type { Timer } from "../../../lib/clock.ts";
import { bearing, type Point, type Pose } from "../../../lib/geometry.ts";
import { StandState, UnitFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { BASE_SPEEDS, MoveFlag, type MovementInfo } from "../../../world/protocol/movement_info.ts";
import type { EventData, MoveStatus } from "../../contract/events.ts";
import { rounded } from "../../contract/rounding.ts";
import type { Game } from "../game.ts";
import { placeOf, positionOf } from "../view/values.ts";
import { Course, isTurn } from "./course.ts";
import { doorInTheWay } from "./doors.ts";
import { flightOf, type Launch } from "./flight.ts";
import { standing } from "./motion.ts";
import { planWalk } from "./plan.ts";
import { depthAlong, depthOf, heightOver, isSwimmingAt, restingHeight } from "./swimming.ts";

export const HEARTBEAT_MS = 500;
const PROGRESS_MS = 1000;
/** A target's height is worth correcting where it is off by more yards than this. */
const HEIGHT_TOLERANCE = 1;
/** A walk ends this far before a closed door. */
const DOOR_GAP_YARDS = 1;
/** Where the server has moved us itself, it does not want to hear that we stopped. */
const SILENT_ENDS: readonly MoveStatus[] = ["teleported", "transferred", "knocked_back", "interrupted"];

type Findings = Pick<EventData["WB_MOVE_RESULT"], "meshZ" | "reachedPos" | "door">;

interface Walk {
  readonly moveId: number;
  readonly target: Point;
  readonly within: number;
  /** Set once it is under way, which waits for a jump to land. */
  progress?: {
    readonly course: Course;
    readonly findings: Findings;
    /** How far beneath the surface it begins and ends. */
    readonly depths: readonly [number, number];
    travelled(): number;
  };
}

export class Mover {
  runSpeed: number = BASE_SPEEDS.run;
  swimSpeed: number = BASE_SPEEDS.swim;
  /** Movement flags that the server has put on us, such as a root. */
  imposedFlags = 0;
  /** While we are afraid or confused, the server steers. */
  isOutOfControl = false;
  /** As the server last heard. */
  #wasSwimming = false;
  #lastMoveId = 0;
  #walk?: Walk;
  #flight?: { readonly launch: Launch; readonly startedAt: number };
  #timer?: Timer;

  constructor(private readonly game: Game) {
    game.every(PROGRESS_MS, () => {
      const moveId = this.#walk?.moveId, pos = positionOf(this.pose);
      if (moveId) game.feed.emit("WB_MOVE_PROGRESS", () => ({ moveId, pos }));
    });
    game.connection.onClose(() => this.interrupt("interrupted"));
  }

  get pose(): Pose {
    return this.game.poseOf(this.game.self);
  }

  get isStandingStill(): boolean {
    return !this.#walk && !this.#flight && this.game.self.motion.endsAt <= this.game.clock.now();
  }

  /** Why we cannot move, if we cannot. */
  get hindrance(): "died" | "rooted" | "interrupted" | undefined {
    if (this.game.self.isSlain) return "died";
    if (this.imposedFlags & MoveFlag.ROOTED) return "rooted";
    const isSteeredByServer = !this.#walk && !this.#flight && !this.isStandingStill;
    return isSteeredByServer || this.isOutOfControl ? "interrupted" : undefined;
  }

  get #isSwimming(): boolean {
    return !this.#flight && isSwimmingAt(this.game.land, this.pose);
  }

  info(): MovementInfo {
    const now = this.game.clock.now(), flight = this.#flight;
    const flags = this.imposedFlags | (this.#walk?.progress ? MoveFlag.FORWARD : 0) |
      (flight ? MoveFlag.JUMPING : 0) | (this.#isSwimming ? MoveFlag.SWIMMING : 0);
    const fallTime = flight ? Math.round(now - flight.startedAt) : 0;
    return { flags, time: Math.round(now), pose: this.pose, pitch: 0, fallTime, jump: flight?.launch };
  }

  walkTo(target: Point, within: number): number {
    this.endWalk("superseded");
    const moveId = ++this.#lastMoveId, hindrance = this.hindrance;
    this.#walk = { moveId, target, within };
    if (hindrance) this.endWalk(hindrance);
    else if (!this.#flight) this.#setOut(this.#walk);
    return moveId;
  }

  endWalk(status: MoveStatus, findings?: Findings): void {
    const walk = this.#walk, { game } = this;
    if (!walk) return;
    this.#walk = undefined;
    if (walk.progress) this.place(this.pose);
    if (walk.progress && !SILENT_ENDS.includes(status)) this.#report("STOP");
    const pos = positionOf(this.pose);
    // The dead are rooted, and the root may be told before the death.
    const cause = (): MoveStatus => status === "rooted" && game.self.isSlain ? "died" : status;
    game.feed.emit("WB_MOVE_RESULT", () => ({ moveId: walk.moveId, status: cause(), pos, ...findings }));
  }

  /** Ends a walk or a flight where we are. */
  interrupt(status: MoveStatus): void {
    this.endWalk(status);
    const { pose } = this, ground = this.#flight && restingHeight(this.game.land, pose);
    this.place({ ...pose, z: ground ?? pose.z });
  }

  place(pose: Pose): void {
    this.#timer?.cancel();
    this.#flight = undefined;
    this.game.self.motion = standing(pose);
    this.game.self.isUnderWay = false;
    this.game.touchSelf();
  }

  /** `acknowledge` runs where the old speed ends and the new one begins. */
  changeSpeed(kind: "runSpeed" | "swimSpeed", speed: number, acknowledge: () => void): void {
    this[kind] = speed;
    acknowledge();
    if (this.#walk?.progress) this.#stride(this.#walk.progress.travelled());
  }

  turn(orientation: number): void {
    const isHelpless = this.isOutOfControl || this.game.self.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED);
    if (isHelpless || !isTurn(this.pose.orientation, orientation)) return;
    this.place({ ...this.pose, orientation });
    this.#report("SET_FACING");
  }

  /** What a client does unasked before a deed: it gets up, and turns to the target if it is free to. */
  getReady(target?: Guid): void {
    const { game } = this, object = target === undefined ? undefined : game.objects.get(target);
    if (!this.isStandingStill || game.self.isSlain) return;
    this.#standUp();
    if (object && object !== game.self) this.turn(bearing(this.pose, game.poseOf(object)));
  }

  /** Leaves the ground. The caller tells the server why. */
  launch(launch: Launch): void {
    const { game } = this,
      startedAt = game.clock.now(),
      motion = flightOf(game.land, this.pose, launch, startedAt);
    this.place(this.pose);
    this.#flight = { launch, startedAt };
    game.self.motion = motion;
    this.#timer = game.clock.after(motion.endsAt - startedAt, () => {
      const { fallTime } = this.info();
      this.place(motion.poseAt(motion.endsAt));
      game.send(m.MOVE_REPORTS.FALL_LAND, { info: { ...this.info(), fallTime } });
      if (this.#walk) this.#setOut(this.#walk);
    });
  }

  #standUp(): void {
    if (this.game.self.byte(UnitField.BYTES_1, 0) === StandState.STAND) return;
    this.game.send(m.CMSG_STANDSTATECHANGE, { state: StandState.STAND });
  }

  #setOut(walk: Walk): void {
    const plan = planWalk(this.game.land, this.pose, walk.target, walk.within);
    if (plan.status === "path_incomplete") {
      return this.endWalk(plan.status, { reachedPos: placeOf(plan.reached) });
    }
    if (plan.status !== "ready") return this.endWalk(plan.status);
    const { land } = this.game, depths = [depthOf(land, this.pose), depthOf(land, walk.target)] as const;
    const isOff = Math.abs(plan.groundZ - walk.target.z) > HEIGHT_TOLERANCE &&
      !isSwimmingAt(land, walk.target);
    const course = new Course(plan.path), findings = isOff ? { meshZ: rounded(plan.groundZ) } : {};
    if (!course.stretchAfter(0)) {
      if (this.#isSwimming) this.#swimToDepth(depths[1]);
      return this.endWalk("arrived", findings);
    }
    this.#standUp();
    walk.progress = { course, findings, depths, travelled: () => 0 };
    this.game.self.isUnderWay = true;
    this.#stride(0, "START_FORWARD");
  }

  /** Walks on until the next heartbeat or turn, whichever comes first. */
  #stride(from: number, opening?: m.MoveName): void {
    const { clock, self, land } = this.game, progress = this.#walk!.progress!;
    const stretch = progress.course.stretchAfter(from);
    const yardsPerMs = Math.max(0, this.#isSwimming ? this.swimSpeed : this.runSpeed) / 1000;
    const walksOnWater = (this.imposedFlags & MoveFlag.WATER_WALKING) !== 0;
    if (!stretch) return this.endWalk("arrived", progress.findings);
    const ahead = Math.min(stretch.end, from + HEARTBEAT_MS * yardsPerMs + DOOR_GAP_YARDS);
    const obstacle = doorInTheWay(this.game, progress.course.poseAt(from), progress.course.poseAt(ahead));
    const end = obstacle ? from + obstacle.share * (ahead - from) - DOOR_GAP_YARDS : stretch.end;
    if (obstacle && end - from < DOOR_GAP_YARDS) {
      const { guid, entry } = obstacle.door;
      if (opening) this.#walk!.progress = undefined;
      self.isUnderWay = false;
      return this.endWalk("door_closed", {
        door: { guid: String(guid), name: this.game.templates.gameObjects.get(entry)?.name },
      });
    }
    const move = opening ?? (isTurn(this.pose.orientation, stretch.heading) ? "SET_FACING" : "HEARTBEAT");
    const startedAt = clock.now(), ms = Math.min(HEARTBEAT_MS, Math.ceil((end - from) / yardsPerMs));
    const to = Math.min(end, from + ms * yardsPerMs), endsAt = startedAt + ms;
    const travelledAt = (now: number): number => Math.min(to, from + (now - startedAt) * yardsPerMs);
    const poseAt = (now: number): Pose => {
      const { course, depths: [first, last] } = progress, travelled = travelledAt(now);
      const point = course.poseAt(travelled), depth = depthAlong(first, last, travelled, course.length);
      return { ...point, z: heightOver(land, point, depth, walksOnWater), orientation: stretch.heading };
    };
    progress.travelled = () => travelledAt(clock.now());
    self.motion = { poseAt, endsAt };
    this.#report(move);
    this.#timer?.cancel();
    this.#timer = clock.after(ms, () => this.#stride(to));
  }

  /** Straight up or down. */
  #swimToDepth(depth: number): void {
    this.place({ ...this.pose, z: heightOver(this.game.land, this.pose, depth, false) });
    this.#report("HEARTBEAT");
  }

  #report(move: m.MoveName): void {
    if (this.#isSwimming !== this.#wasSwimming) {
      this.#wasSwimming = this.#isSwimming;
      this.game.send(m.MOVE_REPORTS[this.#wasSwimming ? "START_SWIM" : "STOP_SWIM"], { info: this.info() });
    }
    this.game.send(m.MOVE_REPORTS[move], { info: this.info() });
  }
}
