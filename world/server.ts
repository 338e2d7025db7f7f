/** The world server: a simulation, with the lobby, the clock and the store around it. */
import type { Geography } from "../data/client/geography.ts";
import type { Content } from "../data/content/content.ts";
import { WireError } from "../lib/bytes.ts";
import { type Clock, every } from "../lib/clock.ts";
import { logger, throttledWarnings } from "../lib/log.ts";
import type { Address, Link, Network, Peer } from "../lib/net/network.ts";
import { Places } from "../lib/net/subscribers.ts";
import { AWAIT_COMMIT, type CommandInfo, listCommands } from "./features/gm/api.ts";
import { mustRename } from "./features/gm_commands/api.ts";
import { guildOf, isGuildMaster } from "./features/guilds/api.ts";
import { GAME } from "./game.ts";
import type { Actor, CommandResult } from "./kernel/operators.ts";
import type { WorldSettings } from "./kernel/ports.ts";
import { type Input, Simulation } from "./kernel/simulation.ts";
import type { Feature } from "./kernel/world.ts";
import { Absences } from "./net/absences.ts";
import { Admission } from "./net/admission.ts";
import { CharacterScreen } from "./net/character_screen.ts";
import { Connection } from "./net/connection.ts";
import { type Doer, doer, ErrandRunner } from "./net/errand_runner.ts";
import type { AccountDirectory } from "./net/handshake.ts";
import type { Lobby, Seat } from "./net/lobby.ts";
import { pruneMoveLog } from "./net/move_pruning.ts";
import { OperatorDesk } from "./net/operator_desk.ts";
import { SaveQueue } from "./net/save_queue.ts";
import { TickMeter } from "./net/tick_meter.ts";
import { Ticker } from "./net/ticker.ts";
import type { PluginDesk, PluginOptions } from "./plugins/desk.ts";
import { opcodeName } from "./protocol/opcodes.ts";
import type { CharacterStore, LeaseLostError } from "./store/store.ts";

export interface WorldServerOptions {
  readonly network: Network;
  readonly clock: Clock;
  readonly address: Address;
  readonly content: Content;
  readonly geography: Geography;
  readonly settings: WorldSettings;
  readonly seed: number;
  readonly accounts: AccountDirectory;
  readonly store: CharacterStore;
  /** The whole game, unless given. */
  readonly features?: readonly Feature[];
  /** Each is made by `doer`. An errand that has none fails. */
  readonly errands?: readonly Doer[];
  /** Without it there are no plugins, and what they have stored is left as it is. */
  readonly plugins?: PluginOptions;
  /** Nothing more can be saved, so the process should end at once. */
  onLeaseLost(error: LeaseLostError): void;
  /** Hears of faults in our own code, besides the log. */
  onFault?(error: unknown): void;
  /** Hears each tick's inputs, from which that tick can be run again. */
  onTick?(inputs: readonly Input[]): void;
  /** Sorts each tick's inputs, which are otherwise taken as they came. */
  inputOrder?(one: Input, other: Input): number;
}

export interface WorldServer {
  readonly port: number;
  readonly simulation: Simulation;
  readonly commands: readonly CommandInfo[];
  /** Runs a GM command in the next tick. It audits itself, by the errand `AUDIT`. */
  command(line: string, actor: Actor): Promise<CommandResult>;
  readonly plugins?: PluginDesk;
  readonly meter: TickMeter;
  counts(): { readonly connections: number; readonly faults: number };
  /** One for each connection that has proved its account. */
  seats(): Seat[];
  /** Also a guild's master. Its account must not be connected. */
  deleteCharacter(accountId: number, id: number): Promise<void>;
  /** Closes every connection, and resolves once everything is committed. */
  stop(): Promise<void>;
}

export const MAX_CONNECTIONS = 20_000;
/** Those that have proved no account yet. A bridge brings all of its agents from one address. */
export const MAX_STRANGERS_PER_HOST = 2000;
const SILENCE_CHECK_MS = 5000;
const REFUSED: Peer = { received: () => {}, closed: () => {} };

export async function startWorldServer(options: WorldServerOptions): Promise<WorldServer> {
  const { clock, content, store } = options, warn = throttledWarnings(logger("world"), clock);
  const saves = new SaveQueue(
    store,
    clock,
    options.onLeaseLost,
    (isWorking) => ticker.submit({ kind: "saving", isWorking }),
  );
  const desk = new OperatorDesk((input) => ticker.submit(input));
  const admission = new Admission(clock, options.settings.playerLimit ?? 0);
  const absences = new Absences(store, saves, () => ({ ...world.counters }));
  const plugins: PluginDesk | undefined = options.plugins &&
    new (await import("./plugins/desk.ts")).PluginDesk(options.plugins, {
      submit: (input) => ticker.submit(input),
      committed: () => saves.committed(),
    });
  const errands = new ErrandRunner(
    [
      desk.replies,
      admission.setter,
      ...absences.doers,
      ...plugins?.doers ?? [],
      doer(AWAIT_COMMIT, () => saves.committed()),
      ...options.errands ?? [],
    ],
    (input) => ticker.submit(input),
    warn,
  );
  let faults = 0;
  const simulation = new Simulation(
    { ...options, ...await store.realm(), unixMs: clock.unixMs() },
    [...options.features ?? GAME, ...plugins ? [plugins.feature] : []],
    {
      save: (batch) => saves.add(batch),
      errand: (errand) => errands.run(errand),
      stopwatch: () => performance.now(),
      fault(error: unknown, name: string = "the world"): void {
        if (error instanceof WireError) {
          return warn("A bad packet, to or from {name}: {cause}", {
            name,
            cause: error.message,
          });
        }
        warn("A fault that concerns {name}: {error}", { name, error });
        faults++;
        options.onFault?.(error);
      },
    },
  );
  const { world } = simulation, meter = new TickMeter(simulation.phaseMs);
  const ticker = new Ticker(simulation, clock, (inputs) => {
    meter.note(inputs.length);
    options.onTick?.(inputs);
  }, options.inputOrder);
  const lobby: Lobby = {
    clock,
    ticker,
    saves,
    warn,
    accounts: options.accounts,
    screen: new CharacterScreen(store, content, (input) => ticker.submit(input), {
      guildOf: (id) => guildOf(world, id)?.id ?? 0,
      isMaster: (id) => isGuildMaster(world, id),
    }, (character) => mustRename(world, character)),
    seats: new Map(),
    admission,
    absences,
    roster: world.roster,
    countIgnored: (opcode) => world.countUnsupported(opcodeName(opcode)),
  };

  await plugins?.start();
  const connections = new Set<Connection>(), strangers = new Places(MAX_STRANGERS_PER_HOST);
  const accept = (link: Link): Peer => {
    const giveBack = connections.size < MAX_CONNECTIONS && strangers.take(link.remoteHost);
    if (!giveBack) {
      warn("Turned {host} away: too many connections are open", { host: link.remoteHost });
      link.close();
      return REFUSED;
    }
    const connection = new Connection(lobby, link, giveBack, () => {
      giveBack();
      connections.delete(connection);
    });
    connections.add(connection);
    return connection;
  };
  const listener = await options.network.listen(options.address, accept).catch((error) => {
    ticker.stop();
    throw error;
  });
  const silenceCheck = every(
    clock,
    SILENCE_CHECK_MS,
    () => connections.forEach((each) => each.dropIfSilent()),
  );

  const pruning = pruneMoveLog(store, clock, options.settings.tradeLogDays ?? 0, warn);

  return {
    port: listener.port,
    simulation,
    get commands(): CommandInfo[] {
      return listCommands(world);
    },
    plugins,
    command: (line, actor) => desk.command(line, actor),
    meter,
    counts: () => ({ connections: connections.size, faults }),
    seats: () => [...connections].flatMap((connection) => connection.seat() ?? []),
    async deleteCharacter(accountId: number, id: number): Promise<void> {
      if (await store.delete(accountId, id)) ticker.submit({ kind: "deleted", characterId: id });
    },
    async stop(): Promise<void> {
      listener.close();
      silenceCheck.cancel();
      pruning.cancel();
      admission.stop();
      await Promise.all([...connections].map((connection) => connection.evict()));
      ticker.stop();
      await Promise.all([saves.committed(), errands.finished()]);
      desk.close();
      plugins?.close();
    },
  };
}
