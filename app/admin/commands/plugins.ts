import { existsSync } from "node:fs";
import { UserError } from "../../../lib/errors.ts";
import { printable } from "../../../lib/log.ts";
import { columns, counted } from "../../../lib/words.ts";
import {
  DISABLE_PLUGIN,
  ENABLE_PLUGIN,
  INSTALL_PLUGIN,
  LIST_PLUGINS,
  RELOAD_PLUGIN,
  UNINSTALL_PLUGIN,
} from "../../../world/control/plugin_routes.ts";
import { CAPABILITIES, type Capability } from "../../../world/plugins/contract/manifest.ts";
import type { PluginInfo } from "../../../world/plugins/desk.ts";
import { readPluginFile } from "../../plugins/files.ts";
import { typedPath } from "../../settings/load.ts";
import { type AdminCommands, type Reply, table } from "../command.ts";

const GRANT = [
  "--grant <capability>",
  "allow raw-sql, which no plugin gets unless it is named here",
] as const;

interface GrantFlags {
  readonly grant?: Capability;
}

export const pluginCommands: AdminCommands = (parent, act) => {
  const plugins = parent.command("plugins").description(
    "Write, test and run plugins. All but new and test need the realm running.",
  );

  plugins.command("list")
    .description("List the plugins, bundled and installed.")
    .action(act(async (admin) => {
      const result = await admin.world(LIST_PLUGINS, {});
      const rows = result.map((
        { name, isEnabled, path, capabilities, description },
      ) => [
        name,
        isEnabled ? "enabled" : "disabled",
        path ? "installed" : "bundled",
        capabilities.join(", "),
        description,
      ]);
      const causes = result.flatMap(({ name, cause }) =>
        cause ? `The world has disabled ${name}. ${printable(cause)}` : []
      );
      return {
        result,
        text: [table(["NAME", "STATE", "FROM", "MAY USE", "DOES"], rows, ""), ...causes].join("\n"),
      };
    }));

  plugins.command("new")
    .description("Make a folder with a plugin and its test, to start from.")
    .argument("<folder>", "its last part is the plugin's name")
    .option("--from <name>", "the bundled plugin to copy", "hello")
    .action(act(async (_, typed: string, { from }: { from: string }) => {
      const result = (await import("../../plugins/scaffold.ts")).scaffold(typedPath(typed), from);
      const next = [["Try it:", `deno task admin plugins test ${typed}`], [
        "Run it:",
        `deno task admin plugins install ${typed}`,
      ]];
      return { result, text: `Made ${result.file}, and a test beside it.\n${columns(next)}` };
    }));

  plugins.command("test")
    .description("Run a plugin's tests, each in a private world.")
    .argument("<path>", "its folder, or its file")
    .action(act(async (admin, typed: string) => {
      const { testPlugin } = await import("../../plugins/test_run.ts");
      const result = await testPlugin(admin.setup, typedPath(typed));
      const tested = result.files.length > 0
        ? "and its tests pass"
        : "and has no tests (*_test.ts) beside it";
      return { result, text: `${result.name} loads, ${tested}.` };
    }));

  plugins.command("install")
    .description("Install and enable a plugin, or upgrade the one of its name.")
    .argument("<path>", "its folder, or its file")
    .option(...GRANT)
    .action(act(async (admin, typed: string, { grant }: GrantFlags) => {
      const file = await readPluginFile(typedPath(typed));
      return describe(
        await admin.world(INSTALL_PLUGIN, { file, grants: grant && [grant] }),
        "is installed and running",
      );
    }));

  plugins.command("reload")
    .description("Load a plugin again from the file that it was installed from.")
    .argument("<name>")
    .option(...GRANT)
    .action(act(async (admin, name: string, { grant }: GrantFlags) => {
      const path = (await admin.world(LIST_PLUGINS, {})).find((each) => each.name === name)?.path;
      if (path && !(path.endsWith(".ts") && existsSync(path))) {
        throw new UserError(
          `${name} came from ${printable(path)}, which is not here. Install it from where it is now.`,
        );
      }
      const file = path ? await readPluginFile(path) : undefined,
        result = await admin.world(RELOAD_PLUGIN, { name, file, grants: grant && [grant] });
      return describe(
        result,
        result.isEnabled ? "is reloaded and running" : "is reloaded, and stays disabled",
      );
    }));

  plugins.command("enable")
    .description("Start a plugin, now and at each start of the realm.")
    .argument("<name>")
    .action(
      act(async (admin, name: string) => describe(await admin.world(ENABLE_PLUGIN, { name }), "is running")),
    );

  plugins.command("disable")
    .description("Stop a plugin, and take what it has added out of the world.")
    .argument("<name>")
    .action(act(async (admin, name: string) => ({
      result: await admin.world(DISABLE_PLUGIN, { name }),
      text: `${name} is disabled. Its stored values are kept.`,
    })));

  plugins.command("uninstall")
    .description("Remove a plugin, and all that it has added. A bundled one is still listed.")
    .argument("<name>")
    .option("--purge", "drop its stored values too")
    .action(act(async (admin, name: string, { purge }: { purge?: boolean }) => {
      const result = await admin.world(UNINSTALL_PLUGIN, { name, purge }), removed = holdingsOf(result);
      const values = purge
        ? "Its stored values are dropped."
        : "Its stored values are kept, and --purge drops them.";
      return { result, text: `${name} is uninstalled${removed && `, with ${removed}`}. ${values}` };
    }));
};

function describe(result: PluginInfo, state: string): Reply {
  const { name, version, capabilities } = result, added = holdingsOf(result);
  const powers = columns(capabilities.map((each) => [`  ${each}`, CAPABILITIES[each]]));
  const lines = [
    `${[name, version].filter(Boolean).join(" ")} ${state}.`,
    powers ? `It may:\n${powers}` : "It has no capabilities.",
    added && `It has added ${added}.`,
  ];
  return { result, text: lines.filter(Boolean).join("\n") };
}

function holdingsOf({ owns: { creatures, wares } }: PluginInfo): string {
  const spawns = creatures.flatMap(({ spawns }) => spawns);
  const all = [[creatures, "creature template"], [spawns, "spawn"], [wares, "vendor list"]] as const;
  return all.flatMap(([{ length }, noun]) => length > 0 ? counted(length, noun) : []).join(", ");
}
