/** A race's intro. While its camera flies, the player is shown what lies beneath it. */
import type { CameraPath } from "../../../data/client/tables.ts";
import { isPlace } from "../../../data/content/spawns.ts";
import { between, type Point } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_COMPLETE_CINEMATIC,
  CMSG_NEXT_CINEMATIC_CAMERA,
  SMSG_TRIGGER_CINEMATIC,
} from "../../protocol/messages/entering.ts";
import { leavingMap } from "../../rules/motion/transit.ts";

interface Screening {
  /** Those that have yet to fly. */
  readonly cameras: number[];
  flight?: Timer;
}

const FOLLOW_MS = 500;
/** A client that never says that it has finished gets its own sight back this long after the flight's end. */
const GRACE_MS = 10_000;

const screenings = new Component<Screening>();

export function cinematics(world: World): void {
  world.on(entering.time, (player) => {
    const { cinematic } = world.content.races.get(raceOf(player))!;
    if (!player.session.isFirstLogin || !cinematic || screenings.find(player)) return;
    screenings.set(player, { cameras: [...world.content.cinematics.get(cinematic)?.cameras ?? []] });
    world.send(player, SMSG_TRIGGER_CINEMATIC, { cinematic });
  });
  world.handle(CMSG_NEXT_CINEMATIC_CAMERA, "any", (player) => {
    const path = world.content.cameraPaths.get(screenings.find(player)?.cameras.shift() ?? 0);
    if (path?.points.length) follow(world, player, path);
  });
  world.handle(CMSG_COMPLETE_CINEMATIC, "any", (player) => end(world, player));
  world.on(leavingMap, (player) => end(world, player));
}

function follow(world: World, player: Player, path: CameraPath): void {
  const screening = screenings.of(player), startedAt = world.now, lastMs = path.points.at(-1)!.timeMs;
  const look = (): void => {
    const ms = world.now - startedAt, eye = pointAt(path, ms);
    if (ms > lastMs + GRACE_MS || !isPlace(eye)) end(world, player);
    else world.sight.lookFrom(player, eye);
  };
  screening.flight?.cancel();
  screening.flight = world.every(FOLLOW_MS, player, look);
  look();
}

function end(world: World, player: Player): void {
  const screening = screenings.find(player);
  if (!screening) return;
  screenings.set(player, { cameras: [] });
  screening.flight?.cancel();
  if (screening.flight) world.sight.lookFrom(player, undefined);
}

function pointAt({ points }: CameraPath, ms: number): Point {
  const last = points.findLast(({ timeMs }) => timeMs <= ms), next = points.find(({ timeMs }) => timeMs > ms);
  return last && next
    ? between(last, next, (ms - last.timeMs) / (next.timeMs - last.timeMs))
    : (last ?? next)!;
}
