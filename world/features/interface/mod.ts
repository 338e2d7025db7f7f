/** What the client's interface keeps on the server: action bars, and the tips already seen. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  ACTION_BUTTONS,
  CMSG_SET_ACTION_BUTTON,
  CMSG_SET_ACTIONBAR_TOGGLES,
  CMSG_TUTORIAL_CLEAR,
  CMSG_TUTORIAL_FLAG,
  CMSG_TUTORIAL_RESET,
  SMSG_ACTION_BUTTONS,
  SMSG_TUTORIAL_FLAGS,
  TUTORIAL_WORDS,
} from "../../protocol/messages/entering.ts";
import { startOf } from "../../rules/places.ts";
import { accountData } from "./account_data.ts";

interface Interface {
  readonly buttons: number[];
  readonly tipsSeen: number[];
}

const ACTION_BARS_BYTE = 2;
const ALL_TIPS = 0xffff_ffff;
const kept = new Component<Interface>();

export const INTERFACE: PartFormat<Interface & { bars: number }> = {
  name: "interface",
  version: 1,
  shape: { buttons: [Number], tipsSeen: [Number], bars: Number },
};

export function clientInterface(world: World): void {
  accountData(world);
  world.parts.add({
    ...INTERFACE,
    load(player: Player, saved?: Interface & { bars: number }): void {
      kept.set(
        player,
        saved ?? { buttons: startingButtons(world, player), tipsSeen: Array(TUTORIAL_WORDS).fill(0) },
      );
      player.fields.setByte(PlayerField.BYTES, ACTION_BARS_BYTE, saved?.bars ?? 0);
    },
    save: (player) => ({ ...kept.of(player), bars: player.fields.byte(PlayerField.BYTES, ACTION_BARS_BYTE) }),
  });
  world.on(
    entering.tutorials,
    (player) => world.send(player, SMSG_TUTORIAL_FLAGS, { seen: kept.of(player).tipsSeen }),
  );
  world.on(entering.actionButtons, (player) => world.send(player, SMSG_ACTION_BUTTONS, kept.of(player)));

  world.handle(CMSG_SET_ACTION_BUTTON, "any", (player, { button, action }) => {
    if (button < ACTION_BUTTONS) kept.of(player).buttons[button] = action;
  });
  world.handle(
    CMSG_SET_ACTIONBAR_TOGGLES,
    "any",
    (player, { bars }) => player.fields.setByte(PlayerField.BYTES, ACTION_BARS_BYTE, bars),
  );
  world.handle(CMSG_TUTORIAL_FLAG, "any", (player, { tip }) => {
    if (tip < 32 * TUTORIAL_WORDS) kept.of(player).tipsSeen[tip >> 5] |= 1 << (tip & 31);
  });
  world.handle(CMSG_TUTORIAL_CLEAR, "any", (player) => kept.of(player).tipsSeen.fill(ALL_TIPS));
  world.handle(CMSG_TUTORIAL_RESET, "any", (player) => kept.of(player).tipsSeen.fill(0));
}

function startingButtons(world: World, player: Player): number[] {
  const buttons = Array<number>(ACTION_BUTTONS).fill(0);
  for (const { button, action, type } of startOf(world, player).actionButtons) {
    buttons[button] = (action | type << 24) >>> 0;
  }
  return buttons;
}
