/** A move while it is being worked out: the dumps, what is here already, and all that is to be written. */
import type { NewAccount } from "../../auth/accounts/store.ts";
import type { NewTicket } from "../../auth/tickets/store.ts";
import { type PartFormat, writeSaved } from "../../world/kernel/parts.ts";
import type { SavedCharacter, SavedRecord } from "../../world/kernel/saved.ts";
import type { Dump, Dumps, Row } from "./dump.ts";
import { type Counts, Findings, noCounts } from "./report.ts";
import { Series } from "./series.ts";
import type { Survey } from "./survey.ts";

/** Times are in milliseconds since 1970. */
export interface MovedAccount extends NewAccount {
  readonly id: number;
  readonly level: number;
  readonly createdAt: number;
}

export interface MovedBan<Target> {
  readonly target: Target;
  /** Infinity for one that never ends. */
  readonly endsAt: number;
  readonly reason: string;
  readonly bannedBy: string;
}

export interface MovedTicket extends Pick<NewTicket, "accountId" | "category" | "text" | "context"> {
  readonly characterId: number;
  readonly name: string;
  readonly createdAt: number;
}

export interface MovedCharacter extends SavedCharacter {
  readonly deletedAt?: number;
}

/** A character that comes over, with its row of `characters`. */
export interface Traveller {
  readonly row: Row;
  readonly oldId: number;
  readonly id: number;
  readonly oldAccountId: number;
  readonly accountId: number;
  readonly name: string;
  readonly deletedAt?: number;
}

/** Named as the world's counters are. */
const COUNTERS = ["item", "pet", "letter", "lot", "guild", "group"] as const;

export class Move {
  readonly realmd: Dump;
  readonly dump: Dump;

  readonly accountIds: Series;
  readonly characterIds: Series;
  readonly counters: Readonly<Record<typeof COUNTERS[number], Series>>;
  /** By their ids in the dumps. */
  readonly owners = new Map<number, { readonly id: number; readonly name: string }>();
  readonly travellers = new Map<number, Traveller>();

  readonly accounts: MovedAccount[] = [];
  readonly accountBans: MovedBan<number>[] = [];
  readonly addressBans: MovedBan<string>[] = [];
  readonly characters: MovedCharacter[] = [];
  readonly records: SavedRecord[] = [];
  readonly tickets: MovedTicket[] = [];

  readonly counts: Counts = noCounts();
  readonly leftBehind = new Findings();
  readonly notes = new Findings();
  /** Names that are taken here. They stop the move, unless the operator has asked to merge. */
  readonly clashes = new Findings();
  /** The templates that it will need. */
  readonly uses = {
    items: new Set<number>(),
    spells: new Set<number>(),
    quests: new Set<number>(),
    creatures: new Set<number>(),
  };

  constructor(dumps: Dumps, readonly here: Survey, readonly now: number) {
    ({ realmd: this.realmd, characters: this.dump } = dumps);
    this.accountIds = new Series("account", here.lastAccountId);
    this.characterIds = new Series("character", here.lastCharacterId);
    const series = COUNTERS.map((name) => [name, new Series(name, here.counters[name] ?? 0)]);
    this.counters = Object.fromEntries(series);
  }

  /** One that comes over and is not deleted, by its id in the dump. */
  living(oldId: number): Traveller | undefined {
    const traveller = this.travellers.get(oldId);
    return traveller?.deletedAt === undefined ? traveller : undefined;
  }

  /** A character's rows of a table such as `character_spell`. */
  rowsOf({ oldId }: Traveller, table: string): readonly Row[] {
    return this.dump.where(table, "guid", oldId);
  }

  record<T>(format: PartFormat<T>, id: number, value: NoInfer<T>): void {
    this.records.push({ kind: format.name, id, ...writeSaved(format, value) });
  }
}

export type Part = readonly [name: string, saved: SavedCharacter["parts"][string]];

export function part<T>(format: PartFormat<T>, value: NoInfer<T>): Part {
  return [format.name, writeSaved(format, value)];
}
