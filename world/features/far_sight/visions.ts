import type { Spell } from "../../../data/client/tables.ts";
import { pointOf } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectType, PlayerField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";

interface Vision {
  readonly spell: Spell;
  readonly source: Entity;
  readonly timer: Timer;
  /** A client may turn back to its own eyes, and out again, while the spell lasts. */
  isInUse: boolean;
}

const FOLLOW_MS = 500;
export const visions = new Component<Vision>();

export function beginVision(world: World, player: Player, spell: Spell, source: Entity): void {
  endVision(world, player);
  visions.set(player, {
    spell,
    source,
    isInUse: true,
    timer: world.every(FOLLOW_MS, player, () => look(world, player)),
  });
  player.fields.setGuid(PlayerField.VIEWPOINT, source.guid);
  look(world, player);
}

export function look(world: World, player: Player): void {
  const { source, isInUse } = visions.of(player);
  if (!world.isPlaced(source) || source.map !== player.map) return endVision(world, player);
  world.sight.lookFrom(player, isInUse ? pointOf(source) : undefined);
}

export function endVision(world: World, player: Player): void {
  const vision = visions.find(player);
  if (!vision) return;
  visions.set(player, undefined);
  vision.timer.cancel();
  player.fields.setGuid(PlayerField.VIEWPOINT, NO_GUID);
  world.sight.lookFrom(player, undefined);
  if (vision.source.type === ObjectType.DYNAMIC_OBJECT) world.remove(vision.source);
}
