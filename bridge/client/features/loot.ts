/** Taking what corpses, chests and items hold. */
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { verdict } from "../reasons.ts";
import { inventoryOf } from "../view/inventory.ts";
import { useGameObject } from "./game_objects.ts";

const OURS_TO_TAKE: readonly number[] = [m.LootSlotType.FREE, m.LootSlotType.OWNER];

export function loot(
  game: Game,
  mover: Mover,
): Actions<"loot" | `loot_${"item" | "money" | "release" | "all"}`> {
  relayLoot(game);
  let toEmpty: Guid | undefined;
  game.on(m.SMSG_LOOT_RESPONSE, ({ guid, loot }) => {
    if (guid !== toEmpty) return;
    toEmpty = undefined;
    if (!loot) return;
    if (loot.money > 0) game.send(m.CMSG_LOOT_MONEY, {});
    for (const { slot, slotType } of loot.items) {
      if (OURS_TO_TAKE.includes(slotType)) game.send(m.CMSG_AUTOSTORE_LOOT_ITEM, { slot });
    }
    game.send(m.CMSG_LOOT_RELEASE, { guid });
  });

  function open(guid: Guid, takesAll: boolean): void {
    toEmpty = takesAll ? guid : undefined;
    const item = inventoryOf(game).items.find((each) => each.guid === String(guid));
    mover.getReady(item ? undefined : guid);
    if (item) game.send(m.CMSG_OPEN_ITEM, { from: item });
    else if (highOf(guid) === HighGuid.GAME_OBJECT) useGameObject(game, guid);
    else game.send(m.CMSG_LOOT, { guid });
  }
  return {
    loot: ({ guid }) => open(BigInt(guid), false),
    loot_all: ({ guid }) => open(BigInt(guid), true),
    loot_item: ({ slot }) => game.send(m.CMSG_AUTOSTORE_LOOT_ITEM, { slot }),
    loot_money: () => game.send(m.CMSG_LOOT_MONEY, {}),
    loot_release: ({ guid }) => game.send(m.CMSG_LOOT_RELEASE, { guid: BigInt(guid) }),
  };
}

function relayLoot(game: Game): void {
  game.relay("SMSG_LOOT_RESPONSE", ({ guid, type, failure, loot }) => ({
    guid: String(guid),
    ok: failure === undefined,
    ...failure !== undefined && verdict(m.LootFailure, failure),
    lootType: type,
    gold: loot?.money ?? 0,
    items: loot?.items.map((item) => ({
      slot: item.slot,
      ...game.templates.stack(item),
      slotType: item.slotType,
    })) ?? [],
  }));
  game.relay("SMSG_LOOT_REMOVED", ({ slot }) => ({ slot }));
  game.relay("SMSG_LOOT_MONEY_NOTIFY", ({ amount }) => ({ money: amount }));
  game.relay("SMSG_LOOT_CLEAR_MONEY", () => ({}));
  game.relay("SMSG_LOOT_RELEASE_RESPONSE", ({ guid }) => ({ guid: String(guid) }));
}
