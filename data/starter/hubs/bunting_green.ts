/** Bunting Green, where the two camps settle things with flags, and those who take names for it. */
import { bearing } from "../../../lib/geometry.ts";
import { BUNTING_GREEN, FlagEvents } from "../../client/battlegrounds.ts";
import { GameObjectType } from "../../client/game_objects.ts";
import { type Side, SIDES } from "../../client/sides.ts";
import { GATES_EVENT } from "../../content/battlegrounds.ts";
import { NpcFlag } from "../../content/creatures.ts";
import { Bonding } from "../../content/items.ts";
import type { Place } from "../../content/players.ts";
import { type Creature, person } from "../builders/creatures.ts";
import { area, type Hub, trigger } from "../builders/hubs.ts";
import { item } from "../builders/items.ts";
import { type Thing, thing } from "../builders/objects.ts";
import { standing } from "../builders/spawns.ts";
import { FACTIONS } from "../ids.ts";
import { GREEN_IDS } from "../ids/battlegrounds.ts";
import { onGreen } from "../land/green.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { onMap } from "../places.ts";
import { BATTLE_SPELLS, FLAG_NAMES } from "../tables/battle_spells.ts";
import { MODELS } from "../tables/models.ts";

const { map, bases } = BUNTING_GREEN;
const FACTION_OF = { alliance: FACTIONS.townsfolk, horde: FACTIONS.clansfolk };
const GOAL_YARDS = 5, EXIT_YARDS = 2;
const EXPLORATION_BIT = 2040;
const NOT_BY_HAND = 0x10;
/** A trap with no diameter and this cooldown is a battleground's boon. */
const BOON = { cooldownSeconds: 3, respawnSeconds: 180 };

/** Where each side's battlemaster stands, in sight of its newcomers. */
export const BATTLEMASTER_SITES = {
  alliance: offset(SITES.start, -22, 8),
  horde: offset(SITES.hordeStart, -16, 12),
};

const standOf = (side: Side): Site => onGreen(side, 106, 0);
const startOf = (side: Side): Site => onGreen(side, 97, 0);
const graveyardOf = (side: Side): Site => onGreen(side, 55, -55);

export const BUNTING: Hub = {
  battlegrounds: [{
    id: GREEN_IDS.battleground,
    map,
    minPlayers: 2,
    maxPlayers: 10,
    minLevel: 1,
    maxLevel: 10,
    starts: GREEN_IDS.starts,
    startYards: 28,
    insigniaLoot: 0,
    battlemasters: Object.values(GREEN_IDS.battlemasters),
    places: new Map(SIDES.flatMap((side) => [
      [GREEN_IDS.starts[side], facingMiddle(startOf(side))],
      [bases[side].graveyard, facingMiddle(graveyardOf(side))],
    ])),
  }],
  areas: [area(GREEN_IDS.area, "Bunting Green", map, EXPLORATION_BIT)],
  creatures: [
    battlemaster(
      "alliance",
      "Marshal Pennywhistle",
      "Ashfoot has our tea towel on a pole, $N. Fetch theirs.",
    ),
    battlemaster(
      "horde",
      "Drumma Halfmast",
      "Take their rag, bring it home, three times. Keep ours where it is.",
    ),
    ...SIDES.map(guide),
  ],
  spawns: SIDES.flatMap((side) => [
    standing(
      GREEN_IDS.battlemasters[side],
      BATTLEMASTER_SITES[side],
      side === "horde" ? SITES.hordeStart : SITES.start,
    ),
    standing(GREEN_IDS.guides[side], offset(graveyardOf(side), 3, 0), graveyardOf(side)),
  ]),
  objects: [
    ...SIDES.flatMap((side) => [
      {
        ...thing(
          bases[side].stand,
          FLAG_NAMES[side],
          GameObjectType.FLAG_STAND,
          "BANNER",
          [standOf(side)],
          {},
        ),
        battleEvent: FlagEvents.stand[side],
      },
      thing(bases[side].dropped, FLAG_NAMES[side], GameObjectType.DROPPED_FLAG, "BANNER", [], {}),
    ]),
    {
      ...thing(
        GREEN_IDS.gate,
        "Yard Gate",
        GameObjectType.DOOR,
        "GATE",
        onBothSides([81, 10], [81, -10]),
        {},
      ),
      flags: NOT_BY_HAND,
      battleEvent: GATES_EVENT,
    },
    boon(GREEN_IDS.sprintBoon, "Spare Boots", GREEN_IDS.sprint, onBothSides([60, 45])),
    boon(GREEN_IDS.teaBoon, "Tea Urn", GREEN_IDS.tea, onBothSides([0, 50])),
  ],
  triggers: SIDES.flatMap((side) => [
    trigger(bases[side].goal, standOf(side), GOAL_YARDS),
    trigger(bases[side].exits[0], onGreen(side, 113, 17), EXIT_YARDS),
  ]),
  items: [
    item(GREEN_IDS.mark, "Scrap of Bunting", 0, {
      description: "A mark of honor from Bunting Green.",
      bonding: Bonding.ON_PICK_UP,
      stackSize: 20,
    }),
  ],
  spells: BATTLE_SPELLS,
};

function onBothSides(...places: (readonly [back: number, left: number])[]): Site[] {
  return SIDES.flatMap((side) => places.map(([back, left]) => onGreen(side, back, left)));
}

function facingMiddle(site: Site): Place {
  return { ...onMap(site), orientation: bearing(onMap(site), onMap(onGreen("alliance", 0, 0))) };
}

function battlemaster(side: Side, name: string, greeting: string): Creature {
  const look = side === "horde" ? MODELS.orcWoman : MODELS.officer;
  return person(GREEN_IDS.battlemasters[side], name, "Battlemaster", look, greeting, {
    npcFlags: NpcFlag.BATTLEMASTER,
    factionTemplate: FACTION_OF[side],
  });
}

function guide(side: Side): Creature {
  const greeting = "Stand by me, $N, and you will be up with the next lot.";
  return person(GREEN_IDS.guides[side], "Touchline Spirit", "Spirit Guide", MODELS.spirit, greeting, {
    npcFlags: NpcFlag.SPIRIT_GUIDE,
    battleEvent: FlagEvents.guides,
    factionTemplate: FACTION_OF[side],
  });
}

function boon(entry: number, name: string, spell: number, sites: readonly Site[]): Thing {
  const { cooldownSeconds, respawnSeconds } = BOON;
  return {
    ...thing(entry, name, GameObjectType.TRAP, "CRATE", sites, { spell, cooldownSeconds }),
    respawnSeconds,
  };
}
