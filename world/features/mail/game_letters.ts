/** Letters that quests send, whose words a client has in its own tables. */
import { Entity, type Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { newItem } from "../../rules/inventory/state.ts";
import { rollLoot } from "../loot/api.ts";
import { questRewarded } from "../quests/api.ts";
import { type Draft, post } from "./api.ts";

export function gameLetters(world: World): void {
  world.on(questRewarded, ({ quest: { rewardMail, rewardMailDelaySeconds = 0 }, giver, player }) => {
    if (rewardMail) sendTemplate(world, player, rewardMail, senderOf(giver), rewardMailDelaySeconds);
  });
}

function sendTemplate(
  world: World,
  player: Player,
  template: number,
  from: Draft["from"],
  delaySeconds: number,
): void {
  const [drop] = rollLoot(world, player, world.content.mailLoot.get(template), [0, 0], false).drops;
  const item = drop && newItem(world.content.items.get(drop.item)!, drop.count, drop.property);
  const draft = {
    to: player.session.character.id,
    from,
    subject: "",
    template,
    item,
    flags: MailFlag.HAS_BODY,
  };
  post(world, draft, 1000 * delaySeconds);
  world.saving.noteGoods(player);
}

function senderOf({ type, entry }: Entity): Draft["from"] {
  return { type: type === ObjectType.GAME_OBJECT ? SenderType.GAME_OBJECT : SenderType.CREATURE, id: entry };
}
