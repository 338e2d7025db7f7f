/** Answers the read-only routes under `/inspect`. They run between ticks, so each sees one whole state. */
import type { z } from "zod";
import { handle, type Handled, Refusal } from "../../lib/control/route.ts";
import { UserError } from "../../lib/errors.ts";
import { type Entity, isUnit, type Player } from "../kernel/entity.ts";
import type { World } from "../kernel/world.ts";
import type { TickMeter } from "../net/tick_meter.ts";
import { isInCombat } from "../rules/combat/threat.ts";
import * as routes from "./routes.ts";
import { detailsOf, kindOf, nameOf, onlinePlayer, rowOf, tenths } from "./views.ts";

export interface InspectionSources {
  /** What a character carries and pursues. */
  belongingsOf(player: Player): object;
  brains(): Promise<routes.Brains>;
}

/** What is left out can be any. */
interface Where {
  readonly map?: number;
  readonly copy?: number;
}

type EntityQuery = z.output<typeof routes.INSPECT_ENTITIES.input>;

export function inspectionRoutes(world: World, meter: TickMeter, sources: InspectionSources): Handled[] {
  return [
    handle(routes.INSPECT_MAPS, () => mapsOf(world)),
    handle(routes.INSPECT_ENTITIES, (query) => findEntities(world, query)),
    handle(routes.INSPECT_ENTITY, ({ guid }) => {
      const entity = world.entities.get(BigInt(guid));
      if (!entity) throw new Refusal(404, `Nothing in the world has the guid ${guid}.`);
      return detailsOf(world, entity);
    }),
    handle(routes.INSPECT_PLAYERS, (query) => {
      const found = playersByName(world).filter((player) =>
        holds(nameOf(world, player), query.name) && isOn(player, query)
      );
      return pageOf(found, query, (player) => ({ ...rowOf(world, player), ...onlinePlayer(world, player) }));
    }),
    handle(routes.INSPECT_PLAYER, ({ name }) => {
      const player = playerNamed(world, name);
      return { ...detailsOf(world, player), ...onlinePlayer(world, player), ...sources.belongingsOf(player) };
    }),
    handle(routes.INSPECT_TICK, ({ seconds }) => ({
      ...meter.profile(seconds),
      unsupported: Object.fromEntries(world.unsupported),
    })),
    handle(routes.INSPECT_BRAINS, async (query) => {
      const brains = await sources.brains(),
        names = Object.keys(brains).filter((name) => holds(name, query.name));
      return pageOf(names.sort(), query, (name) => ({ name, ...brains[name] }));
    }),
  ];
}

export function playersByName(world: World): Player[] {
  return [...world.players.values()].sort((one, other) => nameOf(world, one) < nameOf(world, other) ? -1 : 1);
}

function mapsOf(world: World): routes.MapRow[] {
  const byMap = Map.groupBy(world.entities.values(), (entity) => entity.map!.id);
  return [...byMap].sort(([one], [other]) => one - other).map(([id, entities]) => {
    const counts = { player: 0, creature: 0, object: 0, other: 0 };
    let fighting = 0;
    for (const entity of entities) {
      counts[kindOf(entity)]++;
      if (isUnit(entity) && !entity.session && isInCombat(entity)) fighting++;
    }
    const copies = [...new Set(entities.map(({ map }) => map!.copy))].filter((copy) => copy !== 0);
    return {
      id,
      name: world.content.maps.get(id)?.name ?? "",
      counts,
      fighting,
      ...copies.length > 0 && { copies },
    };
  });
}

function findEntities(world: World, query: EntityQuery): routes.Page<routes.EntityRow> {
  const { kind, entry, name, radius = Infinity } = query, centre = centreOf(world, query);

  const away = ({ x, y }: Entity): number => centre ? Math.hypot(x - centre.x, y - centre.y) : 0;
  const found = [...world.entities.values()].filter((entity) =>
    isOn(entity, centre ?? query) && (kind === undefined || kindOf(entity) === kind) &&
    (entry === undefined || entity.entry === entry) && away(entity) <= radius &&
    (name === undefined || holds(nameOf(world, entity), name))
  );
  const byDistance = found.map((entity) => ({ entity, distance: away(entity) }));
  if (centre) byDistance.sort((one, other) => one.distance - other.distance);
  return pageOf(byDistance, query, ({ entity, distance }) => ({
    ...rowOf(world, entity),
    distance: centre && tenths(distance),
  }));
}

function centreOf(
  world: World,
  { near, map, copy, x, y, radius }: EntityQuery,
): (Where & { x: number; y: number }) | undefined {
  const hasPlace = x !== undefined || y !== undefined;
  if (near !== undefined && !hasPlace) {
    const player = playerNamed(world, near);
    return { map: player.map.id, copy: player.map.copy, x: player.x, y: player.y };
  }
  if (near === undefined && map !== undefined && x !== undefined && y !== undefined) {
    return { map, copy, x, y };
  }
  if (hasPlace || radius !== undefined) {
    throw new UserError("To look around, give either near, or map, x and y.");
  }
}

function isOn(entity: Entity, { map = entity.map!.id, copy = entity.map!.copy }: Where): boolean {
  return entity.map!.id === map && entity.map!.copy === copy;
}

function playerNamed(world: World, name: string): Player {
  const character = world.roster.named(name.normalize("NFC"));
  if (!character) throw new Refusal(404, `There is no character named ${JSON.stringify(name)}.`);
  const player = world.players.get(character.id);
  if (!player) throw new Refusal(404, `${character.name} is not in the world.`);
  return player;
}

function holds(text: string, part: string = ""): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

function pageOf<T, Row>(
  all: readonly T[],
  { limit, offset }: { limit: number; offset: number },
  toRow: (each: T) => Row,
): routes.Page<Row> {
  return { total: all.length, rows: all.slice(offset, offset + limit).map(toRow) };
}
