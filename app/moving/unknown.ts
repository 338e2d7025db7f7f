/** What a move brings that the realm's content has no template for. */
import type { Sql } from "../../data/db/connect.ts";
import { openImported } from "../../data/import/imported.ts";
import type { ContentKind } from "../content/choice.ts";
import type { Move } from "./move.ts";
import { type Finding, Findings } from "./report.ts";

type Kind = keyof Move["uses"];
type Known = Pick<ReadonlySet<number>, "has">;

const KINDS: Readonly<Record<Kind, readonly [what: string, table: string, key: string]>> = {
  items: ["Kinds of item", "item_template", "entry"],
  spells: ["Spells", "spell_template", "Id"],
  quests: ["Quests under way", "quest_template", "entry"],
  creatures: ["Kinds of pet", "creature_template", "Entry"],
};

export async function unknownToContent(sql: Sql, content: ContentKind, { uses }: Move): Promise<Finding[]> {
  const unknown = new Findings(), known = content === "starter" ? await inTheValley() : await imported(sql);
  for (const [kind, ids] of known) {
    for (const id of uses[kind]) if (!ids.has(id)) unknown.add(KINDS[kind][0], id);
  }
  return unknown.list();
}

async function inTheValley(): Promise<[Kind, Known][]> {
  const content = (await import("../../data/starter/content.ts")).starterContent();
  return (Object.keys(KINDS) as Kind[]).map((kind) => [kind, content[kind]]);
}

/** Nothing is said of a kind that has no table. Spells may come from a client's files. */
async function imported(sql: Sql): Promise<[Kind, Known][]> {
  const content = await openImported(sql), known: [Kind, Known][] = [];
  for (const [kind, [, table, key]] of Object.entries(KINDS)) {
    if (!content?.column(table, key) || !content.table(table)?.rowCount) continue;
    const ids = new Set<number>();
    await content.read(table, [key], ([id]) => ids.add(Number(id)));
    known.push([kind as Kind, ids]);
  }
  return known;
}
