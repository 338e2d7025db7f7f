/**
 * What a player sees, with names and templates already joined in. `WB_SESSION_STATE` carries all of it and
 * `WB_VIEW` its changes. Times are in the bridge's clock, like an event's `ts`; money is in copper.
 */

import type { BattleDetails } from "./battlegrounds.ts";
import type { SocialView } from "./social_view.ts";
import type { GroupDetails } from "./group_view.ts";
import type { DuelView, PetView } from "./pets.ts";
import type { PvpDetails, PvpStatus } from "./pvp.ts";
import type { KnownSpell, PowerType } from "./spells.ts";

export type { KnownSpell, PowerType };

/** A decimal string, since a guid needs all 64 bits. */
export type Guid = string;

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A place, and a facing in radians. */
export interface Position extends Place {
  readonly o: number;
}

export interface Named {
  readonly id: number;
  /** Empty where the client's tables lack the id. */
  readonly name: string;
}

export type Reaction = "hostile" | "neutral" | "friendly";

export type NpcRole =
  | "gossip"
  | "questGiver"
  | "vendor"
  | "flightMaster"
  | "trainer"
  | "spiritHealer"
  | "spiritGuide"
  | "innkeeper"
  | "banker"
  | "petitioner"
  | "tabardDesigner"
  | "battlemaster"
  | "auctioneer"
  | "stableMaster"
  | "repair";

/** The mark over a quest giver: `available` offers a quest, and `reward` takes a finished one. */
export type QuestMarker = "none" | "unavailable" | "chat" | "incomplete" | "available" | "reward";

export interface AuraView {
  readonly slot: number;
  readonly spellId: number;
  readonly name?: string;
  readonly harmful: boolean;
  readonly stacks: number;
  /** Known for one's own timed auras alone. */
  readonly expiresAt?: number;
}

export type Impairment = "stunned" | "feared" | "confused" | "silenced" | "pacified" | "disarmed";

export interface Casting {
  readonly spellId: number;
  readonly name?: string;
  readonly endsAt: number;
  readonly channelled?: boolean;
  /** At whom, where it names someone. */
  readonly targetGuid?: Guid;
  /** It strikes the caster's enemies who stand within so many yards of it. */
  readonly harmsWithin?: number;
}

interface Sighted {
  readonly guid: Guid;
  /** Absent only while the server has not answered the query. */
  readonly name?: string;
  /** The template's id; 0 for a player or a corpse. */
  readonly entry: number;
  /** Where it is now, never where it is going. */
  readonly pos: Position;
}

/** A creature (`unit`) or a player. */
export interface UnitView extends Sighted, PvpStatus {
  readonly type: "unit" | "player";
  readonly subname?: string;
  readonly guildName?: string;
  readonly level: number;
  /** A stranger's health is a percentage, with a `maxHealth` of 100. */
  readonly health: number;
  readonly maxHealth: number;
  readonly powerType: PowerType;
  /** As the interface shows it: rage runs from 0 to 100. */
  readonly power: number;
  readonly maxPower: number;
  /** False for a ghost too. */
  readonly alive: boolean;
  readonly ghost: boolean;
  readonly inCombat: boolean;
  readonly moving: boolean;
  readonly reaction: Reaction;
  readonly attackable: boolean;
  /** A corpse that holds something for us. */
  readonly lootable: boolean;
  /** A corpse that has a hide to take, once it has been looted. */
  readonly skinnable?: boolean;
  /** Someone else hit it first, and will have its loot. */
  readonly tappedByOther: boolean;
  readonly combatReach: number;
  /** What it has selected. For a creature in a fight, that is whom it attacks. */
  readonly targetGuid?: Guid;
  /** Whose totem, guardian or companion it is. */
  readonly ownerGuid?: Guid;
  readonly roles: readonly NpcRole[];
  readonly questGiver?: QuestMarker;
  /** Players alone have these two. */
  readonly race?: Named;
  readonly class?: Named;
  readonly auras: readonly AuraView[];
  /** These are present where they apply. */
  readonly casting?: Casting;
  /** A druid's form or a warrior's stance. */
  readonly form?: Named;
  readonly stealthed?: boolean;
  readonly impairments?: readonly Impairment[];
  /** Far stronger than its level says. */
  readonly elite?: boolean;
}

export interface GameObjectView extends Sighted {
  readonly type: "gameObject";
  /** Such as `door`, `chest` or `mailbox`. */
  readonly goType: string;
  /** Of a door or a button. */
  readonly open?: boolean;
  /** It glows, as something does that one of our quests needs or that has one for us. */
  readonly forQuest?: boolean;
}

/** A player's body. It bears its owner's name. */
export interface CorpseView extends Sighted {
  readonly type: "corpse";
  readonly ownerGuid: Guid;
}

/** A spell that lies on the ground, such as a rain of fire. `entry` is the spell's id. */
export interface SpellAreaView extends Sighted {
  readonly type: "spellArea";
  readonly ownerGuid: Guid;
  readonly radius: number;
  /** To us. */
  readonly harmful: boolean;
}

export type ObjectView = UnitView | GameObjectView | CorpseView | SpellAreaView;

export interface SelfView extends UnitView, SocialView, GroupDetails, PvpDetails, BattleDetails {
  readonly name: string;
  readonly race: Named;
  readonly class: Named;
  readonly map: number;
  /** The map, where that is a dungeon or a raid. */
  readonly dungeon?: Named;
  readonly zone: Named;
  readonly area: Named;
  readonly xp: number;
  readonly nextLevelXp: number;
  readonly money: number;
  /** In an inn or a city, where `restedXp` grows and logging out takes no time. */
  readonly resting: boolean;
  /** Kills bring twice their experience until they have brought this much extra. */
  readonly restedXp: number;
  /** Where a hearthstone leads. */
  readonly home?: Place & { readonly map: number; readonly area: Named };
  /** Use a mount as any item or spell, and cancel its aura to get off. */
  readonly mounted: boolean;
  /** On a flight master's mount, where you can do nothing but talk. */
  readonly flying?: boolean;
  /** Walk to a point with no `z` to come up for air. */
  readonly swimming?: boolean;
  /** When breath runs out, under water; and strength, in the open sea. */
  readonly drownsAt?: number;
  readonly tiresAt?: number;
  /** When you are sent home from a dungeon that is not yours, unless its group takes you in. */
  readonly sentHomeAt?: number;
  readonly pet?: PetView;
  readonly duel?: DuelView;
  /** Those not yet spent. */
  readonly talentPoints: number;
  /** Yards a second. */
  readonly runSpeed: number;
  readonly rooted: boolean;
  readonly stats: Readonly<
    Record<
      | "strength"
      | "agility"
      | "stamina"
      | "intellect"
      | "spirit"
      | "armor"
      | "attackPower"
      | "minDamage"
      | "maxDamage",
      number
    >
  >;
  readonly lootRolls?: readonly LootRollView[];
  /** While a trade window is open. */
  readonly trade?: TradeView;
  /** Whether an unread letter waits at the mailbox. */
  readonly hasMail?: boolean;
  /** Whom we are swinging at. */
  readonly attackingGuid?: Guid;
  /** At whom we shoot again and again, and the item that we fire. */
  readonly shootingGuid?: Guid;
  readonly ammoId?: number;
  readonly combo?: { readonly points: number; readonly targetGuid: Guid };
  /** Where a ghost's body lies, and from when it can be reclaimed. For one in a `dungeon`, it is the way in. */
  readonly corpse?: Place & {
    readonly map: number;
    readonly reclaimableAt: number;
    readonly dungeon?: Named;
  };
  /** Who has offered to bring us back to life. */
  readonly resurrectOffer?: { readonly guid: Guid };
  /** With which we can do that ourselves, as a soulstone allows. */
  readonly selfResurrectSpellId?: number;
}

/** What an item's tooltip says. All but the id are absent where the server does not know the item. */
export interface ItemInfo {
  readonly itemId: number;
  readonly name?: string;
  readonly description?: string;
  /** From 0 (poor) to 6 (artifact). */
  readonly quality?: number;
  readonly class?: number;
  readonly subClass?: number;
  /** 0 for what cannot be worn. */
  readonly inventoryType?: number;
  readonly itemLevel?: number;
  readonly requiredLevel?: number;
  readonly sellPrice?: number;
  readonly maxStack?: number;
  /** These are present where they apply. */
  readonly armor?: number;
  readonly damage?: { readonly min: number; readonly max: number; readonly speedMs: number };
  readonly stats?: Readonly<Record<string, number>>;
  readonly numSlots?: number;
  readonly useSpellId?: number;
  /** What using it does. */
  readonly use?: Pick<KnownSpell, "description" | "effects" | "target" | "range">;
  /** Our class, race or training rules it out, whatever our level. */
  readonly unusable?: boolean;
  readonly startsQuestId?: number;
  /** `sdk.lootObject` opens it, and `sdk.readPages` reads it. */
  readonly openable?: boolean;
  readonly readable?: boolean;
}

export interface ItemStack extends ItemInfo {
  readonly count: number;
}

/** With what sets it apart from others of its kind. A lot shows no durability. */
export interface ParticularItem extends ItemStack {
  /** At 0 it is broken, and gives nothing until repaired. */
  readonly durability?: number;
  readonly maxDurability?: number;
  /** Their names, those of its random property too. */
  readonly enchantments?: readonly string[];
}

/** `bag` and `slot` are what the item actions take. */
export interface ItemView extends ParticularItem {
  readonly guid: Guid;
  readonly bag: number;
  readonly slot: number;
  /** It cannot be traded, posted or auctioned. */
  readonly bound?: boolean;
}

export interface InventoryView {
  /** What is worn; `EQUIPMENT_SLOTS[slot]` says where. */
  readonly equipment: readonly ItemView[];
  /** The worn bags. */
  readonly bags: readonly (ItemView & { readonly numSlots: number })[];
  /** What the backpack, the worn bags and the keyring hold. */
  readonly items: readonly ItemView[];
  readonly freeSlots: number;
  readonly totalSlots: number;
  /** What the bank holds: slots 39 to 62 of bag 255, its bags in 63 to 68, and their contents. */
  readonly bank: readonly ItemView[];
  /** The last 12 things sold, oldest first, with what each costs to buy back. */
  readonly buyback: readonly (ItemView & { readonly price: number })[];
}

/** An item that waits for our vote. */
export interface LootRollView extends ItemStack {
  readonly lootGuid: Guid;
  readonly slot: number;
  readonly canNeed: boolean;
  readonly expiresAt: number;
}

export interface QuestObjective {
  readonly kind: "kill" | "interact" | "collect" | "event";
  /** The id of the creature, game object or item. */
  readonly entry: number;
  /** The quest's own words for it, or else the name of the creature, game object or item. */
  readonly text: string;
  readonly required: number;
  readonly have: number;
  readonly done: boolean;
}

export interface QuestLogEntry {
  readonly questId: number;
  readonly slot: number;
  readonly title?: string;
  readonly level?: number;
  /** What to do, and the story behind it. */
  readonly summary?: string;
  readonly details?: string;
  /** Ready to hand in. */
  readonly complete: boolean;
  readonly failed: boolean;
  /** When a timed quest fails. */
  readonly endsAt?: number;
  readonly counts: readonly number[];
  readonly objectives: readonly QuestObjective[];
}

export interface SpellCooldown {
  readonly spellId: number;
  readonly readyAt: number;
  readonly cooldownMs: number;
}

export interface View {
  readonly self: SelfView;
  /** All that is in sight but ourselves, by guid. */
  readonly objects: Readonly<Record<Guid, ObjectView>>;
  readonly inventory: InventoryView;
  readonly questLog: readonly QuestLogEntry[];
  readonly spells: readonly KnownSpell[];
  /** May hold some that have run out: compare `readyAt` with the time. */
  readonly cooldowns: readonly SpellCooldown[];
  /** When the global cooldown, which most spells share, runs out. */
  readonly globalCooldownEndsAt: number;
}

/**
 * Each part that is present replaces the view's, but for `objects`, where each entry replaces the one with its
 * guid.
 */
export interface ViewPatch extends Partial<View> {
  /** Objects, ourselves among them, of which only `pos` changed. */
  readonly moved?: Readonly<Record<Guid, Position>>;
  /** Objects that left our sight. */
  readonly gone?: readonly Guid[];
}

export interface TradeOffer {
  /** Slots 0 to 5 change hands. What lies in slot 6 stays its owner's, and is there to be enchanted. Only ours have a `guid`. */
  readonly items: readonly (ParticularItem & { readonly tradeSlot: number; readonly guid?: Guid })[];
  readonly money: number;
  /** What this side casts on the other's item in slot 6. */
  readonly spellId?: number;
  readonly accepted: boolean;
}

export interface TradeView {
  readonly partnerGuid: Guid;
  readonly ours: TradeOffer;
  readonly theirs: TradeOffer;
}
