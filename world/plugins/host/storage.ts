/** Plugins' stored values, each as JSON: a character's are one of its saved parts, and the realm's are records. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PLUGINS } from "./orders.ts";

interface RealmValue {
  readonly id: number;
  readonly storageId: number;
  readonly key: string;
  readonly json: string;
}

type SavedValues = [storageId: number, values: [key: string, json: string][]][];

const REALM_VALUES: PartFormat<RealmValue> = {
  name: "plugin value",
  version: 1,
  shape: { id: Number, storageId: Number, key: String, json: String },
};

const valuesOn = new Component<Map<number, Map<string, string>>>();
const ownerOf = ({ storageId }: RealmValue): number => storageId;
const addressOf = ({ storageId, key }: Pick<RealmValue, "storageId" | "key">): string =>
  `${storageId} ${key}`;

export function pluginStorage(world: World): void {
  world.records.of(REALM_VALUES);
  world.parts.add<SavedValues>({
    name: "plugins",
    version: 1,
    shape: [Object],
    load(player: Player, saved: SavedValues = []): void {
      // Those that were purged while it was away are dropped now.
      const kept = new Set(world.records.of(PLUGINS).values().map(({ storageId }) => storageId));
      valuesOn.set(
        player,
        new Map(saved.filter(([id]) => kept.has(id)).map(([id, values]) => [id, new Map(values)])),
      );
    },
    save: (player) =>
      [...valuesOn.of(player)].filter(([, { size }]) => size > 0).map(([id, values]) => [id, [...values]]),
  });
}

export interface Shelf {
  readonly size: number;
  get(key: string): string | undefined;
  /** Undefined deletes. */
  set(key: string, json: string | undefined): void;
  keys(): Iterable<string>;
}

export function characterShelf(player: Player, storageId: number): Shelf {
  const values = valuesOn.of(player).getOrInsertComputed(storageId, () => new Map());
  return {
    size: values.size,
    get: (key) => values.get(key),
    set: (key, json) => json === undefined ? values.delete(key) : values.set(key, json),
    keys: () => values.keys(),
  };
}

export function realmShelf(world: World, storageId: number): Shelf {
  const records = world.records.of(REALM_VALUES);
  const find = (key: string): RealmValue | undefined =>
    records.withKey(addressOf, addressOf({ storageId, key }))[0];
  return {
    size: records.groupedBy(ownerOf).get(storageId)?.size ?? 0,
    get: (key) => find(key)?.json,
    set(key, json): void {
      const old = find(key);
      if (json === old?.json) return;
      const id = old?.id ?? world.nextNumber(REALM_VALUES.name);
      if (json === undefined) records.delete(id);
      else records.set(id, { id, storageId, key, json });
    },
    keys: () => records.withKey(ownerOf, storageId).map(({ key }) => key),
  };
}

export function purgeStorage(world: World, storageId: number): void {
  const records = world.records.of(REALM_VALUES);
  for (const { id } of records.withKey(ownerOf, storageId)) records.delete(id);
  for (const player of world.players.values()) valuesOn.of(player).delete(storageId);
}
