/** What an angler sees and hears. */
import { UnitField } from "../../../world/protocol/fields.ts";
import type { Game } from "../game.ts";

export function fishing(game: Game): void {
  game.relay("SMSG_GAMEOBJECT_CUSTOM_ANIM", ({ guid }) => (
    { guid: String(guid), ours: game.self.guidAt(UnitField.CHANNEL_TARGET) === guid }
  ));
  game.relay("SMSG_FISH_ESCAPED", () => ({}));
  game.relay("SMSG_FISH_NOT_HOOKED", () => ({}));
}
