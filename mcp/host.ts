import type { EventData } from "../bridge/contract/events.ts";
import type { Sdk } from "../bridge/sdk/mod.ts";
import { messageOf } from "../lib/errors.ts";
import { logger } from "../lib/log.ts";
import type { Call, Hooks, Reply, Tool } from "./hooks.ts";
import { Notes } from "./notes.ts";
import { Party } from "./party/party.ts";
import type { PartyOptions } from "./party/roster.ts";
import { type Connection, type InWorld, Player } from "./player.ts";
import { compileImportingSnippet } from "./program/compile.ts";
import { Program } from "./program/program.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { Scratchpad } from "./scratchpad.ts";
import { taskLine } from "./task.ts";

const log = logger("mcp");

export type Isolation = "persistent" | "per-snippet";

export interface HostOptions {
  /** The agent's folder, which holds its scratchpad. */
  readonly dir: string;
  /**
   * Gives a live lease. It is called at the start, and may take as long as the realm does; and again, every few
   * seconds, while the stream is lost or the character is out of the world. A rejection's message reaches the agent.
   */
  connection(): Promise<Connection>;
  /** `persistent` unless given. */
  readonly isolation?: Isolation;
  /** A snippet's time limit; 30 s unless given. */
  readonly timeLimitMs?: number;
  readonly hooks?: Hooks;
  /** What the agent is told first, ahead of the usual instructions. */
  readonly briefing?: string;
  /** Lets the agent play several characters. */
  readonly party?: PartyOptions;
  /** Lets the agent keep files in `dir`, whose routines outlast a restart. */
  readonly program?: boolean;
}

/** What the tools of one agent share, whatever carries the calls. */
export class Host {
  readonly hooks: Hooks;
  readonly player: Player;
  readonly party: Party | undefined;
  readonly program: Program | undefined;
  readonly scratchpad: Scratchpad;
  /** Rejects where snippets cannot be confined. */
  readonly sandbox: Promise<Sandbox>;
  readonly #hints = new Notes();
  readonly #notices = new Notes();

  constructor(readonly options: HostOptions) {
    const hooks = this.hooks = options.hooks ?? {};
    const onNotice = (notice: string): void => this.#notices.add(notice);
    this.scratchpad = new Scratchpad(options.dir);
    this.sandbox = Sandbox.start({
      timeLimitMs: options.timeLimitMs,
      onNotice,
      onPrint: (line) => observe(() => hooks.onPrint?.(line)),
      onHint: (hint) => {
        this.#hints.add(hint);
        observe(() => hooks.onHint?.(hint));
      },
      onScratchpad: (request) => this.scratchpad.handle(request),
      onCrash: () => this.#players().forEach(([, player]) => player.halt()),
      compile: options.program ? compileImportingSnippet : undefined,
      onRoutineEnd: (end) => this.program?.hearEnd(end),
      onLoss: () => this.program?.hearLoss(),
    });
    this.program = options.program ? new Program(this, onNotice) : undefined;
    this.party = options.party && new Party(this, options.party);
    this.player = this.addPlayer(options.connection);
  }

  /** `tag` goes before the notices of any character but the first. */
  addPlayer(connection: () => Promise<Connection>, tag: string = ""): Player {
    const onNotice = (notice: string): void => this.#notices.add(tag + notice);
    const player: Player = new Player({
      connection,
      onNotice,
      onEntered: (inWorld) => this.#welcome(player, inWorld),
      onEvent: (event) => {
        if (event.opcode === "WB_DIED") onNotice(deathNotice(event.data));
        if (player === this.player) observe(() => this.hooks.onEvent?.(event));
      },
    });
    return player;
  }

  /** Runs a tool, and adds to its reply whatever the agent has not been told yet. */
  async call(tool: Tool, args: Record<string, unknown>, signal: AbortSignal): Promise<Call> {
    const start = performance.now();
    const done = Promise.withResolvers<void>();
    const sdk = async (): Promise<Sdk> => {
      const inWorld = await this.player.inWorld();
      void this.player.waitOut(done.promise);
      return inWorld.sdk;
    };
    const reply = await tool.run(args, { signal, sdk })
      .catch((error): Reply => ({ text: messageOf(error), isError: true }));
    done.resolve();
    await this.player.catchUp();
    // A cancelled call's result is never delivered, so its notes wait for the next.
    if (!signal.aborted) this.#hints.drop((note) => showsHint(reply.text, note));
    const [hints, notices] = signal.aborted ? [] : [this.#hints.take(), this.#notices.take()];
    const warning = this.#players().flatMap(([tag, { warning }]) => warning ? tag + warning : []).join("\n");
    const riders = [
      hints && `Hints:\n${hints}`,
      notices && `Notices:\n${notices}`,
      warning && `WARNING: ${warning}`,
      await taskLine(this.player.lease),
    ];
    const texts = [reply.text || '""', ...reply.more ?? [], ...riders].flatMap((text) => text || []);
    const call = {
      tool: tool.name,
      args,
      texts,
      isError: reply.isError ?? false,
      ms: performance.now() - start,
    };
    observe(() => this.hooks.onCall?.(call));
    return call;
  }

  async close(): Promise<void> {
    await Promise.all([this.program?.close(), this.sandbox.then((sandbox) => sandbox.close(), () => {})]);
    await Promise.all([this.player.close(), this.party?.close(), this.scratchpad.settled()]);
  }

  #players(): [tag: string, player: Player][] {
    const companions = this.party?.companions ?? [];
    return [
      ["", this.player],
      ...companions.map(([name, player]): [string, Player] => [`[${name}] `, player]),
    ];
  }

  async #welcome(player: Player, inWorld: InWorld): Promise<void> {
    if (player === this.player) await (await this.sandbox).useLease(inWorld.lease);
    await this.party?.seat(player, inWorld);
    this.program?.welcome(inWorld.sdk.state.self.name);
  }
}

/** A routine may have brought the character back by the time that this is read. */
function deathNotice({ pos: { x, y } }: EventData["WB_DIED"]): string {
  return `You died at x ${x.toFixed(0)}, y ${
    y.toFixed(0)
  }. While state.self.alive is false, the way back is ` +
    "sdk.repop(), sdk.moveTo(state.self.corpse), sdk.reclaimCorpse().";
}

function observe(hook: () => void): void {
  try {
    hook();
  } catch (error) {
    log.error("A hook failed: {error}", { error });
  }
}

/** Whether a snippet's value holds the hint already, as it does where the outcome was its last expression. */
function showsHint(value: string, note: string): boolean {
  return value.includes(JSON.stringify(note.slice(note.indexOf(": ") + 2)));
}
