/** What a running plugin has added to the world. The content itself is never changed, so removal is exact. */
import { type CreatureTemplate, NpcFlag, type VendorRow } from "../../../data/content/creatures.ts";
import type { Place } from "../../../data/content/players.ts";
import { summonCreature } from "../../features/creatures/api.ts";
import { waresListing } from "../../features/vendors/api.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import { copyOpened, entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { isInstance } from "../../rules/places.ts";
import { FRIEND_TO_ALL } from "../../rules/reputation.ts";
import type { Creations } from "../contract/creations.ts";
import { LIMITS } from "../contract/limits.ts";
import { missing } from "../contract/lookups.ts";
import { EMPTY_LEDGER, type Ledger } from "./orders.ts";
import type { Declarations, DeclaredKind } from "./run.ts";

/** Far above any database's entries, and within the 24 bits that a guid has for one. */
const FIRST_ENTRY = 9_000_000;
const LONGEST_CORPSE_MS = 60_000;

export class Holdings implements Creations {
  ledger: Ledger = EMPTY_LEDGER;
  readonly #undo = new DisposableStack();
  readonly #summons = new Set<Entity>();
  /** With what brings each back. */
  readonly #spawned = new Map<Entity, () => void>();

  constructor(private readonly world: World) {}

  /** A client remembers a creature's name by its entry, so a kind keeps its entry for as long as it keeps its name. */
  establish({ kinds, wares }: Declarations, earlier: Ledger): void {
    const { world } = this, stock = new Map<number, readonly VendorRow[]>(wares);
    const creatures = [...kinds.values()].map(({ key, name, title = "", at: spawns }) => {
      const same = earlier.creatures.find((each) =>
        each.key === key && each.name === name && each.title === title
      );
      return {
        key,
        name,
        title,
        spawns,
        entry: same?.entry ?? FIRST_ENTRY + world.nextNumber("plugin creature"),
      };
    });
    const templates = creatures.map(({ key, entry }) => templateOf(entry, kinds.get(key)!));
    this.#changeTemplates((all) => templates.forEach((each) => all.set(each.entry, each)), templates.length);
    this.#undo.defer(() =>
      this.#changeTemplates((all) => templates.forEach(({ entry }) => all.delete(entry)), templates.length)
    );
    this.#undo.defer(() => [...this.#spawned.keys(), ...this.#summons].forEach((each) => world.remove(each)));
    this.#undo.defer(world.on(entityLeaving, (entity) => this.#forget(entity)));
    for (const { key, entry, spawns } of creatures) {
      const { sells, respawnSeconds } = kinds.get(key)!;
      if (sells.length > 0) stock.set(entry, sells);
      for (const place of spawns) this.#keep(entry, place, 1000 * respawnSeconds);
    }
    this.#undo.defer(
      world.on(waresListing, ({ vendor, rows }) => rows.unshift(...stock.get(vendor.entry) ?? [])),
    );
    this.ledger = {
      creatures,
      wares: [...stock].map(([vendor, rows]) => ({ vendor, items: rows.map(({ item }) => item) })),
    };
  }

  remove(): void {
    this.#undo.dispose();
  }

  keyOf(entry: number): string | undefined {
    return this.ledger.creatures.find((each) => each.entry === entry)?.key;
  }

  entryOf(creature: number | string): number {
    const entry = typeof creature === "string"
      ? this.ledger.creatures.find(({ key }) => key === creature)?.entry
      : creature < FIRST_ENTRY || this.keyOf(creature)
      ? this.world.content.creatures.get(creature)?.entry
      : undefined;
    return entry ?? missing("creature", creature);
  }

  summon(entry: number, map: GameMap, place: Place, ms: number): void {
    if (this.#undo.disposed) return;
    const { world } = this, [oldest] = this.#summons;
    if (this.#summons.size >= LIMITS.summons) world.remove(oldest);
    const creature = summonCreature(world, {
      entry,
      map,
      pose: place,
      despawnAfterMs: ms,
    });
    if (creature) this.#summons.add(creature);
  }

  /** In a dungeon or a battleground, each copy has one, also those that are yet to be opened. */
  #keep(entry: number, place: Place, respawnMs: number): void {
    const { world } = this,
      spawnOn = (map: GameMap): void => {
        if (map.id === place.map) this.#spawn(entry, map, place, respawnMs);
      };
    if (!isInstance(world, place.map)) return spawnOn(world.map(place.map));
    world.copies.forEach(spawnOn);
    this.#undo.defer(world.on(copyOpened, spawnOn));
  }

  #spawn(entry: number, map: GameMap, place: Place, respawnMs: number): void {
    if (this.#undo.disposed) return;
    const { world } = this, despawnCorpseMs = Math.min(LONGEST_CORPSE_MS, respawnMs / 2);
    const creature = summonCreature(world, { entry, map, pose: place, despawnCorpseMs })!;
    const comeBack = (): void => this.#spawn(entry, map, place, respawnMs);
    this.#spawned.set(creature, () => world.after(respawnMs - despawnCorpseMs, map, comeBack));
  }

  #forget(entity: Entity): void {
    this.#spawned.get(entity)?.();
    this.#spawned.delete(entity);
    this.#summons.delete(entity);
  }

  /** On a copy, since other worlds of this process may share the table. */
  #changeTemplates(change: (all: Map<number, CreatureTemplate>) => void, count: number): void {
    if (count === 0) return;
    const creatures = new Map(this.world.content.creatures);
    change(creatures);
    Object.assign(this.world.content, { creatures });
  }
}

/** It cannot be tamed, or a hunter would keep it after the plugin has gone. */
function templateOf(entry: number, kind: DeclaredKind): CreatureTemplate {
  const { like, name, title = "", isFriendly, level, health, scale = like.scale, sells } = kind;
  return {
    ...like,
    entry,
    name,
    scale,
    subName: title,
    level: level ? [level, level] : like.level,
    health: health ? [health, health] : like.health,
    factionTemplate: isFriendly ? FRIEND_TO_ALL : like.factionTemplate,
    npcFlags: isFriendly ? NpcFlag.GOSSIP | (sells.length > 0 ? NpcFlag.VENDOR : 0) : 0,
    typeFlags: 0,
    family: 0,
    gossipMenu: 0,
    scriptName: "",
  };
}
