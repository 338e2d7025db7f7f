/** All that a simulation is given, and all the ways by which anything leaves it. */
import type { Geography } from "../../data/client/geography.ts";
import type { Content } from "../../data/content/content.ts";
import type { AskedErrand } from "./errands.ts";
import type { SaveBatch, SavedRealm } from "./saved.ts";

/** Multipliers. */
export interface Rates {
  readonly killExperience: number;
  readonly questExperience: number;
  readonly explorationExperience: number;
  readonly money: number;
  /** By an item's quality. */
  readonly drops: readonly number[];
  readonly referencedDrops: number;
  readonly questDrops: number;
}

export interface WorldSettings {
  readonly logoutSeconds: number;
  /** Where false, creatures wander and fight back, but start no fight. */
  readonly creaturesAttack: boolean;
  readonly mailDelaySeconds: number;
  /** How many lots the auction bot keeps on offer in each market; 0 turns it off. */
  readonly auctionBotLots: number;
  /** How many others must sign a guild's charter. */
  readonly charterSignatures: number;
  /** The message of the day. */
  readonly motd: string;
  /** Whether the errands of tickets have doers, as a private world's have not. */
  readonly hasTicketDesk?: boolean;
  /** Whether a dungeon's creatures are weaker for a party that is smaller than it was made for. */
  readonly scalesDungeons?: boolean;
  /** Where true, all land but a side's own flags its players for PvP. */
  readonly isPvpRealm?: boolean;
  /** The honorable kills that a week's standing takes; 15 unless given. */
  readonly honorMinKills?: number;
  /** Whether every player is told when a world event begins. */
  readonly announcesEvents?: boolean;
  /** All 1, unless given. */
  readonly rates?: Rates;
  /** How many accounts may be connected before players must queue. 0 or absent: any number. */
  readonly playerLimit?: number;
  /** For how long the log of trades and mail is kept. 0 or absent: for good. */
  readonly tradeLogDays?: number;
}

/** With the inputs of each tick, this decides everything that happens. */
export interface StartState extends SavedRealm {
  readonly content: Content;
  readonly geography: Geography;
  readonly settings: WorldSettings;
  readonly seed: number;
  readonly unixMs: number;
}

export interface Ports {
  /** What is handed over together must be committed together. */
  save(batch: SaveBatch): void;
  /** Its outcome comes back as an input. A replay has the outcomes already, and leaves this out. */
  errand?(errand: AskedErrand): void;
  /** Something threw. The tick goes on. */
  fault(error: unknown, characterName?: string): void;
  /** Milliseconds of real time, for timing the phases. Nothing may depend on it. */
  stopwatch(): number;
}
