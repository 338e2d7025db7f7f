/** What a task is: a start, a goal in words, a budget, and what must be true in the end. */
import { basename, extname } from "node:path";
import { z } from "zod";
import { AMBITIONS, ROLES } from "../../bridge/bots/mod.ts";
import { SIDES } from "../../data/client/sides.ts";
import { UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/text_file.ts";
import { CLASSES, findName, RACES } from "../agent/character.ts";
import { parseToml } from "../settings/sources.ts";

const MAX_FILE_BYTES = 64 * 1024;
const MAX_BUDGET_MINUTES = 24 * 60;
const MAX_COORDINATE = 17_000;
export const MAX_SEATS = 40;
const MAX_GEAR = 23;

const count = z.int().min(0).max(2 ** 31 - 2);
const id = count.min(1);
const level = z.int().min(1).max(60);
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);

function oneOf<Name extends string>(names: readonly Name[]): z.ZodType<Name, string> {
  return z.string().transform((typed) => findName(names, typed) ?? typed)
    .refine(
      (name) => name !== "" && names.includes(name as Name),
      `must be one of ${names.filter(Boolean).join(", ")}`,
    ).transform((name) => name as Name);
}

const items = z.array(z.strictObject({ item: id, count: id.max(1000).default(1) })).max(16);
const gear = z.array(id).max(MAX_GEAR);
const spot = z.strictObject({ x: coordinate, y: coordinate });

const start = z.strictObject({
  race: oneOf(RACES).default("human"),
  class: oneOf(CLASSES).default("warrior"),
  level: level.default(1),
  /** Whether it knows what its trainer teaches up to that level. */
  trained: z.boolean().default(false),
  money: count.default(0),
  items: items.default([]),
  /** Items that it wears. */
  gear: gear.optional(),
  at: spot.optional(),
  dead: z.boolean().default(false),
  /** The classes of bots that begin in its party, at its level. */
  companions: z.array(oneOf(CLASSES)).max(4).default([]),
  /** What a bot is out for. */
  ambition: oneOf(AMBITIONS).optional(),
});

/** What it leaves out is as `start` has it. */
const seat = z.strictObject({
  name: z.string().regex(/^[a-z]{2,12}$/i, "must be 2 to 12 letters from a to z")
    .transform((name) => name[0].toUpperCase() + name.slice(1).toLowerCase()),
  side: oneOf(SIDES),
  race: oneOf(RACES),
  class: oneOf(CLASSES),
  role: oneOf(ROLES),
  party: count.max(MAX_SEATS),
  level,
  trained: z.boolean(),
  money: count,
  items,
  gear,
  at: spot,
  dead: z.boolean(),
  ambition: oneOf(AMBITIONS),
}).partial();
const seats = z.array(seat).min(1).max(MAX_SEATS).optional();

/** All that is given must hold at one moment. Sums and counts are since the start. */
const success = z.strictObject({
  level,
  quests: z.array(id).min(1).max(100),
  quests_done: id,
  kills: id,
  killed: id,
  near: z.strictObject({
    x: coordinate,
    y: coordinate,
    yards: z.number().min(1).max(1000).default(10),
    map: count.optional(),
  }),
  alive: z.literal(true),
  money: id,
  earned: id,
  spent: id,
  has_item: id,
  cast_new_spell: z.literal(true),
  won_by_captures: z.literal(true),
}).partial().refine((wanted) => Object.keys(wanted).length > 0, "must name at least one condition");

const variant = z.strictObject({
  goal: z.string().min(1).max(4000),
  start: start.prefault({}),
  seats,
  success,
})
  .refine(({ start, seats }) => !seats || start.companions.length === 0, {
    path: ["start", "companions"],
    message: "cannot stand beside seats: give each companion a seat",
  });

export const taskSchema = z.strictObject({
  name: z.string().regex(/^[a-z0-9][a-z0-9_-]{0,39}$/i, "must be up to 40 letters, digits, - and _"),
  budget_minutes: z.number().min(0.1).max(MAX_BUDGET_MINUTES).default(30),
  /** One more death ends the episode. */
  max_deaths: count.optional(),
  /** The seed chooses one. */
  variants: z.array(variant).min(1).max(100),
});

export const assignmentSchema = taskSchema.omit({ variants: true })
  .extend({ goal: z.string(), start, seats, success: success.optional() });

export type TaskInput = z.input<typeof taskSchema>;
export type Task = z.output<typeof taskSchema>;
export type Start = z.output<typeof start>;
export type SeatWish = z.output<typeof seat>;
export type Success = z.output<typeof success>;
/** A task as one seed has it. With no `success`, it is free play. */
export type Assignment = Omit<Task, "variants"> & {
  readonly goal: string;
  readonly start: Start;
  readonly seats?: readonly SeatWish[];
  readonly success?: Success;
};

export function assignmentOf({ variants, ...task }: Task, seed: number): Assignment {
  return { ...task, ...variants[seed % variants.length] };
}

export function freePlay(wish: Partial<Pick<Start, "race" | "class">> = {}): Assignment {
  return { name: "free-play", budget_minutes: MAX_BUDGET_MINUTES, goal: "", start: start.parse(wish) };
}

/** A task with one variant may give that variant's keys beside its own. */
export function checkTask(given: unknown, origin: string): Task {
  const { goal, start, seats, success, ...rest } = Object(given), isFlat = !("variants" in rest);
  const variant = { goal, start, success, ...seats !== undefined && { seats } };
  const checked = taskSchema.safeParse(isFlat ? { ...rest, variants: [variant] } : given);
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(({ path, message }) => {
    // Seats are numbered from 1 wherever else they are named.
    const key = (isFlat && path[0] === "variants" ? path.slice(2) : path).join(".")
      .replace(/seats\.(\d+)(\.?)/, (_, index, more) => `seat ${Number(index) + 1}${more && ", "}`);
    return `${key && `${key}: `}${
      message.replace(/^Invalid input: expected \w+, received undefined/, "is missing")
    }`;
  });
  throw new UserError(`${origin} is no task. ${faults.join("; ")}. docs/lab.md describes the format.`);
}

export async function readTaskFile(path: string): Promise<Task> {
  const given = parseToml(await readTextFile(path, MAX_FILE_BYTES), path);
  return checkTask({ name: basename(path, extname(path)).replace(/[^\w-]+/g, "-"), ...given }, path);
}
