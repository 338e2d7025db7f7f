/** What using each type of object does. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { distance, stepFrom } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { GameObjectFlag, SMSG_GAMEOBJECT_PAGETEXT } from "../../protocol/messages/game_objects.ts";
import { teleport } from "../../rules/motion/orders.ts";
import { isBattleground } from "../../rules/places.ts";
import { isStanding, setPosture } from "../../rules/posture.ts";
import { isUnderway, shareCredit } from "../quests/api.ts";
import { withdraw } from "../spawns/api.ts";
import { closeTimeMs, findObject, objectUsed, switchObject, templateOfObject, type Use } from "./api.ts";
import { openChest } from "./chests.ts";
import { isOfInterest } from "./interest.ts";
import { afflict } from "./object_spells.ts";

const readyAt = new Component<number>(() => 0);

const SWITCHES: readonly number[] = [GameObjectType.DOOR, GameObjectType.BUTTON, GameObjectType.GOOBER];
const USES: ReadonlyMap<number, (world: World, use: Use) => void> = new Map([
  [GameObjectType.DOOR, throwSwitch],
  [GameObjectType.BUTTON, throwSwitch],
  [GameObjectType.CHEST, openChest],
  [GameObjectType.CHAIR, sitDown],
  [GameObjectType.GOOBER, workGoober],
]);

/** A chest with a lock, like anything that is locked, takes a spell. */
export function useByHand(world: World, player: Player, guid: Guid): void {
  const object = findObject(world, player, guid);
  if (!object || object.fields.hasFlag(GameObjectField.FLAGS, GameObjectFlag.LOCKED)) return;
  const template = templateOfObject(world, object)!;
  // A battleground's banner takes its time to open, too.
  const needsSpell = template.type === GameObjectType.CHEST || isBattleground(world, player.map.id);
  if (needsSpell && figureOf(template, "lock")) return;
  useObject(world, { player, object, template });
}

export function isUsable(world: World, { player, object, template }: Use): boolean {
  const has = (flag: number): boolean => object.fields.hasFlag(GameObjectField.FLAGS, flag);
  return !has(GameObjectFlag.IN_USE) && world.now >= readyAt.of(object) &&
    template.type !== GameObjectType.TRAP &&
    (!has(GameObjectFlag.FOR_QUESTS) || isOfInterest(world, player, object));
}

export function useObject(world: World, use: Use): void {
  const { object, template } = use;
  if (!isUsable(world, use)) return;
  readyAt.set(object, world.now + 1000 * figureOf(template, "cooldownSeconds"));
  USES.get(template.type)?.(world, use);
  world.emit(objectUsed, use);
}

/** All that a creature can do with an object is to spring it or to switch it. */
export function activate(world: World, user: Unit, object: Entity): void {
  const template = templateOfObject(world, object)!;
  if (template.type === GameObjectType.TRAP) afflict(world, user, template);
  else if (isPlayer(user)) useObject(world, { player: user, object, template });
  else if (SWITCHES.includes(template.type)) switchObject(world, object, closeTimeMs(template));
}

function throwSwitch(world: World, { object, template }: Use): void {
  switchObject(world, object, closeTimeMs(template));
}

/** Seats lie side by side, one scale apart, and the nearest free one is taken. */
function sitDown(world: World, { player, object, template }: Use): void {
  const count = Math.max(1, figureOf(template, "seats")), { z, orientation } = object;
  const [seat] = Array.from(
    { length: count },
    (_, i) => stepFrom(object, orientation + Math.PI / 2, template.scale * (i - (count - 1) / 2)),
  )
    .filter((place) =>
      !object.viewers.some((other) =>
        other !== player && !isStanding(other) && distance(other, place) < template.scale / 2
      )
    )
    .sort((one, other) => distance(player, one) - distance(player, other));
  if (!seat) return;
  teleport(world, player, { ...seat, z, orientation });
  setPosture(world, player, StandState.SIT_LOW_CHAIR + figureOf(template, "seatHeight"));
}

/** A goober is whatever a quest has one pull, light or look into. */
function workGoober(world: World, { player, object, template }: Use): void {
  const { guid, entry } = object,
    quest = figureOf(template, "quest"),
    busyMs = Math.max(1, closeTimeMs(template));
  switchObject(world, object, busyMs);
  if (figureOf(template, "isConsumed")) world.after(busyMs, object, () => withdraw(world, object));
  if (figureOf(template, "page")) world.send(player, SMSG_GAMEOBJECT_PAGETEXT, { guid });
  if (world.content.quests.has(quest) && !isUnderway(player, quest)) return;
  shareCredit(world, player, object, { entry: -entry, guid });
  afflict(world, player, template);
}
