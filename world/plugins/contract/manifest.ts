/** What a plugin says of itself. It is read from the source before any of its code has run. */
import { z } from "zod";

export const CAPABILITIES = {
  rules: "Veto what players do, and change the values of events",
  chat: "Read what players say, whispers too",
  commands: "Add chat commands",
  items: "Give and take items and money, enchant, and send mail",
  players: "Heal, kill, buff, teach and move players",
  creatures: "Add creatures and wares, and act on any creature",
  "raw-sql": "Read characters, mail and content with SQL",
} as const;
export type Capability = keyof typeof CAPABILITIES;

/** An administrator must name these to install a plugin that asks for them. */
export const GRANTED_BY_NAME: readonly Capability[] = ["raw-sql"];

const CAPABILITY_NAMES = Object.keys(CAPABILITIES) as [Capability, ...Capability[]];
const line = (most: number): z.ZodString =>
  z.string(`must be one line of 1 to ${most} characters`).max(most).regex(/^\P{Cc}+$/u);

export const pluginName = z.string("must be 1 to 32 small letters, digits and dashes, with a letter first")
  .regex(/^[a-z][a-z0-9-]{0,31}$/);
export const capability = z.enum(CAPABILITY_NAMES, `must be one of ${CAPABILITY_NAMES.join(", ")}`);

export const manifestSchema = z.strictObject({
  name: pluginName.describe("It names the plugin's stored values too."),
  description: line(200),
  version: line(32).optional(),
  capabilities: z.array(capability).max(CAPABILITY_NAMES.length).default([])
    .describe("What it may do beyond hearing events, telling players things, menus, timers and storage."),
}).meta({ id: "Manifest" });

export type Manifest = z.output<typeof manifestSchema>;
