/** An empty valley with a few harmless creatures and one player, on which scripts are tried. */
import { PLAIN_TRAITS } from "../../data/content/behaviour.ts";
import type { Content } from "../../data/content/content.ts";
import { type CreatureTemplate, NpcFlag } from "../../data/content/creatures.ts";
import type { ScriptStep } from "../../data/content/db_scripts.ts";
import { CREATURES, FACTIONS } from "../../data/starter/ids.ts";
import { onGround, START } from "../../data/starter/places.ts";
import { spawnedAs } from "../../world/features/spawns/api.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { ClassId } from "../../world/protocol/codes/units.ts";
import { ObjectField, ObjectType } from "../../world/protocol/fields.ts";
import type { Guid } from "../../world/protocol/guid.ts";
import { SMSG_MESSAGECHAT } from "../../world/protocol/messages/chat.ts";
import { SMSG_SPELL_GO } from "../../world/protocol/messages/spells.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { leaveCombat } from "../../world/rules/combat/threat.ts";
import { startRealm } from "./realm.ts";

/** Hostile but blind, with 1,000 health and mana, and blows that do next to nothing. */
export const ACTOR = 1;
export const EXTRA = 2;
/** The same, but friendly, and with something to say. */
export const HOST = 3;
export const EXTRA_DISPLAY = 777;

/** A pose north of the player, who faces that way. */
export const ahead = (yards: number, across: number = 0) => ({
  ...onGround({ x: START.x + yards, y: START.y + across }),
  orientation: 0,
});
export const spawn = (id: number, entry: number, yards: number, more = {}) => ({
  ...ahead(yards),
  id,
  entry,
  map: 0,
  respawnSeconds: [600, 600] as const,
  wanderDistance: 0,
  ...more,
});
export const traits = (more: object) => ({ ...PLAIN_TRAITS, ...more });

/** Spawn 1 is an `ACTOR` beside the player, unless `creatureSpawns` says otherwise. Text N, up to 9, says N. */
export async function startStage(
  content: Partial<Content> | ((starter: Content) => Partial<Content>) = {},
  templates: Record<number, Partial<CreatureTemplate>> = {},
) {
  const realm = await startRealm({
    content(starter) {
      const monsters = starter.factionTemplates.get(FACTIONS.hostile)!;
      const template = (entry: number, more = {}): [number, CreatureTemplate] => [entry, {
        ...starter.creatures.get(CREATURES.grubber)!,
        entry,
        name: `Creature ${entry}`,
        level: [1, 1],
        health: [1000, 1000],
        mana: [1000, 1000],
        meleeDamage: [0, 0],
        detection: 0,
        ...more,
        ...templates[entry],
      }];
      return {
        creatures: new Map([
          template(ACTOR),
          template(EXTRA, { displayIds: [EXTRA_DISPLAY] }),
          template(HOST, {
            factionTemplate: FACTIONS.friendly,
            npcFlags: NpcFlag.GOSSIP | NpcFlag.QUEST_GIVER,
          }),
        ]),
        factionTemplates: new Map(starter.factionTemplates).set(FACTIONS.hostile, {
          ...monsters,
          friendGroupMask: monsters.groupMask,
        }),
        creatureSpawns: [spawn(1, ACTOR, 3)],
        broadcastTexts: new Map(
          [1, 2, 3, 4, 5, 6, 7, 8, 9].map((
            id,
          ) => [id, { text: `${id}`, femaleText: "", manner: 1, language: 0, emote: 0, sound: 0 }]),
        ),
        ...typeof content === "function" ? content(starter) : content,
      };
    },
  });
  const client = await realm.player({ class: ClassId.MAGE }),
    { world } = realm,
    player = realm.playerOf(client);
  const unit = (id = 1) => spawnedAs(world, world.mapFor(player, 0), "creature", id) as Unit;
  await client.settle();
  const loginGlow = client.inbox.findIndex(({ message, body }) =>
    message === SMSG_SPELL_GO && (body as { caster: Guid }).caster === client.guid
  );
  client.inbox.splice(loginGlow, 1);
  return {
    realm,
    client,
    world,
    player,
    unit,
    /** What the client knows of a spawn. */
    seen: (id = 1) =>
      [...client.objects.values()].find(({ guid, type }) =>
        type === ObjectType.CREATURE && Number(guid & 0xff_ffffn) === id
      ),
    all: (entry: number) =>
      [...client.objects.values()].filter(({ type, words }) =>
        type !== ObjectType.ITEM && words[ObjectField.ENTRY] === entry
      ),
    wait: (seconds: number) => realm.clock.advance(1000 * seconds),
    /** What creatures have yelled since it was last asked. */
    heard: () =>
      client.takeAll(SMSG_MESSAGECHAT).filter(({ monster }) => monster).map(({ text }) => text).join(""),
    hurt: (amount = 1, id = 1) => dealDamage(world, { attacker: player, victim: unit(id), amount }),
    makePeace: () => leaveCombat(player),
    reported: () => [...world.unsupported.keys()],
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}

/** A row of `creature_ai_scripts`. Each action is its type and then its values. */
export function aiRow(type: number, values: number[], actions: number[][], more = {}) {
  return {
    id: 7,
    type,
    skippedPhases: 0,
    chance: 100,
    flags: 0,
    values: padded(values, 6),
    actions: actions.map(([type, ...values]) => ({ type, values: padded(values, 3) })),
    ...more,
  };
}

/** A row of a `dbscripts_on_` table. */
export function scriptStep(
  command: number,
  values: number[] = [],
  { extras = [], ...more }: Partial<ScriptStep> = {},
): ScriptStep {
  return {
    delayMs: 0,
    command,
    values: padded(values, 3),
    extras: padded(extras, 4),
    buddy: 0,
    search: 0,
    flags: 0,
    condition: 0,
    x: 0,
    y: 0,
    z: 0,
    orientation: 0,
    ...more,
  };
}

function padded(values: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, index) => values[index] ?? 0);
}
