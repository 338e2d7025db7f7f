/** The requests of a plugin's top level. */
import { z } from "zod";
import { type CreatureTemplate, NpcFlag, type VendorRow } from "../../../data/content/creatures.ts";
import type { World } from "../../kernel/world.ts";
import { Misuse } from "../contract/call.ts";
import { creatureKind, type ware, wares } from "../contract/creations.ts";
import { EVENTS } from "../contract/events.ts";
import { LIMITS } from "../contract/limits.ts";
import { itemNamed, missing, placeAt } from "../contract/lookups.ts";
import type { Capability } from "../contract/manifest.ts";
import * as v from "../contract/values.ts";
import { type Request, request } from "./request.ts";
import type { Declarations, Run } from "./run.ts";

const EVENT_NAMES = [...Object.keys(EVENTS), "gossip"];
const MAX_TRACE_CHARACTERS = 500;

const trace = z.string().default("").transform((text) => text.slice(0, MAX_TRACE_CHARACTERS));
const commandName = z.string("must be one to three words in small letters, with no dot").max(40)
  .regex(/^[a-z][a-z0-9]*( [a-z][a-z0-9]*){0,2}$/);
const commandOptions = z.strictObject({
  help: z.string().min(1).max(200).regex(/^[^|\p{Cc}]*$/u),
  level: z.int().min(0).max(3).default(0),
});

export const DECLARING: Readonly<Record<string, Request>> = {
  on: request("on", { event: z.enum(EVENT_NAMES), trace }, (run, { event, trace }) => {
    declarationsOf(run, EVENTS[event]?.needs).traceOfEvent.getOrInsert(event, trace);
  }),
  command: request(
    "command",
    { name: commandName, options: commandOptions, trace },
    (run, { name, options, trace }) => {
      const { commands } = declarationsOf(run, "commands");
      if (commands.has(name)) throw new Misuse(`Two commands are named ${name}`);
      within(commands.size + 1, LIMITS.commands, "commands");
      commands.set(name, { ...options, trace });
    },
  ),
  every: request(
    "every",
    { key: v.label, seconds: v.seconds.min(1), trace },
    (run, { key, seconds, trace }) => {
      const { rounds } = declarationsOf(run);
      within(rounds.length + 1, LIMITS.timers, "timers");
      rounds.push({ key, ms: Math.round(1000 * seconds), trace });
    },
  ),
  defineCreature: request("defineCreature", { kind: creatureKind }, (run, { kind }) => {
    const { kinds } = declarationsOf(run, "creatures"), { world } = run;
    if (kinds.has(kind.key)) throw new Misuse(`Two creatures have the key ${JSON.stringify(kind.key)}`);
    within(kinds.size + 1, LIMITS.creatureKinds, "kinds of creature");
    within(kinds.values().reduce((sum, { at }) => sum + at.length, kind.at.length), LIMITS.spawns, "spawns");
    const at = kind.at.map((each) => placeAt(world, each));
    kinds.set(kind.key, {
      ...kind,
      at,
      like: templateLike(world, kind.like),
      sells: rowsOf(world, kind.sells),
    });
  }),
  addWares: request("addWares", { vendor: v.id, wares }, (run, { vendor, wares: added }) => {
    const { wares } = declarationsOf(run, "creatures"), { world } = run;
    const template = templateLike(world, vendor),
      rows = [...wares.get(vendor) ?? [], ...rowsOf(world, added)];
    if (!isVendor(template)) throw new Misuse(`${template.name} is no vendor`);
    within(rows.length, LIMITS.waresPerVendor, "wares for one vendor");
    wares.set(vendor, rows);
  }),
};

function declarationsOf(run: Run, needs?: Capability): Declarations {
  if (!run.declarations) {
    throw new Misuse("This belongs at the top level of the plugin, and not within a handler");
  }
  if (needs) run.need(needs);
  return run.declarations;
}

function within(count: number, most: number, what: string): void {
  if (count > most) throw new Misuse(`A plugin can have ${most} ${what} at most`);
}

function templateLike({ content: { creatures } }: World, entry: number | undefined): CreatureTemplate {
  if (entry !== undefined) return creatures.get(entry) ?? missing("creature", entry);
  return creatures.values().find(isVendor) ?? missing("creature", "that sells");
}

function isVendor({ npcFlags }: CreatureTemplate): boolean {
  return (npcFlags & NpcFlag.VENDOR) !== 0;
}

function rowsOf(world: World, given: readonly z.output<typeof ware>[]): VendorRow[] {
  return given.map(({ item, price }) => ({ item: itemNamed(world, item).entry, price }));
}
