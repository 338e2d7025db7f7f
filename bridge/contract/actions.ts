/** Every action's arguments. An answer means "sent": what the game makes of it arrives as events. */
import { z } from "zod";
import { LIMITS } from "./constants.ts";
import { byte, characterName, guid, line, nothing, target, textOf } from "./parameters.ts";
import type { HonorView } from "./pvp.ts";
import { SOCIAL_ACTIONS } from "./social_actions.ts";
import { type ReputationView, type SkillView, type TalentView } from "./sheet.ts";

const MAX_REWARD_INDEX = 5;
const MAX_TALENT_RANK = 4;

const id = z.int().min(1).max(0xFFFF_FFFF);
const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);

const spell = z.strictObject({ spellId: id });
const quest = target.extend({ questId: id });
const bagSlot = z.strictObject({ bag: byte, slot: byte });
const copper = z.int().min(0).max(0x7FFF_FFFE);
const letter = target.extend({ mailId: id });
const lot = target.extend({ auctionId: id });
const lotPage = target.extend({ offset: z.int().min(0).max(0xFFFF_FFFF).default(0) });
const tradeSlot = z.int().min(0).max(6);
const itemMove = bagSlot.extend({ toBag: byte, toSlot: byte });

export const ACTIONS = {
  say: line,
  yell: line,
  emote: line,
  whisper: line.extend({ to: characterName }),
  ...SOCIAL_ACTIONS,

  /**
   * Without `z`, the ground or the water's surface is meant. The walk ends early once `within` yards of the point. `guid` says which unit
   * the point was read from, and changes nothing.
   */
  move_to: z.strictObject({
    x: coordinate,
    y: coordinate,
    z: coordinate.optional(),
    within: z.number().min(0).max(100).optional(),
    guid: guid.optional(),
  }),
  /** A walk into the area trigger that is nearest to this point, as a portal is one. */
  move_to_trigger: z.strictObject({ x: coordinate, y: coordinate }),
  stop: nothing,
  /** Takes an `orientation`, or `x` and `y`, or the `guid` of something in sight. Refused while walking. */
  face: z.strictObject({
    orientation: z.number().optional(),
    x: coordinate.optional(),
    y: coordinate.optional(),
    guid: guid.optional(),
  }),
  jump: nothing,

  set_target: target,
  clear_target: nothing,
  /** Selects the target, and turns to it unless walking. */
  attack_start: target,
  attack_stop: nothing,
  /**
   * Turns to the target unless walking. With none, a harmful spell goes to the selected unit, and any other to
   * oneself. A spell for the ground goes to `at`, or to where the target stands.
   */
  cast_spell: spell.extend({
    targetGuid: guid.optional(),
    at: z.strictObject({ x: coordinate, y: coordinate, z: coordinate.optional() }).optional(),
  }),
  /** Ends a channel too. */
  cancel_cast: spell,
  cancel_aura: spell,
  /** Chooses what a bow or a gun fires, among what is carried. */
  set_ammo: z.strictObject({ itemId: id }),
  stop_shooting: nothing,

  trade_open: target,
  trade_set_item: bagSlot.extend({ tradeSlot }),
  trade_clear_item: z.strictObject({ tradeSlot }),
  trade_set_money: z.strictObject({ money: copper }),
  /** Casts on the partner's item in slot 6, when the trade is made. */
  trade_enchant: spell,
  trade_accept: nothing,
  trade_cancel: nothing,

  /** The guid of each of these is the mailbox's. */
  mail_send: target.extend({
    to: characterName,
    subject: textOf(LIMITS.subjectBytes),
    body: textOf(LIMITS.letterBytes).default(""),
    itemGuid: guid.default("0"),
    money: copper.default(0),
    cod: copper.default(0),
  }),
  mail_list: target,
  mail_read: letter,
  mail_take_money: letter,
  mail_take_item: letter,
  mail_return: letter,
  mail_delete: letter,

  /** The guid of each of these is the auctioneer's. */
  auction_search: lotPage.extend({
    name: textOf(LIMITS.chatBytes).default(""),
    minLevel: byte.default(0),
    maxLevel: byte.default(0),
    class: byte.optional(),
    subClass: byte.optional(),
    inventoryType: byte.optional(),
    minQuality: byte.optional(),
    usable: z.boolean().default(false),
  }),
  auction_list_own: lotPage,
  auction_list_bids: lotPage,
  auction_sell: target.extend({
    itemGuid: guid,
    bid: copper.min(1),
    buyout: copper.default(0),
    hours: z.literal([2, 8, 24]).default(8),
  }),
  auction_bid: lot.extend({ bid: copper.min(1) }),
  auction_cancel: lot,

  /** Uses a game object, with the spell or key that its lock takes, or greets a creature. */
  interact: target,
  /** Asks for the pages of a book in sight, or of an item. Each comes as `SMSG_PAGE_TEXT_QUERY_RESPONSE`. */
  read_pages: target,
  gossip_hello: target,
  gossip_select: target.extend({ optionId: z.int().min(0).max(0xFFFF_FFFF), menuId: z.int().optional() }),
  quest_list: target,
  quest_details: quest,
  quest_accept: quest,
  quest_complete: quest,
  quest_request_reward: quest,
  quest_choose_reward: quest.extend({ rewardIndex: z.int().min(0).max(MAX_REWARD_INDEX).default(0) }),
  quest_abandon: z.strictObject({ questId: id }),

  /** Opens a corpse, a chest, or an item such as a clam. */
  loot: target,
  loot_item: z.strictObject({ slot: byte }),
  loot_money: nothing,
  loot_release: target,
  /** Opens it, takes all that it may, and closes it: `SMSG_LOOT_RELEASE_RESPONSE` comes last. */
  loot_all: target,

  vendor_list: target,
  /** `count` is the number of purchases. 1.12.1 has no use for the vendor's `slot`. */
  buy_item: target.extend({ itemId: id, slot: byte.optional(), count: byte.min(1).default(1) }),
  /** Here and in `destroy_item`, a `count` of 0 means the whole stack. */
  sell_item: target.extend({ itemGuid: guid, count: byte.default(0) }),
  /** `slot` is that of an item in the inventory's `buyback`. */
  buyback_item: target.extend({ slot: byte }),
  /** Mends all that is worn or carried, as far as the money goes. */
  repair_all: target,
  equip_item: bagSlot,
  /** Puts something worn into the first free place in the bags. */
  unequip_item: z.strictObject({ slot: byte }),
  use_item: bagSlot.extend({ targetGuid: guid.optional() }),
  /** Swaps with what is there, or joins its stack. */
  move_item: itemMove,
  split_item: itemMove.extend({ count: byte.min(1) }),
  destroy_item: bagSlot.extend({ count: byte.default(0) }),
  /** From the paper, to what is wrapped in it. */
  wrap_item: itemMove,
  unwrap_item: bagSlot,

  /** These take a banker close by. */
  bank_deposit: bagSlot,
  bank_withdraw: bagSlot,
  buy_bank_slot: target,

  trainer_list: target,
  /** `spellId` is as the list gives it, which may not be that of the spell learnt. */
  trainer_buy_spell: target.extend({ spellId: id }),

  /** Answers at once, from what the client knows. */
  talent_list: nothing,
  /** `rank` counts from 0, so it is the number of points that the talent has now. */
  learn_talent: z.strictObject({ talentId: id, rank: z.int().min(0).max(MAX_TALENT_RANK) }),
  /** Pays the class's trainer to give all points back. */
  reset_talents: target,

  /** These two answer at once, too. */
  skill_list: nothing,
  reputation_list: nothing,
  unlearn_skill: z.strictObject({ skillId: id }),
  set_at_war: z.strictObject({ factionId: id, atWar: z.boolean() }),
  /** Takes an innkeeper. */
  bind_home: target,
  /** Asks a flight master for its map. The first time, it only makes the place known. */
  taxi_query: target,
  /** Flies the cheapest way to a destination on the last map shown. */
  taxi_activate: target.extend({ nodeId: id }),

  group_invite: z.strictObject({ name: characterName }),
  group_accept: nothing,
  group_decline: nothing,
  group_leave: nothing,
  group_kick: z.strictObject({ name: characterName }),
  group_set_leader: target,
  group_set_loot: z.strictObject({
    method: z.enum(["free_for_all", "round_robin", "master_loot", "group_loot", "need_before_greed"]),
    masterGuid: guid.default("0"),
    threshold: z.int().min(0).max(6).default(2),
  }),
  group_to_raid: nothing,
  group_set_assistant: target.extend({ assistant: z.boolean() }),
  group_set_subgroup: z.strictObject({ name: characterName, subgroup: z.int().min(0).max(7) }),
  group_swap: z.strictObject({ name: characterName, otherName: characterName }),
  /** A guid of 0 takes the icon away. */
  group_set_icon: target.extend({ icon: z.int().min(0).max(7) }),
  group_say: line.extend({
    to: z.enum(["party", "raid", "raid_leader", "raid_warning", "battleground", "battleground_leader"])
      .default("party"),
  }),
  ready_check: nothing,
  ready_answer: z.strictObject({ ready: z.boolean() }),
  minimap_ping: z.strictObject({ x: coordinate, y: coordinate }),
  random_roll: z.strictObject({ min: z.int().min(0).max(10_000), max: z.int().min(0).max(10_000) }),
  loot_roll: target.extend({ slot: byte, vote: z.enum(["need", "greed", "pass"]) }),
  /** For the master looter, while the window is open. */
  loot_give: target.extend({ slot: byte, toGuid: guid }),
  quest_share: z.strictObject({ questId: id }),
  /** These answer `self.sharedQuest` and `self.summons`. */
  quest_share_response: z.strictObject({ accept: z.boolean() }),
  summon_response: z.strictObject({ accept: z.boolean() }),
  meeting_stone_join: target,
  meeting_stone_leave: nothing,

  /** These go to the unit of `self.pet`. */
  pet_command: z.strictObject({
    command: z.enum(["stay", "follow", "attack", "dismiss"]),
    targetGuid: guid.optional(),
  }),
  pet_stance: z.strictObject({ stance: z.enum(["passive", "defensive", "aggressive"]) }),
  pet_cast: spell.extend({ targetGuid: guid.optional() }),
  pet_autocast: spell.extend({ on: z.boolean() }),
  pet_feed: z.strictObject({ itemGuid: guid }),
  pet_rename: z.strictObject({ name: characterName }),
  pet_abandon: nothing,
  /** Answers `SMSG_PET_UNLEARN_CONFIRM`. */
  pet_unlearn: nothing,
  possessed_move_to: z.strictObject({ x: coordinate, y: coordinate }),
  /** These take a stable master. */
  stable_list: target,
  stable_pet: target,
  unstable_pet: target.extend({ petNumber: id }),
  buy_stable_slot: target,

  duel_request: target,
  duel_accept: nothing,
  /** Declines, withdraws or forfeits. */
  duel_cancel: nothing,

  set_pvp: z.strictObject({ on: z.boolean() }),
  /** Our own, in the answer. Another player's come as an event. */
  honor_stats: nothing,
  inspect_honor: target,

  reset_instances: nothing,
  raid_info: nothing,

  /** The first two take a battlemaster. A `match` of 0 is the first that has room. */
  battle_list: target,
  battle_join: target.extend({
    map: id,
    match: id.or(z.literal(0)).default(0),
    asGroup: z.boolean().default(false),
  }),
  /** Accepts an invitation, or leaves the queue. */
  battle_answer: z.strictObject({ map: id, enter: z.boolean() }),
  battle_leave: nothing,
  battle_score: nothing,
  battle_take_insignia: target,

  repop: nothing,
  corpse_query: nothing,
  reclaim_corpse: z.strictObject({ guid: guid.optional() }),
  spirit_healer_activate: target,
  /** Answers `self.resurrectOffer`. */
  resurrect_response: z.strictObject({ accept: z.boolean() }),
  self_resurrect: nothing,

  /** Asks to log out as a player does, which may take 20 s or be refused. `WB_SESSION_ENDED` follows. */
  logout: nothing,
  logout_cancel: nothing,
  /** One round trip to the server, answered by `WB_SYNC`. It tells a silent refusal from a slow answer. */
  sync: nothing,
  /** One message of the allowlist, such as `CMSG_TEXT_EMOTE`, with its body in hex. */
  raw: z.strictObject({
    opcode: z.string().max(64),
    payload: z.string().max(
      2 * LIMITS.rawPayloadBytes,
      `a payload holds at most ${LIMITS.rawPayloadBytes} bytes`,
    )
      .regex(/^([0-9a-f]{2})*$/i, "a payload is whole bytes in hex").default(""),
  }),
} as const;

export type ActionName = keyof typeof ACTIONS;
/** What a caller gives. */
export type ActionArguments<Name extends ActionName> = z.input<typeof ACTIONS[Name]>;
/** The same, once checked and with defaults filled in. */
export type CheckedArguments<Name extends ActionName> = z.output<typeof ACTIONS[Name]>;

interface Acknowledgements {
  move_to: { readonly moveId: number };
  move_to_trigger: { readonly moveId: number };
  face: { readonly orientation: number };
  use_item: { readonly spellId: number };
  pet_feed: { readonly spellId: number };
  duel_request: { readonly spellId: number };
  battle_take_insignia: { readonly spellId: number };
  sync: { readonly syncId: number };
  honor_stats: { readonly honor: HonorView };
  talent_list: { readonly talents: TalentView[] };
  skill_list: { readonly skills: SkillView[] };
  reputation_list: { readonly factions: ReputationView[] };
}

/** What an action's answer holds beyond the fields that all share. */
export type Acknowledgement<Name extends ActionName> = Name extends keyof Acknowledgements
  ? Acknowledgements[Name]
  : unknown;
