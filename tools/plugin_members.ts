/** What a plugin can use, read from the contract's schemas as lines of TypeScript with their help. */
import { z } from "zod";
import { creatureKind, ware } from "../world/plugins/contract/creations.ts";
import { EVENTS, type PluginEvent } from "../world/plugins/contract/events.ts";
import { manifestSchema } from "../world/plugins/contract/manifest.ts";
import type { Member } from "../world/plugins/contract/member.ts";
import * as v from "../world/plugins/contract/values.ts";
import { MEMBERS } from "../world/plugins/host/requests.ts";

export interface Line {
  readonly code: string;
  readonly help: string;
}

/** What `guest/sdk.ts` has of its own, without asking the world by name. */
const OWN: Readonly<Record<string, readonly Line[]>> = {
  Unit: [{
    code: "readonly isPresent: boolean",
    help: "False once it has left. Any other use of it then ends the call.",
  }],
  Player: [
    { code: "readonly id: number", help: "Its character's, for good." },
    { code: "readonly storage: Storage", help: "This plugin's values for this character." },
  ],
  Creature: [{ code: "readonly id: string", help: "Its guid." }],
  World: [{ code: "readonly storage: Storage", help: "This plugin's values for the whole realm." }],
  Storage: [
    { code: "get<T = unknown>(key: string): T | undefined", help: "A copy." },
    { code: "set(key: string, value: unknown): void", help: "Anything that JSON can hold." },
    { code: "delete(key: string): void", help: "" },
    { code: "keys(prefix?: string): string[]", help: "In order." },
  ],
  Menu: [
    { code: "text: string | undefined", help: "What the creature says. `$N` is the player's name." },
    {
      code: "option(label: string, run: () => void): void",
      help: "Choosing it runs `run`, and closes the window.",
    },
    {
      code: "submenu(label: string, build: (menu: Menu) => void): void",
      help: "Choosing it opens a further page.",
    },
  ],
};
const GOSSIP = {
  help: "It speaks to a creature, and the handler may add to the menu. Only an option may act.",
  fields: [{ code: "readonly creature: Creature", help: "" }, { code: "readonly menu: Menu", help: "" }],
};

/** The named types that have been met, each with its declaration. */
const named = new Map<string, z.ZodType>();

function typeOf(schema: z.ZodType, isDeclaration: boolean = false): string {
  const id = schema.meta()?.id;
  if (id && !isDeclaration) {
    if (![v.player, v.creature, v.unit].some((each) => each.meta()?.id === id)) named.set(id, schema);
    return id;
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return typeOf(schema.unwrap() as z.ZodType);
  }
  if (schema instanceof z.ZodArray) {
    return `readonly ${typeOf(schema.element as z.ZodType).replace(/.* \| .*/, "($&)")}[]`;
  }
  if (schema instanceof z.ZodEnum) return schema.options.map((each) => JSON.stringify(each)).join(" | ");
  if (schema instanceof z.ZodUnion) {
    return schema.options.map((each) => typeOf(each as z.ZodType)).join(" | ");
  }
  if (schema instanceof z.ZodObject) {
    return `{ ${fieldsOf(schema.shape).map(({ code }) => code).join("; ")} }`;
  }
  return schema.def.type;
}

function slotOf(name: string, schema: z.ZodType): string {
  return `${name}${schema.safeParse(undefined).success ? "?" : ""}: ${typeOf(schema)}`;
}

function usualOf(schema: z.ZodType): string | undefined {
  const usual = schema instanceof z.ZodDefault ? JSON.stringify(schema.def.defaultValue) : "[]";
  return usual === "[]" || usual === '""' ? undefined : usual;
}

function fieldsOf(
  shape: Readonly<Record<string, z.ZodType>>,
  changeable: readonly PropertyKey[] = [],
): Line[] {
  return Object.entries(shape).map(([name, schema]) => ({
    code: (changeable.includes(name) ? "" : "readonly ") + slotOf(name, schema),
    help: sentences(
      schema.meta()?.id ? "" : schema.description,
      usualOf(schema) && `${usualOf(schema)} unless given.`,
    ),
  }));
}

function lineOf([name, { help, args, gives, needs }]: [string, Member]): Line {
  const result = gives ? typeOf(gives) + (gives instanceof z.ZodOptional ? " | undefined" : "") : "void";
  const given = Object.entries(args ?? {});
  const usual = given.map(([key, schema]) =>
    usualOf(schema) && `\`${key}\` is ${usualOf(schema)} unless given.`
  );
  const need = needs === "acting" ? "Needs `players` or `creatures`." : needs && `Needs \`${needs}\`.`;
  return {
    code: args
      ? `${name}(${given.map((each) => slotOf(...each)).join(", ")}): ${result}`
      : `readonly ${name}: ${result}`,
    help: sentences(help, ...usual, need),
  };
}

function eventOf({ help, fields, changeable, veto, needs }: PluginEvent): typeof GOSSIP {
  return {
    help: sentences(help, needs && `Needs \`${needs}\`.`),
    fields: [
      ...fieldsOf(fields, changeable),
      ...veto ? [{ code: "veto(reason?: string): void", help: veto }] : [],
    ],
  };
}

export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export const events = Object.entries(EVENTS).map(([name, event]) => [name, eventOf(event)] as const).concat([[
  "gossip",
  GOSSIP,
]]);
export const objects = Object.entries(OWN).map(([name, own]) => {
  const members = MEMBERS[name.toLowerCase() as keyof typeof MEMBERS] ?? {};
  return [name, [...own, ...Object.entries<Member>(members).map(lineOf)]] as const;
});
for (const schema of [manifestSchema, creatureKind, ware]) typeOf(schema);
export const types = Array.from(named, ([name, schema]) => ({
  name,
  help: schema.description ?? "",
  fields: schema instanceof z.ZodObject ? fieldsOf(schema.shape) : undefined,
  alias: typeOf(schema, true),
}));
