/** The module `mangosaur/testing`. `plugins test` names the plugin and the valley's folder as arguments. */
import type { Sdk } from "../../bridge/sdk/mod.ts";
import { openClientData } from "../../data/client/open.ts";
import type { ClientData } from "../../data/client/tables.ts";
import { starterContent } from "../../data/starter/content.ts";
import { sleep } from "../../lib/clock.ts";
import { DAY_MS } from "../../lib/time.ts";
import { Level } from "../../world/kernel/operators.ts";
import { GRANTED_BY_NAME } from "../../world/plugins/contract/manifest.ts";
import { Stage } from "../lab/stage.ts";
import { readPluginFile } from "./files.ts";

export { CREATURES, ITEMS, QUESTS } from "../../data/starter/ids.ts";

const LONGEST_TEST_MS = DAY_MS;

export interface TestOptions {
  /** When the world starts, such as `2027-01-02T12:00Z`. */
  readonly date?: string;
  readonly seed?: number;
}

export interface TestWorld {
  /** A new character, played through the SDK. It is a human warrior unless told otherwise. */
  enter(
    character?: { readonly name?: string; readonly race?: string; readonly class?: string },
  ): Promise<Sdk>;
  /** Lets game time pass. */
  wait(seconds: number): Promise<void>;
  /** Gives a command as the admin does, on a character if one is named: a plugin's, or a game master's. */
  command(line: string, on?: Sdk): Promise<string>;
  /** The last 200 lines of its chat box. */
  heardBy(player: Sdk): readonly string[];
  /** What the plugin has logged. */
  readonly log: readonly string[];
}

let valley: Promise<ClientData> | undefined;

/** Declares a test in a world of its own, where the plugin runs. Any fault of the plugin's fails it. */
export function test(
  name: string,
  play: (world: TestWorld) => Promise<void>,
  options: TestOptions = {},
): void {
  Deno.test(name, async () => {
    const [path, folder] = Deno.args;
    if (!folder) throw new Error("Run this with `deno task admin plugins test PATH`.");
    const log: string[] = [],
      faults: string[] = [],
      unixMs = options.date === undefined ? undefined : Date.parse(options.date);
    if (Number.isNaN(unixMs)) throw new Error(`${options.date} is no date such as 2027-01-02T12:00Z.`);
    const stage = await Stage.open({
      // A plugin replaces tables of its world's content.
      content: { ...starterContent() },
      clientData: await (valley ??= openClientData(folder)),
      seed: options.seed ?? 1,
      unixMs,
      plugins: {
        overrunMs: Infinity,
        onLog: ({ level, text }) => (level === "info" ? log : faults).push(text),
      },
    });
    try {
      const { plugins } = stage.server;
      await plugins!.warmUp();
      await stage.clock.run(plugins!.install(await readPluginFile(path), GRANTED_BY_NAME));
      await stage.clock.run(play(worldOn(stage, log)), LONGEST_TEST_MS);
    } finally {
      await stage.close();
      // A fault is likely the cause of whatever else failed.
      // deno-lint-ignore no-unsafe-finally
      if (faults.length > 0) throw new Error(faults.join("\n"));
    }
  });
}

function worldOn(stage: Stage, log: readonly string[]): TestWorld {
  return {
    log,
    async enter({ name = "Tess", race = "human", class: calling = "warrior" } = {}): Promise<Sdk> {
      return await stage.enter(await stage.lease(name, true), { name, race, class: calling });
    },
    wait: (seconds) => sleep(stage.clock, 1000 * seconds),
    async command(line, on): Promise<string> {
      const actor = { name: "test", level: Level.CONSOLE, on: on?.state.self.name };
      const { ok, lines } = await stage.server.command(line, actor);
      if (!ok) throw new Error(lines.join("\n"));
      return lines.join("\n");
    },
    heardBy: (player) => player.state.chat.map(({ message }) => message),
  };
}
