/** Pets' names, and giving a beast up. */
import type { World } from "../../kernel/world.ts";
import {
  CMSG_PET_ABANDON,
  CMSG_PET_NAME_QUERY,
  CMSG_PET_RENAME,
  SMSG_PET_NAME_INVALID,
  SMSG_PET_NAME_QUERY_RESPONSE,
} from "../../protocol/messages/pets.ts";
import { checkCharacterName } from "../../rules/names.ts";
import { losePet, putAway } from "./body.ts";
import { commandedBy, commandOf } from "./command.ts";
import { showRecord } from "./figures.ts";
import { presentPetOf, recordOf } from "./kennel.ts";

export function naming(world: World): void {
  world.handle(CMSG_PET_NAME_QUERY, "any", (player, { petNumber, guid }) => {
    const unit = world.findUnitInSight(player, guid);
    const pet = unit && recordOf.find(unit);
    const answer = pet?.number === petNumber
      ? { name: pet.name, namedAt: pet.namedAt }
      : { name: "", namedAt: 0, unknown: 0 };
    world.send(player, SMSG_PET_NAME_QUERY_RESPONSE, { petNumber, ...answer });
  });
  // A beast is named once, by the rules for a character's name.
  world.handle(CMSG_PET_RENAME, "any", (player, { pet: guid, name: typed }) => {
    const present = presentPetOf(player);
    if (present?.unit.guid !== guid || present.pet.kind !== "beast" || present.pet.isRenamed) return;
    const name = checkCharacterName(typed);
    if (typeof name !== "string") return world.send(player, SMSG_PET_NAME_INVALID, {});
    const namedAt = Math.max(present.pet.namedAt + 1, Math.floor(world.unixMs / 1000));
    Object.assign(present.pet, { name, namedAt, isRenamed: true });
    showRecord(world, present);
  });
  world.handle(CMSG_PET_ABANDON, "any", (player, { pet: guid }) => {
    const unit = commandedBy(player).find((each) => each.guid === guid);
    const pet = unit && recordOf.find(unit);
    if (pet?.kind === "beast") {
      putAway(world, player);
      losePet(world, player, pet);
    } else if (unit) commandOf.of(unit).dismiss();
  });
}

export function inventName(world: World, entry: number): string {
  const parts = world.content.petNameParts.get(entry) ?? [];
  const halves = [false, true].map((half) => parts.filter(({ isEnding }) => isEnding === half));
  if (halves.some((half) => half.length === 0)) return world.content.creatures.get(entry)!.name;
  return halves.map((half) => world.random.pick(half).text).join("");
}
