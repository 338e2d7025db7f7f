/** Every setting, with its default and its meaning. `mangosaur.example.toml` is generated from this. */
import { z } from "zod";
import { REGISTRATION_MODES } from "../../auth/portal/options.ts";
import { proxyList } from "../../auth/portal/origin.ts";
import { checkAddresses, type RealmAddresses } from "../../auth/realms/address.ts";
import { MAX_REALM_ID, REALM_TYPES } from "../../auth/realms/store.ts";
import { MAX_BOTS } from "../../bridge/bots/roster.ts";
import { LIMITS } from "../../bridge/contract/constants.ts";
import { messageOf } from "../../lib/errors.ts";
import { LOG_FORMATS, LOG_LEVELS } from "../../lib/log.ts";
import { LOOPBACK, MAX_PORT, parseAddress } from "../addresses.ts";
import { CONTROL_PORTS } from "../control/access.ts";

const MAX_TEXT = 1000;
const MAX_LIST = 10_000;

function wholeNumber(min: number, max: number): z.ZodNumber {
  return z.int(`must be a whole number from ${min} to ${max}, with no quotes`).min(min).max(max);
}

const anyText = z.string(`must be text in quotes, of at most ${MAX_TEXT} characters`).max(MAX_TEXT);
/** In TOML's double quotes, "C:\temp" holds a tab. */
const NO_CONTROL = "holds a control character. Write text with a backslash in single quotes, as 'C:\\temp'";
const text = anyText.regex(/^\P{Cc}*$/u, NO_CONTROL);
const lines = anyText.regex(/^[\P{Cc}\r\n]*$/u, NO_CONTROL);
const texts = z.array(text, `must be a list such as ["a", "b"], of at most ${MAX_LIST} texts`).max(MAX_LIST);
const port = wholeNumber(1, MAX_PORT);
const bind = z.string("must be an IP address of this machine, such as 127.0.0.1, or 0.0.0.0 for all of them")
  .refine((host) => host === "localhost" || z.ipv4().or(z.ipv6()).safeParse(host).success)
  // A permission to listen names an IP address.
  .overwrite((host) => host === "localhost" ? LOOPBACK : host)
  .default(LOOPBACK)
  .describe("The address to listen on. 0.0.0.0 lets other machines in.");
const secret = z.string(`must be ${LIMITS.minOperatorSecret} to ${MAX_TEXT} ASCII characters, with no spaces`)
  .regex(new RegExp(`^([!-~]{${LIMITS.minOperatorSecret},${MAX_TEXT}})?$`)).default("");
const hostAndPort = z.string("must be HOST:PORT, such as 127.0.0.1:3724")
  .refine((address) => address === "" || parseAddress(address) !== undefined);

type Refinement<T> = (value: T, context: z.RefinementCtx) => void;

/** Applies the rule of the code that uses a value, so that a bad one is refused before anything starts. */
function acceptedBy<T>(check: (value: T) => unknown): Refinement<T> {
  return (value, context) => {
    try {
      check(value);
    } catch (error) {
      context.addIssue(`is wrong: ${messageOf(error).slice(0, -1)}`);
    }
  };
}

function listable(field: keyof RealmAddresses): Refinement<unknown> {
  return acceptedBy((value) =>
    checkAddresses({ address: "", localAddress: "", localSubnets: [], [field]: value })
  );
}

const log = z.object({
  level: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info")
    .describe(`The least that is logged: ${LOG_LEVELS.join(", ")}.`),
  format: z.enum(LOG_FORMATS, "must be text or json").default("text")
    .describe("text, or json for one object a line."),
});

const database = z.object({
  url: text.default("").describe(
    "A Postgres server, as postgres://user:password@host:5432/database. DATABASE_URL sets it too.\n" +
      "Empty: the embedded database, in the state folder.",
  ),
  port: wholeNumber(0, MAX_PORT).default(0)
    .describe("The embedded database's port, always on loopback. 0: any free one."),
});

const realm = z.object({
  id: wholeNumber(1, MAX_REALM_ID).default(1).describe(
    "Realms that share a database need an id and a name each.",
  ),
  name: z.string("must be one line of 1 to 32 characters").trim().regex(/^\P{Cc}+$/u).max(32)
    .default("Mangosaur").describe("What the realm list shows."),
  type: z.enum(REALM_TYPES, "must be pve (a normal realm), pvp, rp or rppvp").default("pve").describe(
    "pve (a normal realm), pvp, rp or rppvp, as the realm list shows it.\n" +
      "With pvp and rppvp, players can be attacked by the other side everywhere but in their own side's zones.",
  ),
  content: z.enum(["auto", "starter", "imported"], "must be auto, starter or imported").default("auto")
    .describe(
      "What the realm runs: starter (the valley), imported, or auto (the imported content, once there is one).\n" +
        "Each has a realm and characters of its own.",
    ),
  address: text.superRefine(listable("address")).default("").describe(
    "The host name or IPv4 address that players dial, with no port.\n" +
      "Empty: the address at which each client reached the logon server.",
  ),
  local_address: text.superRefine(listable("localAddress")).default("")
    .describe("The address for clients in local_subnets. Empty: the same as for all others."),
  local_subnets: texts.superRefine(listable("localSubnets")).default([])
    .describe('Such as ["192.168.1.0/24"]. Empty: loopback and all private networks.'),
});

const auth = z.object({ bind, port: port.default(3724).describe("The logon server's port.") });

const world = z.object({
  bind,
  port: port.default(8085).describe("The game server's port."),
  logout_seconds: wholeNumber(0, 600).default(20).describe("How long logging out takes."),
  creatures_attack: z.boolean("must be true or false, with no quotes").default(true)
    .describe("false: creatures wander and fight back, but start no fight."),
  mail_delay_seconds: wholeNumber(0, 86_400).default(3600).describe(
    "How long a player's letter is under way.",
  ),
  announce_events: z.boolean("must be true or false, with no quotes").default(false).describe(
    "Whether every player is told when a world event begins.",
  ),
  auction_bot_lots: wholeNumber(0, 20_000).default(0)
    .describe("Above 0, a bot keeps this many lots in each auction house, and buys what is cheap."),
  charter_signatures: wholeNumber(0, 9).default(9)
    .describe("How many others must sign a guild's charter. With 0, a guild needs no charter."),
  scale_dungeons: z.boolean("must be true or false, with no quotes").default(false)
    .describe("true: the creatures of dungeons and raids are weaker for a small party, in proportion."),
  honor_min_kills: wholeNumber(1, 1000).default(15)
    .describe("How many honorable kills in a week it takes to earn rank points."),
  keep_deleted_days: wholeNumber(0, 3650).default(0)
    .describe("How long a deleted character can be restored, before it is purged. 0: for good."),
  motd: lines.default("Welcome to Mangosaur.").describe("The message of the day."),
  player_limit: wholeNumber(0, 20_000).default(0)
    .describe("How many accounts may be connected before players must queue. Staff never do. 0: any number."),
  trade_log_days: wholeNumber(0, 36_500).default(90)
    .describe("For how long trades, mail and auction sales stay in the log. 0: for good."),
});

function rate(description: string): z.ZodDefault<z.ZodNumber> {
  return z.number("must be a number from 0 to 1000, such as 2 or 1.5, with no quotes").min(0).max(1000)
    .default(1)
    .describe(description);
}

const rates = z.object({
  experience: rate("Multiplies all experience."),
  experience_kill: rate("Multiplies that of kills once more."),
  experience_quest: rate("Likewise for quests."),
  experience_explore: rate("Likewise for discoveries."),
  money: rate("Multiplies the money in loot and in quests' rewards."),
  drop: rate(
    "Multiplies the chance of each drop. As in CMaNGOS, a loot group still yields one item at most,\nat its own chances.",
  ),
  drop_poor: rate("Multiplies the chance of grey items once more."),
  drop_normal: rate("Likewise for white items."),
  drop_uncommon: rate("Likewise for green items."),
  drop_rare: rate("Likewise for blue items."),
  drop_epic: rate("Likewise for purple items."),
  drop_legendary: rate("Likewise for orange items."),
  drop_artifact: rate("Likewise for artifacts."),
  drop_quest: rate("Likewise for what drops only for a quest, whatever its colour."),
  drop_referenced: rate("Likewise for a roll on a shared loot table."),
});

const bridge = z.object({
  bind,
  port: port.default(8086).describe("The port of the agents' HTTP and WebSocket API."),
  auth: hostAndPort.default("").describe("HOST:PORT of a logon server elsewhere. Empty: this realm's."),
  world: hostAndPort.default("").describe(
    "HOST:PORT of that server's world. Empty: what its realm list says, if that is on the same host.",
  ),
  realm: text.default("").describe("Which of that server's realms to play on. Empty: the first one online."),
  accounts: texts.default([]).describe("The accounts that agents may play. Empty: all."),
  secret: secret
    .describe("The operator's secret. Empty: one is generated, as bridge.secret in the state folder."),
  audit_dir: text.default("")
    .describe("Where agents' actions and events are recorded. Empty: audit, in the state folder."),
});

const portal = z.object({
  bind,
  port: port.default(8080).describe("The port of the players' web site."),
  title: text.default("").describe("The name at the top of its pages. Empty: realm.name."),
  registration: z.enum(REGISTRATION_MODES, "must be open, invitation or closed").default("open").describe(
    "Who may make an account there: open, invitation or closed. `admin portal registration` overrides it.",
  ),
  registrations_per_hour: wholeNumber(1, 100_000).default(10).describe(
    "How many accounts one address may make.",
  ),
  trusted_proxies: texts.superRefine(acceptedBy(proxyList)).default([]).describe(
    'Addresses or subnets whose X-Forwarded-For, -Proto and -Host are believed, such as ["127.0.0.1"].',
  ),
  realmlist: text.default("").describe(
    "What players are told to put into realmlist.wtf. Empty: the realm's address, or else the portal's own host.",
  ),
});

const control = z.object({
  bind: bind.describe(
    "Where auth and world take the admin's commands, and serve metrics. It is plain HTTP: keep it on loopback,\n" +
      "or on a network that you trust.",
  ),
  auth_port: wholeNumber(0, MAX_PORT).default(CONTROL_PORTS.auth)
    .describe("Auth's port. If this default is taken, or with 0, any free one is used."),
  world_port: wholeNumber(0, MAX_PORT).default(CONTROL_PORTS.world).describe("The world's, likewise."),
  secret: secret.describe(
    "The operator's secret. Empty: one is generated, as control.secret in the state folder.",
  ),
  metrics_secret: secret
    .describe("It opens only /metrics. Empty: one is generated, as metrics.secret in the state folder."),
});

const inspector = z.object({
  port: wholeNumber(0, MAX_PORT).default(0)
    .describe("The port of the page that shows bots and agents, always on loopback. 0: there is none."),
});

const bots = z.object({
  count: wholeNumber(0, MAX_BOTS).default(0)
    .describe(`How many bots play on the realm, at most ${MAX_BOTS}. They run wherever the bridge does.`),
  battling: wholeNumber(0, MAX_BOTS).default(0)
    .describe("How many of those bots queue for battlegrounds, again and again. They level while they wait."),
});

const backup = z.object({
  every_hours: z.number("must be a number from 0 to 8760, with no quotes").min(0).max(8760).default(24)
    .describe("How often `serve` backs the database up, where it runs the world. 0: never."),
  keep: wholeNumber(1, 1000).default(7).describe("How many of those backups are kept, from the newest."),
  dir: text.default("").describe("Their folder, best on another disk. Empty: backups, in the state folder."),
});

const plugins = z.object({
  enabled: z.boolean("must be true or false, with no quotes").default(true).describe(
    "false: no plugin runs. What they have stored is kept.",
  ),
  overrun_ms: wholeNumber(10, 60_000).default(1000)
    .describe("A plugin whose call takes longer than this in real time is disabled."),
});

export const settingsSchema = z.object({
  data_dir: text.default("").describe(
    "Where extracted tables, terrain and navigation data are kept. Once filled, it may be read-only.\n" +
      "Empty: data, in the state folder.",
  ),
  log: log.prefault({}),
  database: database.prefault({}),
  realm: realm.prefault({}),
  auth: auth.prefault({}),
  world: world.prefault({}),
  rates: rates.prefault({}),
  bridge: bridge.prefault({}),
  portal: portal.prefault({}),
  control: control.prefault({}),
  inspector: inspector.prefault({}),
  bots: bots.prefault({}),
  backup: backup.prefault({}),
  plugins: plugins.prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;

/** A relative one starts from the settings file that gives it, or else from where the command was typed. */
export const PATH_SETTINGS: readonly string[] = ["data_dir", "bridge.audit_dir", "backup.dir"];

/** Each setting by its full name, such as `world.port`. */
export const SETTINGS: ReadonlyMap<string, z.ZodDefault> = new Map(leavesOf(settingsSchema, ""));

function leavesOf(section: z.ZodObject, prefix: string): [string, z.ZodDefault][] {
  return Object.entries(section.shape).flatMap(([name, schema]) =>
    schema instanceof z.ZodPrefault
      ? leavesOf(schema.unwrap() as z.ZodObject, `${name}.`)
      : [[prefix + name, schema]]
  );
}
