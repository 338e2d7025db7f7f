/** Keeping a called pet with its owner: through logins, teleports and rides, and until one of them dies. */
import { distance, type Point, pointOf } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, isUnit, type Player } from "../../kernel/entity.ts";
import { entering, entityLeaving } from "../../kernel/events.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isPossessed } from "../../rules/control/possession.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { playerPut } from "../../rules/motion/orders.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { minionOf } from "../../rules/ownership.ts";
import { spellLanded } from "../../rules/spells/state.ts";
import { dismissPet, embody, noteLeaving, petAppeared, putAway } from "./body.ts";
import { callOff } from "./command.ts";
import { recover, RECOVERY_SECONDS } from "./figures.ts";
import { asPresentPet, calledPetIn, kennelOf, type Pet, type Present } from "./kennel.ts";
import { placeAtHeel, setToObey } from "./mind.ts";
import { passOnToPet, shareAuras } from "./shared_auras.ts";

const CHECK_MS = 500;
/** A pet runs after an owner who is teleported less far than this. */
const LEAP_YARDS = 40;

/** On a player with a called pet: the next check, and where the player stood at the last. */
const watch = new Component<{ readonly timer: Timer; stoodAt: Point }>();

export function keeping(world: World): void {
  world.on(entering.done, (player) => keepCalledPet(world, player));
  world.on(leavingMap, (player) => putAway(world, player));
  world.on(playerPut, (player) => {
    const last = watch.find(player);
    if (!last || distance(last.stoodAt, player) <= LEAP_YARDS) return;
    // First, since the end of a possession puts the player down once more.
    last.stoodAt = pointOf(player);
    putAway(world, player);
  });
  world.on(entityLeaving, (entity) => {
    const present = isUnit(entity) && asPresentPet(entity);
    if (present) noteLeaving(world, present);
    else if (isPlayer(entity)) putAway(world, entity);
  });
  world.on(unitDied, ({ victim }) => {
    const present = asPresentPet(victim);
    if (present) {
      kennelOf.of(present.owner).called = undefined;
      callOff(world, victim);
    } else if (isPlayer(victim)) giveUp(world, victim);
  });
  world.on(petAppeared, (present) => {
    const { unit } = present;
    setToObey(world, unit);
    world.every(1000 * RECOVERY_SECONDS, unit, () => isAlive(unit) && recover(world, unit));
    world.every(CHECK_MS, unit, () => shareAuras(world, present));
  });
  world.on(spellLanded, (cast) => passOnToPet(world, cast));
}

/** It takes the place of any other, and appears at once if it can. */
export function callPet(
  world: World,
  owner: Player,
  pet: Pet,
  place: Point = placeAtHeel(owner),
): Present | undefined {
  putAway(world, owner);
  kennelOf.of(owner).called = pet.number;
  const present = hasRoomForPet(world, owner) ? embody(world, owner, pet, place) : undefined;
  keepCalledPet(world, owner);
  return present;
}

/** Only a player with a called pet has a timer. */
function keepCalledPet(world: World, owner: Player): void {
  watch.find(owner)?.timer.cancel();
  const pet = calledPetIn(kennelOf.of(owner));
  if (!pet || !world.content.creatures.has(pet.entry)) return;
  const timer = world.after(CHECK_MS, owner, () => keepCalledPet(world, owner));
  watch.set(owner, { timer, stoodAt: pointOf(owner) });
  const unit = minionOf(owner, "pet");
  if (!hasRoomForPet(world, owner)) putAway(world, owner);
  else if (!unit) embody(world, owner, pet, placeAtHeel(owner));
  else if (distance(unit, owner) > SIGHT_YARDS && !isPossessed(unit)) giveUp(world, owner);
}

/** A flight shows a mount too. */
function hasRoomForPet(world: World, owner: Player): boolean {
  return world.isPlaced(owner) && isAlive(owner) && owner.fields.get(UnitField.MOUNT_DISPLAY_ID) === 0;
}

/** A demon that is lost through no fault of its own gives back what its summoning took. */
function giveUp(world: World, owner: Player): void {
  const pet = calledPetIn(kennelOf.of(owner));
  const reagents = pet?.kind === "demon" && world.content.spells.get(pet.summonedBy)?.reagents;
  dismissPet(world, owner);
  if (reagents && reagents.length > 0) transfer(world, owner, (plan) => plan.give(reagents, "spell"));
}
