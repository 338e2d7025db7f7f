/** Turns an object's fields into what a player would read off the screen. */
import { reactionOf } from "../../../data/client/reaction.ts";
import type { ClientTables } from "../../../data/client/tables.ts";
import { DynamicFlag, UnitFlag } from "../../../world/protocol/codes/units.ts";
import {
  CorpseField,
  GameObjectField,
  GroundEffectField,
  ObjectType,
  PlayerField,
  UnitField,
} from "../../../world/protocol/fields.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import { GameObjectDynamicFlag, GameObjectState } from "../../../world/protocol/messages/mod.ts";
import { rounded } from "../../contract/rounding.ts";
import type { Impairment, NpcRole, ObjectView, SelfView, UnitView } from "../../contract/view.ts";
import { POWER_TYPES, shownPower } from "./powers.ts";
import { Bytes0, type SeenObject } from "./seen_object.ts";
import { reachesEnemies } from "./spell_facts.ts";
import type { Standings } from "./standings.ts";
import type { Templates } from "./templates.ts";
import { named, optionalGuid, positionOf } from "./values.ts";

const UNATTACKABLE = UnitFlag.NOT_ATTACKABLE | UnitFlag.IMMUNE_TO_PLAYERS | UnitFlag.NOT_SELECTABLE;
const Bytes1 = { FORM: 2, VISIBILITY: 3 } as const;
const LOOKS_STEALTHED = 0x2;
const COMBO_POINTS_BYTE = 1;
/** Elite, rare elite and boss. */
const ELITE_RANKS: readonly number[] = [1, 2, 3];
const IMPAIRMENTS: readonly (readonly [Impairment, number])[] = [
  ["stunned", UnitFlag.STUNNED],
  ["feared", UnitFlag.FLEEING],
  ["confused", UnitFlag.CONFUSED],
  ["silenced", UnitFlag.SILENCED],
  ["pacified", UnitFlag.PACIFIED],
  ["disarmed", UnitFlag.DISARMED],
];

/** In the order of their bits among the NPC flags. */
const ROLES = [
  ["gossip", "questGiver", "vendor", "flightMaster", "trainer", "spiritHealer", "spiritGuide", "innkeeper"],
  ["banker", "petitioner", "tabardDesigner", "battlemaster", "auctioneer", "stableMaster", "repair"],
].flat() as NpcRole[];

/** In the order of their numbers. */
const GAME_OBJECT_TYPES = [
  ["door", "button", "questGiver", "chest", "binder", "generic", "trap", "chair", "spellFocus", "text"],
  ["goober", "transport", "areaDamage", "camera", "mapObject", "moTransport", "duelArbiter", "fishingNode"],
  ["summoningRitual", "mailbox", "auctionHouse", "guardPost", "spellCaster", "meetingStone", "flagStand"],
  ["fishingHole", "flagDrop", "miniGame", "lotteryKiosk", "capturePoint", "auraGenerator"],
].flat();

export interface Viewer {
  readonly self: SeenObject;
  readonly tables: ClientTables;
  readonly templates: Templates;
  readonly standings: Standings;
  readonly now: number;
  isFriend(guid: Guid): boolean;
}

/** Undefined for items. */
export function describeObject(viewer: Viewer, object: SeenObject): ObjectView | undefined {
  if (object.type === ObjectType.CREATURE || object.type === ObjectType.PLAYER) {
    return describeUnit(viewer, object);
  }
  const sighted = {
    guid: String(object.guid),
    entry: object.entry,
    pos: positionOf(object.motion.poseAt(viewer.now)),
  };
  if (object.type === ObjectType.GAME_OBJECT) {
    const template = viewer.templates.gameObjects.get(object.entry);
    const goType = GAME_OBJECT_TYPES[template?.type ?? -1] ?? "unknown";
    return {
      type: "gameObject",
      name: template?.name,
      ...sighted,
      goType,
      open: ["door", "button"].includes(goType)
        ? object.fields[GameObjectField.STATE] !== GameObjectState.READY
        : undefined,
      forQuest: object.hasFlag(GameObjectField.DYNAMIC_FLAGS, GameObjectDynamicFlag.ACTIVE) || undefined,
    };
  }
  if (object.type === ObjectType.DYNAMIC_OBJECT) {
    const entry = object.fields[GroundEffectField.SPELL], spell = viewer.tables.spells.get(entry);
    const owner = object.guidAt(GroundEffectField.CASTER);
    return {
      type: "spellArea",
      name: spell?.name,
      ...sighted,
      entry,
      ownerGuid: String(owner),
      harmful: spell !== undefined && reachesEnemies(spell) && !viewer.isFriend(owner),
      radius: rounded(object.float(GroundEffectField.RADIUS)),
    };
  }
  if (object.type !== ObjectType.CORPSE) return undefined;
  const owner = object.guidAt(CorpseField.OWNER);
  return {
    type: "corpse",
    name: owner ? viewer.templates.players.get(owner) : "Bones",
    ...sighted,
    ownerGuid: String(owner),
  };
}

export function describeUnit(viewer: Viewer, unit: SeenObject): UnitView {
  const { fields } = unit, power = unit.byte(UnitField.BYTES_0, Bytes0.POWER_TYPE);
  return {
    guid: String(unit.guid),
    ...identityOf(viewer, unit),
    entry: unit.entry,
    pos: positionOf(unit.motion.poseAt(viewer.now)),
    level: fields[UnitField.LEVEL],
    health: fields[UnitField.HEALTH],
    maxHealth: fields[UnitField.MAX_HEALTH],
    powerType: POWER_TYPES[power] ?? "mana",
    power: shownPower(power, fields[UnitField.POWER + power]),
    maxPower: shownPower(power, fields[UnitField.MAX_POWER + power]),
    alive: !unit.isSlain && !unit.isGhost,
    ghost: unit.isGhost,
    inCombat: unit.hasFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT),
    moving: unit.isMovingAt(viewer.now),
    ...stanceOf(viewer, unit),
    lootable: unit.hasFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOTABLE),
    skinnable: unit.hasFlag(UnitField.FLAGS, UnitFlag.SKINNABLE) || undefined,
    tappedByOther: unit.hasFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.TAPPED),
    combatReach: rounded(unit.float(UnitField.COMBAT_REACH)),
    targetGuid: optionalGuid(unit.guidAt(UnitField.TARGET)),
    ownerGuid: optionalGuid(unit.guidAt(UnitField.SUMMONED_BY)),
    roles: ROLES.filter((_, bit) => unit.hasFlag(UnitField.NPC_FLAGS, 1 << bit)),
    auras: [],
    ...conditionOf(viewer, unit),
  };
}

function conditionOf(
  { tables }: Viewer,
  unit: SeenObject,
): Pick<UnitView, "form" | "stealthed" | "impairments"> {
  const form = unit.byte(UnitField.BYTES_1, Bytes1.FORM);
  const impairments = IMPAIRMENTS.filter(([, flag]) => unit.hasFlag(UnitField.FLAGS, flag)).map(([name]) =>
    name
  );
  return {
    form: form > 0 ? named(tables.shapeshiftForms, form) : undefined,
    stealthed: (unit.byte(UnitField.BYTES_1, Bytes1.VISIBILITY) & LOOKS_STEALTHED) !== 0 || undefined,
    impairments: impairments.length > 0 ? impairments : undefined,
  };
}

/** What a player is told of itself alone. */
export function describeSheet(
  self: SeenObject,
): Pick<SelfView, "xp" | "nextLevelXp" | "money" | "combo" | "stats"> {
  const points = self.byte(PlayerField.BYTES, COMBO_POINTS_BYTE);
  const { fields } = self, modifiers = fields[UnitField.ATTACK_POWER_MODS];
  const [strength, agility, stamina, intellect, spirit] = fields.subarray(UnitField.STATS);
  return {
    xp: fields[PlayerField.XP],
    nextLevelXp: fields[PlayerField.NEXT_LEVEL_XP],
    money: fields[PlayerField.MONEY],
    combo: points > 0 ? { points, targetGuid: String(self.guidAt(PlayerField.COMBO_TARGET)) } : undefined,
    stats: {
      ...{ strength, agility, stamina, intellect, spirit },
      armor: fields[UnitField.RESISTANCES] | 0,
      attackPower: (fields[UnitField.ATTACK_POWER] | 0) + (modifiers << 16 >> 16) - Math.abs(modifiers >> 16),
      minDamage: rounded(self.float(UnitField.MIN_DAMAGE)),
      maxDamage: rounded(self.float(UnitField.MAX_DAMAGE)),
    },
  };
}

function identityOf(
  { tables, templates }: Viewer,
  unit: SeenObject,
): Pick<UnitView, "type" | "name" | "subname" | "elite" | "race" | "class"> {
  if (unit.type === ObjectType.CREATURE) {
    const template = templates.creatures.get(unit.entry);
    return {
      type: "unit",
      name: template?.name,
      subname: template?.subName || undefined,
      elite: ELITE_RANKS.includes(template?.rank ?? 0) || undefined,
    };
  }
  return {
    type: "player",
    name: templates.players.get(unit.guid),
    race: named(tables.races, unit.byte(UnitField.BYTES_0, Bytes0.RACE)),
    class: named(tables.classes, unit.byte(UnitField.BYTES_0, Bytes0.CLASS)),
  };
}

function stanceOf(
  { self, tables, standings }: Viewer,
  unit: SeenObject,
): Pick<UnitView, "reaction" | "attackable"> {
  const [theirs, ours] = [unit, self].map(({ fields }) =>
    tables.factionTemplates.get(fields[UnitField.FACTION_TEMPLATE])
  );
  const isCreature = unit.type === ObjectType.CREATURE;
  const earned = isCreature ? standings.stanceOf(theirs?.faction) : undefined;
  const reaction = unit === self ? "friendly" : earned?.reaction ?? reactionOf(theirs, ours);
  const isFairGame = isCreature
    ? earned?.isFairGame ?? reaction !== "friendly"
    : reaction === "hostile" && unit.hasFlag(UnitField.FLAGS, UnitFlag.PVP);
  return { reaction, attackable: isFairGame && !isOutOfPlay(unit) };
}

export function isOutOfPlay(unit: SeenObject): boolean {
  return unit.isSlain || unit.isGhost || unit.hasFlag(UnitField.FLAGS, UNATTACKABLE);
}

/** The unit itself, where it has none in sight. */
export function masterOf(inSight: ReadonlyMap<Guid, SeenObject>, unit: SeenObject): SeenObject {
  return inSight.get(unit.guidAt(UnitField.CHARMED_BY) || unit.guidAt(UnitField.SUMMONED_BY)) ?? unit;
}
