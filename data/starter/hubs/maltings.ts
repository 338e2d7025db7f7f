/** The dungeon: a brewery's cellars, for five of levels 9 and 10. Its bosses are in `world/scripts/starter/`. */
import { GameObjectType } from "../../client/game_objects.ts";
import { AuraType, Mechanic, School, SpellEffectType, SpellTarget } from "../../client/spell_codes.ts";
import { CreatureRank, CreatureType } from "../../content/creatures.ts";
import type { Range } from "../../content/spawns.ts";
import { atHurtFriend, atVictim, onAggro, says } from "../builders/behaviour.ts";
import { caster, type Creature, foe, person } from "../builders/creatures.ts";
import { area, graveyard, type Hub, portal, trigger } from "../builders/hubs.ts";
import { drop, oneOf, questDrop } from "../builders/loot.ts";
import { barredDoor, thing } from "../builders/objects.ts";
import { oneEach, quest } from "../builders/quests.ts";
import { type Placement, standing } from "../builders/spawns.ts";
import {
  around,
  aura,
  castIn,
  damage,
  effect,
  every,
  healing,
  lasting,
  lingeringDamage,
  magic,
  mana,
  MINUTE,
  onTheGround,
  SELF,
  spell,
  STRIKE,
  weaponDamage,
} from "../builders/spells.ts";
import { AREAS } from "../ids.ts";
import {
  MALTINGS_AREAS,
  MALTINGS_CREATURES as C,
  MALTINGS_GRAVEYARD,
  MALTINGS_ITEMS as I,
  MALTINGS_MAP,
  MALTINGS_OBJECTS as O,
  MALTINGS_QUEST,
  MALTINGS_SCRIPTS,
  MALTINGS_SPELLS as S,
  MALTINGS_TRIGGERS,
} from "../ids/maltings.ts";
import { marked, PORCH } from "../land/interiors.ts";
import { CELLARS, MALTINGS_LAND } from "../land/maltings.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { STARTER_MAP, where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { chanceFind } from "./goods.ts";
import { MALTINGS_GOODS } from "./maltings_goods.ts";

const at = (mark: string): Site => marked(CELLARS, mark)[0];
export const MALTINGS_PORTAL: Site = marked(PORCH, "x")[0];
const LEAST_LEVEL = 8;
const PORTAL_YARDS = 3;
const DUNGEON_QUEST = 81;
const FIRST_EXPLORATION_BIT = 2030;
/** Longer than a copy is likely to last, so that a corpse run meets nothing that was killed. */
const GONE_FOR_SECONDS: Range = [86_400, 86_400];
const UNSHAKEABLE = [Mechanic.FEAR, Mechanic.ROOT, Mechanic.STUN, Mechanic.POLYMORPH, Mechanic.KNOCKOUT]
  .reduce((mask, mechanic) => mask | 1 << mechanic - 1, 0);

function elite(health: number, meleeDamage: Range): Partial<Creature> {
  return { rank: CreatureRank.ELITE, health: [health, health], meleeDamage, detection: 15 };
}

function boss(scriptName: string, subName: string, ...prizes: number[]): Partial<Creature> {
  const loot = oneOf(prizes, 100 / prizes.length);
  const defences = { resistances: [0, 0, 0, 0, 0, 0], immuneSchools: 0, immuneMechanics: UNSHAKEABLE };
  return { scriptName, subName, loot, scale: 1.5, lootMoney: [150, 250], conduct: { defences } };
}

function add(health: number): Partial<Creature> {
  return { health: [health, health], experienceMultiplier: 0, lootMoney: [0, 0] };
}

function posted(entry: number, site: Site, ...followers: number[]): Placement {
  const one = (entry: number, site: Site): Placement => ({
    ...standing(entry, site, offset(site, 1, 0)),
    respawnSeconds: GONE_FOR_SECONDS,
  });
  const sides = followers.map((follower, i) => one(follower, offset(site, -2, i === 0 ? 3 : -3)));
  return { ...one(entry, site), followers: sides };
}

const SWILL = { loot: [drop(I.dregs, 60, 2), ...chanceFind(12)] };

export const MALTINGS: Hub = {
  areas: [
    area(MALTINGS_AREAS.porch, "The Maltings Porch", STARTER_MAP, FIRST_EXPLORATION_BIT, {
      parent: AREAS.valley,
    }),
    area(MALTINGS_AREAS.cellars, MALTINGS_LAND.map.name, MALTINGS_MAP, FIRST_EXPLORATION_BIT + 1),
  ],
  dungeons: [{
    map: MALTINGS_MAP,
    script: MALTINGS_SCRIPTS.instance,
    parent: 0,
    entrance: { map: STARTER_MAP, ...MALTINGS_PORTAL },
    allowsMounts: false,
    maxPlayers: 5,
    resetDays: 0,
  }],
  triggers: [
    trigger(MALTINGS_TRIGGERS.wayIn, MALTINGS_PORTAL, PORTAL_YARDS),
    trigger(MALTINGS_TRIGGERS.wayOut, at("x"), PORTAL_YARDS),
  ],
  portals: [
    portal(MALTINGS_TRIGGERS.wayIn, at("e"), { level: LEAST_LEVEL }),
    portal(MALTINGS_TRIGGERS.wayOut, SITES.maltings),
  ],
  graveyards: [{
    ...graveyard(MALTINGS_GRAVEYARD, "The Morning After", offset(SITES.maltings, 45, -20)),
    zones: [MALTINGS_AREAS.cellars],
  }],
  objects: [
    thing(O.wayIn, "Portal to the Maltings", GameObjectType.GENERIC, "BANNER", [MALTINGS_PORTAL], {}),
    thing(O.wayOut, "Portal to Harrowdell", GameObjectType.GENERIC, "BANNER", [at("x")], {}),
    thing(O.workbench, "Workbench", GameObjectType.GENERIC, "CRATE", marked(CELLARS, "+"), {}),
    thing(O.vat, "Vinegar Vat", GameObjectType.GENERIC, "CRATE", marked(CELLARS, "*"), {}),
    thing(O.snug, "Snug", GameObjectType.GENERIC, "CHAIR", marked(CELLARS, "="), {}),
    barredDoor(O.cooperageDoor, "Cooperage Door", at("1")),
    barredDoor(O.taproomDoor, "Taproom Door", at("2")),
  ],
  quests: [
    quest(MALTINGS_QUEST, "Time, Gentlemen", {
      from: C.drayman,
      level: 10,
      experience: 2000,
      type: DUNGEON_QUEST,
      zone: MALTINGS_AREAS.cellars,
      details:
        "I came with a delivery, and nobody will sign for it until closing time. That was eleven years ago. Get " +
        "past Hogshead the cooper and Mother Vinegar, and take the bell off the landlord. Bring four friends: one " +
        "to be hit, and one to patch that one up. Keep your feet out of the vinegar, and when he calls last " +
        "orders, stand well back.",
      objectives: `Loot the Closing Bell from Landlord Tunn, in the taproom of the Maltings ${
        where(at("L"))
      }.`,
      requestItemsText: "I can still hear singing.",
      offerRewardText: "Closed at last! Now, who is going to sign for this?",
      requiredItems: oneEach(I.bell),
      rewardChoices: oneEach(I.signet, I.barTowel),
    }),
  ],
  creatures: [
    person(C.drayman, "Wilf Demurrage", "Drayman", MODELS.man, "I am only waiting for a signature."),
    foe(C.maltman, "Sodden Maltman", MODELS.thug, [9, 9], elite(330, [13, 18]), SWILL),
    foe(
      C.taster,
      "Ale Taster",
      MODELS.wizard,
      [9, 9],
      elite(260, [9, 13]),
      SWILL,
      caster(9, atHurtFriend(S.hairOfTheDog, [14, 18]), atVictim(S.tartRemark, [7, 10])),
    ),
    foe(C.watchman, "Cellar Watchman", MODELS.guard, [10, 10], elite(400, [15, 21]), SWILL, {
      reflexes: [onAggro(50, says("Staff only!"))],
    }),
    foe(C.cooper, "Cooper Hogshead", MODELS.dwarfMan, [10, 10], elite(2200, [44, 56]), {
      ...boss(MALTINGS_SCRIPTS.cooper, "Maker of Barrels", I.barrelLid, I.adze, I.apron),
    }),
    foe(C.apprentice, "Cooper's Apprentice", MODELS.gnomeMan, [8, 8], add(140)),
    foe(C.mother, "Mother Vinegar", MODELS.undeadWoman, [10, 10], elite(2200, [44, 56]), {
      ...boss(MALTINGS_SCRIPTS.mother, "Keeper of the Vats", I.paddle, I.waders, I.gloves),
      type: CreatureType.UNDEAD,
    }),
    foe(C.dreg, "Walking Dreg", MODELS.fishFolk, [8, 8], add(110)),
    foe(C.landlord, "Landlord Tunn", MODELS.taurenMan, [10, 10], elite(3400, [31, 39]), {
      ...boss(MALTINGS_SCRIPTS.landlord, "Licensee"),
      loot: [questDrop(I.bell, 100), ...oneOf([I.cosh, I.waistcoat, I.dressingGown], 100 / 3)],
    }),
    foe(C.regular, "Loyal Regular", MODELS.skeleton, [8, 8], add(140), { type: CreatureType.UNDEAD }),
  ],
  spawns: [
    standing(C.drayman, at("q"), at("e")),
    posted(C.maltman, at("a"), C.maltman),
    { ...posted(C.watchman, at("p"), C.watchman), patrol: "round", route: marked(CELLARS, "p") },
    posted(C.cooper, at("C")),
    posted(C.maltman, at("b"), C.maltman, C.taster),
    posted(C.watchman, at("c"), C.taster),
    posted(C.mother, at("M")),
    posted(C.watchman, at("d"), C.maltman, C.taster),
    posted(C.landlord, at("L")),
  ],
  spells: [
    spell(S.hairOfTheDog, "Hair of the Dog", {
      says: "Heals a friend for 90 to 110.",
      is: [magic(School.NATURE, 30), mana(60), castIn(2.5)],
      does: [healing(90, 110)],
    }),
    spell(S.tartRemark, "Tart Remark", {
      says: "Deals 22 to 28 nature damage.",
      is: [magic(School.NATURE, 40), castIn(1.5)],
      does: [damage(22, 28)],
    }),
    spell(S.bungMallet, "Bung Mallet", {
      says: "Strikes for the weapon's damage and 45 more.",
      is: [STRIKE],
      does: [weaponDamage(45)],
    }),
    spell(S.sourPuddle, "Sour Puddle", {
      says:
        "Spills vinegar for 5 yards round an enemy, which deals 20 nature damage each second for 15 seconds.",
      is: [magic(School.NATURE, 60), lasting(15)],
      does: [onTheGround(SpellTarget.ENEMY_AS_DESTINATION, 5, every(1, lingeringDamage(20)))],
    }),
    spell(S.lastOrders, "Last Orders", {
      says: "After 3.5 seconds, a bellow deals 150 damage to enemies within 10 yards.",
      is: [castIn(3.5), { school: School.ARCANE }],
      does: [around(10, damage(150, 150))],
    }),
    spell(S.onTheHouse, "On the House", {
      says: "Strikes for 210 physical damage.",
      is: [STRIKE],
      does: [damage(210, 210)],
    }),
    spell(S.absentFriends, "Absent Friends", {
      says: "A toast to the fallen restores 300 health.",
      does: [effect(SpellEffectType.HEAL, SELF, 300)],
    }),
    spell(S.chuckingOut, "Chucking-Out Time", {
      says: "Speeds swings by 30% for 2 minutes.",
      is: [lasting(2 * MINUTE)],
      does: [aura(AuraType.MOD_MELEE_HASTE, SELF, 30)],
    }),
  ],
  items: MALTINGS_GOODS,
};
