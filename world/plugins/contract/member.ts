/** How a property or a method is declared. The one declaration gives its checks, its guest's type and its reference. */
import type { z } from "zod";
import { type Call, Misuse } from "./call.ts";
import type { Capability } from "./manifest.ts";

export type Shape = Readonly<Record<string, z.ZodType>>;
type Values<Args extends Shape> = { readonly [Name in keyof Args]: z.output<Args[Name]> };

export interface Member<Self = never> {
  readonly help: string;
  /** In order. A property has none. */
  readonly args?: Shape;
  readonly gives?: z.ZodType;
  /** `acting` stands for `players` or `creatures`, by whom it acts on. */
  readonly needs?: Capability | "acting";
  run(call: Call, self: Self, values: never): unknown;
}

export type Members<Self> = Readonly<Record<string, Member<Self>>>;

export function property<Self, Gives extends z.ZodType>(
  gives: Gives,
  help: string,
  read: (self: Self, call: Call) => z.output<Gives>,
): Member<Self> {
  return { gives, help, run: (call, self) => read(self, call) };
}

export function method<Self, Args extends Shape, Gives extends z.ZodType = z.ZodVoid>(
  declared: Pick<Member, "help" | "needs"> & {
    readonly args: Args;
    readonly gives?: Gives;
    run(call: Call, self: Self, values: Values<Args>): z.output<Gives>;
  },
): Member<Self> {
  return declared;
}

/** JSON has turned each argument that was left out into null. */
export function runMember<Self>(
  call: Call,
  name: string,
  member: Member<Self>,
  self: Self,
  given: readonly unknown[],
): unknown {
  const { args, needs } = member, values: Record<string, unknown> = {};
  if (needs && needs !== "acting") call.need(needs);
  let index = 0;
  for (const key in args) values[key] = checked(`${name}: ${key}`, args[key], given[index++] ?? undefined);
  return member.run(call, self, values as never);
}

export function checked<Schema extends z.ZodType>(
  what: string,
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Misuse(`${[what, ...path.map(String)].join(".")}: ${message}`.slice(0, 300));
}
