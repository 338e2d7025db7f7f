/** Plugins' chat commands. Each plugin has the first words of its commands to itself. */
import {
  addCommands,
  command,
  isCommandWord,
  optional,
  refuse,
  removeCommands,
  text,
} from "../../features/gm/api.ts";
import type { World } from "../../kernel/world.ts";
import { handleOf } from "../contract/call.ts";
import { LIMITS } from "../contract/limits.ts";
import { harmless } from "../contract/lookups.ts";
import type { Plugin } from "./plugin.ts";
import { CALLBACK } from "./requests.ts";

export function offerCommands(world: World, plugins: readonly Plugin[], undo: DisposableStack): void {
  for (const plugin of plugins) {
    addCommands(
      world,
      [...plugin.declarations.commands].map(([name, { help, level, trace }]) =>
        command({
          name,
          help,
          level,
          args: { text: optional(text) },
          run(call, { text = "" }): void {
            const player = call.body;
            if (!plugin.hasFuelToSpare) refuse("That plugin is too busy just now.");
            const reply = plugin.attempt(
              plugin.begin("acting", player),
              [CALLBACK, `.${name}`, handleOf(player), text],
              trace,
            ) ??
              refuse(
                `The plugin ${plugin.manifest.name} failed, and nothing was changed. The server's log says why.`,
              );
            if (reply) call.say(harmless(world, reply.slice(0, LIMITS.textCharacters)));
          },
        })
      ),
    );
    undo.defer(() => firstWordsOf(plugin).forEach((word) => removeCommands(world, word)));
  }
}

/** A first word of the plugin's that the game or another plugin has. */
export function takenWord(world: World, plugin: Plugin, replaced: Plugin | undefined): string | undefined {
  const own = replaced ? firstWordsOf(replaced) : [];
  return firstWordsOf(plugin).find((word) => isCommandWord(world, word) && !own.includes(word));
}

function firstWordsOf({ declarations }: Plugin): string[] {
  return [...declarations.commands.keys()].map((name) => name.split(" ")[0]);
}
