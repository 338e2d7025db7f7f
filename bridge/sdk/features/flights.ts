/** Flight masters. Stand beside one. You can fly only to those whom you have spoken to. */
import type { FlightDestination } from "../../contract/flights.ts";
import type { Game, Heard } from "../game.ts";
import { ignoredBy, pick, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { ignored, inWords } from "../receipts.ts";

const LONGEST_FLIGHT_MS = 30 * 60_000;

/** Where you can fly from here. It also makes this place known to you. Fails with `not_a_flight_master`. */
export async function flightDestinations(
  game: Game,
  master: Target,
): Promise<Outcome<"listed", { here?: string; discovered: boolean; destinations: FlightDestination[] }>> {
  const unit = unitInReach(game, master), { guid } = unit;
  const reply = (heard: Heard): Heard | undefined =>
    heard.first("SMSG_SHOWTAXINODES") || heard.first("SMSG_NEW_TAXI_PATH") ? heard : undefined;
  const first = await game.ask("taxi_query", { guid }, reply);
  const discovered = first?.first("SMSG_NEW_TAXI_PATH") !== undefined;
  const map = (discovered ? await game.ask("taxi_query", { guid }, reply) : first)?.first(
    "SMSG_SHOWTAXINODES",
  );
  if (!map) {
    return ignoredBy(game, unit, failure("not_a_flight_master", `${unit.name} has no flights for you.`));
  }
  return { ok: true, status: "listed", here: map.here, discovered, destinations: map.destinations };
}

/**
 * Flies to a destination, by its name or `nodeId`, and waits for the landing. With `wait: false` it returns at
 * take-off, and `state.self.flying` tells the rest. Fails with `no_route`, `not_enough_money`, `busy`…
 */
export async function activateTaxi(
  game: Game,
  master: Target,
  destination: number | string,
  { wait = true }: { wait?: boolean } = {},
): Promise<Outcome<"arrived" | "flying", { to: string; hops: number }>> {
  const { guid } = unitInReach(game, master), list = await flightDestinations(game, guid);
  if (!list.ok) return list;
  const { nodeId, name: to, hops } = pick(
    list.destinations,
    destination,
    (each) => ({ id: each.nodeId, name: each.name }),
    { status: "no_route", among: "the places that you can fly to" },
  );
  const reply = await game.ask(
    "taxi_activate",
    { guid, nodeId },
    (heard) => heard.first("SMSG_ACTIVATETAXIREPLY"),
  );
  if (!reply) return ignored(game);
  if (!reply.ok) return failure(reply.reason, inWords(reply.reason));
  await game.answer(() => game.state.self.flying);
  if (!wait) return { ok: true, status: "flying", to, hops };
  await game.expect("landing", () => !game.state.self.flying, LONGEST_FLIGHT_MS);
  await game.sync();
  return { ok: true, status: "arrived", to, hops };
}
