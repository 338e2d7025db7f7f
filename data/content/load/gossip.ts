import type { Content } from "../content.ts";
import type { GossipMenu, NpcText } from "../gossip.ts";
import type { Row, Source } from "./source.ts";

const VARIANTS = [0, 1, 2, 3, 4, 5, 6, 7];

export async function loadGossip(source: Source): Promise<Pick<Content, "gossipMenus" | "npcTexts">> {
  const broadcasts = new Map<number, string>();
  await source.each(
    "broadcast_text",
    (row) => broadcasts.set(row.number("Id"), row.text("Text") || row.text("Text1")),
    ["Id", "Text", "Text1"],
  );

  const written = await source.byKey(
    "npc_text",
    "ID",
    (row) => likeliest(row, (n) => row.text(`text${n}_0`) || row.text(`text${n}_1`)),
  );
  const quoted = await source.byKey(
    "npc_text_broadcast_text",
    "Id",
    (row) => likeliest(row, (n) => broadcasts.get(row.number(`BroadcastTextId${n}`))),
  );

  const texts = await source.grouped(
    "gossip_menu",
    "entry",
    (row) => ({
      textId: row.number("text_id"),
      condition: row.number("condition_id"),
      ...scriptIn(row, "script_id"),
    }),
  );
  const options = await source.grouped("gossip_menu_option", "menu_id", (row) => ({
    icon: row.number("option_icon"),
    text: broadcasts.get(row.number("option_broadcast_text")) || row.text("option_text"),
    service: row.number("option_id"),
    npcFlags: row.number("npc_option_npcflag"),
    nextMenu: row.number("action_menu_id"),
    condition: row.number("condition_id"),
    ...scriptIn(row, "action_script_id"),
  }));
  const gossipMenus = new Map<number, GossipMenu>();
  for (const id of [...texts.keys(), ...options.keys()]) {
    gossipMenus.set(id, { texts: texts.get(id) ?? [], options: options.get(id) ?? [] });
  }
  return { gossipMenus, npcTexts: new Map([...written, ...quoted]) };
}

function scriptIn(row: Row, column: string): { script: number } | undefined {
  return row.number(column) ? { script: row.number(column) } : undefined;
}

function likeliest(row: Row, textOf: (variant: number) => string | undefined): NpcText | undefined {
  const [variant] = VARIANTS.filter((n) => textOf(n)).sort((one, other) =>
    row.number(`prob${other}`) - row.number(`prob${one}`)
  );
  return variant === undefined ? undefined : { id: row.number("id"), text: textOf(variant)! };
}
