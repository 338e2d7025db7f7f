/** What a click on a game object does, and reading. */
import { figureOf, KeyType, OPENING_EFFECTS } from "../../../data/client/game_objects.ts";
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Actions, Game } from "../game.ts";
import { inventoryOf } from "../view/inventory.ts";
import { useSpellIndex } from "../view/templates.ts";
import { personalise } from "./dialogue.ts";

/** A lock is opened with a carried key or a known spell that suits it. Without either, the object is just tried. */
export function useGameObject(game: Game, guid: Guid): void {
  const template = game.templates.gameObjects.get(game.objects.get(guid)?.entry ?? 0);
  const keys = game.tables.locks.get(template ? figureOf(template, "lock") : 0)?.keys ?? [];
  const takes = (type: number, index: number): boolean =>
    keys.some((key) => key.type === type && key.index === index);
  const targets = { flags: m.TargetFlag.GAME_OBJECT, gameObject: guid };
  const key = inventoryOf(game).items.find(({ itemId, useSpellId }) =>
    useSpellId && takes(KeyType.ITEM, itemId)
  );
  if (key) {
    return game.send(m.CMSG_USE_ITEM, {
      from: key,
      spellIndex: useSpellIndex(game.templates.items.get(key.itemId)!),
      targets,
    });
  }
  const spell = [...game.knownSpells].find((id) =>
    game.tables.spells.get(id)?.effects.some(({ type, miscValue }) =>
      OPENING_EFFECTS.includes(type) && takes(KeyType.KIND_OF_LOCK, miscValue)
    )
  );
  if (spell) game.send(m.CMSG_CAST_SPELL, { spell, targets });
  else game.send(m.CMSG_GAMEOBJ_USE, { guid });
}

export function reading(game: Game): Actions<"read_pages"> {
  game.relay(
    "SMSG_PAGE_TEXT_QUERY_RESPONSE",
    ({ page, text, next }) => ({ pageId: page, text: personalise(game, text), nextPageId: next }),
  );
  game.on(
    m.SMSG_GAMEOBJECT_PAGETEXT,
    ({ guid }) => game.send(m.CMSG_PAGE_TEXT_QUERY, { page: firstPageOf(game, guid), guid }),
  );
  return {
    read_pages: (target) => {
      const guid = BigInt(target.guid), page = firstPageOf(game, guid);
      if (page === 0) throw new Refusal("nothing_to_read", "Nothing is written on this.", "guid");
      game.send(m.CMSG_PAGE_TEXT_QUERY, { page, guid });
    },
  };
}

function firstPageOf({ objects, templates }: Game, guid: Guid): number {
  const entry = objects.get(guid)?.entry;
  if (!entry) return 0;
  if (highOf(guid) === HighGuid.ITEM) return templates.items.get(entry)?.pageText ?? 0;
  const template = highOf(guid) === HighGuid.GAME_OBJECT && templates.gameObjects.get(entry);
  return template ? figureOf(template, "page") : 0;
}
