/** Where settings come from. No message quotes a value, which may be a secret. */
import { dirname } from "node:path";
import { parse, TomlError } from "smol-toml";
import { UserError } from "../../lib/errors.ts";
import { printable } from "../../lib/log.ts";
import { readTextFile } from "../../lib/text_file.ts";
import { nearest } from "./nearest.ts";
import { SETTINGS } from "./schema.ts";

export const MAX_FILE_BYTES = 1_000_000;
const MAX_KEY_CHARS = 100;
const PREFIX = "MANGOSAUR_";
/** Variables of ours that are no settings. */
const OTHER_VARIABLES = ["state_dir", "account_password"];
const SECTIONS = new Set([...SETTINGS.keys()].flatMap((key) => key.split(".").slice(0, -1)));
const TRUTH = new Map([["true", true], ["1", true], ["false", false], ["0", false]]);

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Given {
  readonly key: string;
  readonly value: unknown;
  /** Such as `in /games/mangosaur.toml`. */
  readonly origin: string;
  /** Where a relative path starts. */
  readonly folder: string;
}

function variableOf(key: string): string {
  return PREFIX + key.toUpperCase().replace(".", "__");
}

export async function fromFile(path: string): Promise<Given[]> {
  const origin = `in ${path}`, table = parseToml(await readTextFile(path, MAX_FILE_BYTES), path);
  return flatten(table, "").map(([key, value]) => ({
    key: known(key, origin),
    value,
    origin,
    folder: dirname(path),
  }));
}

export function fromEnvironment(environment: Environment, folder: string): Given[] {
  const given: Given[] = [], { DATABASE_URL: url } = environment;
  if (url) given.push({ key: "database.url", value: url, origin: "from DATABASE_URL", folder });
  for (const [name, text = ""] of Object.entries(environment)) {
    const key = name.slice(PREFIX.length).toLowerCase().replaceAll("__", ".");
    if (!name.startsWith(PREFIX) || OTHER_VARIABLES.includes(key)) continue;
    if (!SETTINGS.has(key)) {
      const meant = variableOf(nearestKey(key, OTHER_VARIABLES));
      throw new UserError(`The environment variable ${shown(name)} is not a setting. Did you mean ${meant}?`);
    }
    given.push({ key, value: valueOf(key, text), origin: `from ${name}`, folder });
  }
  return given;
}

export function fromFlags(pairs: readonly string[], folder: string, origin: string = "from --set"): Given[] {
  return pairs.map((pair) => {
    const [key, ...rest] = pair.split("=");
    if (rest.length === 0) throw new UserError("--set takes KEY=VALUE, such as --set world.port=8095.");
    return { key: known(key, origin), value: valueOf(key, rest.join("=")), origin, folder };
  });
}

export function parseToml(text: string, path: string): object {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = /\u00A0|\r./.test(text.split("\n")[error.line - 1] ?? "")
      ? "it holds a no-break space or an old Mac line end, so type it again"
      : error.message.split("\n")[0].replace("Invalid TOML document: ", "");
    throw new UserError(
      `Line ${error.line} of ${path} is not TOML: ${cause}. Write settings as name = "text", name = 5 or ` +
        `name = true, each once; a Windows path in single quotes, as 'C:\\games'; and # before a comment.`,
    );
  }
}

function flatten(table: object, prefix: string): [string, unknown][] {
  return Object.entries(table).flatMap(([name, value]): [string, unknown][] => {
    const key = prefix + name, isTable = typeof value === "object" && !Array.isArray(value);
    const isSection = isTable && !prefix && (SECTIONS.has(key) || Object.keys(value).length > 0);
    return isSection ? flatten(value, `${key}.`) : [[key, value]];
  });
}

function known(key: string, origin: string): string {
  if (SETTINGS.has(key)) return key;
  const advice = SECTIONS.has(key)
    ? `It is a section, written [${key}], with settings such as ${
      [...SETTINGS.keys()].find((each) => each.startsWith(key))
    }.`
    : `Did you mean ${nearestKey(key)}?`;
  throw new UserError(`There is no setting "${shown(key)}" (${origin}). ${advice}`);
}

function nearestKey(key: string, others: readonly string[] = []): string {
  const names = [...SETTINGS.keys(), ...others];
  // As in MANGOSAUR_WORLD_PORT, where one underscore stands for two.
  const isSpeltAlike = (name: string): boolean => name.replace(".", "_") === key.replace(".", "_");
  return names.find(isSpeltAlike) ?? nearest(key.slice(0, MAX_KEY_CHARS), names);
}

function shown(key: string): string {
  return printable(key.slice(0, MAX_KEY_CHARS));
}

/** Text as the type of the setting's default. What does not fit stays text, for the schema to refuse. */
function valueOf(key: string, text: string): unknown {
  const example = SETTINGS.get(key)?.def.defaultValue, word = text.trim();
  if (Array.isArray(example)) return word.split(",").map((item) => item.trim()).filter(Boolean);
  if (typeof example === "number") return /^\d+(\.\d+)?$/.test(word) ? Number(word) : word;
  if (typeof example === "boolean") return TRUTH.get(word.toLowerCase()) ?? word;
  return word;
}
