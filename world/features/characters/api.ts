import { type Content, findPlayerStart } from "../../../data/content/content.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { Place, PlayerStart } from "../../../data/content/players.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { readPart, UnreadableSave } from "../../kernel/parts.ts";
import type { SavedCharacter } from "../../kernel/saved.ts";
import { FIRST_BAG_SLOT } from "../../protocol/codes/slots.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import { CharacterFlag, type ListedCharacter } from "../../protocol/messages/characters.ts";
import { slotsFor } from "../../rules/gear.ts";
import { listedPet, PETS } from "../pets/api.ts";
import { HIDDEN_GEAR, LISTING, PLACE } from "./formats.ts";

export { findInspectable } from "./attire.ts";
export { LISTING, PLACE } from "./formats.ts";
export { motdOf, setMotd } from "./motd.ts";
export { VITALS } from "./vitals.ts";

export const LISTED_PARTS: readonly string[] = [PLACE.name, LISTING.name, HIDDEN_GEAR.name, PETS.name];

/** A player is in another zone or on another map than before, or has just entered the world. */
export const zoneEntered = new GameEvent<Player>();

const NOWHERE: Place = { map: 0, x: 0, y: 0, z: 0, orientation: 0 };

/** A row of the character list. One that cannot be read is shown as new, so that it bars no other of its account. */
export function listCharacter(content: Content, character: SavedCharacter): ListedCharacter {
  try {
    return rowOf(content, character);
  } catch (error) {
    if (error instanceof UnreadableSave) return rowOf(content, { ...character, parts: {} });
    throw error;
  }
}

/** One that was never played is shown as it will start. */
function rowOf(content: Content, character: SavedCharacter): ListedCharacter {
  const start = findPlayerStart(content, character), listing = readPart(LISTING, character.parts);
  const place = readPart(PLACE, character.parts) ?? start?.place ?? NOWHERE;
  const gear = listing?.gear.map((entry) => content.items.get(entry)) ?? startingGear(content, start);
  const hidden = readPart(HIDDEN_GEAR, character.parts);
  return {
    ...character,
    guid: makeGuid(HighGuid.PLAYER, character.id),
    level: listing?.level ?? 1,
    zone: listing?.zone ?? 0,
    map: place.map,
    position: place,
    guild: 0,
    flags: (listing?.isGhost ? CharacterFlag.GHOST : 0) | (hidden?.helm ? CharacterFlag.HIDE_HELM : 0) |
      (hidden?.cloak ? CharacterFlag.HIDE_CLOAK : 0),
    isFirstLogin: !listing,
    pet: listedPet(content, character.parts),
    gear: gear.map((item) => ({ displayId: item?.displayId ?? 0, inventoryType: item?.inventoryType ?? 0 })),
  };
}

function startingGear(content: Content, start: PlayerStart | undefined): (ItemTemplate | undefined)[] {
  const items = start?.items.map(({ item }) => content.items.get(item)) ?? [];
  return Array.from(
    { length: FIRST_BAG_SLOT },
    (_, slot) => items.find((item) => item && slotsFor(item)[0] === slot),
  );
}
