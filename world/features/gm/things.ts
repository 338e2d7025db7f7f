/** Rows of the content, as commands name them and as they are shown. */
import type { Content } from "../../../data/content/content.ts";
import type { Place } from "../../../data/content/players.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { MAX_MONEY } from "../../rules/inventory/plan.ts";
import { type Arg, isNumeric, single } from "./args.ts";
import { echo, refuse } from "./call.ts";
import { link } from "./words.ts";

/** One table. `link` is the kind of link that stands for a row, which is CMaNGOS's. */
export interface Catalogue<T> {
  readonly noun: string;
  readonly link: string;
  rows(content: Content): ReadonlyMap<number, T>;
  nameOf(row: T): string;
}

export function catalogue<T extends { readonly name: string }>(
  noun: string,
  link: string,
  rows: (content: Content) => ReadonlyMap<number, T>,
): Catalogue<T> {
  return { noun, link, rows, nameOf: ({ name }) => name };
}

export const Catalogues = {
  area: catalogue("area", "area", (content) => content.areas),
  creature: catalogue("creature", "creature_entry", (content) => content.creatures),
  event: catalogue("event", "gameevent", (content) => content.worldEvents),
  faction: catalogue("faction", "faction", (content) => content.factions),
  item: catalogue("item", "item", (content) => content.items),
  itemSet: catalogue("item set", "itemset", (content) => content.itemSets),
  object: catalogue("game object", "gameobject_entry", (content) => content.gameObjects),
  quest: {
    noun: "quest",
    link: "quest",
    rows: (content) => content.quests,
    nameOf: ({ title }) => title,
  } as Catalogue<QuestTemplate>,
  skill: catalogue("skill", "skill", (content) => content.skillLines),
  spell: catalogue("spell", "spell", (content) => content.spells),
  taxiNode: catalogue("flight node", "taxinode", (content) => content.taxiNodes),
} as const;

const MAX_NAMESAKES_SHOWN = 5;

/** A row by its id, by a shift-clicked link, or by its whole name. */
export function rowOf<T>(table: Catalogue<T>): Arg<T> {
  return single((word, { world: { content } }) => {
    const { noun } = table, rows = table.rows(content);
    // A trade window links a recipe as an enchantment.
    const kind = word.link?.kind.replace("enchant", "spell") ?? table.link;
    if (kind !== table.link) refuse(`${echo(word.text)} is a link to no ${noun}.`);
    if (word.link || isNumeric(word)) {
      const id = word.link?.key ?? word.text;
      return rows.get(Number(id)) ?? refuse(`There is no ${noun} ${echo(id)}.`);
    }
    const name = word.text.toLowerCase();
    const found = [...rows].filter(([, row]) => table.nameOf(row).toLowerCase() === name);
    if (found.length > 1) {
      const ids = found.slice(0, MAX_NAMESAKES_SHOWN).map(([id]) => id).join(", ");
      refuse(`More than one ${noun} is named ${echo(word.text)}. Give its id, such as ${ids}.`);
    }
    return found[0]?.[1] ?? refuse(`There is no ${noun} named ${echo(word.text)}. Try .lookup`);
  });
}

/** The client wants every field of the links that it draws a tooltip for. */
const LINK_TAILS: Readonly<Record<string, string>> = { item: ":0:0:0", quest: ":0" };

export function linkTo<T>({ content }: World, table: Catalogue<T>, id: number): string {
  const row = table.rows(content).get(id);
  return row
    ? link(table.link, `${id}${LINK_TAILS[table.link] ?? ""}`, table.nameOf(row))
    : `${table.noun} ${id}`;
}

export function nameOfUnit({ content }: World, unit: Unit): string {
  return isPlayer(unit) ? unit.session.character.name : content.creatures.get(unit.entry)?.name ?? "It";
}

export function describePlace({ map, x, y, z }: Place): string {
  return `${[x, y, z].map((each) => each.toFixed(2)).join(" ")} on map ${map}`;
}

const COINS = [["g", 10_000], ["s", 100], ["c", 1]] as const;

/** Copper, typed as `15000` or as `1g50s`. */
export function money(min: number): Arg<number> {
  return single(({ text }, _, name) => {
    const [, sign, ...counts] = /^([-+]?)(?=\d)(?:(\d+)g)?(?:(\d+)s)?(?:(\d+)c?)?$/i.exec(text) ??
      refuse(`${name} must be copper, or a sum such as 1g50s, not ${echo(text)}.`);
    const copper = COINS.reduce((sum, [, worth], i) => sum + worth * Number(counts[i] ?? 0), 0);
    const value = sign === "-" ? -copper : copper;
    return value >= min && value <= MAX_MONEY
      ? value
      : refuse(`${name} must be from ${min} to ${MAX_MONEY} copper.`);
  });
}

export function coins(copper: number): string {
  const counts = COINS.map(([, worth], i) => Math.floor(copper % (COINS[i - 1]?.[1] ?? Infinity) / worth));
  return counts.flatMap((count, i) => count > 0 ? `${count}${COINS[i][0]}` : []).join(" ") || "0c";
}
