// deno-fmt-ignore-file
// Written by tools/plugin_contract.ts.

export interface Events {
  /** It has entered the world. */
  login: {
    readonly player: Player;
    /** For the first time. */
    readonly isNew: boolean;
  };
  /** It is leaving the world, however that came about. Its storage and goods can still be changed. */
  logout: {
    readonly player: Player;
  };
  /** It has gained a level. */
  level: {
    readonly player: Player;
    readonly level: number;
  };
  /** It is about to gain experience, after the realm's rates and before the bonus for rest. */
  experience: {
    readonly player: Player;
    amount: number;
    readonly source: "kill" | "quest" | "exploration" | "other";
    /** It gains none. */
    veto(reason?: string): void;
  };
  /** It has a share in a creature's death. Each of a group who is near has one. */
  kill: {
    readonly player: Player;
    readonly creature: Creature;
  };
  /** It has died. */
  death: {
    readonly player: Player;
    /** None where the land killed it, or the killer is gone. */
    readonly killer?: Unit;
  };
  /** It is about to come back to life, by any means but a game master's command. */
  resurrect: {
    readonly player: Player;
    /** It stays dead. */
    veto(reason?: string): void;
  };
  /** It has looted an item. */
  loot: {
    readonly player: Player;
    readonly item: number;
    readonly count: number;
  };
  /** It is about to have a claim on something that a group has won. */
  groupLoot: {
    readonly player: Player;
    /** Its entry, or 0 for the coins. */
    readonly item: number;
    readonly isForQuest: boolean;
    /** It cannot take, roll for or be handed that, or gets no share of the coins. */
    veto(reason?: string): void;
  };
  /** It is about to take up a quest. */
  questAccept: {
    readonly player: Player;
    readonly quest: number;
    /** It does not. */
    veto(reason?: string): void;
  };
  /** It has handed a quest in, and has the reward. */
  questComplete: {
    readonly player: Player;
    readonly quest: number;
  };
  /** It is about to use an item that has a spell. */
  itemUse: {
    readonly player: Player;
    readonly item: number;
    /** Nothing is cast or spent. */
    veto(reason?: string): void;
  };
  /** Its cast is about to go off. */
  spell: {
    readonly player: Player;
    readonly spell: number;
    readonly target: Unit;
    /** It fizzles, at no cost. */
    veto(reason?: string): void;
  };
  /** It is about to be heard. Commands, and what add-ons send, are not among its lines. Needs `chat`. */
  chat: {
    readonly player: Player;
    /** It is cut to 255 bytes. Nobody hears an empty one. */
    text: string;
    /** Such as `say`, `yell`, `whisper`, `party`, `guild` or `channel`. */
    readonly kind: string;
    /** The name of a whisper's hearer or of a channel. */
    readonly to: string;
    /** Nobody hears it. */
    veto(reason?: string): void;
  };
  /** A trade is proposed, or is about to close. It comes once for each side. */
  trade: {
    readonly player: Player;
    readonly partner: Player;
    readonly isClosing: boolean;
    /** It is called off. */
    veto(reason?: string): void;
  };
  /** It is about to send a letter. */
  mailSend: {
    readonly player: Player;
    readonly to: string;
    /** Its entry, or 0 for none. */
    readonly item: number;
    readonly money: number;
    /** It keeps it. */
    veto(reason?: string): void;
  };
  /** It is about to take an item or money from a letter. */
  mailTake: {
    readonly player: Player;
    readonly from: "player" | "auction" | "game";
    /** Its entry, or 0 for none. */
    readonly item: number;
    readonly money: number;
    /** That stays in the letter. */
    veto(reason?: string): void;
  };
  /** It is about to put an item up, or to bid on one. */
  auction: {
    readonly player: Player;
    readonly deed: "sell" | "bid";
    readonly item: number;
    /** The first bid, or its own. */
    readonly price: number;
    /** It does not. */
    veto(reason?: string): void;
  };
  /** It is about to invite someone to its group. */
  groupInvite: {
    readonly player: Player;
    readonly guest: Player;
    /** The guest is not asked. */
    veto(reason?: string): void;
  };
  /** It has joined or left a group. */
  group: {
    readonly player: Player;
    readonly hasJoined: boolean;
  };
  /** It speaks to a creature, and the handler may add to the menu. Only an option may act. */
  gossip: {
    readonly player: Player;
    readonly creature: Creature;
    readonly menu: Menu;
  };
}

export interface Unit {
  /** False once it has left. Any other use of it then ends the call. */
  readonly isPresent: boolean;
  readonly name: string;
  readonly level: number;
  readonly health: number;
  readonly maxHealth: number;
  /** False for a ghost too. */
  readonly isAlive: boolean;
  readonly isInCombat: boolean;
  readonly place: Place;
  /** What it has selected. */
  readonly target: Unit | undefined;
  hasAura(spell: number): boolean;
  /** Fills the health and mana of one that is alive. Needs `players` or `creatures`. */
  heal(): void;
  /** It dies by its own hand. Needs `players` or `creatures`. */
  kill(): void;
  /** Puts a spell's aura on one that is alive, for the spell's own time unless given. Needs `players` or `creatures`. */
  addAura(spell: number, seconds?: number): void;
  /** Needs `players` or `creatures`. */
  removeAura(spell: number): void;
  /** Casts at once and at no cost, on itself unless a target on the same map is given. Needs `players` or `creatures`. */
  cast(spell: number, target?: Unit): void;
}

export interface Player extends Unit {
  /** Its character's, for good. */
  readonly id: number;
  /** This plugin's values for this character. */
  readonly storage: Storage;
  readonly race: Race;
  readonly class: Class;
  readonly team: "alliance" | "horde";
  /** Its name. */
  readonly zone: string;
  /** 0 for a player, and up to 3 for an administrator. */
  readonly accountLevel: number;
  /** Those of its party or raid who are in the world, itself among them. */
  readonly group: readonly Player[];
  knowsSpell(spell: number): boolean;
  hasDoneQuest(quest: number): boolean;
  /** Writes into its chat box. */
  tell(text: string): void;
  /** Shows a line in the middle of its screen. */
  notify(text: string): void;
  /** Saves it in this tick, and shows it nothing more until that is committed. No crash then undoes what it saw. */
  save(): void;
  /** In copper. */
  readonly money: number;
  /** What it wears. */
  readonly equipment: readonly { readonly slot: Slot; readonly item: Item }[];
  /** How many it wears or carries. */
  countItem(item: ItemName): number;
  /** With no room in the bags, it goes by mail. False where it may own no more of it, or its mailbox is full too. `count` is 1 unless given. Needs `items`. */
  giveItem(item: ItemName, count?: number): boolean;
  /** False, with nothing taken, where it has too few. `count` is 1 unless given. Needs `items`. */
  takeItem(item: ItemName, count?: number): boolean;
  /** False where it cannot carry that much. Needs `items`. */
  giveMoney(copper: number): boolean;
  /** False, with nothing taken, where it has too little. Needs `items`. */
  takeMoney(copper: number): boolean;
  /** The enchanter's recipes that suit what it wears there. */
  enchantmentsFor(slot: Slot): readonly Spell[];
  /** Gives what it wears there a spell's lasting enchantment, in place of any other. False where that does not suit. Needs `items`. */
  enchant(slot: Slot, spell: number): boolean;
  /** It raises the event `experience`. Needs `players`. */
  giveExperience(amount: number): void;
  /** Needs `players`. */
  learnSpell(spell: number): void;
  /** One to another map comes after the call's other actions. Needs `players`. */
  teleport(to: Destination): void;
  /** Brings it back where it is, unless a plugin vetoes `resurrect`. Needs `players`. */
  revive(): void;
}

export interface Creature extends Unit {
  /** Its guid. */
  readonly id: string;
  /** Its template's. */
  readonly entry: number;
  /** For a kind that this plugin has defined. */
  readonly key: string | undefined;
  /** Needs `creatures`. */
  say(text: string): void;
  /** Needs `creatures`. */
  yell(text: string): void;
  /** Starts a fight, if it may attack that one. Needs `creatures`. */
  attack(target: Unit): void;
  /** One that has a spawn comes back in its own time. Needs `creatures`. */
  despawn(): void;
}

export interface World {
  /** This plugin's values for the whole realm. */
  readonly storage: Storage;
  /** All who are in the world. */
  readonly players: readonly Player[];
  /** Each place where new characters begin. */
  readonly starts: readonly Place[];
  /** One who is in the world, by its name in any letter case. */
  player(name: string): Player | undefined;
  /** Undefined where the realm's content has none. */
  item(item: ItemName): Item | undefined;
  /** Likewise. */
  spell(spell: number): Spell | undefined;
  /** Writes into everyone's chat box. */
  announce(text: string): void;
  /** Sends a letter that arrives at once. False where there is no such character, or its mailbox is full. Needs `items`. */
  mail(to: string, letter: Letter): boolean;
  /** Brings a creature, by its entry or by this plugin's key, to a place or to where someone stands. `seconds` is 300 unless given. Needs `creatures`. */
  summon(creature: number | string, at: Destination | Unit, seconds?: number): void;
}

export interface Storage {
  /** A copy. */
  get<T = unknown>(key: string): T | undefined;
  /** Anything that JSON can hold. */
  set(key: string, value: unknown): void;
  delete(key: string): void;
  /** In order. */
  keys(prefix?: string): string[];
}

export interface Menu {
  /** What the creature says. `$N` is the player's name. */
  text: string | undefined;
  /** Choosing it runs `run`, and closes the window. */
  option(label: string, run: () => void): void;
  /** Choosing it opens a further page. */
  submenu(label: string, build: (menu: Menu) => void): void;
}

export interface Place {
  readonly map: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly orientation: number;
}

export type Race = "human" | "orc" | "dwarf" | "night elf" | "undead" | "tauren" | "gnome" | "troll";

export type Class = "warrior" | "paladin" | "hunter" | "rogue" | "priest" | "shaman" | "mage" | "warlock" | "druid";

export type Slot = "head" | "neck" | "shoulders" | "shirt" | "chest" | "waist" | "legs" | "feet" | "wrists" | "hands" | "finger 1" | "finger 2" | "trinket 1" | "trinket 2" | "back" | "main hand" | "off hand" | "ranged" | "tabard";

export interface Item {
  readonly entry: number;
  readonly name: string;
  readonly quality: number;
  readonly requiredLevel: number;
}

/** An item's entry, or its whole name in any letter case. */
export type ItemName = number | string;

export interface Spell {
  readonly id: number;
  readonly name: string;
}

export interface Destination {
  readonly map: number;
  readonly x: number;
  readonly y: number;
  /** On the ground, unless given. */
  readonly z?: number;
  /** In radians. 0 unless given. */
  readonly orientation?: number;
}

export interface Letter {
  readonly subject: string;
  readonly body?: string;
  readonly item?: ItemName;
  /** 1 unless given. */
  readonly count?: number;
  /** 0 unless given. */
  readonly money?: number;
}

export interface Manifest {
  /** It names the plugin's stored values too. */
  readonly name: string;
  readonly description: string;
  readonly version?: string;
  /** What it may do beyond hearing events, telling players things, menus, timers and storage. */
  readonly capabilities?: readonly ("rules" | "chat" | "commands" | "items" | "players" | "creatures" | "raw-sql")[];
}

export interface CreatureKind {
  /** What `creature.key` is, and `world.summon` takes. */
  readonly key: string;
  readonly name: string;
  readonly title?: string;
  /** The entry of the creature whose looks, strength and loot it has. A vendor's, unless given. */
  readonly like?: number;
  /** False: it is on the side of the one that it is like, and can be fought. true unless given. */
  readonly isFriendly?: boolean;
  readonly level?: number;
  readonly health?: number;
  readonly scale?: number;
  readonly sells?: readonly Ware[];
  /** One stands at each, in every copy of its map. */
  readonly at?: readonly Destination[];
  /** 120 unless given. */
  readonly respawnSeconds?: number;
}

export interface Ware {
  readonly item: ItemName;
  /** Of one purchase; the item's own unless given. What costs less than vendors pay is bound, and cannot be sold. */
  readonly price?: number;
}
