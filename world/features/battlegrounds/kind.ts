/** What one battleground's rules give the rest. Each kind is a folder, and a line in `kinds.ts`. */
import type { BySide, Side } from "../../../data/client/sides.ts";
import type { BattleSpawn } from "../../../data/content/battlegrounds.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import type { Aura } from "../../rules/auras/state.ts";

/** `BattleKind`, in `match.ts`, joins these to the rules. */
export interface BattleTerms {
  readonly map: number;
  /** How many levels each bracket spans. */
  readonly bracketLevels: number;
  /** The scoreboard's own columns, in the order in which a client draws them. */
  readonly columns: readonly string[];
  /** The spells that make the marks of honor, and the creature that mails those for which there is no room. */
  readonly marks: { readonly winner: number; readonly loser: number; readonly sender: number };
  /** The area triggers by which each side leaves. */
  readonly exits: BySide<readonly number[]>;
  /** The holiday during which `Match.isHoliday` holds. */
  readonly holiday?: number;
  /** The `npc_text` with which its battlemasters turn away one of the wrong level. */
  readonly refusalText?: number;
}

/** One match's rules. What one of these throws is logged, and the match goes on. */
export interface BattleRules {
  /** The gates have opened. */
  onBegin?(): void;
  /** The match is decided, and marks are about to be given. */
  onEnd?(winner: Side | undefined): void;
  /** Who is ahead, for a match that ends early. With none, the larger side wins. */
  leader?(): Side | undefined;
  /** Whom a side's map shows with a flag. */
  carriersShownTo?(side: Side): readonly Player[];
  /** A creature or an object has appeared, at any stage. */
  onSpawn?(entity: Entity): void;

  // The rest are heard only while the match runs, and only of those who play in it.

  /** It leaves the match or the world, or answers a summons. It still stands where it was. */
  onWithdraw?(player: Player): void;
  /** `killer` is the enemy whose blow it was, or whose minion's. */
  onPlayerDeath?(victim: Player, killer: Player | undefined): void;
  onCreatureDeath?(victim: Unit, killer: Player | undefined): void;
  /** Whether it may not open the object with a spell. It is asked as the cast begins, and again as it ends. */
  barsObject?(player: Player, object: Entity, spawn: BattleSpawn | undefined): boolean;
  /** By hand, or by a spell where it has a lock. `spawn` tells which event it belongs to. */
  onObjectUse?(player: Player, object: Entity, spawn: BattleSpawn | undefined): void;
  onTrigger?(player: Player, trigger: number): void;
  onQuestReward?(player: Player, quest: QuestTemplate): void;
  onAuraBegin?(player: Player, aura: Aura): void;
  onAuraEnd?(player: Player, aura: Aura): void;
}
