/** One character, from its rows to its saved parts. */
import { nodesInMask } from "../../../data/client/taxi.ts";
import { PlayerFlag } from "../../../world/protocol/codes/units.ts";
import { ACTION_BUTTONS, TUTORIAL_WORDS } from "../../../world/protocol/messages/entering.ts";
import { rankFromWire } from "../../../world/protocol/messages/pvp.ts";
import { EXPLORED_WORDS } from "../../../world/protocol/fields.ts";
import { MAX_MONEY } from "../../../world/rules/inventory/plan.ts";
import * as format from "../../../world/saved_formats.ts";
import { type Move, type Part, part, type Traveller } from "../move.ts";
import { gearIn, type Goods } from "./items.ts";
import { learningOf } from "./learning.ts";
import { petsOf } from "./pets.ts";
import { whereaboutsOf } from "./whereabouts.ts";

const SocialFlag = { FRIEND: 0x1, IGNORED: 0x2 } as const;
/** Rename, and reset spells, talents or flight paths. */
const DUE_AT_LOGIN = 0x47;

export function moveCharacter(move: Move, goods: Goods, traveller: Traveller): void {
  const { row, id, accountId, name, deletedAt } = traveller;
  const [skin, face, hairStyle, hairColour] = bytesOf(row.number("playerBytes"));
  const [facialHair, , bankBagSlots] = bytesOf(row.number("playerBytes2"));
  const items = goods.inventoryOf(traveller),
    { parts: whereabouts, isGhost, zone } = whereaboutsOf(move, traveller);
  const parts = [
    ...whereabouts,
    part(format.LISTING, { level: row.number("level"), zone, isGhost, gear: gearIn(items) }),
    part(format.INVENTORY, { money: Math.min(row.number("money"), MAX_MONEY), bankBagSlots, items }),
    part(format.AMMO, row.number("ammoId")),
    ...progressOf(traveller),
    ...learningOf(move, traveller),
    ...preferencesOf(move, traveller),
    petsOf(move, traveller),
  ];
  move.characters.push({
    id,
    accountId,
    name,
    deletedAt,
    race: row.number("race"),
    class: row.number("class"),
    gender: row.number("gender"),
    appearance: { skin, face, hairStyle, hairColour, facialHair },
    parts: Object.fromEntries(parts),
  });
  moveHonor(move, traveller);
  if (row.number("at_login") & DUE_AT_LOGIN) {
    move.leftBehind.add("Renames and resets that were due at the next login", name);
  }
  if (row.number("online")) {
    move.notes.add(
      "Characters that were online, and may have played on. Stop CMaNGOS before you dump it",
      name,
    );
  }
}

function moveHonor(move: Move, { row, id }: Traveller): void {
  const earned = {
    rankPoints: Math.max(0, row.number("stored_honor_rating")),
    highestRank: rankFromWire(row.number("honor_highest_rank")),
    honorableKills: Math.max(0, row.number("stored_honorable_kills")),
    dishonorableKills: Math.max(0, row.number("stored_dishonorable_kills")),
  };
  if (!Object.values(earned).some(Boolean)) return;
  move.record(format.HONOR, id, { ...format.blankLedger(id), ...earned, level: row.number("level") });
}

function progressOf({ row }: Traveller): Part[] {
  return [
    part(format.PROGRESS, { level: Math.max(1, row.number("level")), experience: row.number("xp") }),
    part(format.PLAYED, {
      totalSeconds: row.number("totaltime"),
      levelSeconds: row.number("leveltime"),
      seenAt: row.unixMs("logout_time") || undefined,
    }),
    part(format.REST, { bonus: row.number("rest_bonus"), wasResting: row.number("is_logout_resting") > 0 }),
    part(format.EXPLORED, row.numbers("exploredZones").slice(0, EXPLORED_WORDS)),
    part(format.FLIGHT_NODES, nodesInMask(row.numbers("taximask"))),
  ];
}

function preferencesOf(move: Move, traveller: Traveller): Part[] {
  const { row, oldAccountId } = traveller, flags = row.number("playerFlags");
  const buttons = Array<number>(ACTION_BUTTONS).fill(0);
  for (const action of move.rowsOf(traveller, "character_action")) {
    const button = action.number("button");
    if (button < ACTION_BUTTONS) {
      buttons[button] = (action.number("action") | action.number("type") << 24) >>> 0;
    }
  }
  const [tips] = move.dump.where("character_tutorial", "account", oldAccountId);
  const tipsSeen = Array.from({ length: TUTORIAL_WORDS }, (_, word) => tips?.number(`tut${word}`) ?? 0);
  const contacts = (flag: number): number[] =>
    move.rowsOf(traveller, "character_social").filter((contact) => contact.number("flags") & flag)
      .flatMap((contact) => move.travellers.get(contact.number("friend"))?.id ?? []);
  return [
    part(format.INTERFACE, { buttons, tipsSeen, bars: row.number("actionBars") }),
    part(format.CONTACTS, { friends: contacts(SocialFlag.FRIEND), ignored: contacts(SocialFlag.IGNORED) }),
    part(format.HIDDEN_GEAR, {
      helm: (flags & PlayerFlag.HIDE_HELM) !== 0,
      cloak: (flags & PlayerFlag.HIDE_CLOAK) !== 0,
    }),
  ];
}

/** The lowest first. */
function bytesOf(word: number): number[] {
  return [0, 8, 16, 24].map((shift) => word >>> shift & 0xff);
}
