import type { Packet } from "../protocol/framing.ts";
import type { Entity, GameMap, Player } from "./entity.ts";
import type { CharacterIdentity } from "./saved.ts";

/** A kind of event. Listeners run at once, in the order of wiring, and may change fields that are not readonly. */
export class GameEvent<T> {
  declare readonly payload: T;
}

/** A player is about to do something, which a listener may refuse. It then tells the player why. */
export class Considered<T = unknown>
  extends GameEvent<Readonly<T> & { readonly player: Player; isRefused: boolean }> {
  isRefusedIn(world: EventBus, player: Player, details: T): boolean {
    return world.emit(this, { ...details, player, isRefused: false }).isRefused;
  }
}

export class EventBus {
  readonly #listeners = new Map<GameEvent<unknown>, ((payload: never) => void)[]>();

  /** Returns what ends the listening. */
  on<T>(event: GameEvent<T>, listener: (payload: T) => void): () => void {
    this.#listeners.set(event, [...this.#listeners.get(event) ?? [], listener]);
    return () => this.#listeners.set(event, this.#listeners.get(event)!.filter((each) => each !== listener));
  }

  /** Returns the payload as the listeners left it. */
  emit<T>(event: GameEvent<T>, payload: T): T {
    const listeners = this.#listeners.get(event);
    if (listeners) { for (const listener of listeners) listener(payload as never); }
    return payload;
  }
}

/** The steps of a tick that rules and features fill. */
export const thinking = new GameEvent<void>();
export const settlingDeaths = new GameEvent<void>();

/** The calendar has jumped, forward or back. Timers run on game time, and know nothing of it. */
export const calendarSet = new GameEvent<void>();

/** A copy of a map has been made, and is still empty. */
export const copyOpened = new GameEvent<GameMap>();
/** No player is on the copy, and all else on it is about to be removed. */
export const copyClosing = new GameEvent<GameMap>();

/** A player is about to be shown what is around it, which can still be put there. */
export const lookingAround = new GameEvent<Player>();
/** A player has come to see an entity that nobody saw. */
export const firstSighted = new GameEvent<Entity>();
/** The entity is about to leave the world for good; a player's last save follows. */
export const entityLeaving = new GameEvent<Entity>();
/** The player's connection is gone, though the player is still in the world. */
export const connectionLost = new GameEvent<Player>();

/**
 * A character is gone from the roster. A crash can come between the deletion and this, so a feature also
 * looks through its records as the world starts.
 */
export const characterDeleted = new GameEvent<number>();
/** A client sends the last changes to its settings when its character has already left. */
export const sentAfterLogout = new GameEvent<
  { readonly character: CharacterIdentity; readonly packet: Packet }
>();
/** The roster has its new name. */
export const characterRenamed = new GameEvent<number>();

/** What a player goes through on entering the world, in this order, which the client depends on. */
export const entering = {
  /** All saved parts are loaded, and nothing has been sent. */
  loaded: new GameEvent<Player>(),
  proficiencies: new GameEvent<Player>(),
  welcome: new GameEvent<Player>(),
  home: new GameEvent<Player>(),
  tutorials: new GameEvent<Player>(),
  spells: new GameEvent<Player>(),
  actionButtons: new GameEvent<Player>(),
  factions: new GameEvent<Player>(),
  time: new GameEvent<Player>(),
  items: new GameEvent<Player>(),
  /** The kernel shows the player itself, and then its surroundings. */
  appearing: new GameEvent<Player>(),
  surroundings: new GameEvent<Player>(),
  /** What a client must be told of its own body each time that it has been shown it. */
  shown: new GameEvent<Player>(),
  done: new GameEvent<Player>(),
} as const;

/** The steps that a player goes through again on each new map, for which its client has forgotten the rest. */
export const ARRIVAL: readonly GameEvent<Player>[] = [
  entering.proficiencies,
  entering.home,
  entering.tutorials,
  entering.spells,
  entering.actionButtons,
  entering.factions,
  entering.time,
  entering.items,
  entering.appearing,
  entering.surroundings,
  entering.shown,
];
