/** Invented rows that hang together as a world: spawns have templates, loot has items, quests have givers. */
import type { Random } from "../../../lib/random.ts";
import type { Row } from "./touched.ts";

export const SIZES = {
  creature_template: 10_000,
  gameobject_template: 10_000,
  item_template: 17_000,
  quest_template: 4200,
  spell_template: 22_000,
  creature: 66_000,
  gameobject: 47_000,
} as const;

/** The first column of each, in lower case, to its id. */
export type Ids = Readonly<Record<keyof typeof SIZES, readonly number[]>>;

/** The land of the two continents, roughly. */
const CONTINENTS = [
  { map: 0, x: [-14_000, 3000], y: [-4500, 1800] },
  { map: 1, x: [-9500, 10_500], y: [-7000, 3000] },
] as const;
const CAMPS = 4000, CAMP_YARDS = 70;
const GOSSIPS = 1, GIVES_QUESTS = 2, SELLS = 4, TRAINS = 16;
const FRIENDLY = 35, FACTIONS = [7, 14, 14, 31];
const CHEST = 3, DECORATION = 5, WAYPOINTS = 2, SCHOOL_DAMAGE = 2, ENEMY_TARGET = 6;
const WORDS =
  "ash bright cold dark elder fen gray hollow iron moss night oak pale river stone thorn wild Ærin's brûlé"
    .split(" ");

export class WorldRows {
  readonly #camps: Row[];

  /** @param starts Where new characters appear. Each gets a camp. */
  constructor(private readonly random: Random, private readonly ids: Ids, starts: readonly Row[]) {
    this.#camps = [...starts];
    while (this.#camps.length < CAMPS) {
      const { map, x, y } = random.pick(CONTINENTS);
      this.#camps.push({
        map,
        x: random.float(x[0], x[1]),
        y: random.float(y[0], y[1]),
        z: random.float(0, 120),
      });
    }
  }

  /** By table, in lower case. */
  all(): Record<string, Row[]> {
    const { ids, random } = this,
      each = (table: keyof Ids, make: (id: number) => Row): Row[] => ids[table].map(make);
    const creature_template = each("creature_template", (entry) => this.creatureTemplate(entry));
    const serving = (flag: number): Row[] =>
      creature_template.filter(({ npcflags }) => Number(npcflags) & flag);
    const gameobject_template = each("gameobject_template", (entry) => this.objectTemplate(entry));
    const creature = each("creature", (guid) => this.creature(guid)), givers = serving(GIVES_QUESTS);
    const relations = each("quest_template", (quest) => ({ id: random.pick(givers).entry, quest }));
    const lootFor = (owners: readonly Row[], most: number): Row[] =>
      this.#several(owners, most, ({ entry }) => this.loot(entry));
    const lootable = creature_template.filter(({ lootid }) => lootid);
    return {
      creature_template,
      gameobject_template,
      creature,
      item_template: each("item_template", (entry) => this.item(entry)),
      quest_template: each("quest_template", (entry) => this.quest(entry)),
      spell_template: each("spell_template", (id) => this.spell(id)),
      gameobject: each("gameobject", (guid) => this.gameObject(guid)),
      creature_questrelation: relations,
      creature_involvedrelation: relations,
      creature_loot_template: lootFor(lootable, 70),
      pickpocketing_loot_template: lootFor(lootable.slice(0, 1500), 12),
      skinning_loot_template: lootFor(lootable.slice(-900), 5),
      gameobject_loot_template: lootFor(gameobject_template.filter(({ type }) => type === CHEST), 30),
      npc_vendor: this.#several(
        serving(SELLS),
        30,
        ({ entry }) => ({ entry, item: random.pick(ids.item_template) }),
      ),
      npc_trainer: this.#several(serving(TRAINS), 120, ({ entry }) => this.lesson(entry)),
      creature_movement: this.#several(
        creature.filter(({ movementtype }) => movementtype === WAYPOINTS),
        80,
        (spawn, at) => this.waypoint(spawn, at),
      ),
      gossip_menu: serving(GOSSIPS).map(({ entry }) => ({ entry, text_id: entry })),
      npc_text: serving(GOSSIPS).map(({ entry }) => ({ id: entry, text0_0: this.words(25), prob0: 1 })),
      creature_model_info: each(
        "creature_template",
        (modelid) => ({ modelid, bounding_radius: 0.4, combat_reach: 1.5 }),
      ),
      creature_template_classlevelstats: this.#levelStats(),
      world_safe_locs: this.#camps.slice(0, 200).map((camp, at) => ({
        ...camp,
        id: at + 1,
        name: this.words(2),
      })),
      game_graveyard_zone: this.#camps.slice(0, 200).map(({ zone }, at) => ({
        id: at + 1,
        ghost_loc: zone ?? at,
      })),
    };
  }

  /** What a row of the table needs besides the values that an update looks for. */
  around(table: string): Row {
    const { random, ids } = this, id = random.int(200_000, 8_000_000);
    if (table === "creature") return this.creature(id);
    if (table === "gameobject") return this.gameObject(id);
    return table.endsWith("_loot_template") ? this.loot(random.pick(ids.creature_template)) : {};
  }

  words(count: number): string {
    return Array.from({ length: count }, () => this.random.pick(WORDS)).join(" ");
  }

  creatureTemplate(entry: number): Row {
    const { random } = this, level = random.int(1, 60), health = 30 + 12 * level + level * level;
    const npcflags = random.chance(25)
      ? GOSSIPS | random.pick([GIVES_QUESTS, GIVES_QUESTS, SELLS, SELLS, TRAINS, 0])
      : 0;
    return {
      ...{
        entry,
        name: this.words(2),
        minlevel: level,
        maxlevel: level + 1,
        modelid1: entry,
        scale: 1,
        npcflags,
      },
      ...{
        faction: npcflags ? FRIENDLY : random.pick(FACTIONS),
        creaturetype: random.pick([1, 7]),
        unitclass: 1,
      },
      ...{
        minlevelhealth: health,
        maxlevelhealth: health + 20,
        minmeleedmg: 1.3 * level,
        maxmeleedmg: 1.9 * level,
      },
      ...{
        armor: 40 * level,
        maxlootgold: 9 * level,
        lootid: npcflags ? 0 : entry,
        gossipmenuid: npcflags && entry,
      },
    };
  }

  objectTemplate(entry: number): Row {
    const chest: Row = this.random.chance(15) ? { type: CHEST, data1: entry } : {};
    return {
      entry,
      type: DECORATION,
      displayid: this.random.int(1, 6000),
      name: this.words(2),
      size: 1,
      ...chest,
    };
  }

  item(entry: number): Row {
    const { random } = this, level = random.int(1, 60);
    const weapon = {
      class: 2,
      subclass: 7,
      inventorytype: 13,
      dmg_min1: level,
      dmg_max1: 1.7 * level,
      delay: 2000,
    };
    const kind = random.pick<Row>([weapon, { class: 4, subclass: 1, inventorytype: 5, armor: 3 * level }, {
      class: 15,
      stackable: 20,
    }]);
    return {
      ...{
        entry,
        name: this.words(3),
        displayid: random.int(1, 30_000),
        quality: random.int(0, 3),
        itemlevel: level,
      },
      ...{ buyprice: 40 * level, sellprice: 10 * level, ...kind },
    };
  }

  quest(entry: number): Row {
    const { random, ids } = this, level = random.int(1, 60);
    return {
      ...{ entry, method: 2, minlevel: Math.max(1, level - 4), questlevel: level, title: this.words(3) },
      ...{
        details: this.words(80),
        objectives: this.words(20),
        offerrewardtext: this.words(45),
        requestitemstext: this.words(20),
      },
      ...{ reqcreatureorgoid1: random.pick(ids.creature_template), reqcreatureorgocount1: random.int(1, 12) },
      ...{
        rewitemid1: random.pick(ids.item_template),
        rewitemcount1: 1,
        reworreqmoney: 50 * level,
        rewmoneymaxlevel: 60 * level,
      },
    };
  }

  spell(id: number): Row {
    return {
      ...{
        id,
        spellname: this.words(2),
        castingtimeindex: 1,
        rangeindex: 1,
        equippeditemclass: -1,
        dmgmultiplier1: 1,
      },
      ...{
        effect1: SCHOOL_DAMAGE,
        effectimplicittargeta1: ENEMY_TARGET,
        effectbasepoints1: this.random.int(1, 500),
      },
    };
  }

  creature(guid: number): Row {
    const { random } = this, movementtype = random.chance(8) ? WAYPOINTS : random.int(0, 1);
    return {
      ...this.#spawn(guid, this.ids.creature_template),
      movementtype,
      spawndist: movementtype === 1 ? 5 : 0,
    };
  }

  gameObject(guid: number): Row {
    return {
      ...this.#spawn(guid, this.ids.gameobject_template),
      rotation2: this.random.float(-1, 1),
      rotation3: this.random.float(),
    };
  }

  loot(entry: Row[string]): Row {
    const { random } = this, item = random.pick(this.ids.item_template);
    return {
      entry,
      item,
      chanceorquestchance: random.int(1, 2000) / 100,
      maxcount: random.int(1, 3),
      comments: this.words(2),
    };
  }

  lesson(entry: Row[string]): Row {
    const reqlevel = this.random.int(1, 60);
    return { entry, spell: this.random.pick(this.ids.spell_template), reqlevel, spellcost: 100 * reqlevel };
  }

  waypoint({ guid, position_x, position_y, position_z }: Row, at: number): Row {
    const near = (value: Row[string]): number => Number(value) + this.random.float(-25, 25);
    return {
      id: guid,
      point: at + 1,
      positionx: near(position_x),
      positiony: near(position_y),
      positionz: position_z,
      orientation: 100,
    };
  }

  #spawn(guid: number, templates: readonly number[]): Row {
    const { random } = this, { map, x, y, z } = random.pick(this.#camps);
    const near = (value: Row[string]): number => Number(value) + random.float(-CAMP_YARDS, CAMP_YARDS);
    return {
      ...{ guid, id: random.pick(templates), map, position_x: near(x), position_y: near(y), position_z: z },
      ...{ orientation: random.float(0, 6.28), spawntimesecsmin: 300, spawntimesecsmax: 300 },
    };
  }

  #several(owners: readonly Row[], most: number, make: (owner: Row, at: number) => Row): Row[] {
    return owners.flatMap((owner) =>
      Array.from({ length: this.random.int(2, most) }, (_, at) => make(owner, at))
    );
  }

  #levelStats(): Row[] {
    return [1, 2, 8].flatMap((unitClass) =>
      Array.from({ length: 63 }, (_, at) => ({
        ...{
          level: at + 1,
          class: unitClass,
          basehealthexp0: 42 + 13 * at + at * at,
          basemana: unitClass > 1 ? 60 + 40 * at : 0,
        },
        ...{ basedamageexp0: 1.5 + 0.7 * at, basemeleeattackpower: 10 + 4 * at, basearmor: 20 + 55 * at },
      }))
    );
  }
}
