/** Portals and altars that cast a spell once enough players channel into them. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { areGrouped } from "../../rules/parties.ts";
import { interruptCast, triggerSpell } from "../../rules/spells/cast.ts";
import { endChannel, startChannel } from "../../rules/spells/channels.ts";
import { type Cast, casting, channelEnded } from "../../rules/spells/state.ts";
import { objectOwner, objectUsed, templateOfObject, type Use } from "../game_objects/api.ts";
import { spawned, withdraw } from "../spawns/api.ts";

/** On the object, in the order of joining: each takes part for as long as that channel of its lasts. */
const celebrants = new Component(() => new Map<Player, Cast | undefined>());
/** On its owner: it stands for as long as the owner channels. */
const portalOf = new Component<Entity>();

export function rituals(world: World): void {
  world.on(spawned, ({ entity }) => {
    const owner = objectOwner.find(entity);
    if (!owner || !isPlayer(owner) || templateOfObject(world, entity)?.type !== GameObjectType.RITUAL) return;
    portalOf.set(owner, entity);
    enrol(owner, entity);
  });
  world.on(objectUsed, (use) => use.template.type === GameObjectType.RITUAL && join(world, use));
  world.on(channelEnded, ({ caster }) => closePortal(world, caster));
  world.on(entityLeaving, (entity) => {
    closePortal(world, entity);
    if (celebrants.find(entity)) dismiss(world, entity);
  });
}

function join(world: World, { player, object, template }: Use): void {
  const present = celebrantsAt(object), [first = player] = present, owner = objectOwner.find(object);
  const isWelcome = areGrouped(first, player) || !(owner || figureOf(template, "isForGroup"));
  if (present.includes(player) || !isWelcome) return;
  const gesture = figureOf(template, "gestureSpell"), leading = owner && casting.find(owner);
  interruptCast(world, player);
  if (gesture) triggerSpell(world, gesture, { caster: player, target: player });
  else if (leading) {
    startChannel(
      world,
      { spell: leading.cast.spell, caster: player, target: player },
      leading.endsAt - world.now,
    );
  }
  enrol(player, object);
  if (present.length + 1 < figureOf(template, "celebrants")) return;
  dismiss(world, object);
  if (!figureOf(template, "isLasting")) withdraw(world, object);
  triggerSpell(world, figureOf(template, "ritualSpell"), { caster: first, target: first });
}

function enrol(player: Player, object: Entity): void {
  const cast = casting.find(player)?.cast;
  celebrants.of(object).set(player, cast);
  if (cast) player.fields.setGuid(UnitField.CHANNEL_TARGET, object.guid);
}

function celebrantsAt(object: Entity): Player[] {
  const enrolled = celebrants.of(object);
  for (const [player, cast] of enrolled) {
    if (player.isGone || casting.find(player)?.cast !== cast) enrolled.delete(player);
  }
  return [...enrolled.keys()];
}

function dismiss(world: World, object: Entity): void {
  const present = celebrantsAt(object);
  celebrants.set(object, undefined);
  for (const player of present) {
    if (portalOf.find(player) === object) portalOf.set(player, undefined);
    endChannel(world, player);
  }
}

function closePortal(world: World, owner: Entity): void {
  const portal = portalOf.find(owner);
  if (!portal) return;
  portalOf.set(owner, undefined);
  withdraw(world, portal);
}
