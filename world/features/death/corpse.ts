import type { Place } from "../../../data/content/players.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CorpseField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import { wornItems } from "../../rules/gear.ts";

const LIES_ON_THE_GROUND = 0x4;

/** Lays the player's body down. It is in the world only while its ghost is. */
export function placeCorpse(world: World, player: Player, place: Place): Entity {
  const { id, race, gender, appearance: { skin, face, hairStyle, hairColour, facialHair } } =
    player.session.character;
  const corpse = world.create(ObjectType.CORPSE, makeGuid(HighGuid.CORPSE, id)), { fields } = corpse;
  fields.setGuid(CorpseField.OWNER, player.guid);
  fields.setFloat(CorpseField.FACING, place.orientation);
  fields.setFloat(CorpseField.X, place.x);
  fields.setFloat(CorpseField.Y, place.y);
  fields.setFloat(CorpseField.Z, place.z);
  fields.set(CorpseField.DISPLAY_ID, player.fields.get(UnitField.NATIVE_DISPLAY_ID));
  fields.setBytes(CorpseField.BYTES_1, [0, race, gender, skin]);
  fields.setBytes(CorpseField.BYTES_2, [face, hairStyle, hairColour, facialHair]);
  fields.set(CorpseField.FLAGS, LIES_ON_THE_GROUND);
  wornItems(world.content, player).forEach((item, slot) => {
    if (item) fields.set(CorpseField.ITEMS + slot, item.displayId | item.inventoryType << 24);
  });
  world.place(corpse, world.mapFor(player, place.map), place);
  return corpse;
}
