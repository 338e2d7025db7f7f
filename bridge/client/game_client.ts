/** A headless 1.12.1 client with one character in the world. The bridge and bots both play through it. */
import * as m from "../../world/protocol/messages/mod.ts";
import {
  type Acknowledgement,
  type ActionArguments,
  type ActionName,
  ACTIONS,
  type CheckedArguments,
} from "../contract/actions.ts";
import { check } from "../contract/check.ts";
import { Refusal } from "../contract/errors.ts";
import type { EventData } from "../contract/events.ts";
import type { CharacterSummary } from "../contract/routes.ts";
import type { View } from "../contract/view.ts";
import { installFeatures } from "./features.ts";
import { isBarredAsGm, refuseGmMode } from "./features/gm.ts";
import { type Actions, Game, type Player } from "./game.ts";
import { type CharacterScreen, type CharacterWish, withCharacterScreen } from "./login/character_screen.ts";
import type { Account, ClientOptions } from "./options.ts";
import { reasonFor } from "./reasons.ts";

export type EndReason = EventData["WB_SESSION_ENDED"]["reason"];

/** Logs on, waits out any queue, makes the character if need be, and enters the world. Fails with a `Refusal`. */
export function logIn(options: ClientOptions, login: Account & CharacterWish & Player): Promise<GameClient> {
  return withCharacterScreen(
    options,
    login,
    async (screen) => {
      const { character } = await screen.findOrCreate(login);
      return GameClient.enter(screen, character, login);
    },
    undefined,
    () => {},
  );
}

export function checkAction(
  name: string,
  given: unknown,
): { action: ActionName; args: CheckedArguments<ActionName> } {
  if (!Object.hasOwn(ACTIONS, name)) {
    throw new Refusal("unsupported_action", `The actions are: ${Object.keys(ACTIONS).join(", ")}.`, "action");
  }
  const action = name as ActionName;
  return { action, args: check(ACTIONS[action], given) };
}

export class GameClient {
  readonly #game: Game;
  readonly #actions: Actions;
  #endReason: EndReason = "connection_lost";

  private constructor(game: Game) {
    this.#game = game;
    this.#actions = installFeatures(game);
    game.on(m.SMSG_LOGOUT_COMPLETE, () => this.close("logout"));
    game.connection.onClose(() => game.feed.end({ reason: this.#endReason }));
  }

  /** Resolves once the first view has been published. */
  static async enter(
    screen: CharacterScreen,
    character: CharacterSummary,
    player: Player,
  ): Promise<GameClient> {
    const { connection, options } = screen, entered = Promise.withResolvers<void>();
    const onEvent: Player["onEvent"] = (event) => {
      entered.resolve();
      if (screen.isLeft || !isBarredAsGm(game)) player.onEvent?.(event);
    };
    const game: Game = new Game(options, connection, character, { ...player, onEvent });
    const client = new GameClient(game);
    connection.next(m.SMSG_CHARACTER_LOGIN_FAILED).then(({ result }) => {
      throw new Refusal(
        "login_failed",
        `The realm would not let ${character.name} in: ${reasonFor(m.LoginFailure, result)}.`,
      );
    }).catch(entered.reject);
    connection.send(m.CMSG_PLAYER_LOGIN, { guid: game.self.guid });
    await entered.promise;
    refuseGmMode(game);
    screen.isLeft = true;
    return client;
  }

  get character(): CharacterSummary {
    return this.#game.character;
  }

  get isOpen(): boolean {
    return this.#game.connection.isOpen;
  }

  /** As of the last event; undefined once the session has ended. */
  get view(): View | undefined {
    return this.#game.feed.view;
  }

  /** Sends one action. What the game makes of it arrives as events. */
  act<Name extends ActionName>(name: Name, args: ActionArguments<Name>): Acknowledgement<Name> {
    const checked = checkAction(name, args).args as CheckedArguments<Name>;
    if (!this.isOpen) throw new Refusal("session_gone", "The character has left the world.");
    if (!this.#game.isInWorld) {
      throw new Refusal("not_in_world", "The character is on its way to another map.");
    }
    refuseGmMode(this.#game);
    return this.#actions[name](checked);
  }

  /** Disconnects, at which the world saves the character. */
  close(reason: EndReason = "deleted"): void {
    this.#endReason = reason;
    this.#game.connection.close();
  }
}
