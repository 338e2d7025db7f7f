/** Talking to creatures, and using game objects. */
import { Gender } from "../../../world/protocol/codes/units.ts";
import { HighGuid, highOf, NO_GUID } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import { Lookup } from "../view/lookup.ts";
import { offeredQuests, personalise } from "./dialogue.ts";
import { useGameObject } from "./game_objects.ts";

export function gossip(game: Game): Actions<"interact" | "gossip_hello" | "gossip_select"> {
  const texts = new Lookup<number, string>(
    game.feed,
    (textId) => game.send(m.CMSG_NPC_TEXT_QUERY, { textId, npc: NO_GUID }),
  );
  game.on(m.SMSG_NPC_TEXT_UPDATE, ({ textId, variants: [{ maleText, femaleText }] }) => {
    const text = game.character.gender === Gender.MALE ? maleText || femaleText : femaleText || maleText;
    texts.answer(textId, text);
  });
  /** Filled in at each showing, since world states change. */
  const wordsOf = (textId: number): string | undefined => {
    const text = texts.get(textId);
    return text && personalise(game, text);
  };
  game.relay("SMSG_GOSSIP_MESSAGE", ({ npc, textId, options, quests }) => ({
    guid: String(npc),
    menuId: 0,
    textId,
    text: wordsOf(textId),
    options: options.map(({ id, icon, text }) => ({ optionId: id, icon, text })),
    quests: offeredQuests(quests),
  }));
  game.relay("SMSG_GOSSIP_COMPLETE", () => ({}));

  function greet(target: { guid: string }): void {
    const guid = BigInt(target.guid);
    if (highOf(guid) === HighGuid.GAME_OBJECT) useGameObject(game, guid);
    else game.send(m.CMSG_GOSSIP_HELLO, { npc: guid });
  }
  return {
    interact: greet,
    gossip_hello: greet,
    gossip_select: ({ guid, optionId }) =>
      game.send(m.CMSG_GOSSIP_SELECT_OPTION, { npc: BigInt(guid), option: optionId }),
  };
}
