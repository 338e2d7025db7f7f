/** A realm that runs plugins, with short ways to write and install one. */
import { sleep } from "../../lib/clock.ts";
import { Level } from "../../lib/access.ts";
import { CAPABILITIES, type Capability } from "../../world/plugins/contract/manifest.ts";
import type { PluginOptions } from "../../world/plugins/desk.ts";
import { Sandbox } from "../../world/plugins/sandbox/sandbox.ts";
import { withoutTypes } from "../../world/plugins/source.ts";
import { type Agent, type AgentOptions, LONGEST_PLAY_MS, startStage } from "./agent.ts";
import type { RealmOptions, TestRealm } from "./realm.ts";

const UNGRANTED = Object.keys(CAPABILITIES).filter((name) => name !== "raw-sql") as Capability[];

// The engine is compiled in real time, during which a virtual clock would run away.
await Sandbox.create();

/** Its file is `NAME.ts`, and the body begins on line 3. */
export function pluginFile(body: string, name: string = "trial", capabilities: Capability[] = UNGRANTED) {
  const lines = [
    'import { addWares, after, command, defineCreature, every, isPlayer, on, sql, world } from "mangosaur";',
    `export const manifest = ${JSON.stringify({ name, description: "A trial.", capabilities })};`,
    body.trim(),
  ];
  return { path: `/plugins/${name}.ts`, code: withoutTypes(`${name}.ts`, lines.join("\n")) };
}

export interface Bench {
  readonly realm: TestRealm;
  /** Each line as `level plugin: text`. */
  readonly log: string[];
  enter(options?: AgentOptions): Promise<Agent>;
  install(...file: Parameters<typeof pluginFile>): Promise<unknown>;
  wait(seconds: number): Promise<void>;
  /** Gives a command as the admin does. */
  order(line: string, on?: Agent): Promise<string>;
}

type Options = Omit<RealmOptions, "plugins"> & { readonly plugins?: Partial<PluginOptions> };

export function withPlugins({ plugins, settings, ...options }: Options, log: string[]): RealmOptions {
  return {
    ...options,
    settings: { logoutSeconds: 0, mailDelaySeconds: 0, ...settings },
    plugins: {
      overrunMs: Infinity,
      onLog: ({ level, plugin, text }) => log.push(`${level} ${plugin}: ${text}`),
      ...plugins,
    },
  };
}

/** The clock runs by itself meanwhile: `play` awaits, and never advances it. */
export function pluginTest(name: string, options: Options, play: (bench: Bench) => Promise<void>): void {
  Deno.test(name, async () => {
    const log: string[] = [];
    await using stage = await startStage(withPlugins(options, log));
    const { realm, clock } = stage;
    await clock.run(
      play({
        realm,
        log,
        enter: (options = {}) => stage.addAgent({ allowGm: true, ...options }),
        install: async (...file) => await realm.server.plugins!.install(pluginFile(...file)),
        wait: (seconds) => sleep(clock, 1000 * seconds),
        async order(line, on): Promise<string> {
          const actor = { name: "operator", level: Level.CONSOLE, on: on?.state.self.name };
          const { ok, lines } = await realm.server.command(line, actor);
          if (!ok) throw new Error(lines.join("\n"));
          await sleep(clock, 500);
          return lines.join("\n");
        },
      }),
      LONGEST_PLAY_MS,
    );
  });
}

export function lastHeard({ state }: Agent): string | undefined {
  return state.chat.at(-1)?.message;
}

export function allHeard({ state }: Agent): string {
  return state.chat.map(({ message }) => message).join("\n");
}

/** Types a command, and gives the last line of its answer. */
export async function commanded(agent: Agent, line: string): Promise<string | undefined> {
  await agent.sdk.say(line);
  await sleep(agent.clock, 500);
  return lastHeard(agent);
}

export async function relog({ sdk, state, clock }: Agent): Promise<void> {
  const { name } = state.self;
  await sdk.logout();
  await sdk.createSession({ character: name });
  await sleep(clock, 500);
}
