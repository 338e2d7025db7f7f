/** Rows and a stage for tests of characters, which owe next to nothing to the starter world's own. */
import type { MapGeography } from "../../data/client/geography.ts";
import { AuraType, SpellEffectType } from "../../data/client/spell_codes.ts";
import type { Spell } from "../../data/client/tables.ts";
import { byId } from "../../data/client/tables_file.ts";
import type { Content } from "../../data/content/content.ts";
import { type CreatureTemplate, NpcFlag } from "../../data/content/creatures.ts";
import { learnSpell } from "../../world/features/spellbook/api.ts";
import { CastFailure } from "../../world/protocol/codes/cast_failure.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { type CastTargets, CMSG_CAST_SPELL, SMSG_CAST_RESULT } from "../../world/protocol/messages/spells.ts";
import { removeAuras } from "../../world/rules/auras/auras.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { aura, effect, spell } from "./arena.ts";
import type { TestRealm } from "./realm.ts";
import { HOST, spawn, startStage } from "./stage.ts";
import type { WireClient } from "./wire_client.ts";

export const PASSIVE = { attributes: 0x40, durationMs: -1 };
/** Sixty levels of 1,000 experience each, with the figures of the content's highest level from there on. */
export const SIXTY_LEVELS = { experienceForLevel: Array(59).fill(1000) };

export const withSpells = (content: Content, ...spells: Spell[]) =>
  new Map([...content.spells, ...byId(spells)]);

/** The stage with a mage and, beside it, a `HOST` who gives these services. */
export async function startWithHost(
  content: (starter: Content) => Partial<Content>,
  npcFlags = 0,
  host: Partial<CreatureTemplate> = {},
) {
  const plain = {
    creatureSpawns: [spawn(1, HOST, 3)],
    gossipMenus: new Map(),
    explorationExperience: [],
    ...SIXTY_LEVELS,
  };
  const stage = await startStage(
    (starter) => ({ ...plain, ...content(starter) }),
    { [HOST]: { npcFlags: NpcFlag.GOSSIP | npcFlags, ...host } },
  );
  const { realm, client, world } = stage, me = () => realm.playerOf(client);
  return {
    ...stage,
    /** The world's entity, which is another after each login. */
    me,
    /** Learns a spell and casts it. Gives the name of the failure, if any. */
    async cast(id: number, targets: CastTargets = { flags: 0 }, caster: WireClient = client) {
      learnSpell(world, realm.playerOf(caster), id);
      const { failure } = await caster.ask(CMSG_CAST_SPELL, { spell: id, targets }, SMSG_CAST_RESULT);
      await caster.clock.advance(200);
      return failure && codeName(CastFailure, failure.reason);
    },
    dispel(id: number) {
      removeAuras(world, me(), (each) => each.spell.id === id);
      return client.settle();
    },
    die() {
      dealDamage(world, { attacker: me(), victim: me(), amount: 1e6 });
      return client.settle();
    },
    /** Gives a map other answers. */
    reshape(changes: Partial<MapGeography>, map = 0) {
      const land = world.map(map).geography;
      const names = ["groundHeight", "areaAt", "liquidAt", "isIndoors", "isInSight", "findRoute"] as const;
      const kept = Object.fromEntries(names.map((name) => [name, land[name].bind(land)]));
      Object.assign(world.map(map), { geography: { ...kept, ...changes } });
    },
  };
}

/**
 * A mage's tree. Talent 1 has five ranks of +1 strength each. 2 is in the second tier and needs all of 1; its spell has
 * a second rank. 4 teaches a spell. 3 is a warrior's.
 */
export function talentRows(content: Content): Partial<Content> {
  const talent = (id: number, ranks: number[], more = {}) => (
    { id, tab: 1, row: 0, column: id, ranks, requiredTalent: 0, requiredRank: 0, requiredSpell: 0, ...more }
  );
  const brawn = [1, 2, 3, 4, 5].map((rank) =>
    spell(100 + rank, [aura(AuraType.MOD_STAT, rank)], { ...PASSIVE, name: "Brawn" })
  );
  return {
    spells: withSpells(
      content,
      ...brawn,
      spell(110, [], { name: "Flourish" }),
      spell(111, []),
      spell(120, [effect(SpellEffectType.LEARN_SPELL, 0, { triggerSpell: 121 })], PASSIVE),
      spell(121, []),
      spell(130, [], PASSIVE),
    ),
    spellRanks: new Map([[111, { rank: 2, first: 110, previous: 110, required: 0 }]]),
    talentTabs: byId([{ id: 1, name: "Vigour", classMask: 128, order: 0 }, {
      id: 2,
      name: "War",
      classMask: 1,
      order: 0,
    }]),
    talents: byId([
      talent(1, brawn.map(({ id }) => id)),
      talent(2, [110], { row: 1, requiredTalent: 1, requiredRank: 4 }),
      talent(3, [130], { tab: 2 }),
      talent(4, [120]),
    ]),
  };
}

/** Logs out, lets the realm stand for so long, and gives a new client for the same character. */
export async function comeBack(realm: TestRealm, client: WireClient, awayMs: number): Promise<WireClient> {
  await client.logOut();
  await realm.stopWorld();
  await realm.clock.advance(awayMs);
  await realm.startWorld();
  const back = await realm.lobby(client.account);
  await back.enter(client.guid);
  await back.settle();
  return back;
}

/** A ball of two yards. */
export const trigger = (id: number, place: { x: number; y: number; z: number; map?: number }) => (
  { map: 0, ...place, id, radius: 2, length: 0, width: 0, height: 0, orientation: 0 }
);

export const DUNGEON = 36;
export const IN_DUNGEON = { map: DUNGEON, x: 10, y: 20, z: 30, orientation: 1 };

/** A map with no land at all, whose door is at the origin of the starter world's. */
export function dungeonRows({ maps }: Content): Partial<Content> {
  return {
    maps: new Map(maps).set(DUNGEON, { id: DUNGEON, name: "Pit", directory: "Pit", kind: 1, area: 0 }),
    dungeons: new Map([[DUNGEON, {
      parent: 0,
      entrance: { map: 0, x: 1, y: 2 },
      allowsMounts: false,
      maxPlayers: 5,
      resetDays: 0,
    }]]),
  };
}

export const portal = (more = {}) => (
  { destination: IN_DUNGEON, level: 0, keys: [], quest: 0, condition: 0, refusal: "", ...more }
);

/** A faction in the slot of its own id, which a mage begins with at this value and with these flags. */
export function faction(id: number, value = 0, flags = 0, more = {}) {
  const standings = [{ raceMask: 0, classMask: 1, value: 77, flags: 0 }, {
    raceMask: 1,
    classMask: 128,
    value,
    flags,
  }];
  return { id, reputationIndex: id, standings, parent: 0, name: `Faction ${id}`, ...more };
}
