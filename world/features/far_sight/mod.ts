/** Seeing from a distant spot, as with Eagle Eye, or through another's eyes, as with Mind Vision. */
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { pointOf } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectType, PlayerField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { CMSG_FAR_SIGHT } from "../../protocol/messages/travel.ts";
import { auraKinds } from "../../rules/auras/kinds.ts";
import { MarkerKind, placeMarker } from "../../rules/effects/markers.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { durationOf } from "../../rules/spells/amounts.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { channelEnded } from "../../rules/spells/state.ts";

interface Vision {
  readonly spell: Spell;
  readonly source: Entity;
  readonly timer: Timer;
  /** A client may turn back to its own eyes, and out again, while the spell lasts. */
  isInUse: boolean;
}

const FOLLOW_MS = 500;
const visions = new Component<Vision>();

export function farSight(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.ADD_FARSIGHT]: (_, hit) => {
      const { spell, caster, destination } = hit;
      if (!isPlayer(caster) || !destination) return;
      const marker = placeMarker(world, hit, MarkerKind.VIEWPOINT, destination, 0);
      begin(world, caster, spell, marker);
      world.after(durationOf(world, spell, caster), marker, () => end(world, caster));
    },
  });
  for (const type of [AuraType.BIND_SIGHT, AuraType.FAR_SIGHT]) {
    auraKinds.of(world).set(type, {
      apply: (_, { aura: { spell, caster, bearer } }) =>
        isPlayer(caster) && bearer !== caster && begin(world, caster, spell, bearer),
      remove: (_, { aura: { caster, bearer } }) =>
        isPlayer(caster) && visions.find(caster)?.source === bearer && end(world, caster),
    });
  }
  world.on(
    channelEnded,
    ({ spell, caster }) => isPlayer(caster) && visions.find(caster)?.spell === spell && end(world, caster),
  );
  world.on(leavingMap, (player) => end(world, player));
  world.on(entityLeaving, (entity) => isPlayer(entity) && end(world, entity));
  world.handle(CMSG_FAR_SIGHT, "any", (player, { isOn }) => {
    if (!visions.find(player)) return;
    visions.of(player).isInUse = isOn;
    look(world, player);
  });
}

function begin(world: World, player: Player, spell: Spell, source: Entity): void {
  end(world, player);
  visions.set(player, {
    spell,
    source,
    isInUse: true,
    timer: world.every(FOLLOW_MS, player, () => look(world, player)),
  });
  player.fields.setGuid(PlayerField.VIEWPOINT, source.guid);
  look(world, player);
}

function look(world: World, player: Player): void {
  const { source, isInUse } = visions.of(player);
  if (!world.isPlaced(source) || source.map !== player.map) return end(world, player);
  world.sight.lookFrom(player, isInUse ? pointOf(source) : undefined);
}

function end(world: World, player: Player): void {
  const vision = visions.find(player);
  if (!vision) return;
  visions.set(player, undefined);
  vision.timer.cancel();
  player.fields.setGuid(PlayerField.VIEWPOINT, NO_GUID);
  world.sight.lookFrom(player, undefined);
  if (vision.source.type === ObjectType.DYNAMIC_OBJECT) world.remove(vision.source);
}
