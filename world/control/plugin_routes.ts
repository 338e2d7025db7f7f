/** The routes for a world's plugins. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { line } from "../../lib/control/fields.ts";
import { answer, handle, type Handled, Refusal, route } from "../../lib/control/route.ts";
import { LIMITS } from "../plugins/contract/limits.ts";
import { GRANTED_BY_NAME } from "../plugins/contract/manifest.ts";
import type { PluginDesk, PluginInfo } from "../plugins/desk.ts";

const MAX_PATH_LENGTH = 4096;
/** JSON takes up to six bytes for one. */
const maxBodyBytes = 7 * LIMITS.sourceBytes;

const name = line("A plugin's name", 100);
const file = z.strictObject({ path: line("A path", MAX_PATH_LENGTH), code: z.string() });
const grants = z.array(z.enum(GRANTED_BY_NAME, `Only ${GRANTED_BY_NAME.join(", ")} is granted by name.`)).max(
  10,
).default([]);
const changing = { method: "POST", level: Level.ADMINISTRATOR, answer: answer<PluginInfo>() } as const;
const byName = {
  ...changing,
  input: z.strictObject({ name }),
  audit: ({ name }: { name: string }) => ({ targets: [name] }),
};

export const LIST_PLUGINS = route({
  method: "GET",
  path: "/plugins",
  level: Level.ADMINISTRATOR,
  summary: "Lists the plugins, with what each may do and what it has added to the world.",
  input: z.strictObject({}),
  answer: answer<PluginInfo[]>(),
});

export const INSTALL_PLUGIN = route({
  ...changing,
  maxBodyBytes,
  path: "/plugins/install",
  summary: "Installs and enables `{ path, code }`, which is JavaScript, in place of any plugin of its name.",
  input: z.strictObject({ file, grants }),
  audit: ({ file, grants }) => ({ targets: [file.path], detail: grants.join(", ") }),
});

export const RELOAD_PLUGIN = route({
  ...changing,
  maxBodyBytes,
  path: "/plugins/reload",
  summary: "Loads a plugin afresh, from a newer file if one is given.",
  input: z.strictObject({ name, file: file.optional(), grants }),
  audit: ({ name, grants }) => ({ targets: [name], detail: grants.join(", ") }),
});

export const ENABLE_PLUGIN = route({ ...byName, path: "/plugins/enable", summary: "Starts a plugin." });
export const DISABLE_PLUGIN = route({ ...byName, path: "/plugins/disable", summary: "Stops a plugin." });

export const UNINSTALL_PLUGIN = route({
  ...changing,
  path: "/plugins/uninstall",
  summary: "Removes a plugin and all that it has added, and with `purge` its stored values too.",
  input: z.strictObject({ name, purge: z.boolean().default(false) }),
  audit: ({ name, purge }) => ({ targets: [name], detail: purge ? "purge" : "" }),
});

export function pluginRoutes(found: PluginDesk | undefined): Handled[] {
  const desk = (): PluginDesk => {
    if (found) return found;
    throw new Refusal(409, "This realm runs no plugins, since its setting plugins.enabled is false.");
  };
  return [
    handle(LIST_PLUGINS, () => desk().list()),
    handle(INSTALL_PLUGIN, ({ file, grants }) => desk().install(file, grants)),
    handle(RELOAD_PLUGIN, ({ name, file, grants }) => desk().reload(name, file, grants)),
    handle(ENABLE_PLUGIN, ({ name }) => desk().enable(name)),
    handle(DISABLE_PLUGIN, ({ name }) => desk().disable(name)),
    handle(UNINSTALL_PLUGIN, ({ name, purge }) => desk().uninstall(name, purge)),
  ];
}
