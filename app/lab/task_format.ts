/** What a task is: a start, a goal in words, a budget, and what must be true in the end. */
import { basename, extname } from "node:path";
import { z } from "zod";
import { UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/text_file.ts";
import { CLASSES, findName, RACES } from "../agent/character.ts";
import { parseToml } from "../settings/sources.ts";

const MAX_FILE_BYTES = 64 * 1024;
const MAX_BUDGET_MINUTES = 24 * 60;
const MAX_COORDINATE = 17_000;

const count = z.int().min(0).max(2 ** 31 - 2);
const id = count.min(1);
const level = z.int().min(1).max(60);
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);

function oneOf(names: readonly string[]): z.ZodType<string, string> {
  return z.string().transform((typed) => findName(names, typed) ?? typed)
    .refine(
      (name) => name !== "" && names.includes(name),
      `must be one of ${names.filter(Boolean).join(", ")}`,
    );
}

const start = z.strictObject({
  race: oneOf(RACES).default("human"),
  class: oneOf(CLASSES).default("warrior"),
  level: level.default(1),
  /** Whether it knows what its trainer teaches up to that level. */
  trained: z.boolean().default(false),
  money: count.default(0),
  items: z.array(z.strictObject({ item: id, count: id.max(1000).default(1) })).max(16).default([]),
  at: z.strictObject({ x: coordinate, y: coordinate }).optional(),
  dead: z.boolean().default(false),
  /** The classes of bots that begin in its party, at its level. */
  companions: z.array(oneOf(CLASSES)).max(4).default([]),
});

/** All that is given must hold at one moment. Sums and counts are since the start. */
const success = z.strictObject({
  level,
  quests: z.array(id).min(1).max(100),
  quests_done: id,
  kills: id,
  killed: id,
  near: z.strictObject({ x: coordinate, y: coordinate, yards: z.number().min(1).max(1000).default(10) }),
  alive: z.literal(true),
  money: id,
  earned: id,
  spent: id,
  has_item: id,
  cast_new_spell: z.literal(true),
}).partial().refine((wanted) => Object.keys(wanted).length > 0, "must name at least one condition");

const variant = z.strictObject({ goal: z.string().min(1).max(4000), start: start.prefault({}), success });

export const taskSchema = z.strictObject({
  name: z.string().regex(/^[a-z0-9][a-z0-9_-]{0,39}$/i, "must be up to 40 letters, digits, - and _"),
  budget_minutes: z.number().min(0.1).max(MAX_BUDGET_MINUTES).default(30),
  /** One more death ends the episode. */
  max_deaths: count.optional(),
  /** The seed chooses one. */
  variants: z.array(variant).min(1).max(100),
});

export const assignmentSchema = taskSchema.omit({ variants: true })
  .extend({ goal: z.string(), start, success: success.optional() });

export type TaskInput = z.input<typeof taskSchema>;
export type Task = z.output<typeof taskSchema>;
export type Start = z.output<typeof start>;
export type Success = z.output<typeof success>;
/** A task as one seed has it. With no `success`, it is free play. */
export type Assignment = Omit<Task, "variants"> & {
  readonly goal: string;
  readonly start: Start;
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
  const { goal, start, success, ...rest } = Object(given), isFlat = !("variants" in rest);
  const checked = taskSchema.safeParse(isFlat ? { ...rest, variants: [{ goal, start, success }] } : given);
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(({ path, message }) => {
    const key = (isFlat && path[0] === "variants" ? path.slice(2) : path).join(".");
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
