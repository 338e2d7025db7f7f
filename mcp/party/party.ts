import { UserError } from "../../lib/errors.ts";
import { Turns } from "../../lib/turns.ts";
import type { Hooks } from "../hooks.ts";
import type { Connection, InWorld, Player } from "../player.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { PartyOptions, Recruit } from "./roster.ts";

export interface PartyHost {
  /** The first character's. */
  readonly player: Player;
  readonly sandbox: Promise<Sandbox>;
  readonly hooks: Hooks;
  addPlayer(connection: () => Promise<Connection>, tag: string): Player;
}

/** The characters that one agent has in the world. The first is the host's own, and stays to the end. */
export class Party {
  /** By name, as the realm spells it. */
  readonly players: Map<string, Player> = new Map();
  readonly #turns = new Turns();
  #isClosed = false;

  constructor(readonly host: PartyHost, readonly options: PartyOptions) {}

  /** Whoever has joined the first. */
  get companions(): [name: string, player: Player][] {
    return [...this.players].filter(([, player]) => player !== this.host.player);
  }

  /** Lets snippets play a character that has just entered the world, or come back to it. */
  async seat(player: Player, { sdk, lease }: InWorld): Promise<void> {
    const character = sdk.state.self.name, isFirst = player === this.host.player;
    this.players.set(character, player);
    const seat = { type: "seat", character, lease: isFirst ? undefined : lease } as const;
    (await this.host.sandbox).keepTold(`seat ${character}`, seat);
  }

  /** The character that a call means: the first, unless it names another. */
  async find(typed?: string): Promise<[name: string, player: Player]> {
    const first = (await this.host.player.inWorld()).sdk.state.self.name;
    const found = this.#named(typed ?? first);
    if (found) return found;
    throw new UserError(
      `${JSON.stringify(typed)} is not logged in. Those who are: ${[...this.players.keys()].join(", ")}.`,
    );
  }

  /** Succeeds where the character is in the world already. */
  logIn(recruit: Recruit): Promise<InWorld> {
    return this.#turns.take(async () => {
      await this.host.player.inWorld();
      const [, player] = this.#named(recruit.name) ?? [];
      return await (player?.inWorld() ?? this.#admit(recruit));
    });
  }

  logOut(typed: string): Promise<string> {
    return this.#turns.take(async () => {
      const [name, player] = await this.find(typed);
      if (player === this.host.player) {
        throw new UserError(`${name} is your first character, who stays in the world until you leave.`);
      }
      await this.#dismiss(name, player);
      return name;
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.companions.map(([, player]) => player.close()));
  }

  #named(typed: string): [string, Player] | undefined {
    return [...this.players].find(([name]) => name.toLowerCase() === typed.toLowerCase());
  }

  async #admit(recruit: Recruit): Promise<InWorld> {
    const { maxCharacters, roster } = this.options;
    if (this.players.size >= maxCharacters) {
      throw new UserError(
        `${maxCharacters} characters are in the world, which is all you may have. Log one out.`,
      );
    }
    const { name } = (await roster.connection(recruit)).character;
    if (this.#isClosed) throw new UserError("The server is closing.");
    const player = this.host.addPlayer(() => roster.connection({ name }), `[${name}] `);
    this.players.set(name, player);
    try {
      return await player.inWorld();
    } catch (error) {
      await this.#dismiss(name, player);
      throw error;
    }
  }

  async #dismiss(character: string, player: Player): Promise<void> {
    this.players.delete(character);
    (await this.host.sandbox).keepTold(`seat ${character}`, { type: "unseat", character });
    await player.close();
    await this.options.roster.release(character);
  }
}
