/** A flight master's map, on which a client picks the route. The flight itself is a path like any creature's. */
import { fareOf, nodesInMask, routesFrom, type TaxiPath } from "../../../data/client/taxi.ts";
import { UnitFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { FlightDestination } from "../../contract/flights.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";
import { placeOf } from "../view/values.ts";

export function flights(game: Game): Actions<"taxi_query" | "taxi_activate"> {
  let routes = new Map<number, TaxiPath[]>();
  game.on(m.SMSG_SHOWTAXINODES, ({ master, node, knownMask }) => {
    routes = routesFrom(game.tables, node, new Set(nodesInMask(knownMask)));
    const destinations = [...routes].flatMap(([id, route]) => describe(game, id, route) ?? []);
    const here = game.tables.taxiNodes.get(node)?.name;
    game.feed.emit("SMSG_SHOWTAXINODES", () => ({ guid: String(master), here, destinations }));
  });
  game.relay("SMSG_NEW_TAXI_PATH", () => ({}));
  game.relay("SMSG_ACTIVATETAXIREPLY", ({ reply }) => (
    { ok: reply === m.TaxiReply.OK, ...verdict(m.TaxiReply, reply) }
  ));
  game.selfDetails.push(() => ({
    flying: game.self.hasFlag(UnitField.FLAGS, UnitFlag.IN_FLIGHT) || undefined,
  }));

  return {
    taxi_query: ({ guid }) => game.send(m.CMSG_TAXIQUERYAVAILABLENODES, { master: BigInt(guid) }),
    taxi_activate({ guid, nodeId }): void {
      const route = routes.get(nodeId), master = BigInt(guid);
      if (!route) throw new Refusal("no_route", "The last map from taxi_query shows no way there.", "nodeId");
      const [{ from, to }] = route, nodes = [from, ...route.map((path) => path.to)];
      if (route.length === 1) game.send(m.CMSG_ACTIVATETAXI, { master, from, to });
      else game.send(m.CMSG_ACTIVATETAXIEXPRESS, { master, fare: fareOf(route), nodes });
    },
  };
}

function describe(game: Game, nodeId: number, route: readonly TaxiPath[]): FlightDestination | undefined {
  const node = game.tables.taxiNodes.get(nodeId);
  return node &&
    { nodeId, name: node.name, map: node.map, ...placeOf(node), cost: fareOf(route), hops: route.length };
}
