/** Wrapping and unwrapping. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";

export function gifts(game: Game): Actions<"wrap_item" | "unwrap_item"> {
  return {
    wrap_item: ({ toBag, toSlot, ...paper }) =>
      game.send(m.CMSG_WRAP_ITEM, { paper, item: { bag: toBag, slot: toSlot } }),
    unwrap_item: (from) => game.send(m.CMSG_OPEN_ITEM, { from }),
  };
}
