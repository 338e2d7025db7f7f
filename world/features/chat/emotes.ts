/** Gestures, and the stock lines that go with them. */
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_EMOTE, CMSG_TEXT_EMOTE, SMSG_EMOTE, SMSG_TEXT_EMOTE } from "../../protocol/messages/chat.ts";
import { playersNear } from "../../rules/nearby.ts";
import { emotedAt, notify } from "./api.ts";
import { SAY_YARDS } from "./earshot.ts";
import { objectionToSpeaking } from "./limits.ts";

/** The one animation that a client starts by itself. */
const WAVE = 3;
/** None, and those that a client acts out with its posture: sleeping, sitting and kneeling. */
const UNANIMATED: readonly number[] = [0, 12, 13, 68];

export function emotes(world: World): void {
  world.handle(CMSG_EMOTE, "alive", (player, { emote }) => {
    if (emote === WAVE && !objectionToSpeaking(world, player)) {
      world.broadcast(player, SMSG_EMOTE, { emote, guid: player.guid });
    }
  });
  world.handle(CMSG_TEXT_EMOTE, "alive", (player, { textEmote, variant, target }) => {
    const emote = world.content.textEmotes.get(textEmote)?.emote, { guid } = player;
    if (emote === undefined) return;
    const objection = objectionToSpeaking(world, player);
    if (objection) return notify(world, player, objection);
    if (!UNANIMATED.includes(emote)) world.broadcast(player, SMSG_EMOTE, { emote, guid });
    const unit = world.findUnitInSight(player, target), targetName = nameOf(world, unit);
    world.sendToAll(playersNear(player, SAY_YARDS), SMSG_TEXT_EMOTE, {
      guid,
      textEmote,
      variant,
      targetName,
    });
    if (unit) world.emit(emotedAt, { player, target: unit, textEmote });
  });
}

function nameOf(world: World, unit: Unit | undefined): string {
  return unit?.session?.character.name ?? world.content.creatures.get(unit?.entry ?? 0)?.name ?? "";
}
