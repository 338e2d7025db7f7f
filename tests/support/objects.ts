/** Game objects for tests, standing where a new character does. */
import type { Spell, SpellEffect } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import type { GameObjectTemplate } from "../../data/content/game_objects.ts";
import { SPELLS } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import { type Guid, HighGuid, highOf, makeGuid } from "../../world/protocol/guid.ts";
import { CMSG_CAST_SPELL, SMSG_CAST_RESULT, TargetFlag } from "../../world/protocol/messages/spells.ts";
import type { WireClient } from "./wire_client.ts";

/** Spawns one of each. Entries count from 1, and `data` is by index. */
export function objectsAtStart(
  ...objects:
    readonly (Partial<Omit<GameObjectTemplate, "data">> & { type: number; data?: Record<number, number> })[]
): Pick<Content, "gameObjects" | "gameObjectSpawns"> {
  const templates = objects.map((object, i) => ({
    entry: i + 1,
    name: `Object ${i + 1}`,
    displayId: 1,
    factionTemplate: 0,
    flags: 0,
    scale: 1,
    ...object,
    data: Array.from({ length: 24 }, (_, n) => object.data?.[n] ?? 0),
  }));
  return {
    gameObjects: new Map(templates.map((template) => [template.entry, template])),
    gameObjectSpawns: templates.map(({ entry }) => ({
      ...START,
      id: entry,
      entry,
      map: 0,
      orientation: 0,
      respawnSeconds: [60, 60],
      rotation: [0, 0, 0, 0],
    })),
  };
}

export function objectGuid(entry: number): Guid {
  return makeGuid(HighGuid.GAME_OBJECT, entry, entry);
}

/** An instant spell that costs nothing, with one effect of this amount on no target of its own. */
export function spellWith(
  spells: Content["spells"],
  id: number,
  effect: Partial<SpellEffect>,
  amount: number = 0,
  more: Partial<Spell> = {},
): [number, Spell] {
  const like = spells.get(SPELLS.potion)!, dice = { basePoints: amount - 1, baseDice: 1, dieSides: 1 };
  const plain = { cooldownMs: 0, category: 0, categoryCooldownMs: 0, globalCooldownMs: 0, maxRange: 5 };
  return [id, {
    ...like,
    ...plain,
    id,
    effects: [{ ...like.effects[0], targetA: 0, ...dice, ...effect }],
    ...more,
  }];
}

/** Content in which everyone knows these spells. */
export function knowing(
  { spells, playerStarts }: Content,
  ...more: [number, Spell][]
): Pick<Content, "spells" | "playerStarts"> {
  return {
    spells: new Map([...spells, ...more]),
    playerStarts: playerStarts.map((start) => ({
      ...start,
      spells: [...start.spells, ...more.map(([id]) => id)],
    })),
  };
}

/** Casts on a game object, an item, a unit or nothing, and returns the `CastFailure` that it met. */
export async function castOn(
  client: WireClient,
  spell: number,
  guid: Guid = client.guid,
): Promise<number | undefined> {
  const flags = highOf(guid) === HighGuid.GAME_OBJECT
    ? TargetFlag.GAME_OBJECT
    : highOf(guid) === HighGuid.ITEM
    ? TargetFlag.ITEM
    : TargetFlag.UNIT;
  const { failure } = await client.ask(CMSG_CAST_SPELL, {
    spell,
    targets: { flags, unit: guid, gameObject: guid, item: guid },
  }, SMSG_CAST_RESULT);
  await client.settle();
  return failure?.reason;
}
