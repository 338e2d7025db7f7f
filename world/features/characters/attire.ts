/** Hiding one's helm or cloak, and looking at what another wears. */
import { flatDistance } from "../../../lib/geometry.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_INSPECT,
  CMSG_TOGGLE_CLOAK,
  CMSG_TOGGLE_HELM,
  SMSG_INSPECT,
} from "../../protocol/messages/items.ts";
import { canAttack } from "../../rules/combat/targets.ts";
import { HIDDEN_GEAR } from "./formats.ts";

const INSPECTION_YARDS = 28;

export function attire(world: World): void {
  const hides = ({ fields }: Player, flag: number): boolean => fields.hasFlag(PlayerField.FLAGS, flag);
  world.parts.add({
    ...HIDDEN_GEAR,
    load({ fields }: Player, saved?: { helm: boolean; cloak: boolean }): void {
      fields.setFlag(PlayerField.FLAGS, PlayerFlag.HIDE_HELM, saved?.helm ?? false);
      fields.setFlag(PlayerField.FLAGS, PlayerFlag.HIDE_CLOAK, saved?.cloak ?? false);
    },
    save: (player) => ({
      helm: hides(player, PlayerFlag.HIDE_HELM),
      cloak: hides(player, PlayerFlag.HIDE_CLOAK),
    }),
  });
  const toggle = (flag: number) => (player: Player): void =>
    player.fields.setFlag(PlayerField.FLAGS, flag, !hides(player, flag));
  world.handle(CMSG_TOGGLE_HELM, "any", toggle(PlayerFlag.HIDE_HELM));
  world.handle(CMSG_TOGGLE_CLOAK, "any", toggle(PlayerFlag.HIDE_CLOAK));

  // The gear is in fields that everyone in sight has already.
  world.handle(CMSG_INSPECT, "any", (player, { guid }) => {
    if (findInspectable(world, player, guid)) world.send(player, SMSG_INSPECT, { guid });
  });
}

/** The other player, if it is near and no enemy. */
export function findInspectable(world: World, player: Player, guid: Guid): Player | undefined {
  const other = world.findUnitInSight(player, guid);
  if (!other || !isPlayer(other) || canAttack(world, player, other)) return undefined;
  return flatDistance(player, other) <= INSPECTION_YARDS ? other : undefined;
}
