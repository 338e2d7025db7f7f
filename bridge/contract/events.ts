/**
 * Every event's name and data. Of the packets that arrive together, the changes to the view come first, as one
 * `WB_VIEW`, and the receipts after it; both wait briefly for the names that they need.
 *
 * Beside each numeric code stands a `reason`: its name in snake case, or `code_N` where it has none.
 */
import type { BattleEvents } from "./battlegrounds.ts";
import type { FlightEvents } from "./flights.ts";
import type { GroupEvents } from "./groups.ts";
import type { InstanceEvents } from "./instances.ts";
import type { SocialEvents } from "./social.ts";
import type { ReputationView } from "./sheet.ts";
import type { MarketEvents } from "./market.ts";
import type { ProfessionEvents } from "./professions.ts";
import type { PetEvents } from "./pets.ts";
import type { PvpEvents } from "./pvp.ts";
import type { Guid, ItemStack, KnownSpell, Place, Position, View, ViewPatch } from "./view.ts";

type Nothing = Record<string, never>;

export type MoveStatus =
  | "arrived"
  | "no_mesh"
  | "start_off_mesh"
  | "target_off_mesh"
  | "path_incomplete"
  | "door_closed"
  | "knocked_back"
  | "rooted"
  | "interrupted"
  | "stopped"
  | "superseded"
  | "teleported"
  | "transferred"
  | "died";

export interface SessionEvents {
  /**
   * The whole view, which replaces any other. It comes on entering the world or another map, and opens every
   * stream that does not resume. In that last case it repeats the `seq` of the latest event that it includes.
   */
  WB_SESSION_STATE: {
    /** A stream resumes with `since=RUN:SEQ`. */
    run: string;
    inWorld: boolean;
    /** Present while `inWorld`. */
    view?: View;
  };
  /** Opens a stream that could not resume. `WB_SESSION_STATE` follows with the same `seq`. */
  WB_GAP: { reason: "buffer_overrun" | "restarted" };
  WB_VIEW: ViewPatch;
  /** The character left the world, and the view is void. `POST /session` brings it back. */
  WB_SESSION_ENDED: { reason: "logout" | "deleted" | "connection_lost" | "replaced" | "abandoned" };
  /** The server has dealt with every action before this `sync`: one that has no answer by now was ignored. */
  WB_SYNC: { syncId: number };
  /** Reasons: `ok`, `in_combat`, `frozen`, `in_the_air`. */
  SMSG_LOGOUT_RESPONSE: { ok: boolean; result: number; reason: string; instant: boolean };
  SMSG_LOGOUT_CANCEL_ACK: Nothing;
}

export interface MovementEvents {
  /** Each `move_to` ends in exactly one. */
  WB_MOVE_RESULT: {
    moveId: number;
    status: MoveStatus;
    pos: Position;
    /** With `arrived`: the height of the ground, where it is over a yard from the `z` asked for. */
    meshZ?: number;
    /** With `path_incomplete`: how near one can get. */
    reachedPos?: Place;
    /** With `door_closed`: the door, before which the walk has ended. */
    door?: { guid: Guid; name?: string };
  };
  /** Once a second while walking. */
  WB_MOVE_PROGRESS: { moveId: number; pos: Position };
  WB_AREA: { mapId: number; zoneId: number; zoneName: string; areaId: number; areaName: string };
  /** We discovered an area. */
  SMSG_EXPLORATION_EXPERIENCE: { areaId: number; areaName: string; xp: number };
  /** We were moved within the map. */
  MSG_MOVE_TELEPORT_ACK: { guid: Guid; pos: Position };
  /** Fear or confusion took our legs from us, or gave them back. */
  SMSG_CLIENT_CONTROL_UPDATE: { mayMove: boolean };
  /** We were thrown, at so many yards a second along the ground. */
  SMSG_MOVE_KNOCK_BACK: { speed: number };
  SMSG_TRANSFER_PENDING: { map: number };
  SMSG_NEW_WORLD: Position & { map: number };
}

export interface ChatEvents {
  /** One's own lines come back too; a whisper comes back as `whisper_inform`, naming whom it reached. */
  SMSG_MESSAGECHAT: {
    type: number;
    /** Such as `say`, `yell`, `emote`, `whisper`, `whisper_inform`, `system`, `monster_yell` or `raid_boss_emote`. */
    kind: string;
    language: number;
    senderGuid: Guid;
    senderName?: string;
    channel?: string;
    message: string;
    chatTag: number;
  };
  SMSG_CHAT_PLAYER_NOT_FOUND: { name: string };
  SMSG_NOTIFICATION: { text: string };
}

export interface CombatEvents {
  SMSG_ATTACKSTART: { attackerGuid: Guid; victimGuid: Guid };
  SMSG_ATTACKSTOP: { attackerGuid: Guid; victimGuid: Guid };
  SMSG_ATTACKERSTATEUPDATE: {
    attackerGuid: Guid;
    victimGuid: Guid;
    hitInfo: number;
    victimState: number;
    /** `hit`, `crit`, `glancing`, `crushing`, `miss`, `dodge`, `parry`, `block`, `evade`, `immune` or `deflect`. */
    outcome: string;
    damage: number;
    absorb: number;
    resist: number;
    blocked: number;
    miss: boolean;
    crit: boolean;
  };
  SMSG_ATTACKSWING_NOTINRANGE: Nothing;
  SMSG_ATTACKSWING_BADFACING: Nothing;
  SMSG_ATTACKSWING_DEADTARGET: Nothing;
  SMSG_ATTACKSWING_CANT_ATTACK: Nothing;
  SMSG_PARTYKILLLOG: { killerGuid: Guid; victimGuid: Guid };
  SMSG_LOG_XPGAIN: { victimGuid: Guid; amount: number; fromKill: boolean };
  SMSG_LEVELUP_INFO: { level: number; healthGained: number };
}

export interface SpellEvents {
  /**
   * The verdict on our own cast: at once if it is refused, else when it lands or is broken off. Reasons include
   * `not_ready`, `no_power`, `out_of_range`, `unit_not_infront`, `bad_targets`, `moving` and `interrupted`.
   */
  SMSG_CAST_RESULT: { spellId: number; ok: boolean; result?: number; reason?: string };
  SMSG_SPELL_START: {
    casterGuid: Guid;
    spellId: number;
    name?: string;
    castTimeMs: number;
    targetGuid?: Guid;
  };
  SMSG_SPELL_GO: {
    casterGuid: Guid;
    spellId: number;
    name?: string;
    hitGuids: Guid[];
    misses: { guid: Guid; result: number; reason: string }[];
  };
  SMSG_SPELL_FAILURE: { casterGuid: Guid; spellId: number; result: number; reason: string };
  SMSG_SPELL_FAILED_OTHER: { casterGuid: Guid; spellId: number };
  SMSG_SPELLNONMELEEDAMAGELOG: {
    casterGuid: Guid;
    targetGuid: Guid;
    spellId: number;
    name?: string;
    damage: number;
    absorb: number;
    resist: number;
    crit: boolean;
  };
  SMSG_SPELLHEALLOG: {
    casterGuid: Guid;
    targetGuid: Guid;
    spellId: number;
    name?: string;
    amount: number;
    crit: boolean;
  };
  SMSG_PERIODICAURALOG: {
    casterGuid: Guid;
    targetGuid: Guid;
    spellId: number;
    name?: string;
    auraType: number;
    /** Such as `periodic_damage`, `periodic_heal` or `periodic_energize`. */
    kind: string;
    amount: number;
  };
  SMSG_SPELLENERGIZELOG: {
    casterGuid: Guid;
    targetGuid: Guid;
    spellId: number;
    name?: string;
    powerType?: string;
    amount: number;
  };
  SMSG_SPELLLOGMISS: {
    casterGuid: Guid;
    spellId: number;
    name?: string;
    misses: { guid: Guid; result: number; reason: string }[];
  };
  /** Someone was hurt by striking the bearer of thorns or their like. */
  SMSG_SPELLDAMAGESHIELD: { bearerGuid: Guid; attackerGuid: Guid; damage: number };
  /** Our own channel begins, is shortened by damage, or with 0 ends. */
  MSG_CHANNEL_START: { spellId: number; name?: string; durationMs: number };
  MSG_CHANNEL_UPDATE: { remainingMs: number };
  /** We stopped shooting: the target is dead or out of range, or the ammunition is gone. */
  SMSG_CANCEL_AUTO_REPEAT: Nothing;
  SMSG_LEARNED_SPELL: KnownSpell;
  /** We learnt a spell in place of its lower rank. */
  SMSG_SUPERCEDED_SPELL: KnownSpell & { oldSpellId: number };
  SMSG_REMOVED_SPELL: KnownSpell;
}

export interface TrainerSpell {
  /** What to buy. `teachesSpellId` is what enters the spell book, and the texts are that one's. */
  spellId: number;
  teachesSpellId: number;
  name?: string;
  rank?: number;
  description?: string;
  /** 0 learnable, 1 unavailable, 2 known. Money does not count here. */
  state: number;
  cost: number;
  reqLevel: number;
  reqSkill: number;
  reqSkillValue: number;
  reqSpellIds: number[];
}

export interface TrainerEvents {
  /** `trainerType` is 0 for a class, 1 for riding, 2 for a trade and 3 for pets. */
  SMSG_TRAINER_LIST: { guid: Guid; trainerType: number; greeting: string; spells: TrainerSpell[] };
  SMSG_TRAINER_BUY_SUCCEEDED: { guid: Guid; spellId: number };
  /** Here `reason` is the code, and `reasonName` is `unavailable`, `not_enough_money` or `not_enough_skill`. */
  SMSG_TRAINER_BUY_FAILED: { guid: Guid; spellId: number; reason: number; reasonName: string };
}

export interface OfferedQuest {
  questId: number;
  icon: number;
  /** `available` can be accepted; `active` is in the log, and is handed in here. */
  state: "available" | "active";
  level: number;
  title: string;
}

export interface QuestRewards {
  choiceRewards: ItemStack[];
  rewards: ItemStack[];
  money: number;
}

export interface QuestEvents {
  /** `menuId` is always 0, since 1.12.1 has none. */
  SMSG_GOSSIP_MESSAGE: {
    guid: Guid;
    menuId: number;
    textId: number;
    text?: string;
    options: { optionId: number; icon: number; text: string }[];
    quests: OfferedQuest[];
  };
  SMSG_GOSSIP_COMPLETE: Nothing;
  /** A giver with just one quest may skip the list, and answer with one of the next three. */
  SMSG_QUESTGIVER_QUEST_LIST: { guid: Guid; greeting: string; quests: OfferedQuest[] };
  SMSG_QUESTGIVER_QUEST_DETAILS: QuestRewards & {
    guid: Guid;
    questId: number;
    title: string;
    details: string;
    objectives: string;
  };
  /** Where `completable`, `quest_request_reward` leads on. */
  SMSG_QUESTGIVER_REQUEST_ITEMS: {
    guid: Guid;
    questId: number;
    title: string;
    text: string;
    requiredMoney: number;
    requiredItems: ItemStack[];
    completable: boolean;
  };
  SMSG_QUESTGIVER_OFFER_REWARD: QuestRewards & { guid: Guid; questId: number; title: string; text: string };
  SMSG_QUESTGIVER_QUEST_COMPLETE: { questId: number; xp: number; money: number; rewards: ItemStack[] };
  /** Reasons: `requirements_not_met`, `low_level`, `wrong_race`, `already_on`, `inventory_full`, and more. */
  SMSG_QUESTGIVER_QUEST_INVALID: { result: number; reason: string };
  SMSG_QUESTGIVER_QUEST_FAILED: { questId: number; result: number; reason: string };
  SMSG_QUESTLOG_FULL: Nothing;
  SMSG_QUESTUPDATE_ADD_KILL: {
    questId: number;
    entry: number;
    current: number;
    required: number;
    guid: Guid;
  };
  SMSG_QUESTUPDATE_ADD_ITEM: ItemStack;
  /** Not sent for every quest: `complete` in the quest log is what counts. */
  SMSG_QUESTUPDATE_COMPLETE: { questId: number };
  SMSG_QUESTUPDATE_FAILED: { questId: number };
  SMSG_QUESTUPDATE_FAILEDTIMER: { questId: number };
  /** `nextPageId` is 0 on the last page. */
  SMSG_PAGE_TEXT_QUERY_RESPONSE: { pageId: number; text: string; nextPageId: number };
}

export interface ItemEvents {
  /** Something entered a player's bags. */
  SMSG_ITEM_PUSH_RESULT: ItemStack & {
    playerGuid: Guid;
    bagSlot: number;
    /** -1 where it joined a stack. */
    itemSlot: number;
    looted: boolean;
    created: boolean;
  };
  /** Reasons include `inventory_full`, `cant_equip_level`, `item_not_found` and `no_required_proficiency`. */
  SMSG_INVENTORY_CHANGE_FAILURE: {
    result: number;
    reason: string;
    itemGuid?: Guid;
    itemGuid2?: Guid;
    requiredLevel?: number;
  };
  /** A refusal has a `reason`, such as `did_not_kill` or `too_far`, and nothing to take. */
  SMSG_LOOT_RESPONSE: {
    guid: Guid;
    ok: boolean;
    result?: number;
    reason?: string;
    lootType: number;
    gold: number;
    items: (ItemStack & { slot: number; slotType: number })[];
  };
  SMSG_LOOT_REMOVED: { slot: number };
  /** A share of a group's money. Someone who loots alone sees only the next event. */
  SMSG_LOOT_MONEY_NOTIFY: { money: number };
  SMSG_LOOT_CLEAR_MONEY: Nothing;
  SMSG_LOOT_RELEASE_RESPONSE: { guid: Guid };
  /** `slot` counts from 1; `count` is how many one purchase gives; `leftInStock` is -1 where there is no limit. */
  SMSG_LIST_INVENTORY: {
    vendorGuid: Guid;
    items: (ItemStack & { slot: number; price: number; buyCount: number; leftInStock: number })[];
  };
  SMSG_SHOW_BANK: { guid: Guid };
  /** Reasons: `ok`, `too_many`, `not_enough_money` and `not_a_banker`. */
  SMSG_BUY_BANK_SLOT_RESULT: { result: number; reason: string };
  SMSG_BUY_ITEM: { vendorGuid: Guid; slot: number; count: number };
  /** Reasons include `not_enough_money`, `cant_find_item`, `too_far` and `sold_out`. */
  SMSG_BUY_FAILED: { vendorGuid: Guid; itemId: number; result: number; reason: string };
  /** Sent for a refusal alone, such as `cant_sell_item`. A sale shows in the bags and the money. */
  SMSG_SELL_ITEM: { vendorGuid: Guid; itemGuid: Guid; result: number; reason: string };
}

export interface DeathEvents {
  /** We died here. Entering the world dead, or as a ghost, shows in the view alone. */
  WB_DIED: { map: number; pos: Position };
  /** We became a ghost. */
  WB_RELEASED: Nothing;
  /** We are alive again, by whatever means. */
  WB_RESURRECTED: Nothing;
  SMSG_CORPSE_RECLAIM_DELAY: { delayMs: number };
  SMSG_DURABILITY_DAMAGE_DEATH: Nothing;
  /** The bridge asks by itself on becoming a ghost, and the answer is also `self.corpse`. */
  MSG_CORPSE_QUERY: Partial<Place> & { found: boolean; map?: number; corpseMap?: number };
  SMSG_SPIRIT_HEALER_CONFIRM: { guid: Guid };
  SMSG_RESURRECT_REQUEST: { guid: Guid; name?: string };
}

export interface CharacterEvents {
  /** A trainer's price for a reset. With no `guid`, a reset has failed. */
  MSG_TALENT_WIPE_CONFIRM: { guid?: Guid; cost: number };
  /** One for each faction whose reputation has changed. */
  SMSG_SET_FACTION_STANDING: ReputationView & { change: number };
  /** An innkeeper asks whether we are sure, which `bind_home` answers. */
  SMSG_BINDER_CONFIRM: { guid: Guid };
  SMSG_PLAYERBOUND: { areaId: number; areaName: string };
  /** Why a portal turned us away. */
  SMSG_AREA_TRIGGER_MESSAGE: { text: string };
  /** Causes: `fall`, `drowning`, `fatigue` and `lava`. */
  SMSG_ENVIRONMENTAL_DAMAGE_LOG: { guid: Guid; cause: string; damage: number };
}

export interface EventData
  extends
    SessionEvents,
    MovementEvents,
    ChatEvents,
    SocialEvents,
    CombatEvents,
    SpellEvents,
    TrainerEvents,
    QuestEvents,
    ItemEvents,
    GroupEvents,
    InstanceEvents,
    BattleEvents,
    MarketEvents,
    FlightEvents,
    ProfessionEvents,
    PetEvents,
    PvpEvents,
    CharacterEvents,
    DeathEvents {}

export type EventName = keyof EventData;

/** One text frame of the stream. Checking `opcode` narrows `data`. Later releases add events. */
export type BridgeEvent<Name extends EventName = EventName> = {
  [Each in Name]: {
    /** Counts up by one from 1 for as long as the lease lasts, across its sessions. */
    readonly seq: number;
    readonly opcode: Each;
    readonly opcodeId: number;
    /** The bridge's clock, in milliseconds since 1970. */
    readonly ts: number;
    readonly data: EventData[Each];
  };
}[Name];
