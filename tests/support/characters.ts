/** Rows for tests of characters, which stand on the empty stage and owe nothing to the starter world's own. */
import { BLANK_EFFECT, BLANK_SPELL } from "../../data/client/spells.ts";
import type { Spell, SpellEffect } from "../../data/client/tables.ts";
import { byId } from "../../data/client/tables_file.ts";
import type { Content } from "../../data/content/content.ts";
import { NpcFlag } from "../../data/content/creatures.ts";
import { CMSG_CAST_SPELL, SMSG_CAST_RESULT } from "../../world/protocol/messages/spells.ts";
import { learnSpell } from "../../world/features/spellbook/api.ts";
import { HOST, spawn, startStage } from "./stage.ts";

export const PASSIVE = { attributes: 0x40, durationMs: -1 };
export const LASTING = { durationMs: -1 };

/** A free, instant spell whose effects are on the caster unless they say otherwise. */
export function spellRow(id: number, effects: Partial<SpellEffect>[], more: Partial<Spell> = {}): Spell {
  return {
    ...BLANK_SPELL,
    id,
    name: `Spell ${id}`,
    effects: effects.map((effect, index) => ({ ...BLANK_EFFECT, index, targetA: 1, baseDice: 0, ...effect })),
    ...more,
  };
}

export const auraEffect = (aura: number, basePoints = 0, miscValue = 0) => ({
  type: 6,
  aura,
  basePoints,
  miscValue,
});

export const withSpells = (content: Content, ...spells: Spell[]) =>
  new Map([...content.spells, ...byId(spells)]);

/** Sixty levels of 1,000 experience each, with the figures of the content's highest level from there on. */
export const SIXTY_LEVELS = { experienceForLevel: Array(59).fill(1000) };

/** The stage with a mage and, beside it, a `HOST` who gives these services. */
export async function startWithHost(content: (starter: Content) => Partial<Content>, npcFlags = 0) {
  const stage = await startStage(
    (starter) => ({
      creatureSpawns: [spawn(1, HOST, 3)],
      gossipMenus: new Map(),
      ...SIXTY_LEVELS,
      ...content(starter),
    }),
    { [HOST]: { npcFlags: NpcFlag.GOSSIP | npcFlags } },
  );
  const { realm, client, world } = stage;
  return {
    ...stage,
    /** The world's entity, which is another after each login. */
    me: () => realm.playerOf(client),
    /** Learns a spell and casts it. Gives the `CastFailure`, if any. */
    async cast(spell: number, targets = { flags: 0 }) {
      learnSpell(world, realm.playerOf(client), spell);
      const { failure } = await client.ask(CMSG_CAST_SPELL, { spell, targets }, SMSG_CAST_RESULT);
      await client.settle();
      return failure?.reason;
    },
  };
}

/** A mage's tree: 1 has five ranks of +1 strength each; 2 is in the second tier and needs all of 1; 3 is a warrior's. */
export function talentRows(content: Content): Partial<Content> {
  const talent = (id: number, ranks: number[], more = {}) => (
    { id, tab: 1, row: 0, column: id, ranks, requiredTalent: 0, requiredRank: 0, requiredSpell: 0, ...more }
  );
  const brawn = [1, 2, 3, 4, 5].map((rank) =>
    spellRow(100 + rank, [auraEffect(29, rank)], { ...PASSIVE, name: "Brawn" })
  );
  return {
    spells: withSpells(
      content,
      ...brawn,
      spellRow(110, [{ type: 3 }], { name: "Flourish" }),
      spellRow(111, [{ type: 3 }]),
      spellRow(120, [{ type: 36, triggerSpell: 121 }], PASSIVE),
      spellRow(121, [{ type: 3 }]),
      spellRow(130, [], PASSIVE),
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
