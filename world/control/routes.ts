/** The routes of a world's control plane. Its clients load this file, so it imports no code of the world. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { line, MAX_INSPECTED_ROWS, whole } from "../../lib/control/fields.ts";
import { answer, type Route, route } from "../../lib/control/route.ts";
import type { CommandInfo } from "../features/gm/api.ts";
import type { CommandResult } from "../kernel/operators.ts";
import type { Spread, TickProfile } from "../net/tick_meter.ts";

const MAX_COMMAND_LENGTH = 2000;
const MAX_NAME_LENGTH = 100;
const MAX_MAP_ID = 65_535;
const MAX_YARDS = 50_000;

const ENTITY_KINDS = ["player", "creature", "object", "other"] as const;
export type EntityKind = typeof ENTITY_KINDS[number];

export interface WorldStatus {
  readonly realmId: number;
  readonly revision: string;
  readonly uptimeSeconds: number;
  readonly players: number;
  readonly connections: number;
  readonly isSaving: boolean;
  readonly residentBytes: number;
  readonly tick: Spread;
}

export interface OnlinePlayer {
  readonly name: string;
  readonly account: string;
  readonly accountLevel: number;
  /** Absent once its connection is lost, and for an account above the caller's. */
  readonly address?: string;
  readonly level: number;
  readonly race: string;
  readonly class: string;
  readonly map: number;
  readonly area: string;
}

export interface EntityRow {
  /** In decimal. */
  readonly guid: string;
  readonly kind: EntityKind;
  readonly entry: number;
  readonly name: string;
  readonly map: number;
  /** In a dungeon or a battleground, which copy of the map. */
  readonly copy?: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly level?: number;
  readonly health?: number;
  readonly maxHealth?: number;
  readonly state?: "alive" | "fighting" | "dead";
  /** In yards, from the place asked about. */
  readonly distance?: number;
}

export interface MapRow {
  readonly id: number;
  readonly name: string;
  readonly counts: Readonly<Record<EntityKind, number>>;
  /** How many of its creatures fight. */
  readonly fighting: number;
  /** The copies of it that are counted. Absent where there are none. */
  readonly copies?: readonly number[];
}

/** `total` is how many there are, of which `rows` may be a part. */
export interface Page<Row> {
  readonly total: number;
  readonly rows: readonly Row[];
}

/** By bot, then by layer of its brain. `since` is in milliseconds since 1970. */
export type Brains = Readonly<
  Record<
    string,
    Readonly<Partial<Record<string, { readonly what: string; readonly why: string; readonly since: number }>>>
  >
>;

const nothing = z.strictObject({});
const seconds = whole("The span in seconds", 1, 60);
const namePart = line("A name", MAX_NAME_LENGTH).optional().describe(
  "A part of the name, in any letter case.",
);
const map = whole("A map's id", 0, MAX_MAP_ID).optional().describe("A map's id.");
const copy = whole("A copy's number", 1).optional().describe("One copy of a dungeon or a battleground.");
const yards = z.coerce.number<number | string>(
  `A place or a length is a number of yards, up to ${MAX_YARDS}.`,
)
  .min(-MAX_YARDS).max(MAX_YARDS).optional();
const paging = {
  limit: whole("The limit", 1, MAX_INSPECTED_ROWS).default(25).describe("How many rows at most."),
  offset: whole("The offset", 0).default(0).describe("How many rows to skip."),
};

export const STATUS = route({
  method: "GET",
  path: "/status",
  level: Level.MODERATOR,
  summary: "Tells the number of players, and the tick's time over the last `seconds`.",
  input: z.strictObject({ seconds: seconds.default(60) }),
  answer: answer<WorldStatus>(),
});

export const ONLINE = route({
  method: "GET",
  path: "/players",
  level: Level.GAME_MASTER,
  summary: "Lists who is in the world, by name.",
  input: nothing,
  answer: answer<OnlinePlayer[]>(),
});

export const LIST_COMMANDS = route({
  method: "GET",
  path: "/commands",
  level: Level.MODERATOR,
  summary: "Lists the GM commands of the caller's level.",
  input: nothing,
  answer: answer<CommandInfo[]>(),
});

export const RUN_COMMAND = route({
  method: "POST",
  path: "/commands/run",
  level: Level.MODERATOR,
  summary: "Runs a GM command with the caller's level, on the character `on` if one is given.",
  input: z.strictObject({
    line: line("A command", MAX_COMMAND_LENGTH),
    on: line("A character's name", MAX_NAME_LENGTH).optional(),
  }),
  answer: answer<CommandResult>(),
});

const inspecting = { method: "GET", level: Level.CONSOLE } as const;

export const INSPECT_MAPS = route({
  ...inspecting,
  path: "/inspect/maps",
  summary: "Lists the maps that have something on them, with how much of each kind.",
  input: nothing,
  answer: answer<MapRow[]>(),
});

export const INSPECT_ENTITIES = route({
  ...inspecting,
  path: "/inspect/entities",
  summary: "Finds players, creatures and objects. Around a character or a place, the nearest come first.",
  input: z.strictObject({
    map,
    copy,
    kind: z.enum(ENTITY_KINDS).optional(),
    entry: whole("An entry", 0).optional().describe("A creature's or an object's template."),
    name: namePart,
    near: line("A character's name", MAX_NAME_LENGTH).optional().describe(
      "The name of a character in the world.",
    ),
    x: yards.describe("With y and map, a place to look around."),
    y: yards,
    radius: yards.describe("In yards, around the character or the place."),
    ...paging,
  }),
  answer: answer<Page<EntityRow>>(),
});

export const INSPECT_ENTITY = route({
  ...inspecting,
  path: "/inspect/entity",
  summary: "Shows one entity: its place, movement, target, threat and auras, and who sees it.",
  input: z.strictObject({
    guid: z.string("A guid is a whole number, in quotes.").regex(/^\d{1,20}$/).describe(
      "As other answers give it.",
    ),
  }),
  answer: answer<EntityRow>(),
});

export const INSPECT_PLAYERS = route({
  ...inspecting,
  path: "/inspect/players",
  summary: "Lists the characters in the world, with their accounts and places.",
  input: z.strictObject({ name: namePart, map, copy, ...paging }),
  answer: answer<Page<EntityRow & OnlinePlayer>>(),
});

export const INSPECT_PLAYER = route({
  ...inspecting,
  path: "/inspect/player",
  summary: "Shows a character in the world as an entity, with its money, items and quests.",
  input: z.strictObject({ name: line("A character's name", MAX_NAME_LENGTH) }),
  answer: answer<EntityRow & OnlinePlayer>(),
});

export const INSPECT_TICK = route({
  ...inspecting,
  path: "/inspect/tick_profile",
  summary:
    "Tells how long the last ticks took, phase by phase, and what play met that the server does not support.",
  input: z.strictObject({ seconds: seconds.default(60).describe("How far to look back.") }),
  answer: answer<TickProfile & { readonly unsupported: Readonly<Record<string, number>> }>(),
});

export const INSPECT_BRAINS = route({
  ...inspecting,
  path: "/inspect/bot_brains",
  summary: "Tells what each of the realm's bots has decided and why: its goal, plan, action and reflex.",
  input: z.strictObject({ name: namePart, ...paging }),
  answer: answer<Page<{ readonly name: string }>>(),
});

export const INSPECTION: readonly Route<z.ZodObject>[] = [
  INSPECT_MAPS,
  INSPECT_ENTITIES,
  INSPECT_ENTITY,
  INSPECT_PLAYERS,
  INSPECT_PLAYER,
  INSPECT_TICK,
  INSPECT_BRAINS,
];
