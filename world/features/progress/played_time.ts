import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_PLAYED_TIME, SMSG_PLAYED_TIME } from "../../protocol/messages/entering.ts";
import { levelledUp } from "./levels.ts";

interface Played {
  readonly totalSeconds: number;
  readonly levelSeconds: number;
}

interface SavedPlayed extends Played {
  /** In milliseconds since 1970. */
  readonly seenAt?: number;
}

/** Saved by the minute during play, or every idle player would be written at every save. */
const SAVED_STEP_SECONDS = 60;

/** The game times, in seconds, at which the two counts would have been zero. */
const origins = new Component<{ readonly total: number; level: number; readonly enteredAt: number }>();

const absences = new Component<number>();

/** How long the player had been logged out when it entered. */
export function timeAwayMs(player: Player): number {
  return absences.of(player);
}

export const PLAYED: PartFormat<SavedPlayed> = {
  name: "played",
  version: 2,
  shape: { "seenAt?": Number, totalSeconds: Number, levelSeconds: Number },
  upgrade: (saved) => saved as SavedPlayed,
};

export function playedSeconds(world: World, player: Player): number {
  return Math.floor(world.now / 1000) - origins.of(player).total;
}

export function playedTime(world: World): void {
  const seconds = (): number => Math.floor(world.now / 1000);
  const playedAt = (player: Player, time: number): Played => {
    const { total, level } = origins.of(player);
    return { totalSeconds: time - total, levelSeconds: Math.max(0, time - level) };
  };
  world.parts.add({
    ...PLAYED,
    load(
      player: Player,
      { totalSeconds, levelSeconds, seenAt = world.unixMs }: SavedPlayed = {
        totalSeconds: 0,
        levelSeconds: 0,
      },
    ): void {
      absences.set(player, Math.max(0, world.unixMs - seenAt));
      origins.set(player, {
        total: seconds() - totalSeconds,
        level: seconds() - levelSeconds,
        enteredAt: seconds(),
      });
    },
    save(player: Player, isLeaving: boolean): SavedPlayed {
      const time = seconds() -
        (isLeaving ? 0 : (seconds() - origins.of(player).enteredAt) % SAVED_STEP_SECONDS);
      return { ...playedAt(player, time), seenAt: world.startUnixMs + 1000 * time };
    },
  });
  world.on(levelledUp, (player) => origins.of(player).level = seconds());
  world.handle(
    CMSG_PLAYED_TIME,
    "any",
    (player) => world.send(player, SMSG_PLAYED_TIME, playedAt(player, seconds())),
  );
}
