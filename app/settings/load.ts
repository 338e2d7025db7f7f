/** Defaults, then the file, then the environment, then flags. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { PATH_SETTINGS, SETTINGS, type Settings, settingsSchema } from "./schema.ts";
import { type Environment, fromEnvironment, fromFile, fromFlags, type Given } from "./sources.ts";

const DEFAULT_FILE = "mangosaur.toml";
export const DEFAULT_STATE_DIR = ".mangosaur";

export interface SettingsFlags {
  /** False for no file at all. */
  readonly config?: string | false;
  readonly stateDir?: string;
  readonly set?: readonly string[];
  readonly bots?: string;
}

/** Every path in it is absolute. */
export interface Setup {
  readonly stateDir: string;
  readonly settings: Settings;
}

/** Where the command was typed: `deno task` has moved to the repository's root since. */
export function typedIn(environment: Environment = Deno.env.toObject()): string {
  return environment.INIT_CWD || Deno.cwd();
}

/** A path from the command line, made absolute. */
export function typedPath(typed: string): string {
  return resolve(typedIn(), typed);
}

export async function loadSetup(
  flags: SettingsFlags,
  environment: Environment = Deno.env.toObject(),
): Promise<Setup> {
  const folder = typedIn(environment), named = flags.stateDir || environment.MANGOSAUR_STATE_DIR;
  const stateDir = named ? resolve(folder, named) : resolve(DEFAULT_STATE_DIR);
  const file = flags.config ?? (existsSync(DEFAULT_FILE) && resolve(DEFAULT_FILE));
  const settings = merge([
    ...(file === false ? [] : await fromFile(resolve(folder, file))),
    ...fromEnvironment(environment, folder),
    ...fromFlags(flags.set ?? [], folder),
    ...(flags.bots === undefined ? [] : fromFlags([`bots.count=${flags.bots}`], folder, "from --bots")),
  ]);
  settings.data_dir ||= join(stateDir, "data");
  settings.bridge.audit_dir ||= join(stateDir, "audit");
  settings.backup.dir ||= join(stateDir, "backups");
  return { stateDir, settings };
}

function merge(all: readonly Given[]): Settings {
  const tree: Record<string, unknown> = {};
  for (const given of all) {
    const [section, name] = given.key.split("."), value = checked(given);
    tree[section] = name ? { ...tree[section] as object, [name]: value } : value;
  }
  return settingsSchema.parse(tree);
}

function checked({ key, value, origin, folder }: Given): unknown {
  const { error } = SETTINGS.get(key)!.safeParse(value);
  if (error) throw new UserError(`The setting ${key} (${origin}) ${error.issues[0].message}.`);
  return value && PATH_SETTINGS.includes(key) ? resolve(folder, String(value)) : value;
}
