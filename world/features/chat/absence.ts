/** Being away or busy, which others see beside one's name and are told when they whisper. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { ChatTag, ChatType } from "../../protocol/messages/chat.ts";
import { guises } from "../../rules/game_masters.ts";

/** `type` is `ChatType.AFK` or `DND`. */
export const absences = new Component<{ readonly type: number; readonly text: string }>();

/** The player has said that it is away from the keyboard. */
export const wentAway = new GameEvent<Player>();

/** With no words, it ends an absence of that kind. */
export function declareAbsence(world: World, player: Player, type: number, words: string): void {
  const isOver = words === "" && absences.find(player)?.type === type;
  const text = words || (type === ChatType.AFK ? "Away from the keyboard." : "Do not disturb.");
  absences.set(player, isOver ? undefined : { type, text });
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.AWAY, !isOver && type === ChatType.AFK);
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.BUSY, !isOver && type === ChatType.DND);
  if (!isOver && type === ChatType.AFK) world.emit(wentAway, player);
}

export function comeBack(world: World, player: Player): void {
  if (absences.find(player)?.type === ChatType.AFK) declareAbsence(world, player, ChatType.AFK, "");
}

export function tagOf(player: Player): number {
  const absence = absences.find(player);
  if (guises.find(player)?.hasChatBadge) return ChatTag.GAME_MASTER;
  if (!absence) return ChatTag.NONE;
  return absence.type === ChatType.AFK ? ChatTag.AWAY : ChatTag.BUSY;
}
