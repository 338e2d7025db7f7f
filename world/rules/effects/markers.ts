/** What a client draws where a spell lies on the ground. */
import { type Point, pointOf } from "../../../lib/geometry.ts";
import { Resource } from "../../kernel/component.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GroundEffectField, ObjectField, ObjectType } from "../../protocol/fields.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import type { Cast } from "../spells/state.ts";

export const MarkerKind = { AREA_SPELL: 1, VIEWPOINT: 2 } as const;

const placed = new Resource(() => ({ count: 0 }));

export function placeMarker(
  world: World,
  { spell, caster }: Cast,
  kind: number,
  centre: Point,
  radius: number,
): Entity {
  const guid = makeGuid(HighGuid.DYNAMIC_OBJECT, ++placed.of(world).count);
  const marker = world.create(ObjectType.DYNAMIC_OBJECT, guid), { fields } = marker;
  fields.set(ObjectField.ENTRY, spell.id);
  fields.setGuid(GroundEffectField.CASTER, caster.guid);
  fields.set(GroundEffectField.KIND, kind);
  fields.set(GroundEffectField.SPELL, spell.id);
  [radius, centre.x, centre.y, centre.z].forEach((value, i) =>
    fields.setFloat(GroundEffectField.RADIUS + i, value)
  );
  world.place(marker, caster.map, { ...pointOf(centre), orientation: 0 }, true);
  return marker;
}
