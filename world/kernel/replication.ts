import {
  CONFIDED_FIELDS,
  FIELD_COUNTS,
  ObjectType,
  PRIVATE_UNIT_FIELDS,
  STUDIED_FIELDS,
  UnitField,
} from "../protocol/fields.ts";
import { type FieldValues, lowestBit, UpdateType } from "../protocol/update_block.ts";
import { type Entity, isPlayer, isUnit, type Player } from "./entity.ts";
import { placementOf } from "./placement.ts";
import type { Post } from "./post.ts";

/** Works out what one viewer is shown of a field. It is not asked where the field is zero. */
export type Lens = (value: number, unit: Entity, viewer: Player) => number;

const FULL_HEALTH_PERCENT = 100;
const isPrivate = new Uint8Array(FIELD_COUNTS[ObjectType.PLAYER]);
for (const [first, last] of PRIVATE_UNIT_FIELDS) isPrivate.fill(1, first, last + 1);
/** Which private fields a viewer is shown: by 1 for a confidant, plus 2 for a student. */
const OPENINGS = [undefined, CONFIDED_FIELDS, STUDIED_FIELDS, [...CONFIDED_FIELDS, ...STUDIED_FIELDS]]
  .map((fields) => fields && isPrivate.map((_, index) => Number(fields.includes(index))));

/** Tells players of entities' fields, encoding once for the owner and once for all others. */
export class Replication {
  readonly #lenses = new Map<number, Lens>();
  readonly #objectLenses = new Map<number, Lens>();
  readonly #changed: Entity[] = [];

  constructor(private readonly post: Post) {}

  /** Several lenses on one field are looked through in turn. */
  personalise(unitField: number, lens: Lens): void {
    const first = this.#lenses.get(unitField);
    this.#lenses.set(
      unitField,
      first ? (value, unit, viewer) => lens(first(value, unit, viewer), unit, viewer) : lens,
    );
  }

  personaliseGameObjects(field: number, lens: Lens): void {
    this.#objectLenses.set(field, lens);
  }

  noteChange(entity: Entity): void {
    this.#changed.push(entity);
  }

  /** Sends the whole entity. */
  show(entity: Entity, viewers: readonly Player[], now: number, type: number = UpdateType.CREATE): void {
    const { words } = entity.fields, indexes: number[] = [];
    // Most of a player's fields are private, and need not even be fetched from memory for a stranger.
    const isPublicEnough = isPlayer(entity) && !entity.confidants && !entity.students &&
      viewers[0] !== entity;
    for (let index = 0; index < words.length; index++) {
      if (!(isPublicEnough && isPrivate[index]) && words[index] !== 0) indexes.push(index);
    }
    const placement = placementOf(entity, viewers[0] === entity, now);
    const encode = (fields: FieldValues): number =>
      this.post.block({ type, guid: entity.guid, objectType: entity.type, placement, fields });
    this.#tellViewers(entity, indexes, viewers, encode);
  }

  sendChanges(): void {
    for (const entity of this.#changed.splice(0)) {
      if (entity.isGone || (!entity.owner && entity.viewers.length === 0)) entity.fields.markClean();
      else this.#sendChangesOf(entity);
    }
  }

  #sendChangesOf(entity: Entity): void {
    const { fields, guid, owner, viewers } = entity, indexes: number[] = [];
    // Others see health as a share of the maximum.
    if (isUnit(entity) && fields.isDirty(UnitField.MAX_HEALTH)) fields.touch(UnitField.HEALTH);
    fields.dirtyMask.forEach((mask, word) => {
      for (let bits = mask | 0; bits !== 0; bits &= bits - 1) indexes.push(32 * word + lowestBit(bits));
    });
    fields.markClean();
    const encode = (values: FieldValues): number =>
      this.post.block({ type: UpdateType.VALUES, guid, fields: values });
    // A creature's owner knows of it only as one of its viewers.
    if (owner && !owner.session.isBetweenMaps && entity.type !== ObjectType.CREATURE) {
      this.#tell(entity, indexes, [owner], encode);
    }
    this.#tellViewers(entity, indexes, viewers, encode);
  }

  #tellViewers(
    entity: Entity,
    indexes: number[],
    viewers: readonly Player[],
    encode: (fields: FieldValues) => number,
  ): void {
    const { owner } = entity;
    const isOwnerAmongThem = entity.type === ObjectType.CREATURE && owner && viewers.includes(owner);
    const others = isOwnerAmongThem ? viewers.filter((viewer) => viewer !== owner) : viewers;
    if (isOwnerAmongThem) this.#tell(entity, indexes, [owner], encode);
    if (others.length > 0) this.#tell(entity, indexes, others, encode);
  }

  #tell(
    entity: Entity,
    candidates: number[],
    viewers: readonly Player[],
    encode: (fields: FieldValues) => number,
  ): void {
    const { confidants, students, owner } = entity;
    if (!(confidants || students) || viewers[0] === owner) {
      return this.#tellAlike(entity, candidates, viewers, encode);
    }
    const standingOf = (viewer: Player): number =>
      (confidants?.includes(viewer) ? 1 : 0) + (students?.includes(viewer) ? 2 : 0);
    for (const [standing, alike] of Map.groupBy(viewers, standingOf)) {
      this.#tellAlike(entity, candidates, alike, encode, OPENINGS[standing]);
    }
  }

  #tellAlike(
    entity: Entity,
    candidates: number[],
    viewers: readonly Player[],
    encode: (fields: FieldValues) => number,
    isOpen?: Uint8Array,
  ): void {
    const { words, dirtyMask } = entity.fields;
    const isStrangeUnit = isUnit(entity) && viewers[0] !== entity.owner;
    const indexes = isStrangeUnit
      ? candidates.filter((index) => !isPrivate[index] || isOpen?.[index])
      : candidates;
    if (indexes.length === 0) return;
    const values = indexes.map((index) =>
      isStrangeUnit && !isOpen?.[index] ? shownToStrangers(words, index) : words[index]
    );
    const lenses = isUnit(entity)
      ? this.#lenses
      : entity.type === ObjectType.GAME_OBJECT
      ? this.#objectLenses
      : undefined;
    const hasLens = lenses && indexes.some((index) => words[index] !== 0 && lenses.has(index));
    const maskWords = dirtyMask.length, common = hasLens ? undefined : encode({ maskWords, indexes, values });
    for (const viewer of viewers) {
      viewer.session.enqueue(
        common ?? encode({
          maskWords,
          indexes,
          values: values.map((value, i) =>
            value && (lenses?.get(indexes[i])?.(value, entity, viewer) ?? value)
          ),
        }),
      );
    }
  }
}

function shownToStrangers(words: Uint32Array, index: number): number {
  if (index === UnitField.MAX_HEALTH) return FULL_HEALTH_PERCENT;
  if (index !== UnitField.HEALTH) return words[index];
  return Math.ceil(FULL_HEALTH_PERCENT * words[index] / words[UnitField.MAX_HEALTH]);
}
