import type { Place } from "../../../data/content/players.ts";
import { Resource } from "../../kernel/component.ts";
import type { Entity, GameMap, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CorpseField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import { wornItems } from "../../rules/gear.ts";
import { isBattleground } from "../../rules/places.ts";
import { ownCopyOf } from "../instances/api.ts";

const IS_BONES = 0x1;
const LIES_ON_THE_GROUND = 0x4;
const HAS_INSIGNIA = 0x20;
/** A corpse has its character's id, and bones have numbers above every such id. */
const FIRST_BONES = 0x8000_0000;

const bonesMade = new Resource(() => ({ count: 0 }));

/** Lays the player's body down. It is in the world only while its ghost is. */
export function placeCorpse(world: World, player: Player, place: Place): Entity {
  const corpse = makeCorpse(world, player, place, player.session.character.id);
  corpse.fields.setGuid(CorpseField.OWNER, player.guid);
  corpse.fields.set(
    CorpseField.FLAGS,
    LIES_ON_THE_GROUND | (isBattleground(world, place.map) ? HAS_INSIGNIA : 0),
  );
  wornItems(world.content, player).forEach((item, slot) => {
    if (item) corpse.fields.set(CorpseField.ITEMS + slot, item.displayId | item.inventoryType << 24);
  });
  world.place(corpse, mapOfBody(world, player, place), place);
  return corpse;
}

/** They are nobody's, and stay until they are removed. */
export function placeBones(world: World, player: Player, place: Place): Entity {
  const bones = makeCorpse(world, player, place, FIRST_BONES + bonesMade.of(world).count++ % FIRST_BONES);
  bones.fields.set(CorpseField.FLAGS, LIES_ON_THE_GROUND | IS_BONES);
  world.place(bones, mapOfBody(world, player, place), place);
  return bones;
}

/** A ghost may be outside the dungeon that holds its body. */
function mapOfBody(world: World, player: Player, { map }: Place): GameMap {
  return player.map.id === map ? player.map : ownCopyOf(world, player, map) ?? world.map(map);
}

function makeCorpse(world: World, player: Player, place: Place, number: number): Entity {
  const { race, gender, appearance: { skin, face, hairStyle, hairColour, facialHair } } =
    player.session.character;
  const corpse = world.create(ObjectType.CORPSE, makeGuid(HighGuid.CORPSE, number)), { fields } = corpse;
  fields.setFloat(CorpseField.FACING, place.orientation);
  fields.setFloat(CorpseField.X, place.x);
  fields.setFloat(CorpseField.Y, place.y);
  fields.setFloat(CorpseField.Z, place.z);
  fields.set(CorpseField.DISPLAY_ID, player.fields.get(UnitField.NATIVE_DISPLAY_ID));
  fields.setBytes(CorpseField.BYTES_1, [0, race, gender, skin]);
  fields.setBytes(CorpseField.BYTES_2, [face, hairStyle, hairColour, facialHair]);
  return corpse;
}
