/** Moving. The bridge finds the path, and you run at 7 yards a second. */
import { distance } from "../../../lib/geometry.ts";
import type { EventData, MoveStatus } from "../../contract/events.ts";
import type { ActionResponse } from "../../contract/routes.ts";
import type { Position } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { type Destination, isPoint, unitFor, whileDead } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { inWords } from "../receipts.ts";
import { roundedPosition, type Unit, type UnitTest } from "../units.ts";
import type { WaitOptions } from "../waiting.ts";

/** How near a walk to a unit ends: close enough to talk, loot and strike. */
const BESIDE_YARDS = 3;
/** A unit may have moved by the time we get there. */
const MAX_LEGS = 6;
/** A server refuses a step by teleporting us to the last one that it took, which is no further off than this. */
const SNAP_BACK_YARDS = 20;
/** The bridge looks four times a second whether it stands in a trigger. */
const TRIGGER_MS = 300;

const PORTAL_HINTS: Readonly<Record<string, string>> = {
  full: "Your group's copy holds as many players as it may. One of them must come out first.",
  too_many_instances: "Your account has entered five new dungeons within the hour. Try again later.",
  in_combat: "Your raid is fighting a boss. Try again when that is over.",
  not_found: "The realm has no room for another copy. Try again later.",
};
const LONGEST_WALK_MS = 3_600_000;

const HINTS: Partial<Record<MoveStatus, string>> = {
  no_mesh: "The bridge has no map of the ground here or there.",
  start_off_mesh: "You do not stand on walkable ground.",
  target_off_mesh: "That point is off the map, or not on walkable ground. If you gave a z, leave it out.",
  path_incomplete: "No path leads all the way there. reachedPos is as near as one can get.",
  door_closed: "A closed door is in the way, and you stand before it. sdk.useObject(result.door) tries it. " +
    "Some need a key, and some open when a boss dies.",
  knocked_back: "Something knocked you back.",
  rooted: "You are rooted or stunned, and cannot move until that ends.",
  interrupted: "The walk was broken off. Fear and confusion do that: see state.self.impairments.",
  stopped: "sdk.stop() ended the walk.",
  superseded: "A newer walk took over: a character walks to one place at a time.",
};

export interface MoveOptions extends WaitOptions {
  /** Stop this many yards short: 3 from a unit, and 0 from a point, unless given. */
  readonly within?: number;
}

export type MoveResult = Outcome<
  "arrived" | "teleported" | "transferred",
  { position: Position; moveId: number }
>;

/**
 * Walks there and waits for the verdict. Fails with `target_off_mesh`, `path_incomplete`, `door_closed`, `stopped`, `superseded`,
 * `rooted`, `died`, `interrupted` and their like. A snippet's 30 s cover about 200 yards: go further in a routine.
 */
export async function moveTo(game: Game, to: Destination, options: MoveOptions = {}): Promise<MoveResult> {
  const guid = isPoint(to) ? undefined : unitFor(game, to).guid;
  for (let leg = 1;; leg++) {
    const result = await walk(game, await setOff(game, guid ?? to, options), options),
      unit = guid && game.state.unit(guid);
    const isLeftBehind = unit && unit.distance > (options.within ?? BESIDE_YARDS) + 1;
    if (result.status !== "arrived" || !isLeftBehind) return result;
    if (leg === MAX_LEGS) {
      return failure("target_moved", `${unit.name} is still ${unit.distance} yards away.`);
    }
  }
}

/**
 * Walks into the portal that is within 40 yards of a place, or of you, and waits until you are through. A ghost
 * whose body lies in a dungeon comes back to life so. Fails as `moveTo` does, or with `no_portal`, `refused`, `full`,
 * `too_many_instances` or `in_combat`.
 */
export async function enterPortal(
  game: Game,
  near?: Destination,
  options: WaitOptions = {},
): Promise<Outcome<"transferred" | "teleported", { map: number; position: Position }>> {
  const { state } = game,
    { x, y } = near === undefined ? state.self.position : isPoint(near) ? near : unitFor(game, near);
  const sent = await game.act("move_to_trigger", { x, y }),
    heard = game.heardAfter(sent),
    from = state.self.map;
  const walked = await walk(game, sent, options),
    hasLeft = (): unknown => heard.first("SMSG_TRANSFER_PENDING");
  if (!walked.ok && !heard.first("MSG_MOVE_TELEPORT_ACK")) return walked;
  if (!await game.until(hasLeft, TRIGGER_MS)) await game.sync();
  if (hasLeft()) await game.expect("arrival beyond the portal", () => state.self.map !== from);
  const { map, position } = state.self, aborted = heard.first("SMSG_TRANSFER_ABORTED");
  if (hasLeft()) return { ok: true, status: "transferred", map, position };
  if (heard.first("MSG_MOVE_TELEPORT_ACK")) return { ok: true, status: "teleported", map, position };
  if (aborted) return failure(aborted.reason, PORTAL_HINTS[aborted.reason] ?? inWords(aborted.reason));
  // A plugin that keeps a ghost dead says why in chat.
  const veto = state.self.ghost
    ? heard.first("SMSG_MESSAGECHAT", ({ kind }) => kind === "system")
    : undefined;
  const words = (heard.first("SMSG_AREA_TRIGGER_MESSAGE") ?? heard.first("SMSG_NOTIFICATION"))?.text ??
    veto?.message;
  return words ? failure("refused", words) : failure("no_portal", "The nearest trigger leads nowhere.");
}

/** Starts a walk, which goes on by itself. Its verdict is the `WB_MOVE_RESULT` event with this `moveId`. */
export async function moveToAsync(
  game: Game,
  to: Destination,
  options: MoveOptions = {},
): Promise<ActionResponse<"move_to"> | Failure> {
  return await setOff(game, to, options);
}

/** Ends the walk. */
export async function stop(game: Game): Promise<ActionResponse> {
  return await game.act("stop", {});
}

/** Turns to an angle in radians, a point or a unit. Fails with `moving`. */
export async function face(game: Game, to: number | Destination): Promise<ActionResponse<"face"> | Failure> {
  if (typeof to === "number") return await game.act("face", { orientation: to });
  return await game.act("face", isPoint(to) ? { x: to.x, y: to.y } : { guid: unitFor(game, to).guid });
}

/** Jumps. */
export async function jump(game: Game): Promise<ActionResponse | Failure> {
  return await game.act("jump", {});
}

/** The nearest thing in sight that passes the filter, once there is one. Throws after `timeout` (10 s). */
export async function waitForNearby(game: Game, filter: UnitTest, options: WaitOptions = {}): Promise<Unit> {
  return await game.expect("such unit in sight", () => game.state.closest(filter), options.timeout);
}

function setOff(game: Game, to: Destination, { within }: MoveOptions): Promise<ActionResponse<"move_to">> {
  if (isPoint(to)) return game.act("move_to", { x: to.x, y: to.y, z: to.z, within });
  const { x, y, z, guid } = unitFor(game, to);
  return game.act("move_to", { x, y, z, guid, within: within ?? BESIDE_YARDS });
}

async function walk(
  game: Game,
  sent: { seq: number; moveId: number },
  options: WaitOptions,
): Promise<MoveResult> {
  const heard = game.heardAfter(sent);
  const verdict = (): EventData["WB_MOVE_RESULT"] | undefined =>
    heard.first("WB_MOVE_RESULT", ({ moveId }) => moveId === sent.moveId);
  try {
    const { status, pos, ...rest } = await game.expect(
      "end to the walk",
      verdict,
      options.timeout ?? LONGEST_WALK_MS,
    );
    // The server may yet refuse the last step.
    if (status === "arrived") await game.sync();
    const snapBack = heard.first("MSG_MOVE_TELEPORT_ACK", (put) => distance(put.pos, pos) <= SNAP_BACK_YARDS);
    const facts = { ...rest, position: roundedPosition(snapBack?.pos ?? pos) };
    if (snapBack) return failure("interrupted", "The server put you back on the way. Walk again.", facts);
    if (status === "door_closed" && game.state.self.battle?.phase === "preparing") {
      return failure(status, "The gates open when the battle begins, at state.self.battle.beginsAt.", facts);
    }
    if (status === "died") return failure(status, whileDead(game.state).hint, facts);
    const isThere = status === "arrived" || status === "teleported" || status === "transferred";
    return isThere ? { ok: true, status, ...facts } : failure(status, HINTS[status] ?? status, facts);
  } finally {
    if (!verdict()) await stop(game.unabortable()).catch(() => {});
  }
}
