/** Answers what a plugin's code asks. Nothing in a request is trusted, since the code can rewrite its own SDK. */
import { z } from "zod";
import { messageOf } from "../../../lib/errors.ts";
import { tellSystem } from "../../features/chat/api.ts";
import { isPlayer } from "../../kernel/entity.ts";
import { Misuse } from "../contract/call.ts";
import { EVENTS } from "../contract/events.ts";
import { COSTS, LIMITS } from "../contract/limits.ts";
import { spoken } from "../contract/lookups.ts";
import { checked, type Member, runMember } from "../contract/member.ts";
import { PLAYER } from "../contract/player.ts";
import { WORLD } from "../contract/realm.ts";
import { CREATURE, UNIT } from "../contract/unit.ts";
import * as v from "../contract/values.ts";
import { DECLARING } from "./declaring.ts";
import { type Request, request } from "./request.ts";
import type { Run } from "./run.ts";
import { STORING } from "./storing.ts";

/** These three are `guest/sdk.ts`'s too. */
const REFUSAL = "!";
export const CALLBACK = -1, GOSSIP = -2;

export const MEMBERS = { unit: UNIT, player: PLAYER, creature: CREATURE, world: WORLD } as const;

/** From which the guest makes its objects. */
const TABLE = {
  members: Object.fromEntries(
    Object.entries(MEMBERS).map(([owner, members]) => [
      owner,
      Object.entries(members).map(([name, { args, gives }]) => [name, args !== undefined, dressOf(gives)]),
    ]),
  ),
  events: Object.entries(EVENTS).map(([name, { fields }]) => [
    name,
    Object.entries({ player: v.player, ...fields }).map(([field, schema]) => [field, dressOf(schema)]),
  ]),
};

const callbackKey = z.string().max(LIMITS.keyCharacters);

const OWN: Readonly<Record<string, Request>> = {
  table: () => JSON.stringify(TABLE),
  random: ({ world }) => String(world.random.float(0, 1)),
  isPresent: request("isPresent", { unit: v.unit }, (run, { unit }) => run.find(unit) !== undefined),
  log: request("console.log", { text: z.string() }, ({ logLines }, { text }) => {
    if (logLines.length < LIMITS.logLinesPerCall) logLines.push(text.slice(0, LIMITS.textCharacters));
  }),
  veto: request("veto", { reason: v.text.optional() }, (run, { reason }) => {
    const { hearing, world, subject } = run;
    if (!hearing?.event.veto) throw new Misuse("This event cannot be vetoed");
    run.need("rules");
    hearing.isVetoed = true;
    const shown = reason && spoken(run, reason);
    if (shown) run.effect(() => tellSystem(world, subject!, shown));
  }),
  change(run, index, [value]): string {
    const { hearing } = run, name = hearing?.names[Number(index)] ?? "That";
    if (!hearing?.event.changeable?.includes(name)) throw new Misuse(`${name} cannot be changed`);
    run.need("rules");
    (hearing.changes ??= {})[name] = checked(name, hearing.event.fields[name], value);
    return "";
  },
  menu: request(
    "menu",
    {
      text: v.text.optional(),
      options: z.array(z.string().min(1).max(LIMITS.optionCharacters)).max(LIMITS.menuOptions),
    },
    ({ talk }, { text, options }) => {
      if (new Set(options).size < options.length) {
        throw new Misuse("Two options of a menu have the same label");
      }
      if (talk) talk.shown = { text, labels: options };
    },
  ),
  choose(run): string {
    if (run.talk?.isChoosing) run.mood = "acting";
    return "";
  },
  after: request("after", { key: callbackKey, seconds: v.seconds }, (run, { key, seconds }) => {
    if (run.waiting.timers >= LIMITS.timers) throw new Misuse(`${LIMITS.timers} timers are waiting`);
    run.effect(() => {});
    run.waiting.timers++;
    run.sequels.push({ key, afterMs: Math.round(1000 * seconds) });
  }),
  sql: request(
    "sql",
    {
      key: callbackKey,
      query: z.string().min(1).max(10_000),
      values: z.array(z.union([v.text, z.number(), z.boolean(), z.null()])).max(LIMITS.queryValues),
    },
    (run, { key, query: text, values }) => {
      run.need("raw-sql");
      if (run.waiting.queries >= LIMITS.queriesAtOnce) {
        throw new Misuse(`${LIMITS.queriesAtOnce} queries are under way`);
      }
      run.effect(() => {});
      run.waiting.queries++;
      run.sequels.push({
        key,
        query: { text, values: values.map((each) => each === null ? each : String(each)) },
      });
    },
  ),
};

const REQUESTS: ReadonlyMap<unknown, Request> = new Map([
  ...Object.entries({ ...OWN, ...DECLARING, ...STORING }),
  ...Object.entries(MEMBERS).flatMap(([owner, members]) =>
    Object.entries(members).map(([name, member]) =>
      [`${owner}.${name}`, requestFor(owner, name, member)] as const
    )
  ),
]);

/** A request is `[name, self, arguments]`, and an answer JSON, nothing, or a refusal. */
export function answer(run: Run, text: string): string {
  try {
    const [name, self, given = []] = partsOf(text), found = REQUESTS.get(name);
    if (!found || !Array.isArray(given)) throw new Misuse("The world does not understand that request");
    const reply = found(run, self, given);
    run.burn(COSTS.request + COSTS.character * (text.length + reply.length));
    if (reply.length <= LIMITS.messageCharacters) return reply;
    throw new Misuse(`The answer is longer than ${LIMITS.messageCharacters} characters`);
  } catch (error) {
    if (!(error instanceof Misuse)) throw error;
    run.burn(COSTS.action + COSTS.character * text.length);
    return REFUSAL + messageOf(error);
  }
}

function partsOf(text: string): unknown[] {
  if (text.length > LIMITS.messageCharacters) {
    throw new Misuse(`That is longer than ${LIMITS.messageCharacters} characters`);
  }
  try {
    const parts = JSON.parse(text);
    return Array.isArray(parts) ? parts : [];
  } catch {
    return [];
  }
}

function requestFor(owner: string, name: string, member: Member<unknown>): Request {
  return (run, handle, given) => {
    const self = owner === "world" ? undefined : run.unit(checked(name, v.unit, handle));
    if (self && owner !== "unit" && isPlayer(self) !== (owner === "player")) {
      throw new Misuse(`Only a ${owner} has ${name}`);
    }
    return JSON.stringify(runMember(run, name, member, self, given)) ?? "";
  };
}

function dressOf(schema: z.ZodType | undefined): "unit" | "units" | null {
  if (schema instanceof z.ZodOptional) return dressOf(schema.unwrap() as z.ZodType);
  if (schema instanceof z.ZodArray) return dressOf(schema.element as z.ZodType) && "units";
  return schema === v.player || schema === v.creature || schema === v.unit ? "unit" : null;
}
