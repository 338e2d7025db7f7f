/** From what a plugin names to what the content has, and back. */
import type { z } from "zod";
import type { Spell } from "../../../data/client/tables.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { Place } from "../../../data/content/players.ts";
import { cutToBytes, utf8 } from "../../../lib/bytes.ts";
import { isSafeText } from "../../features/chat/api.ts";
import type { World } from "../../kernel/world.ts";
import { MAX_CHAT_BYTES } from "../../protocol/messages/chat.ts";
import { ABOVE_ALL_GROUND } from "../../rules/places.ts";
import { type Call, Misuse } from "./call.ts";
import { COSTS } from "./limits.ts";
import type * as v from "./values.ts";

const itemsByName = new WeakMap<object, ReadonlyMap<string, ItemTemplate>>();

/** Of several items with one name, the first is meant. */
export function findItem({ content: { items } }: World, name: number | string): ItemTemplate | undefined {
  if (typeof name === "number") return items.get(name);
  return itemsByName.getOrInsertComputed(
    items,
    () => new Map([...items.values()].reverse().map((each) => [each.name.toLowerCase(), each])),
  ).get(name.toLowerCase());
}

export function itemNamed(world: World, name: number | string): ItemTemplate {
  return findItem(world, name) ?? missing("item", name);
}

export function spellWith({ content }: World, id: number): Spell {
  return content.spells.get(id) ?? missing("spell", id);
}

export function placeAt(world: World, { map, x, y, z, orientation }: z.output<typeof v.destination>): Place {
  if (!world.content.maps.has(map)) missing("map", map);
  z ??= world.map(map).geography.groundHeight({ x, y, z: ABOVE_ALL_GROUND });
  if (z === undefined) throw new Misuse(`Map ${map} has no ground at ${x}, ${y}. Give z`);
  return { map, x, y, z, orientation };
}

export function missing(kind: string, name: number | string): never {
  throw new Misuse(`This realm has no ${kind} ${JSON.stringify(name)}`);
}

export function itemInfo({ entry, name, quality, requiredLevel }: ItemTemplate): z.output<typeof v.item> {
  return { entry, name, quality, requiredLevel };
}

export function spellInfo({ id, name }: Spell): z.output<typeof v.spell> {
  return { id, name };
}

/** Whole links stay. Other markup, which may have come from a player, is shown as it was typed. */
export function harmless({ content }: World, text: string): string {
  return text.split(/\r?\n/)
    .map((line) => isSafeText(content, line) ? line : line.replaceAll("|", "||").replace(/\p{Cc}/gu, " "))
    .join("\n");
}

/** One harmless line, no longer than a player could have typed. */
export function asTypedLine(world: World, text: string): string {
  const line = text.replaceAll("\n", " ");
  for (let bytes = MAX_CHAT_BYTES;;) {
    // Making it harmless can double its length, and cutting it afterwards could part two bars.
    const shown = harmless(world, cutToBytes(line, bytes)), excess = utf8(shown).length - MAX_CHAT_BYTES;
    if (excess <= 0) return shown;
    bytes -= Math.ceil(excess / 2);
  }
}

/** Harmless text that has been paid for, since each line is a packet to each hearer. */
export function spoken({ world, burn }: Call, text: string, hearers: number = 1): string {
  burn((COSTS.line + COSTS.listener * hearers) * text.split("\n").length);
  return harmless(world, text);
}
