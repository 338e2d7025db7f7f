/** Guild charters: one's own, and those that one is asked to sign. */
import { type Guid, HighGuid, makeGuid } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";
import { Lookup } from "../view/lookup.ts";

export function charters(game: Game): Actions<Extract<ActionName, `charter_${string}`>> {
  const { players } = game.templates;
  let offer: BodyOf<typeof m.SMSG_PETITION_SHOW_SIGNATURES> | undefined;
  const terms = new Lookup<number, BodyOf<typeof m.SMSG_PETITION_QUERY_RESPONSE>>(
    game.feed,
    (id) => game.send(m.CMSG_PETITION_QUERY, { id, charter: makeGuid(HighGuid.ITEM, id) }),
  );
  game.on(m.SMSG_PETITION_QUERY_RESPONSE, (body) => terms.answer(body.id, body));
  game.track(m.SMSG_PETITION_SHOW_SIGNATURES, (charter) => {
    if (charter.owner !== game.selfGuid) offer = charter;
    // It may have been renamed.
    terms.forget();
  });
  game.selfDetails.push(() => ({
    charterOffer: offer && { from: players.get(offer.owner), guild: terms.get(offer.id)?.name },
  }));

  game.relay("SMSG_PETITION_SHOW_SIGNATURES", ({ id, owner, signatures }) => ({
    guild: terms.get(id)?.name,
    needed: terms.get(id)?.minSignatures,
    owner: players.get(owner),
    signers: signatures.map(({ signer }) => players.get(signer)),
  }));
  game.relay(
    "SMSG_PETITION_SIGN_RESULTS",
    ({ signer, result }) => ({ name: players.get(signer), ...verdict(m.CharterResult, result) }),
  );
  game.relay("SMSG_TURN_IN_PETITION_RESULTS", ({ result }) => verdict(m.CharterResult, result));
  game.on(
    m.MSG_PETITION_DECLINE_SERVER,
    ({ player }) => game.feed.emit("MSG_PETITION_DECLINE", () => ({ name: players.get(player) })),
  );

  const own = ({ guid }: { guid: string }): { charter: Guid } => ({ charter: BigInt(guid) });
  return {
    charter_buy: ({ guid, name }) => game.send(m.CMSG_PETITION_BUY, { npc: BigInt(guid), name }),
    charter_show: (item) => game.send(m.CMSG_PETITION_SHOW_SIGNATURES, own(item)),
    charter_rename: (item) => game.send(m.MSG_PETITION_RENAME_CLIENT, { ...own(item), name: item.name }),
    charter_offer: (item) => game.send(m.CMSG_OFFER_PETITION, { ...own(item), to: BigInt(item.toGuid) }),
    charter_turn_in: (item) => game.send(m.CMSG_TURN_IN_PETITION, own(item)),
    charter_response({ accept }): void {
      if (!offer) throw new Refusal("no_offer", "Nobody has asked you to sign a charter.");
      game.send<{ charter: Guid }>(accept ? m.CMSG_PETITION_SIGN : m.MSG_PETITION_DECLINE_CLIENT, offer);
      offer = undefined;
      game.touchSelf();
    },
  };
}
