/** One message with a body of the caller's making, for play that has no action yet. */
import { WireError } from "../../../lib/bytes.ts";
import { remainingBytes } from "../../../lib/layout.ts";
import { CLIENT_MESSAGES } from "../../../world/protocol/catalogue.ts";
import { decodeBody, fromClient } from "../../../world/protocol/message.ts";
import { CMSG_MESSAGECHAT } from "../../../world/protocol/messages/mod.ts";
import { Opcode, type OpcodeName } from "../../../world/protocol/opcodes.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Actions, Game } from "../game.ts";
import { refuseCommand } from "./gm.ts";

/** What a retail client sends in ordinary play. Nothing here moves the character, logs it in or out, or is a GM's. */
const RAW_ALLOWLIST: readonly OpcodeName[] = ([
  ["CMSG_MESSAGECHAT", "CMSG_EMOTE", "CMSG_TEXT_EMOTE", "CMSG_STANDSTATECHANGE", "CMSG_SETSHEATHED"],
  ["CMSG_SPLIT_ITEM", "CMSG_SWAP_ITEM", "CMSG_SWAP_INV_ITEM", "CMSG_AUTOSTORE_BAG_ITEM", "CMSG_BUYBACK_ITEM"],
  ["CMSG_AUTOEQUIP_ITEM_SLOT", "CMSG_READ_ITEM", "CMSG_OPEN_ITEM", "CMSG_RESURRECT_RESPONSE"],
  ["CMSG_CANCEL_AURA", "CMSG_CANCEL_AUTO_REPEAT_SPELL", "CMSG_CANCEL_CHANNELLING"],
  ["CMSG_GROUP_INVITE", "CMSG_GROUP_ACCEPT", "CMSG_GROUP_DECLINE", "CMSG_GROUP_DISBAND"],
  ["CMSG_PLAYED_TIME", "CMSG_SET_ACTION_BUTTON", "CMSG_QUESTLOG_SWAP_QUEST", "MSG_CORPSE_QUERY"],
] as const).flat();

export function raw(game: Game): Actions<"raw"> {
  return {
    raw: ({ opcode, payload }) => {
      const name = RAW_ALLOWLIST.find((allowed) => allowed === opcode), body = Uint8Array.fromHex(payload);
      if (!name) {
        throw new Refusal("opcode_not_allowed", `These are allowed: ${RAW_ALLOWLIST.join(", ")}.`, "opcode");
      }
      demandWellFormed(name, body);
      if (name === CMSG_MESSAGECHAT.name) refuseCommand(game, decodeBody(CMSG_MESSAGECHAT, body).text);
      game.send(fromClient(name, { body: remainingBytes }), { body });
    },
  };
}

/** A server hangs up on a body that it cannot read. */
function demandWellFormed(name: OpcodeName, body: Uint8Array): void {
  const message = CLIENT_MESSAGES.get(Opcode[name]);
  try {
    if (message) decodeBody(message, body);
  } catch (error) {
    throw error instanceof WireError ? new Refusal("invalid_payload", `${error.message}.`, "payload") : error;
  }
}
