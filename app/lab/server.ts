/** The lab over HTTP: the operator's routes, and on the same port the bridge of each world. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { check } from "../../bridge/contract/check.ts";
import { Refusal } from "../../bridge/contract/errors.ts";
import { refuseBadJson } from "../../bridge/server/routes.ts";
import { randomBytes } from "../../lib/crypto.ts";
import { type HttpServer, Router } from "../../lib/http.ts";
import { parseJson } from "../../lib/json.ts";
import type { Address } from "../../lib/net/network.ts";
import { stateHash } from "../../world/kernel/state_hash.ts";
import type { Connection } from "../../mcp/server.ts";
import { readWish } from "../agent/character.ts";
import { BASELINES } from "./agents.ts";
import type { Outcome } from "./chronicle.ts";
import { connectionTo, serveDoors } from "./door.ts";
import type { Ground } from "./ground.ts";
import { chooseSeat, type Listed } from "./lineup.ts";
import { createWorld, type WorldWish } from "./mod.ts";
import { PrivateWorld } from "./private_world.ts";
import { MAX_SEATS } from "./task_format.ts";
import { TASKS } from "./tasks.ts";
import { sampleOf } from "./trajectory.ts";

export interface LabOptions {
  readonly ground: Ground;
  readonly address: Address;
  readonly operatorSecret: string;
  /** Where records and trajectories are written. */
  readonly folder: string;
  /** Hears of each new world, reset and fork. */
  onWorld?(id: string, world: PrivateWorld): void;
}

export interface WorldInfo {
  readonly id: string;
  readonly task: string;
  readonly goal: string;
  readonly budgetSeconds: number;
  readonly seed: number;
  readonly tick: number;
  readonly gameSeconds: number;
  readonly stateHash: string;
  /** All that the agent of the first taken seat is given. */
  readonly connection: Connection;
  readonly seats: readonly SeatInfo[];
  /** True state; absent while the character is logged out. */
  readonly hero?: ReturnType<typeof sampleOf>;
  readonly outcome?: Outcome;
}

export interface SeatInfo extends Listed {
  /** Absent where a bot plays it. */
  readonly connection?: Connection;
  readonly hero?: WorldInfo["hero"];
  /** Whether its agent has no request waiting, so that a stepped world stands still. */
  readonly isThinking: boolean;
}

/** The paths of an episode's files. */
export interface Filed extends Outcome {
  readonly record: string;
  readonly trajectory: string;
}

const MAX_WORLDS = 64;
const MAX_STEP_MS = 3_600_000;

const seed = z.int().min(0).max(2 ** 32 - 1);
const words = z.string().max(1000);
const amount = z.number().min(0).optional();
const seat = z.union([z.int(), words]);
const BODIES = {
  create: z.strictObject({
    seed: seed.optional(),
    task: z.union([words, z.looseObject({})]).optional(),
    clock: words.optional(),
    seats: z.array(seat).max(MAX_SEATS).optional(),
    character: z.strictObject({ character: words, race: words, class: words }).partial().optional(),
  }),
  reset: z.strictObject({ seed: seed.optional() }),
  step: z.strictObject({ ms: z.int().min(0).max(MAX_STEP_MS) }),
  fork: z.strictObject({ tick: z.int().min(0).optional() }),
  play: z.strictObject({ agent: z.enum(BASELINES) }),
  leave: z.strictObject({ seat }),
  note: z.discriminatedUnion("type", [
    z.object({
      seat: seat.optional(),
      type: z.literal("call"),
      tool: words,
      args: z.unknown(),
      texts: z.array(z.string()),
      isError: z.boolean(),
      ms: z.number(),
    }),
    z.object({
      seat: seat.optional(),
      type: z.literal("usage"),
      inputTokens: amount,
      outputTokens: amount,
      costUsd: amount,
    }),
  ]),
  close: z.strictObject({
    name: z.string().regex(/^\w[\w.-]{0,99}$/, "is up to 100 letters, digits, dots and dashes").optional(),
    reason: words.optional(),
  }),
};

interface Entry {
  readonly world: PrivateWorld;
  readonly wish: WorldWish;
}

export function serveLab({ ground, address, operatorSecret, folder, onWorld }: LabOptions): HttpServer {
  const worlds = new Map<string, Entry>(), app = new Router();

  function entryOf(id: string): Entry {
    const entry = worlds.get(id);
    if (!entry) throw new Refusal("not_found", "The lab has no such world.");
    return entry;
  }

  async function add(
    wish: WorldWish,
    make: () => Promise<PrivateWorld>,
    id: string = randomBytes(8).toHex(),
  ): Promise<WorldInfo> {
    if (worlds.size >= MAX_WORLDS && !worlds.has(id)) {
      throw new Refusal("too_many_requests", `A lab holds at most ${MAX_WORLDS} worlds. Close some.`);
    }
    const world = await make(), replaced = worlds.get(id);
    worlds.set(id, { world, wish });
    onWorld?.(id, world);
    await replaced?.world.close();
    return describe(id);
  }

  function describe(id: string): WorldInfo {
    const { world } = entryOf(id),
      { seed, assignment } = world.spec,
      door = { ...address, port: server.port };
    const seats = world.lineup.map((seat): SeatInfo => {
      const { number, name, side, race, level, role, party } = seat, player = world.world.players.get(number);
      return {
        ...{ number, name, side, race, class: seat.class, level, role, party },
        connection: world.taken.includes(seat) ? connectionTo(world, door, seat) : undefined,
        hero: player && sampleOf(world.world, player),
        isThinking: world.thinking.includes(seat),
      };
    });
    return {
      id,
      seed,
      task: assignment.name,
      goal: assignment.goal,
      budgetSeconds: 60 * assignment.budget_minutes,
      tick: world.ticks,
      gameSeconds: world.gameSeconds,
      stateHash: stateHash(world.world),
      connection: connectionTo(world, door),
      hero: seats[world.lead.number - 1].hero,
      seats,
      outcome: world.outcome,
    };
  }

  async function close(id: string, { name = id, reason }: z.output<typeof BODIES.close>): Promise<Filed> {
    const { world } = entryOf(id);
    worlds.delete(id);
    const episode = await world.close(reason);
    const [record, trajectory] = ["record", "trajectory"].map((kind) =>
      join(folder, `${name}.${kind}.jsonl`)
    );
    await Promise.all([writeFile(record, episode.record), writeFile(trajectory, episode.trajectory)]);
    return { ...episode.outcome, record, trajectory };
  }

  function route<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    answer: (id: string, body: z.output<Schema>) => Promise<object>,
  ): void {
    app.post(path, async ({ req }) => {
      const body = check(
        schema,
        await req.text().then((text) => parseJson(text || "{}")).catch(refuseBadJson),
      );
      return Response.json({ ok: true, ...await answer(req.param("id") ?? "", body) });
    });
  }

  app.get("/tasks", () => Response.json({ ok: true, tasks: [...TASKS.values()] }));
  app.get("/worlds/:id", ({ req }) => Response.json({ ok: true, ...describe(req.param("id")) }));
  app.get(
    "/worlds/:id/verdict",
    async ({ req }) => Response.json({ ok: true, ...await entryOf(req.param("id")).world.ended }),
  );
  route("/worlds", BODIES.create, (_, { character = {}, ...rest }) => {
    const wish = { ...rest, character: readWish(character) };
    return add(wish, () => createWorld(ground, wish));
  });
  route("/worlds/:id/reset", BODIES.reset, (id, change) => {
    const wish = { ...entryOf(id).wish, ...change };
    return add(wish, () => createWorld(ground, wish), id);
  });
  route(
    "/worlds/:id/fork",
    BODIES.fork,
    (id, { tick }) => add(entryOf(id).wish, () => entryOf(id).world.fork(tick)),
  );
  route("/worlds/:id/step", BODIES.step, (id, { ms }) => entryOf(id).world.step(ms).then(() => describe(id)));
  route(
    "/worlds/:id/play",
    BODIES.play,
    (id, { agent }) => entryOf(id).world.play(agent),
  );
  route(
    "/worlds/:id/leave",
    BODIES.leave,
    (id, { seat }) => entryOf(id).world.leave(seat).then(() => describe(id)),
  );
  route("/worlds/:id/notes", BODIES.note, (id, { seat, ...note }) => {
    const { world } = entryOf(id);
    world.note(note, seat === undefined ? undefined : chooseSeat(world.lineup, seat));
    return Promise.resolve({});
  });
  route("/worlds/:id/close", BODIES.close, close);

  const server = serveDoors({
    address,
    worlds: () => [...worlds.values()].map(({ world }) => world),
    operator: { secret: operatorSecret, routes: app },
  });
  return {
    port: server.port,
    close: () => Promise.all([...worlds.keys()].map((id) => close(id, {}))).then(() => server.close()),
  };
}
