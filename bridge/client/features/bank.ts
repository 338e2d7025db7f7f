/** The bank. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";

export function bank(game: Game): Actions<"bank_deposit" | "bank_withdraw" | "buy_bank_slot"> {
  game.relay("SMSG_SHOW_BANK", ({ banker }) => ({ guid: String(banker) }));
  game.relay("SMSG_BUY_BANK_SLOT_RESULT", ({ result }) => verdict(m.BankSlotResult, result));
  return {
    bank_deposit: (from) => game.send(m.CMSG_AUTOBANK_ITEM, { from }),
    bank_withdraw: (from) => game.send(m.CMSG_AUTOSTORE_BANK_ITEM, { from }),
    buy_bank_slot: ({ guid }) => game.send(m.CMSG_BUY_BANK_SLOT, { banker: BigInt(guid) }),
  };
}
