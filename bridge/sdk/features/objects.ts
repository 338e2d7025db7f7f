/** Doors, levers, chairs and books. Stand beside one. For a chest, see `lootObject`. */
import type { Game } from "../game.ts";
import { ignoredBy, itemOrUnit, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { castFailure, ignored } from "../receipts.ts";

/** Uses a game object, and waits. `text` is what it gave you to read. Fails with `no_effect` where nothing shows. */
export async function useObject(
  game: Game,
  target: Target,
): Promise<Outcome<"used", { open?: boolean; text?: string }>> {
  const { state } = game, object = unitInReach(game, target, (unit) => unit.forQuest), { guid } = object;
  const picture = (): string =>
    JSON.stringify([state.unit(guid), state.questLog, state.self.auras, state.self.casting, state.inventory]);
  const before = picture(), heard = game.heardAfter(await game.act("interact", { guid }));
  const refusal = await castFailure(game, heard);
  if (refusal) return refusal;
  await game.sync();
  const pages = heard.all("SMSG_PAGE_TEXT_QUERY_RESPONSE").map((page) => page.text);
  const text = pages.join("\n\n") || heard.first("SMSG_GOSSIP_MESSAGE")?.text;
  if (text || picture() !== before) return { ok: true, status: "used", open: state.unit(guid)?.open, text };
  return ignoredBy(
    game,
    object,
    failure(
      "no_effect",
      `${object.name} shows no change. It may be locked, in use, or for a quest that you are not on.`,
    ),
  );
}

/** The pages of a book that you stand beside, or of a `readable` item. Fails with `nothing_to_read`. */
export async function readPages(game: Game, target: Target): Promise<Outcome<"read", { pages: string[] }>> {
  const heard = await game.settle("read_pages", { guid: itemOrUnit(game, target).guid });
  const pages = heard.all("SMSG_PAGE_TEXT_QUERY_RESPONSE").map(({ text }) => text);
  return pages.length > 0 ? { ok: true, status: "read", pages } : ignored(game);
}
